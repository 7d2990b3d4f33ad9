#pragma once

#include "core/dataset/feature_table.h"
#include "core/io/text_file.h"

namespace bellbird {

struct ArffHeader {
    QString relation;
    std::vector<Attribute> attributes;
};

/// Reads up to and including the line "@data". Throws FileError.
ArffHeader readArffHeader(TextReader& reader);

std::string arffHeaderText(const QString& relation, std::span<const Attribute> attributes);

} // namespace bellbird
