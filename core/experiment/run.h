#pragma once

#include "core/evaluate/confusion.h"
#include "core/evaluate/vote.h"
#include "core/experiment/experiment.h"
#include "core/methods/member_record.h"

namespace bellbird {

struct Prediction {
    QString id;
    /// Empty for a row of a feature file.
    std::filesystem::path path;
    /// An index into the run's folds.
    size_t fold = 0;
    size_t truth = 0;
    Verdict verdict;
    /// K-SVD only: the share of the track's code on each class's dictionary.
    std::vector<double> usage;
    /// Tracks that were kept in one fold share a group.
    size_t group = 0;
    /// Of the sound, or of a row's features. Zero in a run that was stored without it.
    Digest content;
    TrackCredit credit;
    /// The instance's weight, by which the prediction counts in every score.
    double weight = 1;
};

/// What is known about one artist's tracks being in both training and test.
enum class ArtistSeparation : uint8_t {
    /// The run was stored without this field.
    Unrecorded,
    /// The data names no artist, or `group=none` ignored it.
    NoGroupColumn,
    /// The groups come from a column that does not name artists, such as the source recording.
    OtherGroupColumn,
    /// The groups are artists. Supplied folds may still split them: see `Run::sharedGroupTracks`.
    ArtistColumn
};

struct FoldRecord {
    QString name;
    size_t repeat = 1;
    size_t trainingTracks = 0;
    /// K-SVD only: the SVM's C, which may have been chosen inside the fold.
    double cost = 0;
    /// K-SVD only: for each class, the dictionary's error after each iteration.
    std::vector<std::vector<double>> learningCurves;
    /// For two or more members: their inner accuracies, pairs and weights, indexed like the run's members.
    std::optional<Committee> committee;
};

/// The outcome of an experiment: plain values, from which every view and score derives.
struct Run {
    Experiment experiment;
    QString bellbirdVersion;
    /// Of the contents and labels of all the data, in any order. Zero in a run that was stored without it.
    Digest data;
    /// "10-fold cross-validation".
    QString evaluation;
    /// The figures do not hold for unseen music.
    bool optimistic = false;
    bool synthetic = false;
    std::vector<QString> classes;
    std::vector<FoldRecord> folds;
    std::vector<Prediction> predictions;
    /// Counts nothing unless the method classifies windows.
    Confusion windowConfusion;
    /// An ensemble's members, subspace by subspace; empty for other methods.
    std::vector<MemberRecord> members;
    /// All nine rules if there are two or more members. The predictions follow the experiment's `rule`.
    std::vector<RuleRecord> rules;
    size_t groups = 0;
    QString grouping;
    size_t sharedGroupTracks = 0;
    std::vector<Problem> problems;
    std::vector<QString> notes;
    std::vector<StageTime> stages;
    /// With the groups and folds that the run's settings selected. Empty in a run that was stored without it.
    std::optional<ImportSummary> import;
    ArtistSeparation artistSeparation = ArtistSeparation::Unrecorded;

    /// Whether any prediction has a weight other than 1.
    bool hasWeights() const;
    /// The total weight of each fold's predictions.
    std::vector<double> computeFoldWeights() const;
    Confusion confusion() const;
    std::vector<double> foldAccuracies() const;
    /// The same for the labels of a member or a rule.
    Confusion confusion(std::span<const size_t> labels) const;
    std::vector<double> foldAccuracies(std::span<const size_t> labels) const;
    bool hasWindows() const { return windowConfusion.total() > 0; }
    /// The most accurate of the members, if any. It is chosen after the fact, so its figure is optimistic.
    const MemberRecord* bestMember() const;
    /// Each member's share of the say under a rule, as a mean over the folds.
    std::vector<double> meanWeights(CombinationRule rule) const;
    /// The mean usage of the tracks of one true class.
    std::vector<double> usageOfClass(size_t truth) const;
    /// What a reader of the figures must know first.
    std::vector<QString> cautions() const;
    double seconds() const;
};

/// What a run keeps as its `data`.
Digest digestOfData(const Dataset& dataset);

} // namespace bellbird
