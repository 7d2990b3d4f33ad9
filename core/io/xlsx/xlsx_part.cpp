#include "core/io/xlsx/xlsx_part.h"

#include "core/base/error.h"

#include <QBuffer>
#include <QRegularExpression>

namespace bellbird {

namespace {

/// Resolves "_x000D_", the escape for characters that XML cannot hold.
QString unescapeCharacters(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text;
    }
    QString result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        result += text.mid(end, match.capturedStart() - end) + QChar(match.captured(1).toUShort(nullptr, 16));
        end = match.capturedEnd();
    }
    return result + text.mid(end);
}

} // namespace

void forEachElement(ZipArchive& archive, const QString& name, const std::function<void(QXmlStreamReader&)>& visit) {
    constexpr size_t limitMegabytes = 1024;
    QByteArray content = archive.readEntry(name, limitMegabytes);
    // From a device the parser decodes block by block, and from an array all at once.
    QBuffer buffer(&content);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            visit(xml);
        }
    }
    if (xml.hasError()) {
        throw FileError(archive.path(), Text::tr("part \"%1\": %2").arg(name, xml.errorString()));
    }
}

QString readRichText(QXmlStreamReader& xml) {
    QString text;
    for (size_t depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return unescapeCharacters(text);
}

} // namespace bellbird
