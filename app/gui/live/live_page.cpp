#include "app/gui/live/live_page.h"

#include "app/gui/commands.h"
#include "app/gui/data/collection_rows.h"
#include "app/gui/live/song_view.h"
#include "app/gui/player.h"
#include "app/gui/workbench.h"
#include "core/base/files.h"
#include "core/methods/answer_table.h"
#include "widgets/frame/empty_state.h"
#include "widgets/frame/file_dialogs.h"
#include "widgets/views/table.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>

namespace bellbird::gui {

using namespace parts;

namespace {

enum Tab : uint8_t { Song, Files };

Cell labelCell(const Answer& answer, const std::vector<QString>& classes) {
    if (!answer.verdict) {
        return {answer.problem};
    }
    const size_t label = answer.verdict->label;
    Cell cell = answer.verdict->isUnsure() ? Cell{Text::tr("unsure (%1)").arg(classes[label])}
                                           : Cell::ofClass(classes[label], label);
    cell.help = answer.problem;
    return cell;
}

Rows answerRows(const std::vector<QString>& classes, const SharedAnswers& answers) {
    QStringList headers{Text::tr("Name"), Text::tr("Class")};
    std::ranges::copy(classes, std::back_inserter(headers));
    return {headers, answers->size(), [classes, answers](size_t index, size_t field) {
                const Answer& answer = (*answers)[index];
                if (field == 0) {
                    return Cell{.text = answer.id.isEmpty() ? answer.credit.formatName(toText(answer.path.filename()))
                                                            : answer.id,
                                .help = nameOf(answer)};
                }
                if (field == 1) {
                    return labelCell(answer, classes);
                }
                return Cell::percent(
                    answer.verdict.transform([&](const Verdict& one) { return one.probabilities[field - 2]; }));
            }};
}

} // namespace

LivePage::LivePage(Workbench& workbench, const Commands& commands, Player& player)
    : workbench_(workbench),
      session_(workbench.live()),
      player_(player),
      title_(line(tr("Live"), Tone::Title)),
      summary_(line({}, Tone::Quiet)),
      models_(new QComboBox),
      listening_(button(tr("Microphone"), [this] { microphone_.isOn() ? microphone_.stop() : microphone_.start(); })),
      song_(new SongView),
      table_(new Table(tr("Answers"))),
      tabs_(tabs({{tr("Song"), song_},
                  {tr("Files"),
                   card(tr("Answers and probabilities"), table_,
                        panel(row({table_->searchField(), button(tr("Export…"), [this] { exportAnswers(); })})))}})),
      content_(new QStackedWidget) {
    models_->setAccessibleName(tr("Model"));
    models_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    models_->setMaximumWidth(260);
    tabs_->setTabVisible(Song, false);
    tabs_->setTabVisible(Files, false);
    content_->addWidget(emptyState("live", tr("Drop a song"),
                                   tr("See its genre unfold as it plays. Many files or a folder give a table, and a "
                                      "saved model takes the place of the built-in one."),
                                   {primary(button(commands.classify))}));
    content_->addWidget(tabs_);
    setLayout(column({page(column(
        {row({{column({title_, summary_}, 0), 1}, models_, listening_, button(commands.classify)}, 8), {content_, 1}},
        6))}));
    followSession();
    followMicrophone();
    showModels();
}

void LivePage::followSession() {
    connect(&session_, &LiveSession::modelsChanged, this, &LivePage::showModels);
    connect(&session_, &LiveSession::heard, this, &LivePage::showHearing);
    connect(&session_, &LiveSession::listed, this, &LivePage::showAnswers);
    connect(&session_, &LiveSession::songOpened, this, [this](const std::filesystem::path& path) {
        microphone_.stop();
        title_->setText(toText(path.filename()));
        summary_->clear();
        song_->await();
        showTab(Song);
    });
    connect(models_, &QComboBox::activated, this, [this](int index) {
        if (index + 1 < models_->count()) {
            session_.chooseModel(index);
            return;
        }
        showModels();
        if (const Paths files = askForFiles(this, tr("Open a model")); !files.empty()) {
            workbench_.openModel(files.front());
        }
    });
    connect(table_, &Table::rowActivated, this, [this](size_t index) {
        if (const Answer& answer = (*answers_)[index]; answer.id.isEmpty()) {
            session_.openSong(answer.path);
        }
    });
    connect(&player_, &Player::moved, this, [this](double seconds) {
        song_->moveTo(seconds > 0 && player_.track().path == track_.path ? std::optional(seconds) : std::nullopt);
    });
    connect(song_, &SongView::clicked, this, [this](double seconds) {
        player_.cue(track_);
        player_.seek(seconds);
    });
}

void LivePage::followMicrophone() {
    connect(&microphone_, &Microphone::sounded, &session_, &LiveSession::hear);
    connect(&microphone_, &Microphone::failed, this, &LivePage::failed);
    connect(&session_, &LiveSession::failed, &microphone_, &Microphone::stop);
    connect(&session_, &LiveSession::failed, this, &LivePage::failed);
    connect(&microphone_, &Microphone::switched, this, [this] {
        listening_->setText(microphone_.isOn() ? tr("Stop listening") : tr("Microphone"));
        if (microphone_.isOn()) {
            song_->await();
            showTab(Song);
        }
    });
}

void LivePage::showModels() {
    models_->clear();
    models_->addItems(session_.modelTitles() << tr("Open a model…"));
    models_->setCurrentIndex(static_cast<int>(session_.chosenModel()));
}

void LivePage::showTab(int tab) {
    tabs_->setTabVisible(tab, true);
    tabs_->setCurrentIndex(tab);
    tabs_->tabBar()->setVisible(tabs_->isTabVisible(Song) && tabs_->isTabVisible(Files));
    content_->setCurrentIndex(1);
}

void LivePage::showHearing(const Hearing& hearing) {
    const bool isNew = std::exchange(track_, hearing.track).path != hearing.track.path;
    if (track_.path.empty()) {
        title_->setText(tr("Microphone"));
        summary_->setText(tr("Nothing is recorded."));
    } else if (track_.seconds > 0) {
        const QString fileName = toText(track_.path.filename());
        QStringList properties{clockText(track_.seconds), formatText(track_)};
        if (!track_.credit.title.isEmpty()) {
            properties.prepend(fileName);
        }
        title_->setText(track_.credit.formatName(fileName));
        summary_->setText(properties.join(u" · "));
    }
    if (!tabs_->isTabVisible(Song)) {
        showTab(Song);
    }
    song_->showHearing(hearing);
    if (isNew) {
        player_.cue(track_.seconds > 0 ? track_ : Track());
        // The player's back end takes a while to load, and the verdict must not wait for it.
        repaint();
        player_.play();
    }
}

void LivePage::showAnswers(const Model& model, const SharedAnswers& answers) {
    classes_ = model.classes();
    answers_ = answers;
    table_->setRows(answerRows(classes_, answers_));
    tabs_->setTabText(Files, tr("Files (%L1)").arg(answers_->size()));
    showTab(Files);
}

void LivePage::exportAnswers() {
    if (const auto file = askWhereToSave(this, tr("Export the answers"), "answers", {{"CSV", "csv"}})) {
        workbench_.save(*file, [path = *file, answers = answers_, classes = classes_] {
            writeFileAtomically(path, answersCsv(*answers, classes));
        });
    }
}

} // namespace bellbird::gui
