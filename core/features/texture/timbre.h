#pragma once

#include "core/features/texture/series.h"

// The colour of the sound. Each takes the logarithms of the mel bands.
namespace bellbird::texture {

/// How far the spectrum's peaks stand above its valleys, in eight bands of every other frame.
class Contrast {
public:
    void add(Index frame, std::span<const float> power);
    /// The valley and the contrast of each band.
    Series series() const;

private:
    std::vector<float> values_;
    Eigen::ArrayXf logs_;
};

/// Cepstral coefficients, their changes, and spectral contrast.
Description timbre(const Series& logMel, const Series& contrast);
/// Quantiles of each band's level and of its changes.
Description dynamics(const Series& logMel);
/// The logarithm of the covariance matrix of the bands' changes: which bands move together.
Description coupling(const Series& logMel);
/// Modulation in time and across frequency together, rising and falling, in eight regions.
Description ripples(const Series& logMel);

} // namespace bellbird::texture
