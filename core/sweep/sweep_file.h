#pragma once

#include "core/sweep/sweep_result.h"

// A sweep's file is an experiment file with the fields `sweep` and `other_datasets` added.
namespace bellbird {

/// A single experiment is written as a plain experiment file.
void saveSweep(const Sweep& sweep, const std::filesystem::path& path);
/// Takes a plain experiment file too.
Sweep loadSweep(const std::filesystem::path& path);
bool isSweepFile(const std::filesystem::path& path);

/// The command line's JSON result less the runs themselves, which is also what a stored sweep holds.
Json sweepResultJson(const SweepResult& result);

/// A stored sweep is a folder with `sweep.json` and a stored run for each point; loading takes the folder or the file.
std::filesystem::path sweepFileIn(const std::filesystem::path& folder);
/// "point-07", with as many digits as the sweep needs.
std::filesystem::path pointFolder(const Sweep& sweep, size_t point);
void saveSweepResult(const SweepResult& result, const std::filesystem::path& file);
SweepResult loadSweepResult(const std::filesystem::path& path);
bool isStoredSweep(const std::filesystem::path& path);

} // namespace bellbird
