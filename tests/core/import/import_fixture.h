#pragma once

#include "core/import/sources.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

#include <QStringList>

namespace bellbird::test {

/// Import opens no track except for its tags, so most tracks in these tests are empty files.
class Import : public testing::Test {
protected:
    using Paths = std::vector<std::filesystem::path>;

    /// Creates the files whose relative paths are separated by "|".
    void createFiles(const QString& paths) const {
        for (const QString& path : paths.split(u'|')) {
            root.write(toPath(path), "");
        }
    }

    Dataset import(const Paths& data, const Paths& test = {}, ColumnChoice columns = {}) const {
        Sources sources{.columns = std::move(columns)};
        for (const auto& path : data) {
            sources.data.push_back(root / path);
        }
        for (const auto& path : test) {
            sources.test.push_back(root / path);
        }
        return readSources(sources, Context());
    }

    /// "stem:value" for each instance, sorted.
    template <class GetValue>
    static QString formatValues(const Dataset& dataset, GetValue getValue) {
        QStringList items;
        for (const Instance& instance : dataset.instances) {
            const std::filesystem::path path = instance.track.path.empty() ? toPath(instance.id) : instance.track.path;
            items << toText(path.stem()) + u':' + std::invoke(getValue, instance);
        }
        items.sort();
        return items.join(u' ');
    }

    static QString formatLabels(const Dataset& dataset) { return formatValues(dataset, &Instance::label); }

    static QString formatColumn(const Dataset& dataset, const QString& name) {
        const std::optional<size_t> column = dataset.column(name);
        return column ? formatValues(dataset, [&](const Instance& one) { return one.fields[*column]; }) : "none";
    }

    Scratch root;
};

} // namespace bellbird::test
