#include "app/gui/data/audit_view.h"

#include "app/gui/data/collection_rows.h"
#include "app/gui/data/edit_actions.h"
#include "app/gui/data/editor.h"
#include "app/gui/data/instance_table.h"
#include "app/gui/workbench.h"
#include "widgets/frame/empty_state.h"
#include "widgets/frame/parts.h"

#include <QComboBox>
#include <QMenu>

namespace bellbird::gui {

using namespace parts;

namespace {

using Kind = Finding::Kind;

struct Remedy {
    QString advice;
    /// The name of the quick fix, if there is one.
    QString fix;
};

Remedy remedyFor(Kind kind) {
    switch (kind) {
    case Kind::GivesClassAway:
        return {AuditView::tr("A model can learn the format in place of the music. Get all classes from one kind of "
                              "source, or convert every file to the poorest format.")};
    case Kind::ConflictingLabels:
        return {AuditView::tr("At most one label is right. Listen, then keep that copy or relabel the others."),
                AuditView::tr("Exclude all with conflicting labels")};
    case Kind::Unreadable:
        return {AuditView::tr("No experiment uses this file. Replace it, or exclude it to clear the finding."),
                AuditView::tr("Exclude the unreadable files")};
    case Kind::Silent:
        return {AuditView::tr("Silence says nothing about a class. A file that is silent throughout is never used."),
                AuditView::tr("Exclude the silent tracks")};
    case Kind::Short:
        return {AuditView::tr("A short track gives less reliable features. One under 0.05 s is never used."),
                AuditView::tr("Exclude the short tracks")};
    case Kind::Damaged:
        return {AuditView::tr("What could be read of this file is used."), AuditView::tr("Exclude the damaged files")};
    case Kind::Unlabelled:
        return {AuditView::tr("Give them a label to use them."), AuditView::tr("Exclude all without a label")};
    case Kind::RareClass:
        return {AuditView::tr("So few examples are hard to learn, and their score is unsure. Add more, move them to "
                              "another class, or exclude them."),
                AuditView::tr("Exclude the rare classes")};
    case Kind::Repeat:
        return {AuditView::tr("Repeats stay in one fold unless grouping is turned off, but each copy still counts."),
                AuditView::tr("Exclude the repeats, keeping one of each")};
    case Kind::Clipped:
        return {AuditView::tr("Clipping adds distortion. Many loud releases have some, so listen before you exclude."),
                AuditView::tr("Exclude the clipped tracks")};
    }
    std::unreachable();
}

std::vector<size_t> rowsOf(const Finding& finding) {
    std::vector<size_t> rows(finding.members.size());
    std::ranges::transform(finding.members, rows.begin(), &Finding::Member::row);
    return rows;
}

Rows findingRows(const SharedCollection& collection, const std::vector<const Finding*>& findings) {
    const bool tracks = collection->hasTracks();
    return {{AuditView::tr("Finding"), AuditView::tr("First"), AuditView::tr("Details"),
             tracks ? AuditView::tr("Tracks") : AuditView::tr("Rows")},
            findings.size(),
            [collection, findings](size_t index, size_t column) {
                const Finding& finding = *findings[index];
                switch (column) {
                case 0: return Cell{titleOf(finding.kind)};
                case 1: return Cell{collection->listed->instances[finding.members.front().row].id};
                case 2: return Cell{finding.message};
                default: return Cell::count(finding.members.size());
                }
            }};
}

} // namespace

AuditView::AuditView(const Workbench& workbench, Editor& editor, const EditActions& actions)
    : workbench_(workbench),
      editor_(editor),
      kind_(new QComboBox),
      fixes_(menuButton(tr("Quick fixes"), {})),
      findings_(new Table(tr("Findings"))),
      members_(new InstanceTable(tr("In this finding"), workbench, editor, actions)),
      advice_(paragraph({}, Tone::Quiet)),
      listen_(button(tr("Listen"), [this] { listenTo(selection().at(0)); })),
      keep_(button(tr("Keep only this"), [this] { keepOnlySelection(); })),
      allClear_(emptyState("data", tr("The audit found nothing"),
                           tr("It looks for unreadable, silent, clipped and short files, repeats, conflicting labels, "
                              "rare classes, and formats that give the class away."),
                           {})) {
    kind_->setAccessibleName(tr("Kind of finding"));
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    listen_->setToolTip(tr("Plays the selected track. Repeats start at the same moment of the music."));
    keep_->setToolTip(tr("Excludes the other copies."));
    findings_->setSelectionMode(Table::SingleSelection);
    QWidget* members = card(members_->accessibleName(), column({advice_, {members_, 1}}, 4),
                            panel(row({listen_, keep_, button(actions.exclude), button(actions.relabel)}, 8)));
    report_ = panel(column({{findings_->inCard(panel(row({kind_, fixes_}, 8))), 3}, {members, 2}}));
    members->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    members->setMinimumHeight(11 * fontMetrics().height() + 12);
    setLayout(column({report_, allClear_}, 0));

    connect(kind_, &QComboBox::activated, this, [this] { listFindings(0); });
    connect(findings_, &Table::rowChosen, this, &AuditView::showFinding);
    connect(findings_, &Table::rowActivated, this,
            [this](size_t index) { listenTo(shown_[index]->members.front().row); });
    connect(members_, &Table::rowActivated, this, [this](size_t index) { listenTo(members_->listedRow(index)); });
    connect(members_, &InstanceTable::selected, this, &AuditView::showSelection);
}

std::vector<size_t> AuditView::selection() const {
    return members_->selection();
}

void AuditView::showCollection(bool isOtherData) {
    chosen_ = nullptr;
    collection_ = workbench_.collection();
    report_->setVisible(!collection_->findings.empty());
    allClear_->setVisible(collection_->findings.empty());
    listen_->setVisible(collection_->hasTracks());
    offerKinds(isOtherData);
    offerFixes();
    if (isOtherData) {
        shown_.clear();
    }
    // A finding that was settled makes way for the next.
    listFindings(isOtherData ? 0 : std::max(0, findings_->currentIndex().row()));
}

void AuditView::offerKinds(bool afresh) {
    const QVariant former = afresh ? QVariant() : kind_->currentData();
    std::map<Kind, size_t> counts;
    for (const Finding& finding : collection_->findings) {
        ++counts[finding.kind];
    }
    kind_->clear();
    kind_->addItem(tr("All findings"));
    for (const auto& [kind, count] : counts) {
        kind_->addItem(tr("%1 (%L2)").arg(titleOf(kind)).arg(count), static_cast<int>(kind));
    }
    kind_->setCurrentIndex(std::max(0, kind_->findData(former)));
}

void AuditView::offerFixes() {
    std::map<Kind, std::vector<size_t>> surplus;
    for (const Finding& finding : collection_->findings) {
        surplus[finding.kind].append_range(finding.surplus());
    }
    QMenu& menu = *fixes_->menu();
    menu.clear();
    for (const auto& [kind, rows] : surplus) {
        if (!rows.empty()) {
            menu.addAction(tr("%1 (%L2)").arg(remedyFor(kind).fix).arg(rows.size()), this,
                           [this, rows] { editor_.exclude(rows); });
        }
    }
    fixes_->setEnabled(!menu.isEmpty());
}

void AuditView::listFindings(size_t place) {
    const QVariant kind = kind_->currentData();
    const bool wasEmpty = shown_.empty();
    shown_.clear();
    for (const Finding& finding : collection_->findings) {
        if (!kind.isValid() || kind.toInt() == static_cast<int>(finding.kind)) {
            shown_.push_back(&finding);
        }
    }
    if (wasEmpty) {
        findings_->setRows(findingRows(collection_, shown_), 2);
    } else {
        findings_->updateRows(findingRows(collection_, shown_));
    }
    if (shown_.empty()) {
        members_->list({});
    } else {
        findings_->setCurrentIndex(findings_->model()->index(static_cast<int>(std::min(place, shown_.size() - 1)), 0));
    }
}

void AuditView::showFinding(size_t index) {
    chosen_ = shown_[index];
    advice_->setText(remedyFor(chosen_->kind).advice);
    keep_->setVisible(chosen_->kind == Kind::Repeat || chosen_->kind == Kind::ConflictingLabels);
    members_->list({}); // so that the columns are measured afresh
    members_->list(rowsOf(*chosen_));
    members_->choose(0);
    if (chosen_->kind == Kind::RareClass) {
        members_->selectAll();
    }
    showSelection();
}

void AuditView::showSelection() {
    const std::vector<size_t> rows = selection();
    listen_->setEnabled(!rows.empty() && isAudible(collection_->listed->instances[rows.front()].track));
    keep_->setEnabled(rows.size() == 1);
}

void AuditView::listenTo(size_t row) {
    const auto member = std::ranges::find(chosen_->members, row, &Finding::Member::row);
    if (member != chosen_->members.end() && isAudible(collection_->listed->instances[row].track)) {
        emit listeningWanted(row, member->start);
    }
}

void AuditView::keepOnlySelection() {
    std::vector<size_t> others = rowsOf(*chosen_);
    std::erase(others, selection().at(0));
    editor_.exclude(others);
}

} // namespace bellbird::gui
