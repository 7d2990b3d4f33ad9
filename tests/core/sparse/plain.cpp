#include "tests/core/sparse/plain.h"

#include <algorithm>
#include <cmath>

namespace bellbird::test {

namespace {

Vector unit(Vector vector) {
    const double length = std::sqrt(inner(vector, vector));
    for (double& value : vector) {
        value /= length;
    }
    return vector;
}

} // namespace

double inner(const Vector& a, const Vector& b) {
    double sum = 0;
    const double* other = b.data(); // tests are built unoptimised, where indexing is a call
    for (const double *value = a.data(), *end = value + a.size(); value != end;) {
        sum += *value++ * *other++;
    }
    return sum;
}

void addTo(Vector& sum, double weight, const Vector& values) {
    for (size_t i = 0; i < sum.size(); ++i) {
        sum[i] += weight * values[i];
    }
}

Vectors gaussianVectors(size_t count, size_t dimension, Random& random) {
    Vectors vectors(count, Vector(dimension));
    for (Vector& vector : vectors) {
        std::ranges::generate(vector, [&] { return random.gaussian(); });
        vector = unit(vector);
    }
    return vectors;
}

Vectors spectrumLikeVectors(size_t count, size_t dimension, Random& random) {
    Vectors vectors(count, Vector(dimension));
    for (Vector& vector : vectors) {
        const double width = random.uniform(2, 25);
        for (size_t i = 0; i < dimension; ++i) {
            vector[i] = std::pow(random.uniform(), 3) * std::exp(-(i / width));
        }
        vector = unit(vector);
    }
    return vectors;
}

PaddedMatrix atomsFrom(const Vectors& vectors) {
    PaddedMatrix atoms(vectors.size(), vectors.front().size());
    for (size_t row = 0; row < vectors.size(); ++row) {
        std::ranges::copy(unit(vectors[row]), atoms.row(row).begin());
    }
    return atoms;
}

Frames framesFrom(const Vectors& vectors, Frames::Length length) {
    Frames::Builder builder(vectors.front().size(), vectors.size(), length);
    for (const Vector& vector : vectors) {
        builder.add(std::vector<float>(vector.begin(), vector.end()));
    }
    return std::move(builder).finish();
}

Vectors valuesOf(const PaddedMatrix& atoms) {
    Vectors vectors;
    for (size_t row = 0; row < atoms.rows(); ++row) {
        vectors.emplace_back(atoms.row(row).begin(), atoms.row(row).end());
    }
    return vectors;
}

Vectors valuesOf(const Frames& frames, size_t dimension) {
    PaddedMatrix values(frames.all().size(), dimension);
    for (size_t row = 0; row < values.rows(); ++row) {
        frames.all()[row].copyTo(values.paddedRow(row));
    }
    return valuesOf(values);
}

std::vector<Term> plainPursuit(const Vectors& atoms, const Vector& frame, size_t sparsity) {
    constexpr int sweeps = 40;
    std::vector<Term> terms;
    Vector residual = frame;
    Vector magnitudes(atoms.size());
    while (terms.size() < sparsity) {
        std::ranges::transform(atoms, magnitudes.begin(),
                               [&](const Vector& atom) { return std::abs(inner(atom, residual)); });
        terms.push_back({static_cast<int32_t>(std::ranges::max_element(magnitudes) - magnitudes.begin()), 0});
        // Least squares by Gauss-Seidel, which shares nothing with the Cholesky factor under test.
        for (int sweep = 0; sweep < (terms.size() == 1 ? 1 : sweeps); ++sweep) {
            for (Term& term : terms) {
                const double more = inner(atoms[term.atom], residual);
                term.coefficient += more;
                addTo(residual, -more, atoms[term.atom]);
            }
        }
    }
    return terms;
}

Vector residualOf(const Vectors& atoms, Vector frame, std::span<const Term> terms) {
    for (const Term& term : terms) {
        if (term.isUsed()) {
            addTo(frame, -term.coefficient, atoms[term.atom]);
        }
    }
    return frame;
}

} // namespace bellbird::test
