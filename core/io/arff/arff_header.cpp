#include "core/io/arff/arff_header.h"

#include "core/dataset/date_pattern.h"
#include "core/io/arff/arff_tokens.h"
#include "core/io/table_parser.h"

#include <QSet>

namespace bellbird {

namespace {

using Token = ArffTokens::Token;
using Type = Attribute::Type;

std::vector<QString> takeLabels(ArffTokens& tokens) {
    std::vector<QString> labels;
    QSet<QString> seen;
    for (Token token = tokens.take(); token.kind != Token::Kind::Close; token = tokens.take()) {
        if (!token.isValue()) {
            throw BadLine(Text::tr("the list of values must end with } on the same line"));
        }
        labels.push_back(QString::fromUtf8(token.text));
        if (seen.contains(labels.back())) {
            throw BadLine(Text::tr("the value %1 is declared twice; a value with spaces needs quotation marks")
                              .arg(cited(token.text)));
        }
        seen.insert(labels.back());
    }
    return labels;
}

Attribute takeAttribute(ArffTokens& tokens) {
    Attribute attribute{.name = QString::fromUtf8(tokens.take().text)};
    const Token type = tokens.take();
    if (type.kind == Token::Kind::Open) {
        attribute.type = Type::Nominal;
        attribute.labels = takeLabels(tokens);
    } else if (type.isKeyword("string") || type.isKeyword("relational")) {
        attribute.type = type.isKeyword("string") ? Type::String : Type::Relational;
        attribute.labels.emplace_back(); // what a sparse row means by leaving it out
    } else if (type.isKeyword("date")) {
        attribute.type = Type::Date;
        attribute.dateFormat = QString::fromUtf8(tokens.take().text);
        if (!DatePattern(attribute.dateFormat).isSupported()) {
            throw BadLine(Text::tr("the date format \"%1\" is not supported").arg(attribute.dateFormat));
        }
    } else if (!type.isKeyword("numeric") && !type.isKeyword("real") && !type.isKeyword("integer")) {
        throw BadLine(
            Text::tr("%1 is not a type of attribute; a name with spaces needs quotation marks").arg(cited(type.text)));
    }
    return attribute;
}

class HeaderParser {
public:
    /// Says whether the header has ended.
    bool parse(std::string_view line) {
        ArffTokens tokens(line);
        const Token keyword = tokens.take();
        if (keyword.isKeyword("@relation")) {
            header.relation = QString::fromUtf8(tokens.take().text);
        } else if (keyword.isKeyword("@attribute")) {
            declare(takeAttribute(tokens));
        } else if (keyword.isKeyword("@end") && nested_) {
            nested_ = false;
        } else if (keyword.isKeyword("@data")) {
            finish(tokens);
            return true;
        } else if (keyword.kind != Token::Kind::End) {
            throw BadLine(Text::tr("%1 stands where @relation, @attribute or @data should; comments begin with %")
                              .arg(cited(line)));
        }
        return false;
    }

    ArffHeader header;

private:
    void declare(Attribute attribute) {
        if (nested_ && attribute.type == Type::Relational) {
            throw BadLine(Text::tr("a relational attribute inside another is not supported"));
        }
        if (nested_) {
            header.attributes.back().inner.push_back(std::move(attribute));
            return;
        }
        if (names_.contains(attribute.name)) {
            throw BadLine(Text::tr("two columns are named \"%1\"").arg(attribute.name));
        }
        requireColumnCount(header.attributes.size() + 1);
        names_.insert(attribute.name);
        nested_ = attribute.type == Type::Relational;
        header.attributes.push_back(std::move(attribute));
    }

    void finish(ArffTokens& tokens) const {
        if (header.attributes.empty()) {
            throw BadLine(Text::tr("no attribute is declared above @data"));
        }
        if (nested_) {
            throw BadLine(Text::tr("the attribute \"%1\" lacks its @end").arg(header.attributes.back().name));
        }
        if (tokens.take().kind != Token::Kind::End) {
            throw BadLine(Text::tr("the rows must begin on the line below @data"));
        }
    }

    QSet<QString> names_;
    bool nested_ = false;
};

void appendDeclaration(std::string& text, const Attribute& attribute) {
    text += "@attribute ";
    appendArffToken(text, attribute.name.toStdString());
    switch (attribute.type) {
    case Type::Numeric: text += " numeric"; break;
    case Type::Nominal:
        text += " {";
        for (size_t label = 0; label < attribute.labels.size(); ++label) {
            text += label == 0 ? "" : ",";
            appendArffToken(text, attribute.labels[label].toStdString());
        }
        text += '}';
        break;
    case Type::String: text += " string"; break;
    case Type::Date:
        text += " date";
        if (!attribute.dateFormat.isEmpty()) {
            appendArffToken(text += ' ', attribute.dateFormat.toStdString());
        }
        break;
    case Type::Relational: text += " relational"; break;
    }
    text += '\n';
}

} // namespace

ArffHeader readArffHeader(TextReader& reader) {
    HeaderParser parser;
    try {
        while (const auto line = reader.line()) {
            const bool ended = parser.parse(*line);
            reader.skipLine();
            if (ended) {
                return std::move(parser.header);
            }
        }
    } catch (const BadLine& error) {
        throw FileError(reader.path(), reader.lineNumber(), error.message());
    }
    throw FileError(reader.path(), Text::tr("the file ends before the line @data"));
}

std::string arffHeaderText(const QString& relation, std::span<const Attribute> attributes) {
    std::string text = "@relation ";
    appendArffToken(text, relation.toStdString());
    text += "\n\n";
    for (const Attribute& attribute : attributes) {
        appendDeclaration(text, attribute);
        if (attribute.type == Type::Relational) {
            for (const Attribute& inner : attribute.inner) {
                appendDeclaration(text, inner);
            }
            appendArffToken(text += "@end ", attribute.name.toStdString());
            text += '\n';
        }
    }
    return text + "\n@data\n";
}

} // namespace bellbird
