#pragma once

#include "core/dataset/dataset.h"

namespace bellbird {

/// A codec, sample rate or number of channels that marks out some classes, so that a model could learn the
/// format in place of the music.
struct FormatBias {
    QString message;
    /// The tracks of those classes that have it.
    std::vector<size_t> rows;
};

/// Looks at the recordings among these rows.
std::vector<FormatBias> findFormatBias(const Dataset& dataset, std::span<const size_t> rows);

} // namespace bellbird
