#pragma once

#include <QString>

#include <filesystem>

namespace bellbird {

/// The translation context of every message that core and the command line show.
class Text {
public:
    static QString tr(const char* source, const char* disambiguation = nullptr, int count = -1);
};

/// Paths stay bytes, so that files with names in any encoding open; text is only for showing them.
QString toText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);

/// "62.8 %" for 0.628, in the user's locale.
QString percentText(double fraction);
/// "3:07" or "1:02:07".
QString clockText(double seconds);

} // namespace bellbird
