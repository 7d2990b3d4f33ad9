#pragma once

#include "core/methods/pipeline.h"

namespace bellbird {

/// A track's path, or a row's ID.
QString nameOf(const Answer& answer);

/// CSV with a row for each answer: its name, label, whether that is unsure, each class's probability and any problem.
std::string answersCsv(std::span<const Answer> answers, std::span<const QString> classes);

} // namespace bellbird
