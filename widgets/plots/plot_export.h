#pragma once

#include <filesystem>

class QwtPlot;

namespace bellbird {

/// Writes what the plot shows as SVG, PDF or PNG, by the suffix. Throws FileError.
void exportPlot(QwtPlot& plot, const std::filesystem::path& path);
void askToExport(QwtPlot& plot);

} // namespace bellbird
