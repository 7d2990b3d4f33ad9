#include "core/audit/audit.h"

#include "core/audit/format_bias.h"
#include "core/audit/grouping.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace {

using Kind = Finding::Kind;

constexpr double mostClippedShare = 0.001;
constexpr double mostSilentShare = 0.4;
constexpr double neverShortSeconds = 20;
constexpr size_t usualFolds = 10;

template <class Number>
Number computeUpperMedian(const std::vector<Number>& values) {
    std::vector<Number> lowerHalf(values.size() / 2 + 1);
    std::ranges::partial_sort_copy(values, lowerHalf);
    return lowerHalf.back();
}

Kind kindOf(Health::State state) {
    switch (state) {
    case Health::State::Damaged: return Kind::Damaged;
    case Health::State::Silent: return Kind::Silent;
    case Health::State::TooShort: return Kind::Short;
    default: return Kind::Unreadable;
    }
}

std::vector<Finding::Member> membersOf(std::span<const size_t> rows) {
    std::vector<Finding::Member> members(rows.size());
    std::ranges::transform(rows, members.begin(), [](size_t row) { return Finding::Member{row}; });
    return members;
}

class Auditor {
public:
    explicit Auditor(const Dataset& dataset) : dataset_(dataset) {
        const bool labelled = !std::ranges::all_of(dataset.instances, &QString::isEmpty, &Instance::label);
        for (size_t row = 0; row < dataset.instances.size(); ++row) {
            if (at(row).track.health.isUsable()) {
                (labelled && at(row).label.isEmpty() ? unlabelled_ : used_).push_back(row);
            }
        }
        for (const SharedSound& repeat : dataset.repeats) {
            links_.emplace(repeat.first, &repeat);
            links_.emplace(repeat.second, &repeat);
        }
    }

    std::vector<Finding> findings() && {
        checkFiles();
        checkSound();
        checkRecordings();
        checkClasses();
        for (const FormatBias& bias : findFormatBias(dataset_, used_)) {
            found_.push_back({Kind::GivesClassAway, bias.message, membersOf(bias.rows)});
        }
        std::ranges::stable_sort(found_, {}, &Finding::kind);
        return std::move(found_);
    }

private:
    const Instance& at(size_t row) const { return dataset_.instances[row]; }

    void checkFiles() {
        for (size_t row = 0; row < dataset_.instances.size(); ++row) {
            if (const Health& health = at(row).track.health; health.state != Health::State::Whole) {
                found_.push_back({kindOf(health.state), health.problem, {{row}}});
            }
        }
        if (!unlabelled_.empty()) {
            found_.push_back({Kind::Unlabelled, Text::tr("left out for want of a label"), membersOf(unlabelled_)});
        }
    }

    void checkSound() {
        std::vector<double> lengths(used_.size());
        std::ranges::transform(used_, lengths.begin(), [&](size_t row) { return at(row).track.seconds; });
        const double usual = computeUpperMedian(lengths);
        for (const size_t row : used_) {
            const Track& track = at(row).track;
            const auto add = [&](Kind kind, const QString& message) { found_.push_back({kind, message, {{row}}}); };
            if (track.medium() != Medium::None && track.seconds < std::min(usual / 2, neverShortSeconds)) {
                add(Kind::Short,
                    Text::tr("%L1 s long, where %L2 s is usual").arg(track.seconds, 0, 'f', 1).arg(usual, 0, 'f', 1));
            }
            if (track.health.silentShare > mostSilentShare) {
                add(Kind::Silent, Text::tr("silent for %1 of its length").arg(percentText(track.health.silentShare)));
            }
            if (track.health.clippedShare > mostClippedShare) {
                add(Kind::Clipped,
                    Text::tr("%1 of its samples are clipped").arg(percentText(track.health.clippedShare)));
            }
        }
    }

    void checkRecordings() {
        const std::vector<size_t> recordings = recordingsOf(dataset_);
        std::vector<size_t> rows = used_;
        std::ranges::stable_sort(rows, {}, [&](size_t row) { return recordings[row]; });
        for (const auto& set :
             rows | std::views::chunk_by([&](size_t a, size_t b) { return recordings[a] == recordings[b]; })) {
            if (set.size() > 1) {
                addRepeats({set.begin(), set.end()});
            }
        }
    }

    /// A test set is scored whole, so its copy stays. Then whole beats damaged, and long beats short.
    auto worthOf(size_t row) const {
        const Track& track = at(row).track;
        return std::tuple(at(row).forTesting, track.health.state == Health::State::Whole, std::round(track.seconds),
                          track.format.sampleRate);
    }

