#include "core/report/track_pairing.h"

#include "core/dataset/id_matching.h"
#include "core/report/run_outcomes.h"

#include <QHash>

#include <map>

namespace bellbird {

namespace {

/// An ID that several tracks have is extended, so that runs on the same data still pair whole.
std::vector<QString> idsOf(const TestedTracks& tracks) {
    std::vector<QString> ids(tracks.count());
    QHash<QString, int> uses;
    for (size_t track = 0; track < ids.size(); ++track) {
        ids[track] = tracks.first(track).id;
        ++uses[ids[track]];
    }
    for (size_t track = 0; track < ids.size(); ++track) {
        if (const Prediction& one = tracks.first(track); uses.value(one.id) > 1) {
            ids[track] += QString("\n%1\n%2").arg(one.truth).arg(one.group);
        }
    }
    return ids;
}

/// Rows of two feature files may differ and still describe one track; two recordings may not.
bool soundsDiffer(const Prediction& a, const Prediction& b) {
    const auto isKnown = [](const Prediction& one) { return !one.path.empty() && one.content != Digest(); };
    return isKnown(a) && isKnown(b) && a.content != b.content;
}

} // namespace

TestedTracks::TestedTracks(const Run& of) : run(&of), outcomes(outcomesOf(of)), tests(testsByTrack(outcomes)) {}

double TestedTracks::success(size_t track) const {
    const double right = std::ranges::count_if(tests[track], [&](size_t test) { return outcomes[test].isRight(); });
    return right / tests[track].size();
}

size_t TestedTracks::usualPrediction(size_t track) const {
    const auto labelOf = [&](size_t test) { return outcomes[test].label; };
    return std::ranges::max(tests[track], {},
                            [&](size_t test) { return std::ranges::count(tests[track], labelOf(test), labelOf); });
}

TrackPairing pairTracks(const TestedTracks& first, const TestedTracks& second) {
    std::vector<std::optional<size_t>> matches = matchIds(idsOf(first), idsOf(second));
    std::vector<bool> taken(second.count());
    std::vector<bool> soundsOtherwise(first.count());
    for (size_t track = 0; std::optional<size_t>& match : matches) {
        if (match && soundsDiffer(first.first(track), second.first(*match))) {
            soundsOtherwise[track] = true;
            match.reset();
        } else if (match) {
            taken[*match] = true;
        }
        ++track;
    }
    std::multimap<Digest, size_t> unmatched;
    for (size_t track = 0; track < second.count(); ++track) {
        if (!taken[track] && second.first(track).content != Digest()) {
            unmatched.emplace(second.first(track).content, track);
        }
    }

    TrackPairing pairing;
    for (size_t track = 0; track < first.count(); ++track) {
        std::optional<size_t> match = matches[track];
        if (const auto same = unmatched.find(first.first(track).content); !match && same != unmatched.end()) {
            match = unmatched.extract(same).mapped();
        }
        if (!match) {
            pairing.otherSound += soundsOtherwise[track] ? 1 : 0;
        } else if (first.run->classes[first.first(track).truth] != second.run->classes[second.first(*match).truth]) {
            ++pairing.otherClass;
        } else if (first.first(track).weight != second.first(*match).weight) {
            ++pairing.otherWeight;
        } else {
            pairing.pairs.emplace_back(track, *match);
        }
    }
    return pairing;
}

} // namespace bellbird
