#include "app/gui/cache_dialog.h"

#include "core/base/text.h"
#include "core/cache/cache.h"
#include "core/cache/cache_folder.h"
#include "widgets/frame/notice.h"
#include "widgets/frame/parts.h"
#include "widgets/views/facts.h"

#include <QDoubleSpinBox>

namespace bellbird::gui {

using namespace parts;

namespace {

constexpr double gigabyte = 1e9;

} // namespace

CacheDialog::CacheDialog(const Cache& cache, QWidget* parent)
    : QDialog(parent),
      folder_(cache.folder().value_or("")),
      facts_(new Facts(Facts::Form::Tiles)),
      limit_(new QDoubleSpinBox),
      notice_(new Notice),
      task_(new Task(this)) {
    setWindowTitle(tr("Cache"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(560);
    limit_->setAccessibleName(tr("Size limit"));
    limit_->setToolTip(tip(tr("Above this size, the results that have gone unused for longest are deleted.")));
    limit_->setDecimals(1);
    limit_->setRange(0.1, CacheFolder::greatestLimit / gigabyte);
    limit_->setSuffix(u' ' + tr("GB"));
    QLabel* limitLabel = label(tr("Size limit"));
    limitLabel->setBuddy(limit_);
    QPushButton* apply = button(tr("Set limit"), [this] {
        change([bytes = std::llround(limit_->value() * gigabyte)](CacheFolder& folder) { folder.setLimit(bytes); });
    });
    controls_ = panel(row(
        {limitLabel, limit_, apply, Stretch(), button(tr("Clear cache"), [this] { change(&CacheFolder::clear); })}, 8));

    setLayout(column({paragraph(tr("Features, dictionaries and finished folds are kept, so that work need not be done "
                                   "twice. Clearing them loses no audio, experiment, run or model.")),
                      facts_, paragraph(toText(folder_), Tone::Quiet), controls_, notice_, Stretch(),
                      row({Stretch(), button(tr("Close"), [this] { accept(); })})}));
    layout()->setContentsMargins(16, 16, 16, 16);
    apply->setDefault(true);

    connect(task_, &Task::ended, this, [this] {
        controls_->setEnabled(true);
        limit_->setFocus();
    });
    connect(task_, &Task::failed, this,
            [this](const QString& message) { notice_->say(Notice::Kind::Failure, message); });
    facts_->setFacts({{tr("Size"), "…"}, {tr("Limit"), "…"}, {tr("Results"), "…"}});
    if (folder_.empty()) {
        controls_->setEnabled(false);
        notice_->say(Notice::Kind::Information, tr("No cache is in use."));
    } else {
        change([](CacheFolder& /*folder*/) {});
    }
}

void CacheDialog::change(const std::function<void(CacheFolder&)>& action) {
    controls_->setEnabled(false);
    notice_->say(Notice::Kind::Information, {});
    task_->start(windowTitle(), [this, action, path = folder_](const Context& /*context*/) -> Task::Completion {
        CacheFolder folder(path);
        action(folder);
        return [this, usage = folder.usage(), limit = folder.limit()] { showUsage(usage, limit); };
    });
}

void CacheDialog::showUsage(const CacheUsage& usage, uint64_t limit) {
    facts_->setFacts({{tr("Size"), byteSizeText(usage.bytes)},
                      {tr("Limit"), byteSizeText(limit)},
                      {tr("Results"), locale().toString(usage.entries)}});
    limit_->setValue(limit / gigabyte);
}

} // namespace bellbird::gui
