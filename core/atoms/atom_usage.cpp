#include "core/atoms/atom_usage.h"

#include "core/base/json.h"
#include "core/base/parallel.h"

#include <map>
#include <mutex>

namespace bellbird {

namespace {

using Moment = AtomUsage::Moment;

/// A total order, so that it does not matter which track is counted first.
bool isStronger(const Moment& a, const Moment& b) {
    return std::tuple(-a.share, -a.weight, a.track, a.seconds) < std::tuple(-b.share, -b.weight, b.track, b.seconds);
}

Digest cacheKey(const Dictionaries& dictionaries, const Dataset& dataset) {
    Hasher key = Cache::key("atom usage");
    key.add(dictionaries.frames().transform).add(dictionaries.frames().scaling);
    key.add(dictionaries.settings().count("sparsity"));
    for (size_t atom = 0; atom < dictionaries.codebook().atoms(); ++atom) {
        key.addBytes(std::as_bytes(dictionaries.codebook().atom(atom)));
    }
    for (const Instance& instance : dataset.instances) {
        key.add(instance.content).add(instance.label);
    }
    return key.digest();
}

double sumOf(std::span<const double> values) {
    return std::ranges::fold_left(values, 0.0, std::plus());
}

} // namespace

struct AtomUsage::TrackUse {
    struct Atom {
        uint32_t frames = 0;
        Moment strongest;
    };

    TrackUse(const Codes& codes, uint32_t track, size_t hop) {
        const double frameSeconds = static_cast<double>(hop) / analysisRate;
        const auto length = static_cast<size_t>(std::lround(momentSeconds / frameSeconds));
        for (size_t first = 0; first < codes.frames(); first += length) {
            std::map<size_t, std::pair<uint32_t, float>> sums;
            for (size_t frame = first; frame < std::min(first + length, codes.frames()); ++frame) {
                soundingFrames += codes.of(frame).front().isUsed() ? 1 : 0;
                for (const Term& term : codes.of(frame) | std::views::filter(&Term::isUsed)) {
                    auto& [frames, weight] = sums[term.atom];
                    ++frames;
                    weight += std::abs(term.coefficient);
                }
            }
            for (const auto& [index, sum] : sums) {
                const Moment moment{track, static_cast<float>(first * frameSeconds),
                                    static_cast<float>(sum.first) / length, sum.second};
                Atom& atom = atoms[index];
                atom.frames += sum.first;
                atom.strongest = std::min(atom.strongest, moment, isStronger);
            }
        }
    }

    size_t soundingFrames = 0;
    std::map<size_t, Atom> atoms;
};

AtomUsage::AtomUsage(std::vector<QString> classes, size_t atoms)
    : classes_(std::move(classes)),
      classFrames_(classes_.size()),
      frames_(atoms * classes_.size()),
      tracks_(atoms),
      moments_(atoms * mostMoments) {}

AtomUsage AtomUsage::count(const Dictionaries& dictionaries, const Dataset& dataset, const Workspace& workspace,
                           const Context& context) {
    const auto& instances = dataset.instances;
    std::vector<QString> classes = dataset.classes();
    if (std::ranges::any_of(instances, &QString::isEmpty, &Instance::label)) {
        classes.emplace_back();
    }
    const Codebook& codebook = dictionaries.codebook();
    AtomUsage usage(classes, codebook.atoms());
    const Digest key = cacheKey(dictionaries, dataset);
    if (workspace.cache.load(key, [&](const Json& entry) { usage.read(entry, instances.size()); })) {
        context.advance(1);
        return usage;
    }

    const Stage stage(context, "encode", Text::tr("Encoding tracks"));
    std::mutex adding;
    parallelFor(instances.size(), [&](size_t row) {
        const TrackUse use(codebook.encode(*workspace.frames.framesOf(instances[row], context), context), row,
                           transformOf(dictionaries.frames().transform).hop);
        {
            const std::scoped_lock lock(adding);
            usage.add(std::ranges::find(classes, instances[row].label) - classes.begin(), use);
        }
        context.advance(1.0 / instances.size());
    });
    workspace.cache.store(key, [&] { return usage.toJson(); }, context);
    return usage;
}

void AtomUsage::add(size_t label, const TrackUse& use) {
    classFrames_[label] += use.soundingFrames;
    for (const auto& [atom, own] : use.atoms) {
        frames_[atom * classes_.size() + label] += own.frames;
        ++tracks_[atom];
        const auto kept = std::span(moments_).subspan(atom * mostMoments, mostMoments);
        if (isStronger(own.strongest, kept.back())) {
            kept.back() = own.strongest;
            std::ranges::sort(kept, isStronger);
        }
    }
}

Json AtomUsage::toJson() const {
    return {{"class_frames", packArray<uint64_t>(classFrames_)},
            {"frames", packArray<uint32_t>(frames_)},
            {"tracks", packArray<uint32_t>(tracks_)},
            {"moments", packArray<Moment>(moments_)}};
}

void AtomUsage::read(const Json& json, size_t tracks) {
    AtomUsage stored(classes_, tracks_.size());
    const auto take = [&]<class Item>(const char* name, std::vector<Item>& items) {
        const size_t size = std::exchange(items, unpackArray<Item>(json.at(name))).size();
        expect(items.size() == size);
    };
    take("class_frames", stored.classFrames_);
    take("frames", stored.frames_);
    take("tracks", stored.tracks_);
    take("moments", stored.moments_);
    expect(std::ranges::all_of(stored.moments_, [&](const Moment& moment) { return moment.track < tracks; }));
    *this = std::move(stored);
}

size_t AtomUsage::frames(size_t atom) const {
    return std::ranges::fold_left(std::span(frames_).subspan(atom * classes_.size(), classes_.size()), size_t{0},
                                  std::plus());
}

std::span<const Moment> AtomUsage::moments(size_t atom) const {
    return std::span(moments_).subspan(atom * mostMoments, std::min(tracks(atom), mostMoments));
}

std::vector<double> AtomUsage::ratesOf(size_t atom) const {
    std::vector<double> rates(classes_.size());
    for (size_t label = 0; label < rates.size(); ++label) {
        rates[label] = frames(atom, label) / std::max<double>(framesOfClass(label), 1);
    }
    return rates;
}

double AtomUsage::selectivityOf(size_t atom) const {
    const std::vector<double> rates = ratesOf(atom);
    return tracks(atom) > 0 ? std::ranges::max(rates) / sumOf(rates) : 0;
}

std::vector<double> AtomUsage::sharesOfDictionaries(size_t label, const Dictionaries& dictionaries) const {
    std::vector<double> shares(dictionaries.classes().size());
    for (size_t atom = 0; atom < tracks_.size(); ++atom) {
        shares[dictionaries.classOf(atom)] += frames(atom, label);
    }
    const double total = std::max(sumOf(shares), 1.0);
    for (double& share : shares) {
        share /= total;
    }
    return shares;
}

} // namespace bellbird
