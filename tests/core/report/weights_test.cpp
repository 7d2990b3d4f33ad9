#include "core/base/json.h"
#include "core/experiment/run_file.h"
#include "core/experiment/runner.h"
#include "core/report/run_tables.h"
#include "tests/support/expect.h"
#include "tests/support/made_up_run.h"
#include "tests/support/scratch.h"

namespace bellbird::test {
namespace {

using Finding = Contrast::Finding;

Contrast computeContrast(const bellbird::Run& baseline, const bellbird::Run& run) {
    const std::vector<NamedRun> runs{{"baseline", std::make_shared<bellbird::Run>(baseline)},
                                     {"run", std::make_shared<bellbird::Run>(run)}};
    return compareRuns(runs).entries[1].contrast.value_or(Contrast());
}

bellbird::Run runOnWeightedRows(const Scratch& scratch, const std::string& testRows) {
    const std::string header = "@relation r\n@attribute x numeric\n@attribute class {jazz,rock}\n@data\n";
    Experiment experiment = presetNamed("cartesian").experiment();
    experiment.settings.set("learners", "1nn,nb");
    experiment.sources = {{scratch.write("train.arff", header + "0,jazz\n1,jazz\n2,jazz\n10,rock\n11,rock\n12,rock\n")},
                          {scratch.write("test.arff", header + testRows)}};
    return runExperiment(experiment, Cache(), Context());
}

TEST(Weights, TestRowsCountByTheirWeightsInEveryStoredScore) {
    const Scratch scratch;
    const bellbird::Run run =
        runOnWeightedRows(scratch, "0.5,jazz,{6}\n10.5,jazz,{1.5}\n11.5,rock,{2.5}\n1.5,rock,{0}\n");
    const Json json = runJson(run);
    EXPECT_EQ(json["confusion"].dump(), "[[6,1.5],[0,2.5]]");
    for (const Json& accuracy :
         {json["accuracy"], json["folds"][0]["accuracy"], json["models"][1]["accuracy"], json["rules"].front()}) {
        EXPECT_DOUBLE_EQ(accuracy, 0.85);
    }
    EXPECT_DOUBLE_EQ(json["balanced_accuracy"], 0.9);
    EXPECT_DOUBLE_EQ(json["baseline"], 0.75);
    EXPECT_DOUBLE_EQ(json["per_class"]["rock"]["precision"], 0.625);
    EXPECT_DOUBLE_EQ(json["per_class"]["jazz"]["support"], 7.5);
    saveRun(run, scratch / "run.json");
    EXPECT_EQ(runJson(loadRun(scratch / "run.json")), json);
}

TEST(Weights, ATestSetOfZeroWeightIsRefused) {
    const Scratch scratch;
    EXPECT_TRUE(contains(errorOf([&] { runOnWeightedRows(scratch, "0.5,jazz,{0}\n11.5,rock,{0}\n"); }), "weight 0"));
}

TEST(Weights, AnUnweightedRunHasIntegerCountsAndNoWeightField) {
    const Json json = runJson(madeUpRun({.tracks = 20, .classes = 2}));
    EXPECT_EQ(json["confusion"].dump(), "[[8,2],[2,8]]");
    EXPECT_EQ(json["per_class"]["class 00"]["support"].dump(), "10");
    EXPECT_FALSE(json["predictions"][0].contains("weight"));
}

TEST(Weights, IntegerWeightsGiveTheScoresOfDuplicatedRows) {
    bellbird::Run weighted = madeUpRun({});
    bellbird::Run duplicated = weighted;
    duplicated.predictions.clear();
    for (size_t index = 0; Prediction& prediction : weighted.predictions) {
        const size_t count = index++ % 7;
        duplicated.predictions.insert(duplicated.predictions.end(), count, prediction);
        prediction.weight = count;
    }
    const Appraisal actual = appraise(weighted);
    const Appraisal expected = appraise(duplicated);
    EXPECT_NEAR(actual.scores.accuracy.value, expected.scores.accuracy.value, 1e-12);
    EXPECT_NEAR(actual.scores.balancedAccuracy.value, expected.scores.balancedAccuracy.value, 1e-12);
    EXPECT_NEAR(actual.scores.kappa.value_or(Estimate()).value,
                expected.scores.kappa.value_or(Estimate{.value = 9}).value, 1e-12);
    EXPECT_NEAR(actual.meanAuc.value_or(0), expected.meanAuc.value_or(1), 1e-12);
    EXPECT_NEAR(actual.calibration.error, expected.calibration.error, 1e-12);
    EXPECT_EQ(weighted.foldAccuracies(), duplicated.foldAccuracies());
}

TEST(Weights, IntervalsIgnoreTheScaleOfWeightsAndWidenWhenOneRowDominates) {
    bellbird::Run run = madeUpRun({});
    const auto computeWidths = [&] {
        const Scores scores = appraise(run).scores;
        const auto computeWidth = [](const Estimate& estimate) {
            const Interval interval = estimate.interval.value_or(Interval());
            return interval.high - interval.low;
        };
        return std::pair(computeWidth(scores.accuracy), computeWidth(scores.balancedAccuracy));
    };
    const auto [accuracyWidth, balancedWidth] = computeWidths();
    for (const double weight : {1e-8, 0.1, 1e6}) {
        std::ranges::for_each(run.predictions, [&](Prediction& prediction) { prediction.weight = weight; });
        EXPECT_NEAR(computeWidths().first, accuracyWidth, 1e-9);
        EXPECT_NEAR(computeWidths().second, balancedWidth, 1e-9);
    }
    run.predictions[1].weight *= 1000;
    EXPECT_GT(computeWidths().first, 4 * accuracyWidth);
}

TEST(WeightedComparison, NineSmallFoldsDoNotOutvoteALargeOne) {
    // Fold 1 has the tracks 90 to 589. The run gains 2 or 3 tracks in each small fold and loses 45 in the large one.
    bellbird::Run baseline =
        madeUpRun({.tracks = 590, .isRight = [](size_t track, size_t) { return track >= 90 || track % 10 >= 3; }});
    bellbird::Run run = madeUpRun(
        {.tracks = 590, .isRight = [](size_t track, size_t) { return track >= 90 ? track >= 135 : track % 20 != 0; }});
    for (bellbird::Run* each : {&baseline, &run}) {
        for (size_t track = 0; track < 590; ++track) {
            each->predictions[track].fold = track < 90 ? 1 + track / 10 : 0;
        }
    }
    const Contrast contrast = computeContrast(baseline, run);
    EXPECT_NEAR(contrast.difference().value_or(0), -23.0 / 590, 1e-12);
    EXPECT_LT(contrast.tTest.value_or(TTest()).t, 0);
    EXPECT_EQ(contrast.finding(), Finding::Unclear);
}

TEST(WeightedComparison, TheTTestHasItsClosedFormForEqualAndUnequalFolds) {
    // Equal folds: mean 0.2 and variance 0.01, so t = 0.2 / sqrt(0.01 * (1/3 + 1/2)).
    EXPECT_NEAR(correctedTTest({0.1, 0.2, 0.3}, 0.5, {{40, 40}, {40, 40}, {40, 40}}).value_or(TTest()).t,
                0.2 / std::sqrt(0.01 * 5 / 6), 1e-12);
    // Sizes 20, 10, 10: mean 0.175, and the variance per track is 0.275 / 2.
    EXPECT_NEAR(correctedTTest({0.1, 0.2, 0.3}, 0.5, {{20, 20}, {10, 10}, {10, 10}}).value_or(TTest()).t,
                0.175 / std::sqrt(0.1375 / 40 * 2.5), 1e-12);
}

TEST(WeightedComparison, OneHeavyRowIsNoEvidenceAndARowOfAnotherWeightIsNotPaired) {
    bellbird::Run baseline = madeUpRun({});
    bellbird::Run run = madeUpRun({.isRight = [](size_t track, size_t) { return track == 0 || track % 5 != 0; }});
    baseline.predictions[0].weight = run.predictions[0].weight = 801;
    const Contrast contrast = computeContrast(baseline, run);
    EXPECT_NEAR(contrast.difference().value_or(0), 0.801, 1e-12);
    EXPECT_EQ(contrast.finding(), Finding::Unclear);
    run.predictions[0].weight = 1;
    EXPECT_EQ(computeContrast(baseline, run).sharedTracks, 199U);
}

TEST(WeightedComparison, AFindingOnPartOfTheTracksSaysSo) {
    const bellbird::Run run = madeUpRun({.tracks = 400, .isRight = [](size_t track, size_t) { return track < 200; }});
    EXPECT_EQ(findingText(computeContrast(madeUpRun({}), run)), "Better on shared tracks");
}

TEST(WeightedComparison, AFindingNeverContradictsTheDifferenceInAccuracy) {
    constexpr size_t trackCount = 300;
    std::map<Finding, size_t> findingCounts;
    for (uint64_t trial = 0; trial < 400; ++trial) {
        Random random(Seed{13}.derive("trial", trial));
        std::vector<size_t> folds(trackCount);
        std::vector<double> weights(trackCount, 1);
        const double largeFoldFraction = random.uniform();
        for (size_t track = 0; track < trackCount; ++track) {
            folds[track] = track >= 10 && random.uniform() < largeFoldFraction ? 0 : track % 10;
            weights[track] = trial % 2 == 0 ? 1 : std::exp(4 * random.uniform());
        }
        const auto makeRun = [&](bool usesSharedFolds) {
            const size_t repeatCount = 1 + random.below(3);
            std::vector<double> accuracies(2 * repeatCount);
            std::ranges::generate(accuracies, [&] { return random.uniform(); });
            bellbird::Run run =
                madeUpRun({.tracks = trackCount, .repeats = repeatCount, .isRight = [&](size_t track, size_t repeat) {
                               return random.uniform() < accuracies[2 * (repeat - 1) + (folds[track] == 0 ? 1 : 0)];
                           }});
            for (size_t index = 0; Prediction& prediction : run.predictions) {
                prediction.weight = weights[index % trackCount];
                if (usesSharedFolds && index < trackCount) {
                    prediction.fold = folds[index];
                }
                ++index;
            }
            return run;
        };
        const bellbird::Run baseline = makeRun(true);
        const bellbird::Run run = makeRun(trial % 3 != 0);
        const Contrast contrast = computeContrast(baseline, run);
        const double difference = run.confusion().accuracy() - baseline.confusion().accuracy();
        ASSERT_NEAR(contrast.difference().value_or(9), difference, 1e-12) << trial;
        ASSERT_NE(contrast.finding(), difference > 0 ? Finding::Worse : Finding::Better) << trial;
        ++findingCounts[contrast.finding()];
    }
    EXPECT_GT(findingCounts[Finding::Better], 40U);
    EXPECT_GT(findingCounts[Finding::Worse], 40U);
}

} // namespace
} // namespace bellbird::test
