#pragma once

#include "core/base/json_fwd.h"
#include "core/features/bag_of_words.h"
#include "core/features/patch_coder.h"
#include "core/learn/examples.h"

namespace bellbird {

/// Turns one or more subspaces, side by side, into a learner's input. It knows only the words and the nominal
/// values of the rows that it learnt from; any other value is missing to it. Immutable.
class InputEncoder {
public:
    /// What it takes from one subspace.
    struct Part {
        QString subspace;
        /// The subspace's own columns.
        std::vector<InputFeature> columns;
        /// For a subspace of text.
        std::optional<BagOfWords> words;
        /// For a subspace of patches.
        std::shared_ptr<const PatchCoder> patches;
    };
    /// A row for each excerpt of some instances.
    struct Encoded {
        InputRows rows;
        /// Where each instance's rows begin, and then their number.
        std::vector<size_t> starts{0};
    };

    static InputEncoder learn(std::span<const Subspace> training, Seed seed, const Context& context);
    static InputEncoder fromJson(const Json& json);
    Json toJson() const;

    const std::vector<Part>& parts() const { return parts_; }
    /// The columns that `encode` gives. There is at least one.
    std::vector<InputFeature> features() const;

    /// Instances `begin` to `end` of the subspaces that have its parts' names and columns; others may be among them.
    /// What describes a whole track is repeated for each excerpt.
    Encoded encode(std::span<const Subspace> subspaces, size_t begin, size_t end, const Context& context) const;

private:
    std::vector<Part> parts_;
};

/// The subspace of that name, which must be there.
const Subspace& subspaceNamed(std::span<const Subspace> subspaces, const QString& name);

} // namespace bellbird
