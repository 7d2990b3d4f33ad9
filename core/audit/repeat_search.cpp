#include "core/audit/repeat_search.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>
#include <ranges>
#include <unordered_map>

namespace bellbird {

namespace {

using Moment = Fingerprint::Moment;
using Moments = std::span<const Moment>;

constexpr size_t momentsIn(double seconds) {
    return static_cast<size_t>(seconds / Fingerprint::momentSeconds);
}

/// Unrelated music differs in half its clear slopes.
constexpr double mostDiffering = 0.2;
/// A moment with fewer clear slopes, such as a step of a lone tone, could be from any recording.
constexpr int leastClear = 6;
/// Two recordings are one if they agree wherever they overlap, and that is all of one or a fair stretch...
constexpr double leastCover = 0.85;
constexpr size_t shortestWhole = momentsIn(1);
constexpr size_t shortestOverlap = momentsIn(3.5);
/// ... or if they agree for longer than a jingle or a sample lasts, whatever surrounds it.
constexpr size_t shortestPassage = momentsIn(20);

/// The lower slopes alone make a moment's word: few enough to survive a poor copy now and then, and enough to be rare.
constexpr uint32_t wordMask = (1U << 26U) - 1;
constexpr size_t mostEntriesAtOnce = size_t{1} << 23;
constexpr ptrdiff_t mostPartners = 8;
constexpr size_t mostShiftsTried = 8;

bool isTelling(uint32_t clear) {
    return std::popcount(clear) >= leastClear;
}

/// Above 0 where two moments agree as copies do.
double agreementOf(const Moment& a, const Moment& b) {
    const uint32_t compared = a.clear | b.clear;
    return mostDiffering * std::popcount(compared) - std::popcount(compared & (a.grows ^ b.grows));
}

/// Two recordings laid over each other, so that moment `atA` of one meets moment `atB` of the other.
class Overlay {
public:
    Overlay(Moments a, size_t atA, Moments b, size_t atB)
        : meeting_(std::min(atA, atB)), startA_(atA - meeting_), startB_(atB - meeting_) {
        const size_t length = std::min(a.size() - startA_, b.size() - startB_);
        a_ = a.subspan(startA_, length);
        b_ = b.subspan(startB_, length);
        holdsOneWhole_ = static_cast<double>(length) >= leastCover * static_cast<double>(std::min(a.size(), b.size()));
    }

    /// A quick look, which settles nearly every meeting by chance.
    bool agreesNearby() const {
        constexpr size_t reach = momentsIn(1);
        double sum = 0;
        for (size_t at = meeting_ - std::min(meeting_, reach); at < std::min(a_.size(), meeting_ + reach); at += 2) {
            sum += agreementOf(a_[at], b_[at]);
        }
        return sum > 0;
    }

    /// Without the digests.
    std::optional<SharedSound> sharedSound() const {
        const auto [begin, end] = bestStretch();
        const size_t shared = tellingIn(begin, end);
        const bool coversOverlap =
            static_cast<double>(shared) >= leastCover * static_cast<double>(tellingIn(0, a_.size()));
        const size_t leastIfCovered = holdsOneWhole_ ? shortestWhole : shortestOverlap;
        if (shared < (coversOverlap ? leastIfCovered : shortestPassage)) {
            return std::nullopt;
        }
        const auto seconds = [](size_t moments) { return static_cast<double>(moments) * Fingerprint::momentSeconds; };
        return SharedSound{{}, {}, seconds(startA_ + begin), seconds(startB_ + begin), seconds(end - begin)};
    }

private:
    /// The stretch with the greatest sum of agreement.
    std::pair<size_t, size_t> bestStretch() const {
        std::pair<size_t, size_t> best;
        double bestSum = 0;
        double sum = 0;
        for (size_t at = 0, begin = 0; at < a_.size(); ++at) {
            sum += agreementOf(a_[at], b_[at]);
            if (sum < 0) {
                sum = 0;
                begin = at + 1;
            } else if (sum > bestSum) {
                bestSum = sum;
                best = {begin, at + 1};
            }
        }
        return best;
    }

    size_t tellingIn(size_t begin, size_t end) const {
        return std::ranges::count_if(std::views::iota(begin, end),
                                     [&](size_t at) { return isTelling(a_[at].clear) || isTelling(b_[at].clear); });
    }

