#include "core/dataset/table_format.h"

#include <array>
#include <utility>

namespace bellbird {

namespace {

struct Names {
    TableFormat format;
    const char* title;
    const char* suffix;
};

constexpr auto names = std::to_array<Names>({{TableFormat::Arff, "ARFF", ".arff"},
                                             {TableFormat::SomLib, "SOMLib", ".vec"},
                                             {TableFormat::Csv, "CSV", ".csv"},
                                             {TableFormat::LibSvm, "libsvm", ".libsvm"},
                                             {TableFormat::NumPy, "NumPy", ".npy"}});

} // namespace

QString formatTitle(TableFormat format) {
    return names.at(std::to_underlying(format)).title;
}

QString formatId(TableFormat format) {
    return formatTitle(format).toLower();
}

std::optional<TableFormat> formatWithId(const QString& id) {
    for (const Names& entry : names) {
        if (entry.format != TableFormat::NumPy && formatId(entry.format) == id.toLower()) {
            return entry.format;
        }
    }
    return std::nullopt;
}

QString formatSuffix(TableFormat format) {
    return names.at(std::to_underlying(format)).suffix;
}

} // namespace bellbird
