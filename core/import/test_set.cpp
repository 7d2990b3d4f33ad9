#include "core/import/test_set.h"

#include "core/base/files.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/labels.h"
#include "core/dataset/stacking.h"
#include "core/import/joining.h"

#include <QHash>

#include <algorithm>
#include <unordered_map>

namespace bellbird {

namespace {

/// For each training row, the row of the test set that names it.
using TestRows = std::vector<std::optional<size_t>>;

TestRows matchByPath(const Dataset& training, const Dataset& test) {
    std::unordered_map<std::string, size_t> rowByPath;
    for (size_t row = 0; row < test.instances.size(); ++row) {
        if (const std::filesystem::path& path = test.instances[row].track.path; !path.empty()) {
            rowByPath.emplace(plainPath(path).native(), row);
        }
    }
    TestRows matches(training.instances.size());
    for (size_t row = 0; !rowByPath.empty() && row < matches.size(); ++row) {
        const std::filesystem::path& path = training.instances[row].track.path;
        if (const auto found = path.empty() ? rowByPath.end() : rowByPath.find(plainPath(path).native());
            found != rowByPath.end()) {
            matches[row] = found->second;
        }
    }
    return matches;
}

/// Frames that share an ID all match.
TestRows matchById(const Dataset& training, const Dataset& test) {
    std::vector<QString> distinctIds;
    QHash<QString, size_t> indexById;
    for (const Instance& instance : training.instances) {
        if (indexById.tryEmplace(instance.id, distinctIds.size()).inserted) {
            distinctIds.push_back(instance.id);
        }
    }
    std::vector<QString> testIds;
    std::ranges::transform(test.instances, std::back_inserter(testIds), &Instance::id);
    const TestRows byDistinctId = matchIds(distinctIds, testIds);
    TestRows matches;
    for (const Instance& instance : training.instances) {
        matches.push_back(byDistinctId[indexById.value(instance.id)]);
    }
    return matches;
}

/// Marks the matched training rows for testing, and removes their counterparts from the test set.
void moveToTestPart(Dataset& all, Dataset& test, const TestRows& matches) {
    const QString& labelSource = test.import.labels.selected.selector;
    const bool hasClassColumn = !labelSource.isEmpty() && !labelSource.contains(u':');
    const std::vector<size_t> fields = all.addColumns(test.columns);
    std::vector<bool> isMoved(test.instances.size());
    for (size_t row = 0; row < matches.size(); ++row) {
        Instance& instance = all.instances[row];
        instance.fields.resize(all.columns.size());
        const std::optional<size_t> match = matches[row];
        if (!match) {
            continue;
        }
        const Instance& listed = test.instances[*match];
        isMoved[*match] = true;
        instance.forTesting = true;
        instance.key.id = listed.id;
        if (!listed.label.isEmpty() && (hasClassColumn || instance.label.isEmpty())) {
            instance.label = listed.label;
        }
        for (size_t column = 0; column < fields.size(); ++column) {
            QString& field = instance.fields[fields[column]];
            field = field.isEmpty() ? listed.fields[column] : field;
        }
    }
    std::vector<size_t> remaining;
    for (size_t row = 0; row < isMoved.size(); ++row) {
        if (!isMoved[row]) {
            remaining.push_back(row);
        }
    }
    all.notes.push_back(Text::tr("The test set names %Ln track(s) of the data, which training leaves out.", nullptr,
                                 static_cast<int>(isMoved.size() - remaining.size())));
    test.keep(remaining);
    unifyLabels(all);
}

} // namespace

void addTestSet(Dataset& all, Dataset test, const Sources& sources) {
    const bool selectsRows = !all.files.empty() && (test.files.empty() || test.featureCount() == 0);
    const TestRows matches = selectsRows ? matchById(all, test) : matchByPath(all, test);
    const auto matchCount = std::ranges::count_if(matches, &std::optional<size_t>::has_value);
    // If the two sides are the same data, the plan says so.
    if (matchCount > 0 && matchCount < std::ssize(matches)) {
        moveToTestPart(all, test, matches);
        if (selectsRows || test.instances.empty()) {
            std::vector<QString> messages;
            messages.reserve(test.instances.size());
            for (const Instance& instance : test.instances) {
                messages.push_back(Text::tr("no row matches \"%1\"").arg(instance.id));
            }
            all.problems.append_range(test.problems);
            all.annotationTables.append_range(test.annotationTables);
            addProblems(all.problems, sources.test.front(), messages);
            return;
        }
    }
    if (!sources.data.empty() && all.files.empty() != test.files.empty()) {
        throw FileError(sources.test.front(),
                        all.files.empty()
                            ? Text::tr("it is a table of features, but the training data is tracks")
                            : Text::tr("the training data is a table of features, so the test set must be one too"));
    }
    requireSameFeatures(all, test);
    for (Instance& instance : test.instances) {
        instance.forTesting = true;
    }
    for (FileAlignment& file : test.files) {
        file.forTesting = true;
        const auto subspace = std::ranges::find(test.subspaces, file.subspace, &Subspace::name);
        file.features = subspace->width();
    }
    all.append({&test, 1});
}

} // namespace bellbird
