#include "core/methods/plan.h"

#include "core/evaluate/folds.h"
#include "core/import/derived_columns.h"
#include "core/methods/fold_assignment.h"
#include "core/methods/training_share.h"

#include <algorithm>
#include <map>
#include <set>

namespace bellbird {

namespace {

class Planner {
public:
    Planner(const Dataset& dataset, const Settings& settings)
        : dataset_(dataset),
          settings_(settings),
          labels_(dataset.labelIndices()),
          recordings_(recordingsOf(dataset)),
          hasTestSet_(std::ranges::any_of(dataset.instances, &Instance::forTesting)) {
        plan_.protocol = settings.choice<Protocol>("protocol");
        plan_.grouping = groupInstances(dataset, groupRuleOf(settings));
        describeGroups();
        groupKeys_.resize(labels_.size());
        for (size_t row = 0; row < labels_.size(); ++row) {
            if (const auto column = plan_.grouping.column) {
                groupKeys_[row] = computeGroupKey(dataset.columns[*column], dataset.instances[row].fields[*column]);
            }
        }
        for (size_t row = 0; row < labels_.size(); ++row) {
            members_.push_back({labels_[row], plan_.grouping.groupOf[row]});
        }
        if (hasTestSet_ && plan_.protocol != Protocol::CrossValidation) {
            throw UsageError(
                Text::tr("protocol=%1 cannot be used with a supplied test set").arg(settings.text("protocol")));
        }
    }

    Plan plan(Seed seed) && {
        for (size_t repeat = 1; repeat <= settings_.count("repeats"); ++repeat) {
            const Seed own = seed.derive("repeat", repeat);
            addSplits(assign(own.derive("folds")), repeat, own);
        }
        if (settings_.count("repeats") > 1) {
            plan_.description = Text::tr("%1, %2 repeats").arg(plan_.description, settings_.text("repeats"));
        }
        report();
        return std::move(plan_);
    }

private:
    void describeGroups() {
        plan_.import = dataset_.import;
        const GroupRule rule = groupRuleOf(settings_);
        if (rule.kind == GroupRule::Kind::None) {
            plan_.import.groups.selected = {{}, Text::tr("none")};
        } else if (rule.kind == GroupRule::Kind::Column) {
            plan_.import.groups.selected = describeColumn(rule.column);
        }
    }

    static ImportSource describeColumn(const QString& name) { return DerivedColumns().describe(name); }

    /// The folds that the settings or the dataset give; nothing for random ones.
    std::optional<FoldAssignment> assignGivenFolds() {
        if (const std::optional<QString> column = getFoldColumn(settings_)) {
            plan_.import.folds.selected = describeColumn(*column);
            return assignColumnFolds(dataset_, requireColumn(dataset_, "folds", *column));
        }
        if (settings_.isNumber("folds") || dataset_.foldColumn.isEmpty()) {
            return std::nullopt;
        }
        std::optional<FoldAssignment> assignment = assignDatasetFolds(dataset_);
        if (!assignment || (plan_.protocol == Protocol::FullData && assignment->names.size() == 1)) {
            notes_.insert(
                Text::tr("The dataset's own split (%1) gives no folds of labelled tracks, so the folds are random.")
                    .arg(dataset_.import.folds.selected.description));
            return std::nullopt;
        }
        if (!assignment->unusedRows.empty()) {
            notes_.insert(Text::tr("The dataset's own protocol leaves out %Ln track(s).", nullptr,
                                   static_cast<int>(assignment->unusedRows.size())));
        }
        return assignment;
    }

    FoldAssignment assign(Seed seed) {
        if (hasTestSet_) {
            plan_.description = Text::tr("Supplied test set");
            std::vector<bool> heldOut(dataset_.instances.size());
            std::ranges::transform(dataset_.instances, heldOut.begin(), &Instance::forTesting);
            return assignSingleFold(heldOut);
        }
        if (plan_.protocol == Protocol::Split) {
            plan_.import.folds.selected = {{}, Text::tr("random")};
            const size_t percent = settings_.count("split");
            plan_.description = Text::tr("%1/%2 split").arg(percent).arg(100 - percent);
            return assignSingleFold(holdOut(members_, 1 - static_cast<double>(percent) / 100, seed));
        }
        std::optional<FoldAssignment> given = assignGivenFolds();
        if (given && given->names.size() == 1) {
            plan_.description = Text::tr("The dataset's own split");
            return *std::move(given);
        }
        FoldAssignment assignment = given ? *std::move(given) : randomFolds(seed);
        const QString form = plan_.protocol == Protocol::FullData ? Text::tr("Full data, %1 folds (optimistic)")
                                                                  : Text::tr("%1-fold cross-validation");
        plan_.description = form.arg(assignment.names.size());
        return assignment;
    }

    FoldAssignment randomFolds(Seed seed) {
        plan_.import.folds.selected = {{}, Text::tr("random")};
        const size_t requestedCount = getRandomFoldCount(settings_).value_or(0);
        const size_t folds = std::min(requestedCount, plan_.grouping.groups);
        if (folds < requestedCount) {
            notes_.insert(Text::tr("There are only %1 groups, so there are as many folds.").arg(folds));
        }
        FoldAssignment assignment;
        assignment.foldIndices.append_range(assignFolds(members_, folds, seed));
        for (size_t fold = 1; fold <= folds; ++fold) {
            assignment.names.push_back(QString::number(fold));
        }
        return assignment;
    }

