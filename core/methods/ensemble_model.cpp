#include "core/methods/ensemble_model.h"

#include "core/base/json.h"
#include "core/base/memory_budget.h"
#include "core/base/parallel.h"
#include "core/evaluate/folds.h"
#include "core/methods/grid.h"
#include "core/methods/learner_panel.h"

namespace bellbird {

namespace {

struct InnerFold {
    TrainingSet training;
    TrainingSet heldOut;
};

/// None if the songs are all one group.
std::vector<InnerFold> innerFoldsOf(const TrainingSet& training, size_t wanted, Seed seed) {
    std::vector<Membership> rows;
    rows.reserve(training.songs.size());
    for (const auto& song : training.songs) {
        rows.push_back({song.label, song.group});
    }
    const std::vector<size_t> foldOf = assignFolds(rows, wanted, seed);
    std::vector<InnerFold> folds;
    for (size_t fold = 0; fold < wanted; ++fold) {
        std::vector<size_t> inside;
        std::vector<size_t> outside;
        for (size_t row = 0; row < rows.size(); ++row) {
            (foldOf[row] == fold ? outside : inside).push_back(row);
        }
        if (!inside.empty() && !outside.empty()) {
            folds.push_back({training.select(inside), training.select(outside)});
        }
    }
    return folds;
}

/// One panel, learning from the whole training part or from an inner fold's.
struct Job {
    size_t panel = 0;
    size_t firstMember = 0;
    const InnerFold* fold = nullptr;
    Seed seed;
    double cost = 0;