    size_t meeting_;
    size_t startA_;
    size_t startB_;
    Moments a_;
    Moments b_;
    bool holdsOneWhole_ = false;
};

class Search {
public:
    explicit Search(const std::map<Digest, Fingerprint>& fingerprints) {
        for (const auto& [content, fingerprint] : fingerprints) {
            recordings_.push_back({content, fingerprint.moments});
            total_ += fingerprint.moments.size();
        }
    }

    /// The index is built a part at a time, which bounds its memory.
    std::vector<SharedSound> run(const Context& context) && {
        const size_t parts = total_ / mostEntriesAtOnce + 1;
        for (size_t part = 0; part < parts; ++part) {
            const std::vector<Entry> entries = index(part, parts);
            for (const auto& same : entries | std::views::chunk_by([](const Entry& a, const Entry& b) {
                                        return wordOf(a) == wordOf(b);
                                    })) {
                if (same.size() > 1) {
                    context.throwIfCancelled();
                    compareNeighbours({same.begin(), same.end()});
                }
            }
            context.advance(1.0 / static_cast<double>(parts));
        }
        return std::move(found_);
    }

private:
    struct Recording {
        Digest content;
        Moments moments;
    };
    struct Pair {
        bool isRepeat = false;
        std::vector<ptrdiff_t> shiftsTried;
    };
    /// A moment's word above its recording, and its place in that.
    using Entry = hwy::uint128_t;

    static uint32_t wordOf(const Entry& entry) { return entry.hi >> 32U; }
    static uint32_t recordingOf(const Entry& entry) { return static_cast<uint32_t>(entry.hi); }

    std::vector<Entry> index(size_t part, size_t parts) const {
        std::vector<Entry> entries;
        entries.reserve(total_ / parts);
        for (size_t recording = 0; recording < recordings_.size(); ++recording) {
            const Moments moments = recordings_[recording].moments;
            for (size_t at = 0; at < moments.size(); ++at) {
                const uint32_t word = moments[at].grows & wordMask;
                const uint32_t scattered = word * 0x9E3779B1U;
                if ((scattered * parts) >> 32U == part && isTelling(moments[at].clear)) {
                    entries.push_back({.lo = at, .hi = uint64_t{word} << 32U | recording});
                }
            }
        }
        hwy::VQSort(entries.data(), entries.size(), hwy::SortAscending());
        return entries;
    }

    void compareNeighbours(std::span<const Entry> same) {
        auto others = same.begin();
        for (const Entry& one : same) {
            others = std::find_if(others, same.end(), [&](const Entry& other) { return other.hi > one.hi; });
            for (const Entry& other : std::span(others, std::min(mostPartners, same.end() - others))) {
                compare(one, other);
            }
        }
    }

    void compare(const Entry& one, const Entry& other) {
        const uint64_t key = uint64_t{recordingOf(one)} << 32U | recordingOf(other);
        const auto shift = static_cast<ptrdiff_t>(other.lo - one.lo);
        if (const auto known = pairs_.find(key); known != pairs_.end()) {
            const auto& [isRepeat, tried] = known->second;
            if (isRepeat || tried.size() == mostShiftsTried || std::ranges::contains(tried, shift)) {
                return;
            }
        }
        const Recording& a = recordings_[recordingOf(one)];
        const Recording& b = recordings_[recordingOf(other)];
        const Overlay overlay(a.moments, one.lo, b.moments, other.lo);
        if (!overlay.agreesNearby()) {
            return;
        }
        Pair& pair = pairs_[key];
        pair.shiftsTried.push_back(shift);
        if (std::optional<SharedSound> shared = overlay.sharedSound()) {
            pair.isRepeat = true;
            shared->first = a.content;
            shared->second = b.content;
            found_.push_back(*shared);
        }
    }

    std::vector<Recording> recordings_;
    size_t total_ = 0;
    std::unordered_map<uint64_t, Pair> pairs_;
    std::vector<SharedSound> found_;
};

} // namespace

std::vector<SharedSound> findRepeats(const std::map<Digest, Fingerprint>& fingerprints, const Context& context) {
    return Search(fingerprints).run(context);
}

} // namespace bellbird
