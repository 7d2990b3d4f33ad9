#pragma once

#include "core/io/xlsx/zip_archive.h"

#include <QXmlStreamReader>

#include <functional>

namespace bellbird {

/// Calls `visit` at each start element of the XML part `name`. It may read on to the element's end, and report an
/// error with `raiseError`. Throws FileError.
void forEachElement(ZipArchive& archive, const QString& name, const std::function<void(QXmlStreamReader&)>& visit);

/// Reads the current `si` or `is` element: its text runs, without phonetic hints.
QString readRichText(QXmlStreamReader& xml);

} // namespace bellbird
