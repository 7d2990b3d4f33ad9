#pragma once

#include "core/numeric/dense.h"

#include <span>

// From a score for each class to probabilities.
namespace bellbird {

/// What is known of some rows; see Examples.
struct ScoredRows {
    std::vector<uint32_t> labels;
    std::vector<double> weights;
    std::vector<size_t> tracks;
};

struct Calibration {
    double sharpness = 0;
    double loss = HUGE_VAL;
};

/// The factor for the tracks' mean scores whose softmax gives the least log loss. As in Platt's method the targets
/// stop short of certainty, so that a few tracks that are all right do not give an infinite one.
/// `heldOut` has a row for each of the rows and a column for each class.
Calibration calibrateScores(const Matrix& heldOut, const ScoredRows& rows);

/// The rows that have each number, by rising number.
std::vector<std::vector<Eigen::Index>> rowsSharing(std::span<const size_t> numbers);

} // namespace bellbird
