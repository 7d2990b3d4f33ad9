#include "core/dataset/id_matching.h"

#include "core/audio/decode.h"
#include "core/audio/midi_file.h"
#include "core/dataset/comparable.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <numeric>

namespace bellbird {

namespace {

constexpr qsizetype mostFoldersCompared = 8;

QString withoutSuffixes(QString name) {
    static const QStringList derived{".txt", ".lrc", ".csv",  ".json", ".npy", ".npz", ".mat", ".h5",  ".png", ".jpg",
                                     ".xml", ".sig", ".arff", ".rp",   ".rh",  ".ssd", ".mvd", ".trh", ".tssd"};
    for (qsizetype dot = name.lastIndexOf(u'.'); dot > 0 && (hasTrackSuffix(name) || derived.contains(name.mid(dot)));
         dot = name.lastIndexOf(u'.')) {
        name.truncate(dot);
    }
    return name;
}

/// An ID as its file's name and then its folders, from the innermost out.
QStringList partsOf(const QString& id) {
    QStringList parts = comparable(id).replace(u'\\', u'/').split(u'/');
    parts.removeAll(u".");
    std::ranges::reverse(parts);
    return parts.isEmpty() ? QStringList{id} : parts;
}

class Matcher {
public:
    Matcher(size_t ids, size_t others) : matches(ids), taken_(others) {}

    /// Pairs the unmatched IDs whose key is theirs alone on both sides. An empty key matches nothing.
    template <class Accept>
    void pair(std::span<const QString> keys, std::span<const QString> otherKeys, Accept accept) {
        const auto own = soleOwners(keys);
        const auto others = soleOwners(otherKeys);
        for (size_t row = 0; row < keys.size(); ++row) {
            const std::optional<size_t> other = others.value(keys[row]);
            if (!matches[row] && own.value(keys[row]) && other && !taken_[*other] && accept(row, *other)) {
                matches[row] = other;
                taken_[*other] = true;
                ++matched_;
            }
        }
    }
    bool isDone() const { return matched_ == std::min(matches.size(), taken_.size()); }

    std::vector<std::optional<size_t>> matches;

private:
    static QHash<QString, std::optional<size_t>> soleOwners(std::span<const QString> keys) {
        QHash<QString, std::optional<size_t>> owners{{QString(), std::nullopt}};
        for (size_t row = 0; row < keys.size(); ++row) {
            if (const auto [owner, isNew] = owners.tryEmplace(keys[row], row); !isNew) {
                owner->reset();
            }
        }
        return owners;
    }

    std::vector<bool> taken_;
    size_t matched_ = 0;
};

/// The last `depth` parts of each ID, and the folders just above them.
struct Endings {
    std::vector<QString> keys;
    QSet<QString> foldersAbove;

    Endings(const std::vector<QStringList>& ids, qsizetype depth) {
        for (const QStringList& parts : ids) {
            keys.push_back(parts.size() < depth ? QString() : parts.first(depth).join(u'/'));
            foldersAbove.insert(parts.value(depth));
        }
    }
};

void pairByEndings(const std::vector<QStringList>& ids, const std::vector<QStringList>& others, Matcher& matcher) {
    for (qsizetype depth = mostFoldersCompared; depth > 0 && !matcher.isDone(); --depth) {
        const Endings own(ids, depth);
        const Endings theirs(others, depth);
        // "rock/1.wav" is not "jazz/1.wav" if the other side has a folder "rock" too.
        matcher.pair(own.keys, theirs.keys, [&](size_t row, size_t other) {
            const QString folder = ids[row].value(depth);
            const QString otherFolder = others[other].value(depth);
            return folder.isEmpty() || otherFolder.isEmpty() || folder == otherFolder ||
                   (!theirs.foldersAbove.contains(folder) && !own.foldersAbove.contains(otherFolder));
        });
    }
}

} // namespace

bool hasTrackSuffix(const QString& name) {
    const auto endsName = [&](std::string_view suffix) {
        return name.endsWith(QLatin1StringView(suffix), Qt::CaseInsensitive);
    };
    return std::ranges::any_of(audioSuffixes(), endsName) || std::ranges::any_of(midiSuffixes(), endsName);
}

QString bareName(const QString& id) {
    return withoutSuffixes(partsOf(id).front());
}

std::vector<std::optional<size_t>> matchIds(std::span<const QString> ids, std::span<const QString> others) {
    Matcher matcher(ids.size(), others.size());
    if (std::ranges::equal(ids, others)) {
        std::ranges::iota(matcher.matches, size_t{0});
        return matcher.matches;
    }
    matcher.pair(ids, others, [](size_t, size_t) { return true; });
    if (!matcher.isDone()) {
        std::vector<QStringList> own(ids.size());
        std::vector<QStringList> theirs(others.size());
        std::ranges::transform(ids, own.begin(), partsOf);
        std::ranges::transform(others, theirs.begin(), partsOf);
        pairByEndings(own, theirs, matcher);
        for (auto* side : {&own, &theirs}) {
            for (QStringList& parts : *side) {
                parts.front() = withoutSuffixes(parts.front());
            }
        }
        pairByEndings(own, theirs, matcher);
    }
    return matcher.matches;
}

} // namespace bellbird
