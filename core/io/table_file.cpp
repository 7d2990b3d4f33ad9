#include "core/io/table_file.h"

#include "core/dataset/numbers.h"
#include "core/io/numpy/npy_reader.h"
#include "core/io/somlib/somlib_files.h"
#include "core/io/table_parser.h"
#include "core/io/table_text.h"

#include <algorithm>

namespace bellbird {

namespace {

bool isArffLine(std::string_view line) {
    const std::string_view word = takeWord(line);
    return std::ranges::any_of(std::array{"@relation", "@attribute"}, [&](std::string_view keyword) {
        return QByteArrayView(word).compare(keyword, Qt::CaseInsensitive) == 0;
    });
}

bool isLibSvmLine(std::string_view line) {
    const std::string_view label = takeWord(line);
    const std::string_view pair = takeWord(line);
    const size_t colon = pair.find(':');
    return parseNumber(label.substr(0, label.find(','))) && !label.ends_with(',') && colon != std::string_view::npos &&
           (pair.starts_with("qid:") || (parseCount(pair.substr(0, colon)) && parseNumber(pair.substr(colon + 1))));
}

} // namespace

TableFormat formatOfText(std::string_view preview) {
    // Stray lines above a header are for the format's own reader to name.
    constexpr size_t mostStrayLines = 5;
    bool mayBeLibSvm = true;
    for (size_t stray = 0; !preview.empty() && stray <= mostStrayLines;) {
        const std::string_view line = takeLine(preview);
        if (isArffLine(line)) {
            return TableFormat::Arff;
        }
        if (SomLibHeader::isHeaderLine(line) && line.find_first_of(",;") == std::string_view::npos) {
            return TableFormat::SomLib;
        }
        if (mayBeLibSvm && isLibSvmLine(line)) {
            return TableFormat::LibSvm;
        }
        // A libsvm row of zeros is its label alone.
        if (!line.empty() && !line.starts_with('%') && !line.starts_with('#') && !parseNumber(line)) {
            mayBeLibSvm = false;
            ++stray;
        }
    }
    return TableFormat::Csv;
}

TableFile readTable(const std::filesystem::path& path, const Context& context) {
    const std::unique_ptr<TextReader> text = openTableText(path);
    if (!text) {
        return readNpy(path, context);
    }
    TextReader& reader = *text;
    switch (formatOfText(reader.preview())) {
    case TableFormat::Arff: return readArff(reader, context);
    case TableFormat::SomLib: return readSomLib(reader, context);
    case TableFormat::LibSvm: return readLibSvm(reader, context);
    case TableFormat::Csv:
    case TableFormat::NumPy: break;
    }
    return readCsv(reader, context);
}

} // namespace bellbird