    void addSplits(const FoldAssignment& assignment, size_t repeat, Seed seed) {
        for (size_t fold = 0; fold < assignment.names.size(); ++fold) {
            Split split{assignment.names[fold], repeat, seed.derive("fold", fold), {}, {}};
            for (size_t row = 0; row < labels_.size(); ++row) {
                if (!std::ranges::binary_search(assignment.unusedRows, row)) {
                    (assignment.foldIndices[row] == fold ? split.test : split.training).push_back(row);
                }
            }
            leaveOutTestSongs(split);
            split.training = usedForTraining(split.training, members_, settings_, split.seed);
            if (split.test.empty() || split.training.empty()) {
                throw Error(
                    leftOut_.empty()
                        ? Text::tr("there are too few tracks to both train and test. %1").arg(plan_.grouping.summary)
                        : Text::tr("every training track is also a test track, so nothing is left to train on"));
            }
            examine(split);
            plan_.splits.push_back(std::move(split));
        }
    }

    /// Random folds never part a song, but given ones may.
    void leaveOutTestSongs(Split& split) {
        std::map<size_t, size_t> testRowOfSong;
        for (const size_t row : split.test) {
            testRowOfSong.emplace(plan_.grouping.songOf[row], row);
        }
        std::erase_if(split.training, [&](size_t row) {
            const auto twin = testRowOfSong.find(plan_.grouping.songOf[row]);
            if (twin != testRowOfSong.end()) {
                leftOut_.emplace(row, twin->second);
            }
            return twin != testRowOfSong.end();
        });
    }

    void examine(const Split& split) {
        std::set<size_t> trainedClasses;
        std::set<QString> trainedValues;
        std::vector<bool> trainedRecordings(recordings_.size());
        for (const size_t row : split.training) {
            trainedClasses.insert(labels_[row]);
            trainedValues.insert(groupKeys_[row]);
            trainedRecordings[recordings_[row]] = true;
        }
        trainedValues.erase(QString());
        for (const size_t row : split.test) {
            if (!trainedClasses.contains(labels_[row])) {
                notes_.insert(Text::tr("\"%1\" is tested where training has none of it, and counts as wrong there.")
                                  .arg(dataset_.instances[row].label));
            }
            if (trainedValues.contains(groupKeys_[row])) {
                sharedGroup_.insert(row);
            }
            if (trainedRecordings[recordings_[row]]) {
                sharedRecording_.insert(row);
            }
        }
    }

    void report() {
        for (const auto& [row, twin] : leftOut_) {
            const Instance& left = dataset_.instances[row];
            plan_.leftOut.push_back({left.track.path.empty() ? toPath(left.id) : left.track.path,
                                     Text::tr("left out of training: the same song as the test track %1")
                                         .arg(dataset_.instances[twin].id)});
        }
        plan_.sharedGroupTracks = sharedGroup_.size();
        if (const auto column = plan_.grouping.column; column && !sharedGroup_.empty()) {
            notes_.insert(Text::tr("For %n test track(s) the %1 is also in training.", nullptr,
                                   static_cast<int>(sharedGroup_.size()))
                              .arg(dataset_.columns[*column]));
        }
        if (!sharedRecording_.empty()) {
            notes_.insert(Text::tr("With group=none, training holds the same recording as %n test track(s).", nullptr,
                                   static_cast<int>(sharedRecording_.size())));
        }
        plan_.notes.append_range(notes_);
    }

    const Dataset& dataset_;
    const Settings& settings_;
    std::vector<size_t> labels_;
    std::vector<size_t> recordings_;
    bool hasTestSet_;
    std::vector<Membership> members_;
    std::vector<QString> groupKeys_;
    Plan plan_;
    std::map<size_t, size_t> leftOut_;
    std::set<size_t> sharedGroup_;
    std::set<size_t> sharedRecording_;
    std::set<QString> notes_;
};

} // namespace

Plan planEvaluation(const Dataset& dataset, const Settings& settings, Seed seed) {
    requireClasses(dataset);
    return Planner(dataset, settings).plan(seed);
}

TrainingSet trainingSetOf(const Dataset& dataset, const Grouping& grouping, std::span<const size_t> rows) {
    const std::vector<size_t> labels = dataset.labelIndices();
    TrainingSet training{dataset.classes(), {}};
    // Groups are numbered afresh, so that not even their numbers depend on the other rows.
    std::map<size_t, size_t> numbers;
    for (const size_t row : rows) {
        const size_t group = numbers.try_emplace(grouping.groupOf[row], numbers.size()).first->second;
        training.songs.push_back({&dataset.instances[row], labels[row], group});
    }
    for (const Subspace& subspace : dataset.subspaces) {
        training.subspaces.push_back(subspace.select(rows));
    }
    return training;
}

} // namespace bellbird
