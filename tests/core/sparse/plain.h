#pragma once

#include "core/base/random.h"
#include "core/sparse/codes.h"
#include "core/sparse/frames.h"

// Test data, and the textbook algorithms in double precision that the kernels are held against.
namespace bellbird::test {

using Vector = std::vector<double>;
using Vectors = std::vector<Vector>;

double inner(const Vector& a, const Vector& b);
/// sum += weight * values.
void addTo(Vector& sum, double weight, const Vector& values);

/// Signed unit vectors.
Vectors gaussianVectors(size_t count, size_t dimension, Random& random);
/// Positive unit vectors with their energy in the first values, like power spectra, so frames have short heads.
Vectors spectrumLikeVectors(size_t count, size_t dimension, Random& random);

PaddedMatrix atomsFrom(const Vectors& vectors);
Frames framesFrom(const Vectors& vectors, Frames::Length length = Frames::Length::AsGiven);
Vectors valuesOf(const PaddedMatrix& atoms);
Vectors valuesOf(const Frames& frames, size_t dimension);

/// Orthogonal matching pursuit on the residual itself. With one term it is the exhaustive search.
std::vector<Term> plainPursuit(const Vectors& atoms, const Vector& frame, size_t sparsity);
Vector residualOf(const Vectors& atoms, Vector frame, std::span<const Term> terms);

} // namespace bellbird::test
