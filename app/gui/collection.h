#pragma once

#include "app/gui/paths.h"
#include "core/audit/audit.h"
#include "core/audit/grouping.h"
#include "core/cache/cache.h"
#include "core/import/sources.h"

namespace bellbird {
struct Cell;
}

namespace bellbird::gui {

/// Surveyed data, with what the pages need to show it. Immutable.
struct Collection {
    /// Slow: for a worker thread. Loose songs and ambiguous data are only listed, since they are not adopted.
    Collection(Sources where, const Cache& cache, const Context& context);
    /// The same data under other edits. It opens no file.
    Collection(const Collection& other, Edits edits);

    Sources sources;
    /// All that the sources list, usable or not, before any edit. Edited collections share it.
    std::shared_ptr<const Dataset> listed;
    std::vector<QString> listedClasses;
    /// Its rows in the order that `Edits` keeps, so that the two can be walked together, with no search for each row.
    std::vector<size_t> rowsByKey;
    /// The usable instances that are not excluded. A run uses those of them that have a label.
    Dataset dataset;
    /// The row in `listed` of each of its instances, ascending.
    std::vector<size_t> listedRows;
    /// Their members are rows of `listed`.
    std::vector<Finding> findings;
    /// Of the instances that a run uses.
    Grouping grouping;
    /// Instances of `dataset` without a label; 0 if no instance has one.
    size_t unlabelledCount = 0;
    std::vector<ClassCount> classCounts;
    std::vector<QString> classes;

    QString title() const;
    /// "1,000 tracks · 10 classes · 8:20:00".
    QString summary() const;
    bool hasTracks() const { return hasTracks_; }
    /// Several recordings of which nothing else is known: something to classify, and not to learn from.
    bool isLooseSongs() const;
    Cell classCell(const QString& label) const;
    /// One for each row of `listed`.
    std::vector<Edit> editsByRow(const Edits& edits) const;

private:
    void derive();

    bool hasTracks_ = false;
};

using SharedCollection = std::shared_ptr<const Collection>;

} // namespace bellbird::gui
