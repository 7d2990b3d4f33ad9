#include "core/methods/row_answers.h"

#include "core/io/csv/empty_rows.h"

#include <algorithm>

namespace bellbird {

namespace {

/// All the rows of a feature file.
struct FileRows {
    const FileAlignment* file = nullptr;
    std::vector<bool> isEmpty;

    /// The reader skips empty rows in some tables, and reads them as missing values in the others.
    bool skipsEmptyRows() const { return file->rows < isEmpty.size(); }
    bool isSkipped(size_t row) const { return skipsEmptyRows() && isEmpty[row]; }
    bool hasIds() const { return !file->id.chosen.isEmpty(); }

    /// The index in the file of each row that was read.
    std::vector<size_t> listReadRows() const {
        std::vector<size_t> rows;
        for (size_t row = 0; row < isEmpty.size(); ++row) {
            if (!isSkipped(row)) {
                rows.push_back(row);
            }
        }
        return rows;
    }

    Answer createEmptyAnswer(size_t row) const {
        return {.path = file->path,
                .problem = Text::tr("row %1 has no values").arg(row + 1),
                .id = QString::number(row + 1)};
    }
};

FileRows readFileRows(const FileAlignment& file, const Context& context) {
    FileRows rows{&file,
                  file.format == TableFormat::Csv ? findEmptyRows(file.path, context) : std::vector<bool>(file.rows)};
    if (rows.listReadRows().size() != file.rows) {
        throw FileError(file.path, Text::tr("the file changed during the run"));
    }
    return rows;
}

/// Appends an answer for each row of the file. `answers` has one for each row that was read.
void appendFileAnswers(const FileRows& rows, std::span<Answer> answers, std::span<const FileRows> joinedFiles,
                       std::vector<Answer>& aligned) {
    const FeatureTable& table = *rows.file->table;
    const std::optional<size_t> idColumn = rows.hasIds() ? table.column(rows.file->id.chosen) : std::nullopt;
    const bool hasJoinedIds = std::ranges::any_of(joinedFiles, &FileRows::hasIds);
    size_t tableRow = 0;
    for (size_t row = 0; row < rows.isEmpty.size(); ++row) {
        // A joined file can supply the values of a row that was read.
        if (rows.isSkipped(row) || (rows.isEmpty[row] && joinedFiles.empty())) {
            aligned.push_back(rows.createEmptyAnswer(row));
        } else {
            Answer& answer = aligned.emplace_back(std::move(answers[tableRow]));
            answer.path = rows.file->path;
            if (idColumn ? table.text(tableRow, *idColumn).isEmpty() : !hasJoinedIds) {
                answer.id = QString::number(row + 1);
            }
        }
        tableRow += rows.isSkipped(row) ? 0 : 1;
    }
}

void appendSkippedRows(const FileRows& rows, std::vector<Answer>& answers) {
    for (size_t row = 0; row < rows.isEmpty.size(); ++row) {
        if (rows.isSkipped(row)) {
            answers.push_back(rows.createEmptyAnswer(row));
        }
    }
}

void requireSameRowOrder(const FileRows& first, const FileRows& joined) {
    if (first.file->rows == joined.file->rows && first.listReadRows() != joined.listReadRows()) {
        throw FileError(joined.file->path,
                        Text::tr("it is joined to %1 by row order, but their empty rows are at different positions")
                            .arg(toText(first.file->path)));
    }
}

} // namespace

std::vector<Answer> alignWithFileRows(std::vector<Answer> answers, const Dataset& dataset, const Context& context) {
    // The instances follow the rows of the files that are stacked in the first subspace.
    std::vector<FileRows> stackedFiles;
    std::vector<FileRows> joinedFiles;
    size_t stackedRowCount = 0;
    for (const FileAlignment& file : dataset.files) {
        const bool isStacked = file.subspace == dataset.files.front().subspace;
        (isStacked ? stackedFiles : joinedFiles).push_back(readFileRows(file, context.part(0)));
        stackedRowCount += isStacked ? file.rows : 0;
    }
    std::vector<Answer> aligned;
    if (dataset.isAll(Medium::None) && stackedRowCount == answers.size()) {
        size_t offset = 0;
        for (const FileRows& rows : stackedFiles) {
            appendFileAnswers(rows, std::span(answers).subspan(offset, rows.file->rows), joinedFiles, aligned);
            offset += rows.file->rows;
        }
    } else { // A join by ID has selected or reordered the rows.
        aligned = std::move(answers);
        for (const FileRows& rows : stackedFiles) {
            appendSkippedRows(rows, aligned);
        }
    }
    for (const FileRows& rows : joinedFiles) {
        if (rows.hasIds() && stackedFiles.front().hasIds()) {
            appendSkippedRows(rows, aligned);
        } else {
            requireSameRowOrder(stackedFiles.front(), rows);
        }
    }
    return aligned;
}

} // namespace bellbird
