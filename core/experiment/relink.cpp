#include "core/experiment/relink.h"

#include "core/base/files.h"
#include "core/extract/survey.h"

namespace bellbird {

namespace fs = std::filesystem;

namespace {

bool isThere(const fs::path& path) {
    std::error_code absent;
    return fs::exists(path, absent);
}

/// The longest tail of the old path that exists below `place`, or beside it; else `place` itself, as if renamed.
fs::path newPlaceOf(const fs::path& source, const fs::path& place) {
    const fs::path old = plainPath(source);
    if (isThere(old) || old.filename() == place.filename()) {
        return isThere(old) ? old : place;
    }
    const std::vector<fs::path> names(std::next(old.begin()), old.end());
    for (const fs::path& root : {place, place.parent_path()}) {
        for (size_t first = 0; first < names.size(); ++first) {
            const fs::path tail = std::ranges::fold_left(names | std::views::drop(first), fs::path(), std::divides());
            if (isThere(root / tail)) {
                return root / tail;
            }
        }
    }
    return place;
}

Sources movedTo(const fs::path& place, Sources sources) {
    for (auto* paths : {&sources.data, &sources.test}) {
        std::ranges::transform(*paths, paths->begin(), [&](const fs::path& path) { return newPlaceOf(path, place); });
    }
    for (const auto& [path, choice] : std::exchange(sources.columnsByFile, {})) {
        sources.columnsByFile[newPlaceOf(path, place)] = choice;
    }
    return sources;
}

/// Points the predictions at those of the instances that they were made for.
Relinked matched(Run run, const Dataset& dataset) {
    std::map<QString, const Instance*> byId;
    std::map<Digest, const Instance*> byContent;
    for (const Instance& instance : dataset.instances) {
        byId[instance.id] = &instance;
        byContent.emplace(instance.content, &instance);
    }
    std::set<QString> found;
    std::set<QString> lost;
    for (Prediction& prediction : run.predictions) {
        const Instance* instance = byId[prediction.id];
        const bool hashed = prediction.content != Digest();
        if (hashed && (!instance || instance->content != prediction.content)) {
            instance = byContent[prediction.content];
        }
        (instance ? found : lost).insert(prediction.id);
        if (instance && !instance->track.path.empty()) {
            prediction.path = fs::absolute(instance->track.path);
        }
    }
    return {std::move(run), found.size(), lost.size()};
}

} // namespace

std::optional<fs::path> missingDataOf(const Run& run) {
    for (const auto* paths : {&run.experiment.sources.data, &run.experiment.sources.test}) {
        if (const auto missing = std::ranges::find_if_not(*paths, isThere); missing != paths->end()) {
            return *missing;
        }
    }
    const auto lost = std::ranges::find_if(
        run.predictions, [](const Prediction& one) { return !one.path.empty() && !isThere(one.path); });
    return lost == run.predictions.end() ? std::nullopt : std::optional(lost->path);
}

QString Relinked::report() const {
    return Text::tr("Found %L1 of the run's %Ln track(s).", nullptr, static_cast<int>(found + lost)).arg(found);
}

Relinked relink(Run run, const fs::path& place, const Cache& cache, const Context& context) {
    if (!isThere(place)) {
        throw FileError(place, Text::tr("no such file"));
    }
    const fs::path root = plainPath(place);
    const Sources moved = movedTo(root, run.experiment.sources);
    std::optional<Relinked> relinked;
    try {
        relinked = matched(run, survey(moved, cache, context.part(0.9)));
        relinked->run.experiment.sources = moved;
    } catch (const Error&) {
        relinked.reset();
    }
    // A list may have stayed behind while its tracks moved.
    if (!relinked || relinked->found == 0) {
        relinked = matched(std::move(run), survey({.data = {root}}, cache, context.part(0.1)));
    }
    if (relinked->found == 0) {
        throw FileError(place, Text::tr("holds none of the run's tracks"));
    }
    return *std::move(relinked);
}

} // namespace bellbird
