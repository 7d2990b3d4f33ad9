#include "core/io/table_parser.h"

#include "core/base/parallel.h"

namespace bellbird {

namespace {

std::vector<TextPiece> readBatch(TextReader& reader, const PieceTest& mayEnd) {
    constexpr size_t piecesAtOnce = 16;
    std::vector<TextPiece> batch;
    while (batch.size() < piecesAtOnce && reader.line()) {
        batch.push_back(reader.nextPiece(mayEnd));
    }
    return batch;
}

/// Turns a piece's own numbers for a column's texts into the file's.
void mergeTexts(const TextIndex& own, size_t column, RowBlock& block, TextIndex& all) {
    std::vector<double> numbers;
    for (const std::string* text : own.texts()) {
        numbers.push_back(static_cast<double>(all.add(*text)));
    }
    for (size_t row = 0; row < block.rows(); ++row) {
        if (double* cell = block.stored(row, column); cell && !isMissing(*cell)) {
            *cell = numbers[static_cast<size_t>(*cell)];
        }
    }
}

} // namespace

QString cited(std::string_view text) {
    constexpr qsizetype longest = 60;
    const QString start = QString::fromUtf8(text.substr(0, 8 * longest));
    return u'"' + (start.size() > longest ? start.left(longest) + u'…' : start) + u'"';
}

void requireColumnCount(size_t columns) {
    if (columns > mostColumns) {
        throw BadLine(Text::tr("this makes %1 columns, and the limit is %2").arg(columns).arg(mostColumns));
    }
}

size_t TextIndex::add(std::string_view text) {
    if (const auto known = find(text)) {
        return *known;
    }
    texts_.push_back(&numbers_.emplace(text, texts_.size()).first->first);
    return texts_.size() - 1;
}

std::optional<size_t> TextIndex::find(std::string_view text) const {
    const auto found = numbers_.find(text);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

void forEachPiece(TextReader& reader, const std::function<std::function<void()>(const TextPiece&)>& work,
                  const Context& context, const PieceTest& mayEnd) {
    double reported = 0;
    for (std::vector<TextPiece> batch = readBatch(reader, mayEnd); !batch.empty();) {
        context.advance(reader.progress() - reported);
        reported = reader.progress();
        std::vector<TextPiece> next;
        std::vector<std::function<void()>> endings(batch.size() + 1, [] {});
        parallelFor(endings.size(), [&](size_t task) {
            // The first task reads ahead, so it ends last.
            std::function<void()>& ending = endings[task == 0 ? batch.size() : task - 1];
            try {
                if (task == 0) {
                    next = readBatch(reader, mayEnd);
                } else {
                    ending = work(batch[task - 1]);
                }
            } catch (const FileError& error) {
                ending = [problem = error.problem()] { throw FileError(problem); };
            }
        });
        for (const auto& ending : endings) {
            ending();
        }
        batch = std::move(next);
    }
}

std::vector<RowBlock> parseRows(TextReader& reader, std::vector<Attribute>& attributes,
                                const std::function<void(const TextPiece&, ParsedRows&)>& parse, const Context& context,
                                const PieceTest& mayEnd) {
    std::vector<RowBlock> blocks;
    std::map<size_t, TextIndex> texts;
    const auto adopt = [&](ParsedRows& rows) {
        for (const auto& [column, own] : rows.textsByColumn) {
            const auto [all, isNew] = texts.try_emplace(column);
            if (isNew) {
                for (const QString& label : std::exchange(attributes[column].labels, {})) {
                    all->second.add(label.toStdString());
                }
            }
            mergeTexts(own, column, rows.block, all->second);
        }
        blocks.push_back(std::move(rows.block));
    };
    const auto work = [&](const TextPiece& piece) -> std::function<void()> {
        auto rows = std::make_shared<ParsedRows>();
        rows->block.reserve(piece.text.size() / 4);
        parse(piece, *rows);
        rows->block.shrink();
        return [&adopt, rows] { adopt(*rows); };
    };
    forEachPiece(reader, work, context, mayEnd);
    for (const auto& [column, all] : texts) {
        for (const std::string* text : all.texts()) {
            attributes[column].labels.push_back(QString::fromStdString(*text));
        }
    }
    return blocks;
}

void forEachLine(const TextPiece& piece, const std::filesystem::path& path,
                 const std::function<void(std::string_view)>& parse) {
    size_t number = piece.firstLine;
    try {
        for (std::string_view rest = piece.text; !rest.empty(); ++number) {
            if (const std::string_view line = takeLine(rest); !line.empty()) {
                parse(line);
            }
        }
    } catch (const BadLine& error) {
        throw FileError(path, number, error.message());
    }
}

} // namespace bellbird
