#pragma once

#include "core/audit/grouping.h"
#include "core/base/parameters.h"

namespace bellbird {

// The settings of an evaluation, which every method has.

inline constexpr size_t mostFolds = 1000;

enum class Protocol : uint8_t { CrossValidation, Split, FullData };

enum class FullDataProtocol : uint8_t { Offered, NotOffered };

ParameterTable evaluationParameters(FullDataProtocol fullData = FullDataProtocol::Offered);
/// The number of random folds, which `folds=auto` uses if the dataset has none of its own; empty for `folds=COLUMN`.
std::optional<size_t> getRandomFoldCount(const Settings& settings);
/// The column of `folds=COLUMN`.
std::optional<QString> getFoldColumn(const Settings& settings);

GroupRule groupRuleOf(const Settings& settings);

} // namespace bellbird
