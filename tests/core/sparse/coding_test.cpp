#include "core/sparse/coder.h"

#include "core/numeric/vectors.h"
#include "core/sparse/atom_tracker.h"
#include "core/sparse/pooling.h"
#include "tests/core/sparse/plain.h"
#include "tests/support/expect.h"
#include "tests/support/instruction_sets.h"

namespace bellbird::test {
namespace {

Codes encode(const PaddedMatrix& atoms, const Frames& frames, size_t sparsity) {
    return Coder(atoms, sparsity).encode(frames.all(), Context());
}

void expectPlainCodes(const Vectors& atomValues, const Vectors& frameValues, size_t sparsity) {
    const PaddedMatrix atoms = atomsFrom(atomValues);
    const Frames frames = framesFrom(frameValues);
    const Vectors plainAtoms = valuesOf(atoms);
    std::vector<Term> expected;
    for (const Vector& frame : valuesOf(frames, atoms.columns())) {
        expected.append_range(plainPursuit(plainAtoms, frame, sparsity));
    }
    onEveryInstructionSet([&] {
        const Codes codes = encode(atoms, frames, sparsity);
        ASSERT_EQ(codes.terms.size(), expected.size());
        for (size_t place = 0; place < expected.size(); ++place) {
            ASSERT_EQ(codes.terms[place].atom, expected[place].atom) << "term " << place;
            ASSERT_NEAR(codes.terms[place].coefficient, expected[place].coefficient, 1e-5) << "term " << place;
        }
    });
}

TEST(Frames, KeepTheirValuesToSixteenBitsAtAnyScale) {
    Random random({});
    const Vector direction = gaussianVectors(1, 50, random).front();
    onEveryInstructionSet([&] {
        for (const double scale : {1e-25, 1.0, 1e25}) {
            Vector scaled(direction.size());
            addTo(scaled, scale, direction);
            const Vector asGiven = valuesOf(framesFrom({scaled}), 50).front();
            const Vector unit = valuesOf(framesFrom({scaled}, Frames::Length::Unit), 50).front();
            for (size_t i = 0; i < direction.size(); ++i) {
                EXPECT_NEAR(asGiven[i] / scale, direction[i], 2e-5);
                EXPECT_NEAR(unit[i], direction[i], 3e-5);
            }
        }
    });
}

TEST(AtomSearch, FindsTheAtomsOfAnExhaustiveSearchAmongSpectra) {
    Random random({});
    const Vectors atoms = spectrumLikeVectors(150, 513, random);
    expectPlainCodes(atoms, spectrumLikeVectors(301, 513, random), 1);
}

TEST(AtomSearch, FindsTheAtomsOfAnExhaustiveSearchOnSignedDataOfAnySize) {
    Random random({});
    for (const auto& [count, dimension] : {std::pair(1, 3), {31, 16}, {33, 17}, {100, 96}}) {
        const Vectors atoms = gaussianVectors(count, dimension, random);
        expectPlainCodes(atoms, gaussianVectors(200, dimension, random), 1);
    }
}

TEST(AtomSearch, FindsAtomsThatDifferOnlyInTheTailOrByLessThanTheirRounding) {
    Random random({});
    const Vector shared = spectrumLikeVectors(1, 200, random).front();
    const auto variations = [&](size_t count, double size) {
        Vectors vectors(count, shared);
        for (Vector& vector : vectors) {
            addTo(vector, size, gaussianVectors(1, 200, random).front());
        }
        return vectors;
    };
    for (const double size : {0.1, 0.01}) {
        const Vectors atoms = variations(40, size);
        expectPlainCodes(atoms, variations(30, 0.1), 1);
    }
}

TEST(AtomSearch, TakesTheLowestOfEqualAtomsAndNoneForSilence) {
    Random random({});
    Vectors atoms = gaussianVectors(70, 20, random);
    atoms[40] = atoms[69] = atoms[5];
    onEveryInstructionSet([&] {
        const Codes codes = encode(atomsFrom(atoms), framesFrom({atoms[69], Vector(20)}), 1);
        EXPECT_EQ(codes.terms[0].atom, 5);
        EXPECT_FALSE(codes.terms[1].isUsed());
    });
}

/// Small steps as in late iterations, and now and then an atom that is replaced.
void drift(PaddedMatrix& atoms, const Frames& frames, Random& random) {
    for (size_t atom = 0; atom < atoms.rows(); ++atom) {
        const Frame& frame = frames.all()[random.below(frames.all().size())];
        addScaled(atoms.paddedRow(atom), (random.chance(0.005) ? 100 : 0.02F) * frame.scale, frame.integers());
        normalise(atoms.paddedRow(atom));
    }
}

void expectTrackingToMatchSearching(const Vectors& atomValues, const Frames& frames) {
    Random random({});
    PaddedMatrix atoms = atomsFrom(atomValues);
    sortAtoms(atoms);
    AtomTracker tracker(frames.all(), atoms);
    std::vector<Term> best = encode(atoms, frames, 1).terms;
    for (int move = 0; move < 12; ++move) {
        drift(atoms, frames, random);
        for (size_t index = 0; index < best.size(); ++index) {
            const Frame& frame = frames.all()[index];
            best[index].coefficient = frame.scale * dot(atoms.paddedRow(best[index].atom), frame.integers());
        }
        const std::vector<Term> before = best;
        tracker.follow(atoms, best, Context());
        ASSERT_FALSE(best == before);
        ASSERT_TRUE(best == encode(atoms, frames, 1).terms) << "move " << move;
    }
}

TEST(AtomTracker, GivesWhatAFreshSearchGivesWhileTheAtomsMove) {
    Random random({});
    const Vectors spectra = spectrumLikeVectors(600, 100, random);
    const Frames spectrumFrames = framesFrom(spectrumLikeVectors(2500, 100, random), Frames::Length::Unit);
    const Vectors directions = gaussianVectors(100, 6, random);
    Vectors longer = gaussianVectors(1000, 6, random);
    for (Vector& frame : longer) {
        addTo(frame, random.uniform(0, 30), frame);
    }
    onEveryInstructionSet([&] {
        expectTrackingToMatchSearching(spectra, spectrumFrames);
        expectTrackingToMatchSearching(directions, framesFrom(longer));
    });
}

TEST(BatchOmp, EqualsPlainOmp) {
    Random random({});
    for (const size_t sparsity : {2, 3, 6}) {
        const Vectors atoms = gaussianVectors(75, 40, random);
        expectPlainCodes(atoms, gaussianVectors(100, 40, random), sparsity);
    }
}

TEST(BatchOmp, SurvivesDuplicateAtomsZeroFramesAndSparsityAboveTheRank) {
    constexpr size_t rank = 4;
    Random random({});
    Vectors atomValues = gaussianVectors(10, rank, random);
    atomValues.append_range(Vectors(atomValues));
    Vectors frameValues = gaussianVectors(50, rank, random);
    frameValues.emplace_back(rank);
    onEveryInstructionSet([&] {
        const Codes codes = encode(atomsFrom(atomValues), framesFrom(frameValues), greatestSparsity);
        for (size_t frame = 0; frame < frameValues.size(); ++frame) {
            const Vector residual = residualOf(atomValues, frameValues[frame], codes.of(frame));
            EXPECT_LT(inner(residual, residual), 1e-7);
            EXPECT_FALSE(codes.of(frame)[rank].isUsed());
            EXPECT_TRUE(std::ranges::all_of(codes.of(frame), [](Term term) { return term.atom < 10; }));
        }
        EXPECT_FALSE(codes.of(50).front().isUsed());
    });
}

TEST(BatchOmp, StopsWhenTheAtomsRunOutOrNoneHelps) {
    const Codes codes = encode(atomsFrom({{1, 0, 0}, {1, 0, 0}}), framesFrom({{3, 4, 0}, {0, 0, 1}}), 3);
    EXPECT_EQ(codes.of(0)[0].atom, 0);
    EXPECT_NEAR(codes.of(0)[0].coefficient, 3, 1e-3);
    EXPECT_EQ(std::ranges::count_if(codes.terms, &Term::isUsed), 1);
}

TEST(Pooling, TakesThePublishedWindowLength) {
    EXPECT_EQ(framesPerWindow(5, 512), 213U);
}

TEST(Pooling, SumsMagnitudesOverWholeWindowsAndDropsThePartAtTheSongsEnd) {
    const Codes codes{2, {{0, 1}, {2, -2}, {2, 0.5}, {}, {1, 4}, {}, {1, -1}, {}, {3, 9}, {}}};
    EXPECT_EQ(poolWindows(codes, 4, 2), (std::vector<Histogram>{{{0, 1}, {2, 2.5}}, {{1, 5}}}));
}

TEST(Pooling, LeavesOutWindowsOfSilence) {
    const Codes codes{1, {{}, {}, {1, 1}, {}}};
    EXPECT_EQ(poolWindows(codes, 2, 2), (std::vector<Histogram>{{{1, 1}}}));
}

TEST(Pooling, ScalesASongShorterThanAWindowUpToOne) {
    const Codes codes{1, {{0, 1}, {}, {1, 0.5}}};
    EXPECT_EQ(poolWindows(codes, 2, 10), (std::vector<Histogram>{{{0, 5}, {1, 2.5}}}));
}

} // namespace
} // namespace bellbird::test
