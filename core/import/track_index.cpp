#include "core/import/track_index.h"

#include "core/base/text.h"
#include "core/dataset/comparable.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/name_patterns.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

/// From the file name outwards; never empty.
QStringList normalizeComponents(const QString& name) {
    static const QRegularExpression quoted(R"(^b?(['"])(.*)\1$)");
    const QRegularExpressionMatch match = quoted.match(name);
    QStringList components = splitPath(comparable(match.hasMatch() ? match.captured(2) : name));
    components.removeAll(u"..");
    std::ranges::reverse(components);
    return components.isEmpty() ? QStringList{QString()} : components;
}

QString makeKey(const QString& fileName) {
    static const QRegularExpression number(R"(^0*(\d+)(?:\.0)?$)");
    const QString name = bareName(fileName);
    const QRegularExpressionMatch match = number.match(name);
    return match.hasMatch() ? match.captured(1) : name;
}

constexpr qsizetype maxKeyDirectoryCount = 3;
constexpr size_t maxScoredFileCount = 32;

/// Compared in this order; higher is better.
struct MatchScore {
    qsizetype sharedDirectoryCount = 0;
    qsizetype hintCount = 0;
    bool hasSameFileName = false;

    auto operator<=>(const MatchScore&) const = default;
};

MatchScore scoreMatch(const QStringList& name, const QStringList& file, const QSet<QString>& hints) {
    const auto [nameEnd, fileEnd] = std::mismatch(name.begin() + 1, name.end(), file.begin() + 1, file.end());
    const auto isHinted = [&](const QString& directory) {
        const std::optional<int> fold = parseFoldNumber(directory);
        const auto part = parseSplitPart(directory).transform(getSplitPartName);
        return hints.contains(directory) || hints.contains(fold ? QString::number(*fold) : part.value_or(directory));
    };
    return {nameEnd - name.begin() - 1, hints.isEmpty() ? 0 : std::count_if(fileEnd, file.end(), isHinted),
            name.front() == file.front()};
}

struct Match {
    size_t row = 0;
    size_t file = 0;
    qsizetype directoryCount = 0;
    qsizetype sharedDirectoryCount = 0;
};

/// If most names agree with their files' directories, a name that does not is a missing file with a namesake.
void removeNamesakes(std::vector<Match>& matches) {
    if (matches.empty()) {
        return;
    }
    const auto middle = matches.begin() + std::ssize(matches) / 2;
    std::ranges::nth_element(matches, middle, {}, &Match::sharedDirectoryCount);
    std::erase_if(matches, [median = middle->sharedDirectoryCount](const Match& match) {
        return match.sharedDirectoryCount < std::min(median, match.directoryCount);
    });
}

} // namespace

TrackIndex::TrackIndex(std::vector<fs::path> files) : files_(std::move(files)) {
    for (const fs::path& file : files_) {
        components_.push_back(normalizeComponents(toText(fs::absolute(file).lexically_normal())));
        filesByKey_[makeKey(components_.back().front())].push_back(components_.size() - 1);
    }
    const QHash<QString, std::vector<size_t>> filesByName = filesByKey_;
    for (const auto& [nameKey, namesakes] : filesByName.asKeyValueRange()) {
        for (const size_t file : namesakes.size() > maxScoredFileCount ? namesakes : std::vector<size_t>()) {
            QString key = nameKey;
            for (const QString& directory : components_[file].mid(1, maxKeyDirectoryCount)) {
                filesByKey_[key += u'/' + directory].push_back(file);
            }
        }
    }
}

std::vector<size_t> TrackIndex::findCandidates(const QStringList& name, const QSet<QString>& hints) const {
    QString key = makeKey(name.front());
    for (const QString& directory : name.mid(1, maxKeyDirectoryCount)) {
        if (!filesByKey_.contains(key + u'/' + directory)) {
            break;
        }
        key += u'/' + directory;
    }
    const std::vector<size_t>& files = *filesByKey_.constFind(key);
    if (files.size() <= maxScoredFileCount) {
        return files;
    }
    std::vector<size_t> hinted;
    for (const QString& hint : hints) {
        if (const auto found = filesByKey_.constFind(key + u'/' + hint); found != filesByKey_.cend()) {
            hinted.append_range(*found | std::views::take(maxScoredFileCount));
        }
    }
    // Two files that match equally well show the ambiguity.
    return hinted.empty() ? std::vector(files.begin(), files.begin() + 2) : hinted;
}

bool TrackIndex::containsName(const QString& name) const {
    return filesByKey_.contains(makeKey(normalizeComponents(name).front()));
}

TrackIndex::Resolution TrackIndex::resolve(std::span<const QString> names,
                                           const std::function<QStringList(size_t row)>& getRowCells) const {
    Resolution resolution{std::vector<fs::path>(names.size())};
    std::vector<Match> matches;
    for (size_t row = 0; row < names.size(); ++row) {
        const QStringList name = normalizeComponents(names[row]);
        const auto candidates = filesByKey_.constFind(makeKey(name.front()));
        if (candidates == filesByKey_.cend()) {
            continue;
        }
        QSet<QString> hints;
        for (const QString& cell : candidates->size() > 1 ? getRowCells(row) : QStringList()) {
            hints.insert(comparable(cell));
        }
        std::vector<std::pair<MatchScore, size_t>> scores;
        for (const size_t file : findCandidates(name, hints)) {
            scores.emplace_back(scoreMatch(name, components_[file], hints), file);
        }
        std::ranges::partial_sort(scores, scores.begin() + std::min<ptrdiff_t>(2, std::ssize(scores)), std::greater());
        if (scores.size() > 1 && scores[0].first == scores[1].first) {
            resolution.ambiguousExample = {files_[scores[1].second], files_[scores[0].second]};
            ++resolution.ambiguousCount;
        } else {
            matches.push_back({row, scores[0].second, name.size() - 1, scores[0].first.sharedDirectoryCount});
        }
    }
    removeNamesakes(matches);
    QSet<size_t> distinctFiles;
    for (const Match& match : matches) {
        resolution.files[match.row] = files_[match.file];
        distinctFiles.insert(match.file);
    }
    resolution.resolvedCount = matches.size();
    resolution.distinctFileCount = distinctFiles.size();
    return resolution;
}

} // namespace bellbird
