#pragma once

#include "core/extract/feature_export.h"

// An export of features as a file, which is to `extract` what an experiment file is to `run`.
namespace bellbird {

void saveExtraction(const ExportRequest& request, const std::filesystem::path& path);
/// Relative paths in the file start at its folder.
ExportRequest loadExtraction(const std::filesystem::path& path);
bool isExtractionFile(const std::filesystem::path& path);

} // namespace bellbird
