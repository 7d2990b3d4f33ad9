#include "core/import/joining.h"

#include "core/dataset/id_matching.h"
#include "core/io/text_file.h"

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace {

/// For each row of the first collection, the row of another.
using Matches = std::vector<std::optional<size_t>>;

std::vector<QString> idsOf(const Collection& collection) {
    std::vector<QString> ids;
    std::ranges::transform(collection.dataset.instances, std::back_inserter(ids), &Instance::id);
    return ids;
}

QString nameOf(const Collection& collection) {
    return toText(collection.path);
}

bool conflict(const QString& a, const QString& b) {
    return a != b && !a.isEmpty() && !b.isEmpty() && comparable(a) != comparable(b);
}

bool agreeRowByRow(const Collection& a, const Collection& b) {
    return std::ranges::equal(a.dataset.instances, b.dataset.instances, std::not_fn(conflict), &Instance::label,
                              &Instance::label);
}

Matches rowForRow(const Collection& collection) {
    return {std::from_range, std::views::iota(size_t{0}, collection.dataset.instances.size())};
}

bool noneMatch(const Matches& matches) {
    return std::ranges::none_of(matches, [](const auto& match) { return match.has_value(); });
}

QSet<QString> columnNames(const Collection& collection) {
    QSet<QString> names;
    const Subspace& columns = collection.dataset.subspaces.front();
    for (size_t column = 0; column < columns.width(); ++column) {
        names.insert(comparable(columns.attribute(column).name));
    }
    return names;
}

/// A collection, and the tables that continue it. Adding one takes no time for the rows that are there already.
class Stack {
public:
    explicit Stack(Collection top) : top_(std::move(top)) { note(top_.dataset); }

    /// Whether `more` has other tracks in the same columns.
    bool isContinuedBy(const Collection& more) {
        const auto suffixOf = [](const Collection& one) { return uncompressedName(one.path).extension(); };
        if (top_.dataset.files.empty() || more.dataset.files.empty() || top_.hasIds != more.hasIds ||
            suffixOf(top_) != suffixOf(more) ||
            top_.dataset.subspaces.front().width() != more.dataset.subspaces.front().width() ||
            columnNames(top_) != columnNames(more)) {
            return false;
        }
        if (!top_.hasIds) {
            return !std::ranges::equal(labels_, more.dataset.instances, std::not_fn(conflict), {}, &Instance::label);
        }
        const std::vector<QString> ids = idsOf(more);
        return !sharesBareName(ids) || noneMatch(matchIds(ids_, ids));
    }

    void add(Collection more) {
        more.dataset.notes.push_back(
            Text::tr("%1 has other tracks in the same columns as %2, so its rows are added below.")
                .arg(nameOf(more), nameOf(top_)));
        for (size_t row = 0; !more.hasIds && row < more.dataset.instances.size(); ++row) {
            more.dataset.instances[row].id = QString::number(ids_.size() + row + 1);
        }
        note(more.dataset);
        below_.push_back(std::move(more.dataset));
    }

    Collection finish() && {
        if (!below_.empty()) {
            top_.dataset.append(below_);
            for (FileAlignment& file : top_.dataset.files) {
                file.subspace = top_.dataset.subspaces.front().name();
            }
        }
        return std::move(top_);
    }

private:
    bool sharesBareName(std::span<const QString> ids) {
        for (; named_ < ids_.size(); ++named_) {
            bareNames_.insert(bareName(ids_[named_]));
        }
        return std::ranges::any_of(ids, [&](const QString& id) { return bareNames_.contains(bareName(id)); });
    }

    void note(const Dataset& dataset) {
        for (const Instance& instance : dataset.instances) {
            ids_.push_back(instance.id);
            labels_.push_back(instance.label);
        }
    }

    Collection top_;
    std::vector<Dataset> below_;
    /// Of all the rows so far.
    std::vector<QString> ids_;
    std::vector<QString> labels_;
    /// Of the first `named_` IDs. They are made when needed, which is never for a lone table.
    QSet<QString> bareNames_;
    size_t named_ = 0;
};

std::vector<Collection> stackContinuations(std::vector<Collection> collections) {
    std::vector<Stack> stacks;
    for (Collection& more : collections) {
        const auto found = std::ranges::find_if(stacks, [&](Stack& one) { return one.isContinuedBy(more); });
        if (found == stacks.end()) {
            stacks.emplace_back(std::move(more));
        } else {
            found->add(std::move(more));
        }
    }
    std::vector<Collection> stacked;
    stacked.reserve(stacks.size());
    for (Stack& stack : stacks) {
        stacked.push_back(std::move(stack).finish());
    }
    return stacked;
}

/// Reports the IDs that occur more than once, and returns them.
QSet<QString> reportRepeatedIds(Collection& collection) {
    QSet<QString> seen;
    QSet<QString> repeated;
    std::vector<QString> messages;
    seen.reserve(std::ssize(collection.dataset.instances));
    for (const Instance& instance : collection.dataset.instances) {
        if (!seen.contains(instance.id)) {
            seen.insert(instance.id);
        } else if (!repeated.contains(instance.id)) {
            repeated.insert(instance.id);
            messages.push_back(Text::tr("the ID \"%1\" occurs more than once").arg(instance.id));
        }
    }
    addProblems(collection.dataset.problems, collection.path, messages);
    return repeated;
}

Matches matchRows(const Collection& first, Collection& other) {
    if (first.hasIds && other.hasIds) {
        Matches matches = matchIds(idsOf(first), idsOf(other));
        if (noneMatch(matches) && !first.dataset.instances.empty() && !other.dataset.instances.empty()) {
            throw FileError(
                other.path,
                Text::tr("none of its IDs, such as \"%1\", matches just one of those of %2, such as \"%3\"")
                    .arg(other.dataset.instances.front().id, nameOf(first), first.dataset.instances.front().id));
        }
        return matches;
    }
    if (!agreeRowByRow(first, other)) {
        throw FileError((first.hasIds ? other : first).path,
                        Text::tr("it has no ID column to join it to %1 by, and their rows differ in number or labels")
                            .arg(nameOf(first.hasIds ? first : other)));
    }
    other.dataset.notes.push_back(Text::tr("%1 and %2 are joined by the order of their rows, for want of IDs.")
                                      .arg(nameOf(first), nameOf(other)));
    return rowForRow(first);
}

/// Reports the IDs of `owner`, other than those of the `matched` rows, as missing from `lacking`.
void reportMissing(const Collection& owner, const std::vector<bool>& matched, const QSet<QString>& repeated,
                   Collection& lacking) {
    std::vector<QString> messages;
    for (size_t row = 0; row < matched.size(); ++row) {
        const QString& id = owner.dataset.instances[row].id;
        if (matched[row]) {
            continue;
        }
        messages.push_back((repeated.contains(id) ? Text::tr("\"%1\" of %2 is left out, since its ID is not unique")
                                                  : Text::tr("no row matches \"%1\" of %2, which is left out"))
                               .arg(id, nameOf(owner)));
        if (!lacking.dataset.files.empty()) {
            lacking.dataset.files.front().missingIds.push_back(id);
        }
    }
    addProblems(lacking.dataset.problems, lacking.path, messages);
}

void reportUnmatched(Collection& first, Collection& other, const Matches& matches, const QSet<QString>& repeated) {
    std::vector<bool> firstMatched(matches.size());
    std::vector<bool> otherMatched(other.dataset.instances.size());
    for (size_t row = 0; row < matches.size(); ++row) {
        if (const auto match = matches[row]) {
            firstMatched[row] = true;
            otherMatched[*match] = true;
        }
    }
    reportMissing(first, firstMatched, repeated, other);
    reportMissing(other, otherMatched, repeated, first);
}

void keepRows(Dataset& dataset, std::span<const size_t> rows) {
    std::vector<bool> kept(dataset.instances.size());
    for (const size_t row : rows) {
        kept[row] = true;
    }
    size_t start = 0;
    for (FileAlignment& file : dataset.files) {
        for (size_t row = start; row < start + file.rows; ++row) {
            if (!kept[row]) {
                file.unmatchedIds.push_back(dataset.instances[row].id);
            }
        }
        file.matched = file.rows - file.unmatchedIds.size();
        start += file.rows;
    }
    dataset.keep(rows);
}

void mergeInstance(Instance& own, Instance& other, std::span<const size_t> places, size_t columns) {
    own.fields.resize(columns);
    for (size_t column = 0; column < places.size(); ++column) {
        if (own.fields[places[column]].isEmpty()) {
            own.fields[places[column]] = std::move(other.fields[column]);
        }
    }
    if (own.label.isEmpty()) {
        own.label = other.label;
    }
    if (own.track.path.empty()) {
        own.track = std::move(other.track);
    }
    own.weight = own.weight == 1 ? other.weight : own.weight;
}

/// Adds the columns of a collection that has the same tracks in the same order.
void merge(Collection& first, Collection other) {
    Dataset& all = first.dataset;
    const std::vector<size_t> places = all.addColumns(other.dataset.columns);
    std::vector<QString> conflicts;
    for (size_t row = 0; row < all.instances.size(); ++row) {
        Instance& own = all.instances[row];
        Instance& theirs = other.dataset.instances[row];
        if (conflict(own.label, theirs.label)) {
            conflicts.push_back(Text::tr("\"%1\" is \"%2\" here but \"%3\" in an earlier source, whose label stands")
                                    .arg(theirs.id, theirs.label, own.label));
        }
        if (!first.hasIds) {
            own.id = theirs.id;
        }
        mergeInstance(own, theirs, places, all.columns.size());
    }
    first.hasIds = first.hasIds || other.hasIds;
    addProblems(other.dataset.problems, other.path, conflicts);
    all.subspaces.append_range(other.dataset.subspaces);
    all.adoptReports(other.dataset);
}

} // namespace

