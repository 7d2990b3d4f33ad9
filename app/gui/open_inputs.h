#pragma once

#include "app/gui/paths.h"

#include <QObject>

namespace bellbird::gui {

class RunLibrary;
class Workbench;

/// Records the files that the window reads, so that no save or export replaces one of them.
class OpenInputs : public QObject {
public:
    /// `workbench` and `library` outlive it.
    OpenInputs(Workbench& workbench, const RunLibrary& library, QObject* parent);

    /// True for the open data, the data of a sweep or a listed run, what Live has classified, and opened models and
    /// runs. An opened experiment file can be saved again.
    bool contains(const std::filesystem::path& file) const;

private:
    const Workbench& workbench_;
    const RunLibrary& library_;
    /// What was opened and did not become the collection.
    Paths openedPaths_;
    Paths classifiedPaths_;
};

} // namespace bellbird::gui
