#pragma once

#include "core/import/collection.h"

namespace bellbird {

/// Stacks tables that hold other tracks in the same columns, and joins the rest by ID: the result has the tracks
/// that all of them have, in the order of the first, and names the others among its problems. Of conflicting labels
/// the first stands. Throws FileError if two sources cannot be matched at all.
Dataset join(std::vector<Collection> collections);

/// Adds a problem for each message, but sums up those past a number that someone might read.
void addProblems(std::vector<Problem>& problems, const std::filesystem::path& path, std::span<const QString> messages);

} // namespace bellbird
