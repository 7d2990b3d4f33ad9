#include "app/gui/data/attributes_view.h"

#include "core/dataset/attribute_summary.h"
#include "widgets/frame/parts.h"
#include "widgets/frame/theme.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/views/facts.h"
#include "widgets/views/table.h"

namespace bellbird::gui {

using namespace parts;

namespace {

QString typeName(Attribute::Type type) {
    return std::array{Text::tr("numeric"), Text::tr("nominal"), Text::tr("text"), Text::tr("date"),
                      Text::tr("relational")}[std::to_underlying(type)];
}

QString figure(double value) {
    return std::isnan(value) ? "–" : QLocale().toString(value, 'g', 6);
}

} // namespace

AttributesView::AttributesView()
    : list_(new Table(tr("Attributes"))),
      counts_(new Facts(Facts::Form::List)),
      statistics_(new Facts(Facts::Form::List)),
      histogram_(new BarPlot(tr("Histogram by class"))) {
    QWidget* details =
        panel(column({card(tr("Statistics"), row({{counts_, 1}, {statistics_, 1}})), {histogram_->inCard(), 1}}));
    setLayout(row({split(card(tr("Attributes"), list_, list_->searchField()), 400, details)}));
    connect(list_, &Table::rowChosen, this, &AttributesView::choose);
}

void AttributesView::setCollection(const SharedCollection& collection, bool isOtherData) {
    list_->setRows({}); // first, since the table may read its old rows once more
    features_.clear();
    collection_ = collection;
    chosen_ = isOtherData ? 0 : chosen_;
    if (isVisible()) {
        listFeatures();
    }
}

void AttributesView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (collection_ && features_.empty()) {
        listFeatures();
    }
}

void AttributesView::listFeatures() {
    features_ = featuresOf(collection_->dataset);
    list_->setRows({{tr("Name"), tr("Subspace"), tr("Type")}, features_.size(), [this](size_t index, size_t field) {
                        const FeaturePlace& feature = features_[index];
                        return Cell{std::array{feature.attribute().name, feature.subspace->name(),
                                               typeName(feature.attribute().type)}[field]};
                    }});
    list_->choose(chosen_);
}

void AttributesView::choose(size_t index) {
    chosen_ = index;
    summarising_.start({}, [this, collection = collection_, feature = features_[index]](const Context& /*context*/) {
        return [this, summary = summariseAttribute(collection->dataset, *feature.subspace, feature.index)] {
            showStatistics(summary);
            showHistogram(summary);
        };
    });
}

void AttributesView::showStatistics(const AttributeSummary& summary) {
    const auto share = [&](size_t count) {
        return tr("%L1 (%2)")
            .arg(count)
            .arg(percentText(static_cast<double>(count) / std::max<size_t>(summary.rows, 1)));
    };
    counts_->setFacts({{tr("Type"), typeName(summary.type)},
                       {tr("Missing"), share(summary.missing)},
                       {tr("Distinct"), locale().toString(summary.distinct)},
                       {tr("Unique"), share(summary.unique)}});
    std::vector<Fact> figures;
    if (const auto& statistics = summary.statistics) {
        const bool dates = summary.type == Attribute::Type::Date;
        const auto text = [&](double value) {
            return dates ? Attribute{.type = summary.type}.text(value) : figure(value);
        };
        constexpr double millisecondsPerDay = 86'400'000;
        figures = {
            {tr("Minimum"), text(statistics->minimum)},
            {tr("Maximum"), text(statistics->maximum)},
            {tr("Mean"), text(statistics->mean)},
            {tr("Standard deviation"), dates ? tr("%1 days").arg(figure(statistics->deviation / millisecondsPerDay))
                                             : figure(statistics->deviation)}};
    }
    statistics_->setFacts(figures);
}

void AttributesView::showHistogram(const AttributeSummary& summary) {
    const bool nominal = summary.type == Attribute::Type::Nominal;
    std::vector<BarPlot::Bar> bars;
    std::vector<QString> names;
    for (const AttributeSummary::Bar& bar : summary.bars) {
        names.push_back(nominal ? bar.label : tr("%1 to %2").arg(figure(bar.low), figure(bar.high)));
        std::vector<BarPlot::Part> stack;
        for (const double weight : bar.weightByClass) {
            const size_t label = stack.size();
            const bool labelled = label < summary.classes.size();
            stack.push_back(
                {weight, labelled ? theme::classColour(label) : QColor(),
                 tr("%1: %2 (%3)")
                     .arg(labelled ? summary.classes[label] : tr("no class"), figure(weight), names.back())});
        }
        // A constant attribute has one bar of no width.
        const double spread = bar.low < bar.high ? 0 : std::max(0.5, 0.05 * std::abs(bar.low));
        bars.push_back(nominal ? BarPlot::Bar::at(bars.size(), stack)
                               : BarPlot::Bar{bar.low - spread, bar.high + spread, stack});
    }
    histogram_->setKey(summary.classes);
    histogram_->setBars(nominal || bars.empty() ? PlotAxis::ofNames(summary.name, names)
                                                : PlotAxis{summary.name, bars.front().left, bars.back().right},
                        tr("Instances"), bars);
}

} // namespace bellbird::gui
