#pragma once

#include <optional>
#include <span>
#include <vector>

// Two-sided tests of whether two methods are equally accurate.
namespace bellbird {

struct TTest {
    double t = 0;
    size_t degrees = 0;
    double p = 1;
};

struct FoldSize {
    /// The total weight of the test tracks, by which the fold counts in the mean difference.
    double weight = 1;
    /// Their effective sample size, to which the variance of the fold's difference is inversely proportional.
    double effectiveSize = 1;
};

/// Nadeau and Bengio's paired t-test, which allows for training sets that overlap. It takes the difference in accuracy
/// on each fold, and the size of a test part over that of a training part. Absent if there is no variance to judge a
/// difference by: with one fold, or the same difference in all. `sizes` has a positive entry for each fold, or is empty
/// for equal folds; with equal folds it is Weka's corrected resampled t-test.
std::optional<TTest> correctedTTest(const std::vector<double>& differences, double testToTraining,
                                    std::vector<FoldSize> sizes = {});

/// The p-value of McNemar's exact test. It takes, for each independent group, how many more of its tracks one method
/// got right than the other. Where those are not all 0 or of one size, wins and losses are counted in the unit that
/// gives their sum its true variance.
double mcNemarTest(std::span<const double> leads);

/// Holm's adjustment: the chance that any of these tests is significant by luck stays under the level.
std::vector<double> holmAdjusted(std::span<const double> pValues);

} // namespace bellbird
