#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace bellbird {

/// The sum is positive.
void scaleToSumOne(std::span<double> scores);
/// At least one score is finite.
void applySoftmax(std::span<double> scores);

/// Turns a two-class decision value into the probability of the positive class.
struct Sigmoid {
    double slope = 1;
    double offset = 0;

    double operator()(double decision) const;
};

struct Decision {
    double value;
    bool positive;
};

/// Platt scaling, by Newton's method on smoothed targets (Lin, Lin and Weng 2007). The decisions are held out.
Sigmoid fitSigmoid(std::span<const Decision> decisions);

/// With a handful of songs the held-out decisions can miss a class or run backwards, and would overturn the
/// machine; its plain decision then serves.
Sigmoid calibrate(std::span<const Decision> heldOut);

/// Class probabilities from those of each pair, by the second method of Wu, Lin and Weng (2004).
/// `firstWins` is P(i | i or j) for the pairs (0, 1), (0, 2) ... (1, 2) ...
std::vector<double> couplePairs(std::span<const double> firstWins, size_t classes);
/// The same for the pairs of the `present` ones among some classes. The others get 0.
std::vector<double> couplePairs(std::span<const double> firstWins, std::span<const size_t> present, size_t classes);

} // namespace bellbird
