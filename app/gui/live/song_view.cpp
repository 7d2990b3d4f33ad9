#include "app/gui/live/song_view.h"

#include "app/gui/class_bars.h"
#include "app/gui/member_map.h"
#include "widgets/frame/notice.h"
#include "widgets/frame/parts.h"
#include "widgets/frame/theme.h"
#include "widgets/plots/raster_plot.h"
#include "widgets/views/facts.h"

#include <numeric>

namespace bellbird::gui {

using namespace parts;

namespace {

QString verdictText(const std::optional<Analysis>& analysis, const std::vector<QString>& classes) {
    if (!analysis) {
        return Text::tr("Silence");
    }
    const Verdict& verdict = analysis->verdict;
    const QString likeliest = classes[verdict.label] + u", " + percentText(verdict.confidence());
    return verdict.isUnsure() ? Text::tr("Unsure (%1)").arg(likeliest) : likeliest;
}

std::vector<RasterPlot::Band> bandsOf(const Hearing& hearing) {
    std::vector<RasterPlot::Band> bands;
    for (const auto& [from, to, analysis] : hearing.moments) {
        RasterPlot::Band band{from, to, analysis ? Text::tr("unsure") : Text::tr("silence")};
        if (analysis && !analysis->verdict.isUnsure()) {
            band.name = hearing.model.classes()[analysis->verdict.label];
            band.colour = theme::classColour(analysis->verdict.label);
        }
        if (!bands.empty() && bands.back().name == band.name) {
            bands.back().to = to;
        } else {
            bands.push_back(band);
        }
    }
    return bands;
}

} // namespace

SongView::SongView()
    : problem_(new Notice),
      verdict_(new Facts(Facts::Form::Tiles)),
      probabilities_(new BarPlot(tr("Probabilities"))),
      usage_(new BarPlot(tr("Atom usage"))),
      votes_(new HeatMap(tr("Members' votes"))),
      spectrogram_(new RasterPlot(tr("Timeline"))),
      usageCard_(usage_->inCard()),
      votesCard_(votes_->inCard()) {
    setLayout(column({problem_,
                      verdict_,
                      {row({{probabilities_->inCard(), 2}, {usageCard_, 2}, {votesCard_, 3}}), 1},
                      {spectrogram_->inCard(), 1}},
                     10));
    connect(spectrogram_, &Plot::clicked, this, [this](QPointF point) { emit clicked(point.x()); });
    await();
}

void SongView::await() {
    hearing_.reset();
    problem_->say(Notice::Kind::Caution, {});
    verdict_->setFacts({{tr("Verdict"), "…"}});
    showClassShares(*probabilities_, {}, {}, tr("Class"), tr("Probability (%)"), 100);
    usageCard_->hide();
    votesCard_->hide();
    spectrogram_->setRaster({});
    spectrogram_->setBands({});
}

void SongView::showHearing(const Hearing& hearing) {
    hearing_ = hearing;
    problem_->say(hearing.whole ? Notice::Kind::Caution : Notice::Kind::Failure, hearing.problem);
    if (hearing.spectrogram) {
        spectrogram_->setRaster(*hearing.spectrogram);
    }
    spectrogram_->setBands(bandsOf(hearing));
    if (hearing.whole) {
        usageCard_->setHidden(hearing.whole->usage.empty());
        votesCard_->setHidden(hearing.whole->memberLabels.empty());
    }
    showMoment(nullptr);
    moveTo(hearing.track.path.empty() ? std::nullopt : seconds_);
}

void SongView::moveTo(std::optional<double> seconds) {
    seconds_ = seconds;
    spectrogram_->setPlayhead(seconds);
    if (!hearing_) {
        return;
    }
    const std::vector<Moment>& moments = hearing_->moments;
    const auto found = std::ranges::lower_bound(moments, seconds.value_or(HUGE_VAL), {}, &Moment::toSeconds);
    if (const Moment* moment = found == moments.end() ? nullptr : &*found; moment != shown_) {
        showMoment(moment);
    }
}

void SongView::showMoment(const Moment* moment) {
    shown_ = moment;
    if (!hearing_) {
        return;
    }
    const std::vector<QString>& classes = hearing_->model.classes();
    const bool isSong = !hearing_->track.path.empty();
    std::vector<Fact> facts{{isSong ? tr("Verdict") : tr("Now"),
                             hearing_->whole || hearing_->silent ? verdictText(hearing_->whole, classes) : tr("None")}};
    if (isSong && hearing_->whole) {
        facts.push_back({tr("At the playhead"), moment ? verdictText(moment->analysis, classes) : "–"});
    }
    verdict_->setFacts(facts);

    const Analysis analysis = (moment ? moment->analysis : hearing_->whole).value_or(Analysis());
    const QString whole = isSong ? tr("The whole song") : tr("The last seconds");
    probabilities_->setCaption(
        moment ? tr("Around %1").arg(clockText(std::midpoint(moment->fromSeconds, moment->toSeconds))) : whole);
    showClassShares(*probabilities_, classes, analysis.verdict.probabilities, tr("Class"), tr("Probability (%)"), 100);
    showClassShares(*usage_, classes, analysis.usage, tr("Class dictionary"), tr("Share of the code (%)"));
    mapMembers(*votes_, hearing_->model.pipeline().members(), hearing_->model.experiment().settings,
               [&](size_t member) -> std::optional<HeatMap::Cell> {
                   if (member >= analysis.memberLabels.size()) {
                       return std::nullopt;
                   }
                   const size_t label = analysis.memberLabels[member];
                   return HeatMap::Cell{.text = classes[label], .heat = 1, .colour = theme::classColour(label)};
               });
}

} // namespace bellbird::gui