void addProblems(std::vector<Problem>& problems, const std::filesystem::path& path, std::span<const QString> messages) {
    constexpr size_t mostNamed = 100;
    for (const QString& message : messages.first(std::min(messages.size(), mostNamed))) {
        problems.push_back({path, message});
    }
    if (messages.size() > mostNamed) {
        problems.push_back({path, Text::tr("… and %1 more").arg(messages.size() - mostNamed)});
    }
}

Dataset join(std::vector<Collection> collections) {
    std::vector<Collection> parts = stackContinuations(std::move(collections));
    if (parts.empty()) {
        return {};
    }
    QSet<QString> repeated;
    for (Collection& part : parts) {
        if (part.hasIds && !part.dataset.files.empty()) {
            repeated.unite(reportRepeatedIds(part));
        }
    }
    Collection& first = parts.front();
    if (parts.size() == 1) {
        return std::move(first.dataset);
    }
    std::vector<Matches> matches{rowForRow(first)};
    for (Collection& other : std::span(parts).subspan(1)) {
        matches.push_back(matchRows(first, other));
        reportUnmatched(first, other, matches.back(), repeated);
    }
    for (size_t part = 0; part < parts.size(); ++part) {
        std::vector<size_t> rows;
        for (size_t row = 0; row < matches[part].size(); ++row) {
            if (std::ranges::all_of(matches, [&](const Matches& one) { return one[row].has_value(); })) {
                rows.push_back(matches[part][row].value_or(0));
            }
        }
        keepRows(parts[part].dataset, rows);
    }
    for (Collection& other : std::span(parts).subspan(1)) {
        merge(first, std::move(other));
    }
    return std::move(first.dataset);
}

} // namespace bellbird