    /// For each of the panel's members.
    std::vector<double> seconds;
    std::vector<std::vector<size_t>> heldOutLabels;
};

std::vector<Job> jobsFor(std::span<const PanelDesign> panels, std::span<const InnerFold> folds,
                         const TrainingSet& training, const Settings& settings, Seed seed) {
    std::vector<Job> jobs;
    size_t firstMember = 0;
    for (size_t panel = 0; panel < panels.size(); ++panel) {
        jobs.push_back({panel, firstMember, nullptr, seed, panels[panel].cost(training, settings)});
        for (size_t fold = 0; fold < folds.size(); ++fold) {
            jobs.push_back({panel, firstMember, &folds[fold], seed.derive("inner", fold),
                            panels[panel].cost(folds[fold].training, settings)});
        }
        firstMember += panels[panel].members.size();
    }
    return jobs;
}

Trials trialsOf(std::span<const Job> jobs, std::span<const InnerFold> folds, size_t members, size_t classes) {
    Trials trials{classes, {}, {}, std::vector<std::vector<size_t>>(members)};
    for (const InnerFold& fold : folds) {
        for (const auto& song : fold.heldOut.songs) {
            trials.truth.push_back(song.label);
            trials.weights.push_back(song.instance->weight);
        }
    }
    for (const Job& job : jobs) {
        for (size_t member = 0; member < job.heldOutLabels.size(); ++member) {
            trials.labels[job.firstMember + member].append_range(job.heldOutLabels[member]);
        }
    }
    return trials;
}

} // namespace

EnsembleModel::Fitted EnsembleModel::fit(const TrainingSet& training, const EnsembleDesign& design,
                                         const Workspace& workspace, Seed seed, const Context& context,
                                         const PanelVisitor& visit) {
    const EnsembleConfig config(design.settings);
    const TrainingSet counted = training.counted();
    const std::vector<PanelDesign> panels = designPanels(design.settings, design.cells);
    const size_t members = membersOf(design.settings, design.cells).size();
    const auto folds =
        members > 1 ? innerFoldsOf(counted, config.innerFolds, seed.derive("inner folds")) : std::vector<InnerFold>();
    std::vector<Job> jobs = jobsFor(panels, folds, counted, design.settings, seed);
    const double totalCost =
        std::ranges::fold_left(jobs, 0.0, [](double sum, const Job& job) { return sum + job.cost; });

    Fitted fitted{{design, counted.classes}, std::vector<double>(members)};
    fitted.model.panels_.resize(panels.size());
    // Each job is a loop over its members, so idle threads take single trainings from whichever job has some left.
    parallelWithin(panelBudgetBytes, largestPanelBytes(panels, counted.subspaces), jobs.size(), [&](size_t index) {
        Job& job = jobs[index];
        const Context own = context.quiet().part(job.cost / totalCost);
        auto [panel, seconds] =
            panels[job.panel].fit(job.fold ? job.fold->training : counted, design.settings, workspace, job.seed, own);
        job.seconds = std::move(seconds);
        if (job.fold) {
            for (const Opinion& opinion : panel->opinions(Queries::of(job.fold->heldOut, workspace.frames), own)) {
                job.seconds[job.heldOutLabels.size()] += opinion.seconds;
                job.heldOutLabels.push_back(opinion.labels());
            }
            return;
        }
        fitted.model.panels_[job.panel] = panel;
        if (visit) {
            visit(job.firstMember, *panel);
        }
    });

    for (const Job& job : jobs) {
        for (size_t member = 0; member < job.seconds.size(); ++member) {
            fitted.seconds[job.firstMember + member] += job.seconds[member];
        }
    }
    if (members > 1) {
        fitted.model.committee_ =
            Committee::judge(trialsOf(jobs, folds, members, counted.classes.size()), config.selection);
        if (folds.empty()) {
            context.warn(Text::tr("A training part is one group, too few to weigh the members by: all count alike."));
        }
    }
    return fitted;
}

std::vector<Opinion> EnsembleModel::opinions(const Queries& queries, const Context& context) const {
    std::vector<std::vector<Opinion>> byPanel(panels_.size());
    parallelFor(panels_.size(), [&](size_t panel) { byPanel[panel] = panels_[panel]->opinions(queries, context); });
    std::vector<Opinion> all;
    for (auto& some : byPanel) {
        std::ranges::move(some, std::back_inserter(all));
    }
    return all;
}

std::vector<Verdict> EnsembleModel::decide(std::span<const Opinion> opinions, CombinationRule rule) const {
    const auto ballot = committee_.transform([&](const Committee& committee) { return Ballot(committee, rule); });
    std::vector<Verdict> verdicts(opinions.front().probabilities.rows());
    std::vector<std::span<const double>> outputs(opinions.size());
    for (size_t row = 0; row < verdicts.size(); ++row) {
        std::ranges::transform(opinions, outputs.begin(),
                               [&](const Opinion& opinion) { return opinion.probabilities.row(row); });
        Verdict& verdict = verdicts[row];
        verdict.probabilities = ballot ? ballot->decide(outputs) : std::vector(std::from_range, outputs.front());
        verdict.label = mostProbable(verdict.probabilities);
        if (!ballot && opinions.front().votes.rows() > 0) {
            verdict.votes.append_range(opinions.front().votes.row(row));
        }
    }
    return verdicts;
}

Json EnsembleModel::toJson() const {
    Json json = {
        {"classes", classes_}, {"cells", Json::array()}, {"computed", design_.computed}, {"panels", Json::array()}};
    for (const Member& cell : design_.cells) {
        json["cells"].push_back({{"subspace", cell.subspace}, {"learner", cell.learner}});
    }
    for (const auto& panel : panels_) {
        json["panels"].push_back(panel->toJson());
    }
    if (committee_) {
        json["committee"] = committee_->toJson();
    }
    return json;
}

EnsembleModel EnsembleModel::fromJson(const Json& json, const Settings& settings) {
    EnsembleModel model({settings, {}, json.at("computed")}, json.at("classes"));
    std::vector<Member>& cells = model.design_.cells;
    for (const Json& cell : json.at("cells")) {
        cells.push_back({cell.at("subspace"), cell.at("learner")});
    }
    expect(!cells.empty() && !model.classes_.empty());
    for (const PanelDesign& panel : designPanels(settings, cells)) {
        model.panels_.push_back(panel.fromJson(json.at("panels").at(model.panels_.size()), settings, model.classes_));
    }
    if (const size_t members = membersOf(settings, cells).size(); members > 1) {
        model.committee_ = Committee::fromJson(json.at("committee"), members);
    }
    return model;
}

} // namespace bellbird
