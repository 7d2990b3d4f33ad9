#pragma once

#include "core/experiment/experiment.h"

namespace bellbird {

/// The preset that the window starts with. It suits audio, MIDI and tables.
Preset getDefaultPreset();

/// The defaults of `preset`, with each evaluation setting of `previous` that the preset accepts.
Settings keepEvaluationSettings(const Preset& preset, const Settings& previous);

} // namespace bellbird
