#pragma once

#include "core/evaluate/estimate.h"
#include "core/evaluate/outcome.h"

#include <vector>

namespace bellbird {

/// What a model thought of one class for one track, and whether the track is of that class.
struct Rating {
    double score = 0;
    bool positive = false;
    double weight = 1;
};

struct RocCurve {
    struct Point {
        double falseRate = 0;
        double trueRate = 0;
        /// The least score that counts as positive here.
        double threshold = 0;
    };

    /// From (0, 0) to (1, 1). Points that would move the line by less than 0.001 are left out.
    std::vector<Point> points;
    /// Under the whole curve, so a tie counts half.
    double area = 0;
};

/// Absent unless there are both positives and negatives.
std::optional<RocCurve> rocCurve(std::vector<Rating> ratings);

/// How often predictions are right, against the probability that they claim.
struct Calibration {
    struct Bin {
        Interval range;
        size_t predictions = 0;
        double meanConfidence = 0;
        Estimate accuracy;
    };

    /// Those of ten equal bins that hold anything. A bin includes its upper end.
    std::vector<Bin> bins;
    /// The expected calibration error: the mean distance of a prediction's bin from the diagonal.
    double error = 0;
};

/// `confidences` has the probability of each outcome's label.
Calibration calibrationOf(std::span<const Outcome> outcomes, std::span<const double> confidences);

} // namespace bellbird
