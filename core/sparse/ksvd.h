#pragma once

#include "core/base/random.h"
#include "core/sparse/atom_update.h"

namespace bellbird {

enum class InitialAtoms : uint8_t { Data, Random };

struct KsvdOptions {
    size_t atoms = 0;
    size_t sparsity = 1;
    size_t iterations = 0;
    AtomUpdate update = AtomUpdate::Approximate;
    InitialAtoms start = InitialAtoms::Data;
};

struct LearntDictionary {
    /// A unit atom in each row.
    PaddedMatrix atoms;
    /// The root mean square error after each iteration's update.
    std::vector<double> errors;
};

/// K-SVD (Aharon, Elad and Bruckstein 2006). There are at least as many frames as atoms, and none is zero.
/// The errors go to the context as they come, as the curve `name`.
LearntDictionary learnDictionary(std::span<const Frame> frames, size_t dimension, const KsvdOptions& options, Seed seed,
                                 const QString& name, const Context& context);

} // namespace bellbird
