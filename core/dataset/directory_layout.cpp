#include "core/dataset/directory_layout.h"

#include "core/dataset/column_names.h"
#include "core/dataset/name_patterns.h"
#include "core/dataset/partitions.h"

#include <QHash>

#include <algorithm>

namespace bellbird {

namespace {

std::vector<QString> getLevel(std::span<const QStringList> directories, qsizetype depth) {
    std::vector<QString> names(directories.size());
    std::ranges::transform(directories, names.begin(), [&](const QStringList& path) { return path.value(depth); });
    return names;
}

/// Applies `convert` once to each distinct name.
template <class Convert>
std::vector<QString> convertNames(std::span<const QString> names, Convert convert) {
    QHash<QString, QString> results;
    std::vector<QString> converted;
    for (const QString& name : names) {
        const auto [entry, isNew] = results.tryEmplace(name);
        converted.push_back(*entry = isNew ? convert(name) : *entry);
    }
    return converted;
}

size_t countEmpty(std::span<const QString> names) {
    return std::ranges::count_if(names, &QString::isEmpty);
}

std::vector<QString> parseSplitParts(std::span<const QString> names) {
    return convertNames(
        names, [](const QString& name) { return parseSplitPart(name).transform(getSplitPartName).value_or(""); });
}

/// Each file's fold or split part, or nothing if the level's names are neither. Below a directory named "folds",
/// plain numbers are folds.
std::vector<QString> parseFoldLevel(std::span<const QString> names, const QString& parentName) {
    const bool isBelowFolds = nameKey(parentName) == u"folds" || nameKey(parentName) == u"splits";
    std::vector<QString> folds =
        isSplit(names) ? parseSplitParts(names) : convertNames(names, [&](const QString& name) {
            const std::optional<int> number = parseFoldNumber(name).or_else(
                [&] { return isBelowFolds ? parseFoldNumber(u"fold" + name) : std::nullopt; });
            return number ? QString::number(*number) : QString();
        });
    return 2 * countEmpty(folds) < folds.size() && countDistinctValues(folds) > 1 ? folds : std::vector<QString>();
}

/// Names such as "rock_train" and "rock_test" give both a class and a split part.
bool splitClassNames(std::span<const QString> names, qsizetype level, DirectoryLayout& layout) {
    std::vector<QString> parts = parseSplitParts(names);
    if (countEmpty(parts) > countEmpty(names) || countDistinctValues(parts) < 2) {
        return false;
    }
    std::vector<QString> labels = convertNames(names, removeSplitPart);
    if (countEmpty(labels) > countEmpty(names) || countDistinctValues(labels) >= countDistinctValues(names)) {
        return false;
    }
    layout = {std::move(labels), level, std::move(parts), level};
    return true;
}

/// Whether nearly all files are in directories such as "wav" and "mp3", and have another level below those.
bool isContainerLevel(std::span<const QString> names, std::span<const QString> namesBelow) {
    const auto containers =
        convertNames(names, [](const QString& name) { return isContainerName(name) ? name : QString(); });
    return 5 * countEmpty(containers) <= names.size() && 2 * countEmpty(namesBelow) < names.size();
}

} // namespace

bool DirectoryLayout::hasClasses() const {
    return 2 * countEmpty(labels) < labels.size() && countDistinctValues(labels) > 1;
}

DirectoryLayout detectDirectoryLayout(std::span<const QStringList> directories) {
    DirectoryLayout layout{.labels = std::vector<QString>(directories.size())};
    const qsizetype depthCount = directories.empty() ? 0 : std::ranges::max(directories, {}, &QStringList::size).size();
    bool hasFinalClasses = false;
    for (qsizetype depth = 0; depth < depthCount; ++depth) {
        std::vector<QString> names = getLevel(directories, depth);
        const QString parentName = depth > 0 ? directories[directories.size() / 2].value(depth - 1) : QString();
        if (std::vector<QString> folds = parseFoldLevel(names, parentName); !folds.empty()) {
            if (layout.foldLevel == 0) {
                layout.folds = std::move(folds);
                layout.foldLevel = depth + 1;
            }
            // A single directory around the folds is no class.
            if (!hasFinalClasses) {
                layout.labels.assign(directories.size(), {});
                layout.classLevel = 0;
            }
        } else if (!hasFinalClasses && layout.foldLevel == 0 && splitClassNames(names, depth + 1, layout)) {
            hasFinalClasses = true;
        } else if (!hasFinalClasses) {
            const size_t distinctCount = countDistinctValues(names);
            const bool isMostlyEmpty = 2 * countEmpty(names) > names.size();
            hasFinalClasses =
                isMostlyEmpty || (distinctCount > 1 && !isContainerLevel(names, getLevel(directories, depth + 1)));
            if (layout.classLevel == 0 || !isMostlyEmpty || (distinctCount > 1 && layout.foldLevel > 0)) {
                layout.labels = std::move(names);
                layout.classLevel = depth + 1;
            }
        }
    }
    return layout;
}

DirectoryLayout detectDirectoryLayout(std::span<const QString> ids) {
    std::vector<QStringList> directories(ids.size());
    for (size_t row = 0; row < ids.size(); ++row) {
        directories[row] = getDirectoryNames(ids[row]);
    }
    return detectDirectoryLayout(directories);
}

QStringList getDirectoryNames(const QString& path) {
    if (!path.contains(u'/') && !path.contains(u'\\')) {
        return {};
    }
    QStringList names = splitPath(path);
    names.removeAll(u"..");
    names.resize(std::max<qsizetype>(names.size(), 1) - 1);
    return names;
}

} // namespace bellbird
