#include "core/methods/grid.h"

#include "core/extract/feature_choice.h"
#include "core/learn/learners.h"
#include "core/methods/ensemble_config.h"

#include <QStringList>

namespace bellbird {

namespace {

using Names = std::vector<QString>;

QString joined(const Names& names, const QString& separator) {
    return QStringList(names.begin(), names.end()).join(separator);
}

Names distinct(std::span<const Member> cells, QString Member::* part) {
    Names names;
    for (const Member& cell : cells) {
        if (!std::ranges::contains(names, cell.*part)) {
            names.push_back(cell.*part);
        }
    }
    return names;
}

/// A file's name may hold commas, and an item of a list cannot.
QString asItem(QString name) {
    return name.replace(u',', u' ').simplified();
}

QString cellItem(const Member& cell) {
    return asItem(cell.subspace) + u':' + cell.learner;
}

Names subspacesMeant(const Names& names, const Dataset& dataset) {
    Names meant;
    for (const ChosenFeatures& chosen : chooseFeatures(names, dataset)) {
        const auto* registered = std::get_if<RegisteredSet>(&chosen);
        meant.push_back(registered ? registered->set().id : dataset.subspaces[std::get<size_t>(chosen)].name());
    }
    return meant;
}

Names automaticSubspaces(const Settings& settings, const Dataset& dataset) {
    if (usesAudioFeatureSets(dataset)) {
        return subspacesMeant(settings.items("audio_features"), dataset);
    }
    Names ofFiles;
    for (const Subspace& subspace : dataset.subspaces) {
        if (std::ranges::contains(dataset.files, subspace.name(), &FileAlignment::subspace)) {
            ofFiles.push_back(subspace.name());
        }
    }
    return ofFiles.empty() ? usualFeatures(dataset) : ofFiles;
}

Names subspacesNamed(const Settings& settings, const Dataset& dataset) {
    Names names;
    for (const QString& item : settings.items("features")) {
        const auto own = std::ranges::find(dataset.subspaces, comparable(item),
                                           [](const Subspace& one) { return comparable(asItem(one.name())); });
        if (own != dataset.subspaces.end()) {
            names.push_back(own->name());
        } else {
            names.append_range(item == u"auto" ? automaticSubspaces(settings, dataset) : Names{item});
        }
    }
    return subspacesMeant(names, dataset);
}

std::vector<Member> product(const Names& subspaces, const Names& learners) {
    std::vector<Member> cells;
    for (const QString& subspace : subspaces) {
        for (const QString& learner : learners) {
            cells.push_back({subspace, learner});
        }
    }
    return cells;
}

void requireCells(std::span<const Member> cells) {
    if (cells.empty()) {
        throw UsageError(Text::tr("an ensemble needs at least one pair of a subspace and a learner"));
    }
}

} // namespace

bool hasGrid(const Settings& settings) {
    return std::ranges::contains(settings.table(), "learners", &Parameter::id);
}

bool usesAudioFeatureSets(const Dataset& dataset) {
    return dataset.files.empty() && dataset.isAll(Medium::Audio);
}

Settings withUsableGrid(Settings settings, const Dataset& dataset) {
    try {
        tickedCells(settings, dataset);
    } catch (const UsageError&) {
        settings.set("features", "auto");
        settings.set("without", "none");
    }
    return settings;
}

std::vector<Member> tickedCells(const Settings& settings, const Dataset& dataset) {
    const Names subspaces = subspacesNamed(settings, dataset);
    const std::vector<Member> grid = product(subspaces, settings.items("learners"));
    std::vector<Member> cells = grid;
    for (const QString& item : settings.items("without")) {
        const auto isNamed = [wanted = comparable(item)](const Member& cell) {
            return comparable(cellItem(cell)) == wanted;
        };
        if (item != u"none" && std::ranges::none_of(grid, isNamed)) {
            throw UsageError(Text::tr("without names \"%1\", which is no SUBSPACE:LEARNER of %2 by %3")
                                 .arg(item, joined(subspaces, ", "), joined(settings.items("learners"), ", ")));
        }
        std::erase_if(cells, isNamed);
    }
    requireCells(cells);
    return cells;
}

void setTickedCells(Settings& settings, const Dataset& dataset, std::span<const Member> cells) {
    requireCells(cells);
    Names subspaces = subspacesIn(cells);
    const Names learners = learnersIn(cells);
    Names without;
    for (const Member& cell : product(subspaces, learners)) {
        if (!std::ranges::contains(cells, cell)) {
            without.push_back(cellItem(cell));
        }
    }
    // Saying "auto" where it fits lets the experiment carry over to other data.
    const bool automatic = std::ranges::is_permutation(subspaces, automaticSubspaces(settings, dataset));
    std::ranges::transform(subspaces, subspaces.begin(), asItem);
    settings.set("learners", joined(learners, ","));
    settings.set("features", automatic ? "auto" : joined(subspaces, ","));
    settings.set("without", without.empty() ? "none" : joined(without, ","));
}

std::vector<Member> membersOf(const Settings& settings, std::span<const Member> cells) {
    const EnsembleConfig config(settings);
    std::vector<Member> members = config.fusion == Fusion::Early && subspacesIn(cells).size() > 1
                                      ? product({fusedSubspace}, learnersIn(cells))
                                      : std::vector(cells.begin(), cells.end());
    if (config.withKsvd) {
        members.push_back(ksvdMember());
    }
    return members;
}

Names subspacesIn(std::span<const Member> cells) {
    return distinct(cells, &Member::subspace);
}

Names learnersIn(std::span<const Member> cells) {
    return distinct(cells, &Member::learner);
}

Member ksvdMember() {
    return {"frames", "ksvd"};
}

QString learnerTitle(const QString& id, const Settings& settings) {
    const std::vector<Learner>& learners = allLearners();
    const auto found = std::ranges::find(learners, id, &Learner::id);
    if (found == learners.end()) {
        return id == ksvdMember().learner ? "K-SVD" : id;
    }
    const QString neighbourCountKey = id + u".k";
    return std::ranges::contains(settings.table(), neighbourCountKey, &Parameter::id)
               ? QString(found->title).replace("k-NN", settings.text(neighbourCountKey) + u"-NN")
               : found->title;
}

QString memberTitle(const Member& member, const Settings& settings) {
    const QString learner = learnerTitle(member.learner, settings);
    return member.subspace == fusedSubspace ? Text::tr("%1 on the fused subspaces").arg(learner)
                                            : Text::tr("%1 on %2").arg(learner, member.subspace);
}

} // namespace bellbird
