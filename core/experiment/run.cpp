#include "core/experiment/run.h"

#include "core/methods/protocol.h"

#include <algorithm>

namespace bellbird {

namespace {

std::vector<size_t> labelsOf(std::span<const Prediction> predictions) {
    std::vector<size_t> labels(predictions.size());
    std::ranges::transform(predictions, labels.begin(), [](const Prediction& one) { return one.verdict.label; });
    return labels;
}

/// Empty if the run kept artists apart.
QString describeArtistOverlap(const Run& run) {
    if (run.sharedGroupTracks > 0) {
        return Text::tr("Sources or artists overlap between training and test for %n test track(s).", nullptr,
                        static_cast<int>(run.sharedGroupTracks));
    }
    if (groupRuleOf(run.experiment.settings).kind == GroupRule::Kind::None) {
        return Text::tr("Sources or artists may overlap between training and test: group is none.");
    }
    switch (run.artistSeparation) {
    case ArtistSeparation::Unrecorded:
        return Text::tr("This run does not record whether sources or artists overlap between training and test.");
    case ArtistSeparation::NoGroupColumn:
        return Text::tr("Sources or artists may overlap between training and test: the data names none.");
    case ArtistSeparation::OtherGroupColumn:
        return Text::tr("The groups are not artists, so any artists may overlap between training and test.");
    case ArtistSeparation::ArtistColumn: break;
    }
    return {};
}

} // namespace

bool Run::hasWeights() const {
    return std::ranges::any_of(predictions, [](const Prediction& prediction) { return prediction.weight != 1; });
}

std::vector<double> Run::computeFoldWeights() const {
    std::vector<double> weights(folds.size());
    for (const Prediction& prediction : predictions) {
        weights[prediction.fold] += prediction.weight;
    }
    return weights;
}

Confusion Run::confusion() const {
    return confusion(labelsOf(predictions));
}

std::vector<double> Run::foldAccuracies() const {
    return foldAccuracies(labelsOf(predictions));
}

Confusion Run::confusion(std::span<const size_t> labels) const {
    Confusion counts(classes.size());
    for (size_t index = 0; index < predictions.size(); ++index) {
        counts.add(predictions[index].truth, labels[index], predictions[index].weight);
    }
    return counts;
}

std::vector<double> Run::foldAccuracies(std::span<const size_t> labels) const {
    std::vector<double> correct(folds.size());
    const std::vector<double> tested = computeFoldWeights();
    for (size_t index = 0; index < predictions.size(); ++index) {
        const Prediction& prediction = predictions[index];
        correct[prediction.fold] += prediction.truth == labels[index] ? prediction.weight : 0;
    }
    for (size_t fold = 0; fold < folds.size(); ++fold) {
        correct[fold] = tested[fold] > 0 ? correct[fold] / tested[fold] : 0;
    }
    return correct;
}

const MemberRecord* Run::bestMember() const {
    const auto best =
        std::ranges::max_element(members, {}, [&](const MemberRecord& one) { return confusion(one.labels).correct(); });
    return best == members.end() ? nullptr : &*best;
}

std::vector<double> Run::meanWeights(CombinationRule rule) const {
    std::vector<double> mean(members.size());
    for (const FoldRecord& fold : folds) {
        const auto weights = fold.committee ? fold.committee->weights(rule) : std::vector(members.size(), 1.0);
        const double total = std::ranges::fold_left(weights, 0.0, std::plus());
        for (size_t member = 0; member < mean.size(); ++member) {
            mean[member] += weights[member] / total / folds.size();
        }
    }
    return mean;
}

std::vector<double> Run::usageOfClass(size_t truth) const {
    std::vector<double> mean(classes.size());
    double count = 0;
    for (const Prediction& prediction : predictions) {
        if (prediction.truth == truth) {
            ++count;
            for (size_t label = 0; label < prediction.usage.size(); ++label) {
                mean[label] += (prediction.usage[label] - mean[label]) / count;
            }
        }
    }
    return mean;
}

std::vector<QString> Run::cautions() const {
    std::vector<QString> cautions;
    if (optimistic) {
        cautions.push_back(Text::tr("Optimistic: the dictionaries have seen the test tracks, and the window figure "
                                    "comes from windows shuffled across folds. It is no estimate for unseen music."));
    }
    if (synthetic) {
        cautions.push_back(Text::tr("Synthetic demo music: these figures say nothing about real recordings."));
    }
    if (QString overlap = describeArtistOverlap(*this); !overlap.isEmpty()) {
        cautions.push_back(std::move(overlap));
    }
    return cautions;
}

double Run::seconds() const {
    double sum = 0;
    for (const StageTime& stage : stages) {
        sum += stage.seconds;
    }
    return sum;
}

Digest digestOfData(const Dataset& dataset) {
    std::vector<Digest> rows;
    rows.reserve(dataset.instances.size());
    for (const Instance& instance : dataset.instances) {
        rows.push_back(Hasher().add(instance.content).add(instance.label).digest());
    }
    std::ranges::sort(rows);
    return Hasher().addBytes(std::as_bytes(std::span(rows))).digest();
}

} // namespace bellbird
