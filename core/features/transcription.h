#pragma once

#include "core/audio/mono_signal.h"
#include "core/audio/notes.h"
#include "core/base/context.h"

namespace bellbird {

/// The notes that sound in a recording, at the default tempo. Instruments are not told apart. The notes do not
/// depend on the recording's level or on the number of threads, and silence has none.
Notes transcribe(Signal signal, const Context& context = Context());

} // namespace bellbird
