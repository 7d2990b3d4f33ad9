#pragma once

#include "app/gui/collection.h"
#include "app/gui/dictionary/octave_scale.h"
#include "core/atoms/atom_usage.h"

namespace bellbird::gui {

/// What the dictionary browser shows: dictionaries, and how a collection uses them. Immutable.
struct Exhibit {
    enum class Order : uint8_t { MostUsed, MostSelective, Number };

    // Slow: for a worker thread.
    static std::shared_ptr<const Exhibit> learn(const SharedCollection& collection, const Settings& settings, Seed seed,
                                                const Cache& cache, const Context& context);
    static std::shared_ptr<const Exhibit> ofModel(const std::filesystem::path& file, const SharedCollection& collection,
                                                  const Cache& cache, const Context& context);

    Dictionaries dictionaries;
    /// Both are missing unless a collection of audio is open.
    SharedCollection collection;
    std::optional<AtomUsage> usage;
    /// Empty if the dictionaries were learnt from the collection.
    std::filesystem::path modelFile;
    OctaveScale scale{dictionaries.frames().transform};

    /// "rock, atom 12".
    QString nameOf(size_t atom) const;
    /// "Used in 1,024 frames · 17 tracks".
    QString useOf(size_t atom) const;
    /// The classes of the usage.
    std::vector<QString> userNames() const;
    std::vector<size_t> atomsOf(size_t label, Order order) const;
};

using SharedExhibit = std::shared_ptr<const Exhibit>;

bool isAudioCollection(const SharedCollection& collection);

} // namespace bellbird::gui
