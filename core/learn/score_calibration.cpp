#include "core/learn/score_calibration.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace bellbird {

using Eigen::Index;
using Indices = std::vector<Index>;

std::vector<Indices> rowsSharing(std::span<const size_t> numbers) {
    std::map<size_t, Indices> byNumber;
    for (Index row = 0; row < std::ssize(numbers); ++row) {
        byNumber[numbers[row]].push_back(row);
    }
    return {std::from_range, std::views::values(byNumber)};
}

Calibration calibrateScores(const Matrix& heldOut, const ScoredRows& rows) {
    const std::vector<Indices> tracks = rowsSharing(rows.tracks);
    Matrix scores(heldOut.cols(), tracks.size());
    Eigen::ArrayXf weights(scores.cols());
    Eigen::ArrayXf aimed(scores.cols());
    const float doubt = 1.0F / (tracks.size() + 2);
    for (Index track = 0; track < scores.cols(); ++track) {
        const Index row = tracks[track].front();
        scores.col(track) = heldOut(tracks[track], Eigen::placeholders::all).colwise().mean();
        scores.col(track).array() -= scores.col(track).maxCoeff();
        aimed[track] = std::lerp(scores(rows.labels[row], track), scores.col(track).mean(), doubt);
        weights[track] = static_cast<float>(rows.weights[row]);
    }
    Calibration best;
    for (int step = 0; step <= 120; ++step) {
        const float sharpness = 0.5F * std::exp2(step / 16.0F);
        const Eigen::ArrayXf sums = (sharpness * scores.array()).exp().colwise().sum().transpose();
        if (const double loss = (weights * (sums.log() - sharpness * aimed)).sum(); loss < best.loss) {
            best = {sharpness, loss};
        }
    }
    return best;
}

} // namespace bellbird
