#include "core/sparse/ksvd.h"

#include "core/base/parallel.h"
#include "core/sparse/coder.h"
#include "tests/core/sparse/plain.h"
#include "tests/support/expect.h"

namespace bellbird::test {
namespace {

/// Frames that each mix `sparsity` of the atoms, with a little noise.
Frames mixturesOf(const Vectors& atoms, size_t count, size_t sparsity, Random& random) {
    Vectors frames(count, Vector(atoms.front().size()));
    for (Vector& frame : frames) {
        const std::vector<size_t> order = random.permutation(atoms.size());
        for (const size_t atom : std::span(order).first(sparsity)) {
            addTo(frame, random.uniform(0.3, 1) * (random.chance(0.5) ? 1 : -1), atoms[atom]);
        }
        addTo(frame, 0.02, gaussianVectors(1, frame.size(), random).front());
    }
    return framesFrom(frames);
}

size_t countRecovered(const Vectors& planted, const PaddedMatrix& learnt) {
    const Vectors atoms = valuesOf(learnt);
    return std::ranges::count_if(planted, [&](const Vector& wanted) {
        return std::abs(plainPursuit(atoms, wanted, 1).front().coefficient) > 0.99;
    });
}

LearntDictionary learn(const Frames& frames, size_t dimension, const KsvdOptions& options, Seed seed = {},
                       const Context& context = Context()) {
    return learnDictionary(frames.all(), dimension, options, seed, "curve", context);
}

double squaredError(const PaddedMatrix& atoms, const Frames& frames, const Codes& codes) {
    const Vectors atomValues = valuesOf(atoms);
    const Vectors frameValues = valuesOf(frames, atoms.columns());
    double sum = 0;
    for (size_t frame = 0; frame < frameValues.size(); ++frame) {
        const Vector residual = residualOf(atomValues, frameValues[frame], codes.of(frame));
        sum += inner(residual, residual);
    }
    return sum;
}

/// The root mean square error after one more iteration from these atoms, with a fresh search and plain residuals.
double errorOfNextIteration(PaddedMatrix atoms, const Frames& frames) {
    Codes codes = Coder(atoms, 1).encode(frames.all(), Context());
    updateAtoms(frames.all(), atoms, codes, Random({}).permutation(atoms.rows()), AtomUpdate::Approximate, Context());
    return std::sqrt(squaredError(atoms, frames, codes) / (atoms.columns() * frames.all().size()));
}

TEST(Ksvd, RecoversAPlantedDictionaryWithEitherUpdateAndEitherStart) {
    Random random({});
    const Vectors planted = gaussianVectors(30, 20, random);
    for (const size_t sparsity : {1, 2, 3}) {
        const Frames frames = mixturesOf(planted, 1500, sparsity, random);
        for (const AtomUpdate update : {AtomUpdate::Approximate, AtomUpdate::Exact}) {
            for (const InitialAtoms start : {InitialAtoms::Data, InitialAtoms::Random}) {
                SCOPED_TRACE(testing::Message() << "sparsity " << sparsity << ", update " << static_cast<int>(update)
                                                << ", start " << static_cast<int>(start));
                // K-SVD finds a local optimum, in which an atom may serve two planted ones.
                EXPECT_GE(countRecovered(planted, learn(frames, 20, {30, sparsity, 80, update, start}).atoms),
                          sparsity < 3 ? 26U : 23U);
            }
        }
    }
}

TEST(Ksvd, StartsFromDistinctFramesOrFromNoise) {
    Random random({});
    const Vectors values = gaussianVectors(25, 40, random);
    const Frames frames = framesFrom(values);
    EXPECT_EQ(countRecovered(values, learn(frames, 40, {.atoms = 25, .start = InitialAtoms::Data}).atoms), 25U);
    const PaddedMatrix noise = learn(frames, 40, {.atoms = 25, .start = InitialAtoms::Random}).atoms;
    EXPECT_EQ(countRecovered(values, noise), 0U);
    for (const Vector& atom : valuesOf(noise)) {
        EXPECT_NEAR(inner(atom, atom), 1, 1e-5);
    }
}

TEST(Ksvd, GivesDeadAtomsToTheFramesThatAreWorstOff) {
    Random random({});
    const Vectors planted = gaussianVectors(3, 20, random);
    // Nearly every frame is the same, so the first atoms are too, and all but one of them go unused.
    Vectors values(1000, planted[0]);
    values.insert(values.end(), 5, planted[1]);
    values.insert(values.end(), 5, planted[2]);
    const Frames frames = framesFrom(values);
    EXPECT_EQ(countRecovered(planted, learn(frames, 20, {3, 1, 0}).atoms), 1U);
    EXPECT_EQ(countRecovered(planted, learn(frames, 20, {3, 1, 3}).atoms), 3U);
}

TEST(Ksvd, ReplacesAnAtomThatIsInUseButDuplicatesAnother) {
    Random random({});
    const Vectors planted = gaussianVectors(2, 20, random);
    Vectors values(1000, planted[0]);
    for (Vector& value : values) {
        addTo(value, 0.02, gaussianVectors(1, 20, random).front());
    }
    values.insert(values.end(), 5, planted[1]);
    const Frames frames = framesFrom(values);
    EXPECT_EQ(countRecovered(planted, learn(frames, 20, {2, 1, 0}).atoms), 1U);
    EXPECT_EQ(countRecovered(planted, learn(frames, 20, {2, 1, 1}).atoms), 2U);
}

TEST(Ksvd, KeepsUnitAtomsWhenAllFramesAreOneAndAsFewAsTheAtoms) {
    const Frames frames = framesFrom(Vectors(5, {0.6, 0.8, 0}));
    for (const size_t sparsity : {1, 4}) {
        const LearntDictionary learnt = learn(frames, 3, {5, sparsity, 6, AtomUpdate::Exact, InitialAtoms::Random});
        EXPECT_LT(learnt.errors.back(), 1e-3);
        for (const Vector& atom : valuesOf(learnt.atoms)) {
            EXPECT_NEAR(inner(atom, atom), 1, 1e-5);
        }
    }
}

TEST(Ksvd, RecordsAndReportsTheErrorOfEachIteration) {
    Random random({});
    const Vectors planted = gaussianVectors(10, 20, random);
    const Frames frames = mixturesOf(planted, 500, 2, random);
    std::vector<double> plotted;
    const Context context({.curve = [&](const CurvePoint& point) {
        plotted.push_back(point.error);
        EXPECT_EQ(point.iteration, plotted.size());
        EXPECT_EQ(point.curve, "curve");
    }});
    const LearntDictionary learnt = learn(frames, 20, {10, 2, 30}, {}, context);
    ASSERT_EQ(learnt.errors.size(), 30U);
    EXPECT_EQ(plotted, learnt.errors);
    EXPECT_LT(learnt.errors.back(), learnt.errors.front() / 2);
    const Codes codes = Coder(learnt.atoms, 2).encode(frames.all(), Context());
    EXPECT_NEAR(learnt.errors.back(), std::sqrt(squaredError(learnt.atoms, frames, codes) / (20 * 500)), 1e-4);
}

TEST(Ksvd, TracksToTheSameErrorAsAFreshSearchInEveryIteration) {
    Random random({});
    const Frames frames = framesFrom(spectrumLikeVectors(2500, 60, random), Frames::Length::Unit);
    const std::vector<double> errors = learn(frames, 60, {130, 1, 20}).errors;
    for (const size_t done : {1, 3, 4, 9, 19}) {
        EXPECT_NEAR(errors[done], errorOfNextIteration(learn(frames, 60, {130, 1, done}).atoms, frames), 2e-8) << done;
    }
}

TEST(Ksvd, DependsOnTheSeedButNotOnTheThreads) {
    Random random({});
    const Frames frames = framesFrom(spectrumLikeVectors(7000, 30, random));
    for (const size_t sparsity : {1, 2}) {
        const KsvdOptions options{70, sparsity, 6};
        PaddedMatrix alone;
        withThreads(1, [&] { alone = learn(frames, 30, options).atoms; });
        withThreads(2, [&] { EXPECT_TRUE(learn(frames, 30, options).atoms == alone); });
        EXPECT_FALSE(learn(frames, 30, options, {2}).atoms == alone);
    }
}

TEST(AtomUpdate, NeverRaisesTheErrorAndTheExactOneEndsAtASingularVector) {
    Random random({});
    const PaddedMatrix first = atomsFrom(gaussianVectors(12, 10, random));
    const Frames frames = framesFrom(gaussianVectors(200, 10, random));
    const Codes firstCodes = Coder(first, 3).encode(frames.all(), Context());
    const auto errorAfter = [&](AtomUpdate method, size_t times) {
        PaddedMatrix atoms = first;
        Codes codes = firstCodes;
        updateAtoms(frames.all(), atoms, codes, std::vector<size_t>(times, 7), method, Context());
        return squaredError(atoms, frames, codes);
    };
    EXPECT_LT(errorAfter(AtomUpdate::Approximate, 1), squaredError(first, frames, firstCodes) - 0.01);
    EXPECT_LT(errorAfter(AtomUpdate::Exact, 1), errorAfter(AtomUpdate::Approximate, 1) - 0.001);
    EXPECT_NEAR(errorAfter(AtomUpdate::Exact, 1), errorAfter(AtomUpdate::Approximate, 1000), 1e-5);
}

} // namespace
} // namespace bellbird::test
