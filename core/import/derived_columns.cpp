#include "core/import/derived_columns.h"

#include "core/base/parallel.h"
#include "core/dataset/directory_layout.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/name_patterns.h"
#include "core/dataset/partitions.h"
#include "core/dataset/read_credit.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace {

struct Selector {
    enum class Kind : uint8_t { Tag, Directory, NamePart, Pattern };

    Kind kind = Kind::Tag;
    QString argument;
    /// For a directory or a name part: from 1, or from -1 backwards.
    int position = 0;
};

std::optional<Selector> parseSelector(const QString& text) {
    static const QStringList prefixes{"tag", "directory", "name", "pattern"};
    const qsizetype kind = prefixes.indexOf(text.section(u':', 0, 0).trimmed().toLower());
    if (kind < 0 || !text.contains(u':')) {
        return std::nullopt;
    }
    const QString argument = text.section(u':', 1);
    Selector selector{static_cast<Selector::Kind>(kind), argument, argument.toInt()};
    if (selector.kind == Selector::Kind::Pattern) {
        if (const QRegularExpression pattern(argument); !pattern.isValid()) {
            throw UsageError(
                Text::tr("\"%1\" is not a valid regular expression: %2").arg(argument, pattern.errorString()));
        }
    } else if (selector.kind != Selector::Kind::Tag && selector.position == 0) {
        throw UsageError(Text::tr("\"%1\" needs a position: 1 for the first, -1 for the last").arg(text));
    }
    return selector;
}

QString getAt(const QStringList& items, int position) {
    return items.value(position > 0 ? position - 1 : items.size() + position);
}

QString getFileStem(const Instance& instance) {
    if (!instance.track.path.empty()) {
        return toText(instance.track.path.stem());
    }
    const QStringList parts = splitPath(instance.id);
    const QString name = getAt(parts, -1);
    return hasTrackSuffix(name) ? name.section(u'.', 0, -2) : name;
}

/// "Artist - Title" has two parts, and "blues.00007" too.
QStringList splitName(const QString& name) {
    static const QRegularExpression punctuation(R"(\s*[-_.]+\s*)");
    return name.contains(u" - ") ? name.split(" - ") : name.split(punctuation, Qt::SkipEmptyParts);
}

} // namespace

void DerivedColumns::setDirectories(const std::filesystem::path& track, QStringList directories) {
    directoriesByTrack_[track.native()] = std::move(directories);
}

QStringList DerivedColumns::getDirectories(const Instance& instance) const {
    const auto found = directoriesByTrack_.find(instance.track.path.native());
    return found == directoriesByTrack_.end() ? getDirectoryNames(instance.id) : found->second;
}

void DerivedColumns::loadTags(const Dataset& dataset, const Context& context) {
    std::vector<AudioTags> tags(dataset.instances.size());
    parallelFor(tags.size(), [&](size_t row) {
        context.throwIfCancelled();
        if (const Track& track = dataset.instances[row].track; track.medium() == Medium::Audio) {
            tags[row] = readTags(track.path);
        }
    });
    for (size_t row = 0; row < tags.size(); ++row) {
        for (const QString& key : std::views::keys(tags[row])) {
            if (!tagKeys_.contains(key)) {
                tagKeys_ << key;
            }
        }
        tagsByTrack_[dataset.instances[row].track.path.native()] = std::move(tags[row]);
    }
    tagKeys_.sort();
}

QString DerivedColumns::getTag(const Instance& instance, const QString& key) const {
    const auto tags = tagsByTrack_.find(instance.track.path.native());
    return tags == tagsByTrack_.end() ? QString() : getTagValue(tags->second, key);
}

bool DerivedColumns::isSelector(const QString& name) const {
    const Selector selector = parseSelector(name).value_or(Selector{.argument = name});
    return selector.kind != Selector::Kind::Tag || tagKeys_.contains(selector.argument.trimmed().toLower());
}

std::vector<QString> DerivedColumns::computeValues(std::span<const Instance> instances, const QString& selector) const {
    const Selector parsed = parseSelector(selector).value_or(Selector{.argument = selector});
    const QRegularExpression pattern(parsed.kind == Selector::Kind::Pattern ? parsed.argument : QString());
    const QString tagKey = parsed.argument.trimmed().toLower();
    std::vector<QString> values(instances.size());
    std::ranges::transform(instances, values.begin(), [&](const Instance& instance) {
        switch (parsed.kind) {
        case Selector::Kind::Tag: return getTag(instance, tagKey);
        case Selector::Kind::Directory: return getAt(getDirectories(instance), parsed.position);
        case Selector::Kind::NamePart: return getAt(splitName(getFileStem(instance)), parsed.position);
        case Selector::Kind::Pattern: break;
        }
        return pattern.match(getFileStem(instance)).captured(std::min(1, pattern.captureCount()));
    });
    return values;
}

std::vector<QString> DerivedColumns::listSelectors(std::span<const Instance> instances) const {
    constexpr int maxPosition = 6;
    std::vector<QString> selectors;
    for (const QString& key : tagKeys_) {
        selectors.emplace_back(u"tag:" + key);
    }
    for (const char* prefix : {"directory:", "name:"}) {
        for (int position = 1; position <= maxPosition; ++position) {
            selectors.emplace_back(prefix + QString::number(position));
        }
    }
    std::erase_if(selectors, [&](const QString& selector) {
        const size_t distinctCount = countDistinctValues(computeValues(instances, selector));
        return distinctCount < 2 || (distinctCount == instances.size() && selector.startsWith(u"name:"));
    });
    return selectors;
}

void DerivedColumns::setDescription(const QString& columnName, const QString& description) {
    descriptions_.insert(columnName, description);
}

ImportSource DerivedColumns::describe(const QString& name) const {
    if (descriptions_.contains(name)) {
        return {name, descriptions_.value(name)};
    }
    const std::optional<Selector> selector = parseSelector(name);
    if (!selector) {
        return {name, Text::tr("column \"%1\"").arg(name)};
    }
    const std::array forms{Text::tr("tag \"%1\""), Text::tr("directory level %1"), Text::tr("part %1 of the file name"),
                           Text::tr("file name pattern %1")};
    return {name, forms.at(std::to_underlying(selector->kind)).arg(selector->argument)};
}

std::vector<QString> getColumnValues(const Dataset& dataset, size_t column) {
    std::vector<QString> values(dataset.instances.size());
    std::ranges::transform(dataset.instances, values.begin(), [&](const Instance& one) { return one.fields[column]; });
    return values;
}

void setColumnValues(Dataset& dataset, const QString& name, std::span<const QString> values) {
    const size_t column = dataset.addColumns({&name, 1}).front();
    for (const auto& [instance, value] : std::views::zip(dataset.instances, values)) {
        instance.fields.resize(dataset.columns.size());
        instance.fields[column] = value;
    }
}

std::vector<QString> getLabels(const Dataset& dataset) {
    return {std::from_range, dataset.instances | std::views::transform(&Instance::label)};
}

void setLabels(Dataset& dataset, std::span<const QString> labels) {
    for (const auto& [instance, label] : std::views::zip(dataset.instances, labels)) {
        instance.label = label;
    }
}

} // namespace bellbird
