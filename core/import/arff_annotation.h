#pragma once

#include "core/base/context.h"
#include "core/io/text_file.h"

namespace bellbird {

/// An ARFF file that has a string attribute and no numeric feature may be an annotation table. Returns a reader of
/// its rows as CSV, or null for any other ARFF file. `reader` is at the start of the file.
std::unique_ptr<TextReader> openArffAnnotation(TextReader& reader, const Context& context);

} // namespace bellbird
