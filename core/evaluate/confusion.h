#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace bellbird {

/// Weighted counts of true class against predicted class, and the scores that follow from them.
class Confusion {
public:
    /// A score is absent where it would be 0 / 0.
    struct Scores {
        double support = 0;
        std::optional<double> precision;
        std::optional<double> recall;
        std::optional<double> f1;
    };

    Confusion() = default;
    explicit Confusion(size_t classes) : counts_(classes, std::vector<double>(classes)) {}

    void add(size_t truth, size_t predicted, double weight = 1) { counts_[truth][predicted] += weight; }
    /// Adds a count, multiplied by `weight`, for each predicted class.
    void addRow(size_t truth, const std::vector<size_t>& counts, double weight = 1);

    /// A row per true class.
    const std::vector<std::vector<double>>& counts() const { return counts_; }
    double total() const;
    double correct() const;
    double accuracy() const;
    /// The mean recall of the classes that were tested.
    double computeBalancedAccuracy() const;
    /// The accuracy of always predicting the class with the largest support.
    double computeMajorityBaseline() const;
    Scores scoresOf(size_t label) const;
    /// The unweighted mean over the classes that were tested; one never predicted has precision 0.
    Scores meanScores() const;

private:
    std::vector<std::vector<double>> counts_;
};

} // namespace bellbird