    void addRepeats(std::vector<size_t> rows) {
        std::ranges::stable_sort(rows, std::greater(), [&](size_t row) { return worthOf(row); });
        Finding finding{Kind::Repeat, {}, membersOf(rows)};
        const double shift = align(finding.members);
        const Instance& first = at(rows.front());
        if (std::ranges::all_of(rows, [&](size_t row) { return at(row).content == first.content; })) {
            finding.message =
                first.track.medium() == Medium::None ? Text::tr("identical features") : Text::tr("identical copies");
        } else if (shift < 0.5) {
            finding.message = Text::tr("the same recording");
        } else {
            finding.message = Text::tr("the same recording, shifted by %L1 s").arg(shift, 0, 'f', 1);
        }
        QStringList labels;
        std::ranges::transform(rows, std::back_inserter(labels), [&](size_t row) { return at(row).label; });
        labels.removeDuplicates();
        if (labels.size() > 1) {
            finding.kind = Kind::ConflictingLabels;
            finding.message = Text::tr("%1, labelled %2").arg(finding.message, QLocale().createSeparatedList(labels));
        }
        found_.push_back(std::move(finding));
    }

    /// Starts the members at a moment that they share, as far as one is known. Returns the greatest shift.
    double align(std::vector<Finding::Member>& members) const {
        const Digest& first = at(members.front().row).content;
        std::map<Digest, double> leads;
        for (const Finding::Member& member : members) {
            leads.emplace(at(member.row).content, 0.0);
        }
        double start = 0;
        for (auto [link, end] = links_.equal_range(first); link != end; ++link) {
            const SharedSound& repeat = *link->second;
            const bool isFirst = repeat.first == first;
            const Digest& other = isFirst ? repeat.second : repeat.first;
            if (leads.contains(other)) {
                leads[other] = (repeat.secondStart - repeat.firstStart) * (isFirst ? 1 : -1);
                start = std::max(start, isFirst ? repeat.firstStart : repeat.secondStart);
            }
        }
        double shift = 0;
        for (Finding::Member& member : members) {
            const double lead = leads[at(member.row).content];
            member.start = start + lead < at(member.row).track.seconds ? std::max(0.0, start + lead) : 0;
            shift = std::max(shift, std::abs(lead));
        }
        return shift;
    }

    /// Where every class is small, as in a first trial, only those far below the rest stand out.
    void checkClasses() {
        std::map<QString, std::vector<size_t>> classes;
        for (const size_t row : used_) {
            if (!at(row).forTesting && !at(row).label.isEmpty()) {
                classes[at(row).label].push_back(row);
            }
        }
        std::vector<size_t> sizes(classes.size());
        std::ranges::transform(classes, sizes.begin(), [](const auto& entry) { return entry.second.size(); });
        const size_t usual = computeUpperMedian(sizes);
        const size_t largest = sizes.empty() ? 0 : std::ranges::max(sizes);
        for (const auto& [name, rows] : classes) {
            if (rows.size() == 1 || (rows.size() < usualFolds && 2 * rows.size() < largest) ||
                10 * rows.size() <= usual) {
                found_.push_back({Kind::RareClass,
                                  Text::tr("\"%1\" has %Ln example(s), where the largest class has %2", nullptr,
                                           static_cast<int>(rows.size()))
                                      .arg(name, QLocale().toString(largest)),
                                  membersOf(rows)});
            }
        }
    }

    const Dataset& dataset_;
    std::vector<size_t> used_;
    std::vector<size_t> unlabelled_;
    std::multimap<Digest, const SharedSound*> links_;
    std::vector<Finding> found_;
};

} // namespace

std::vector<size_t> Finding::surplus() const {
    std::vector<size_t> rows;
    if (kind != Kind::GivesClassAway) {
        std::ranges::transform(members | std::views::drop(kind == Kind::Repeat ? 1 : 0), std::back_inserter(rows),
                               &Member::row);
    }
    return rows;
}

std::vector<Finding> audit(const Dataset& examined) {
    return Auditor(examined).findings();
}

std::string_view idOf(Finding::Kind kind) {
    return std::array{"format-gives-class-away",
                      "conflicting-labels",
                      "unreadable",
                      "silent",
                      "short",
                      "damaged",
                      "unlabelled",
                      "rare-class",
                      "repeat",
                      "clipped"}[std::to_underlying(kind)];
}

QString titleOf(Finding::Kind kind) {
    switch (kind) {
    case Kind::GivesClassAway: return Text::tr("Format gives the class away");
    case Kind::ConflictingLabels: return Text::tr("Conflicting labels");
    case Kind::Unreadable: return Text::tr("Unreadable");
    case Kind::Silent: return Text::tr("Silent");
    case Kind::Short: return Text::tr("Short");
    case Kind::Damaged: return Text::tr("Damaged");
    case Kind::Unlabelled: return Text::tr("No label");
    case Kind::RareClass: return Text::tr("Rare class");
    case Kind::Repeat: return Text::tr("Repeated recording");
    case Kind::Clipped: return Text::tr("Clipped");
    }
    std::unreachable();
}

} // namespace bellbird
