#include "core/import/collection.h"

#include "core/base/indices.h"
#include "core/dataset/column_roles.h"
#include "core/dataset/labels.h"
#include "core/dataset/numbers.h"
#include "core/io/text_file.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

FileAlignment::Role describeRole(const FeatureTable& table, std::optional<size_t> chosen,
                                 std::vector<size_t> candidates) {
    if (chosen && !std::ranges::contains(candidates, *chosen)) {
        candidates.insert(std::ranges::lower_bound(candidates, *chosen), *chosen);
    }
    FileAlignment::Role role{.chosen = chosen ? table.attribute(*chosen).name : QString()};
    for (const size_t column : candidates) {
        role.candidates.push_back(table.attribute(column).name);
    }
    return role;
}

/// Whether a setting might name the column for groups or folds. A field for each of many columns would not fit.
bool isField(const FeatureTable& table, TableFormat format, size_t column, const ColumnChoice& choice) {
    constexpr size_t mostPlainFields = 32;
    const Attribute& attribute = table.attribute(column);
    const NameMeaning::Kind kind = meaningOf(table, format, column).kind;
    if (kind == NameMeaning::Kind::Group && choice.group == QString()) {
        return false;
    }
    const bool isText = attribute.type == Attribute::Type::String ||
                        (attribute.type == Attribute::Type::Nominal && table.columns() <= mostPlainFields);
    return isText || kind != NameMeaning::Kind::Nothing || containsName(choice.ignored, attribute.name);
}

std::vector<Instance> instancesOf(const FeatureTable& table, const ColumnRoles& roles, std::span<const size_t> fields) {
    std::vector<Instance> instances(table.rows());
    for (size_t row = 0; row < instances.size(); ++row) {
        Instance& instance = instances[row];
        instance.id = roles.id ? table.text(row, *roles.id) : QString();
        if (instance.id.isEmpty()) {
            instance.id = QString::number(row + 1);
        }
        instance.label = roles.label ? table.text(row, *roles.label) : QString();
        instance.weight = table.weight(row);
        for (const size_t column : fields) {
            instance.fields.push_back(table.text(row, column));
        }
    }
    return instances;
}

/// A spreadsheet's last row of sums is no track, and without a label it is left out.
void unlabelTotal(std::vector<Instance>& instances) {
    Instance& last = instances.back();
    if ((nameKey(last.label) == u"total" || nameKey(last.id) == u"total") &&
        std::ranges::count(instances, last.label, &Instance::label) == 1) {
        last.label.clear();
    }
}

fs::path lyricsBeside(const fs::path& track) {
    for (const char* suffix : {".txt", ".lrc", ".lyrics", ".TXT", ".LRC"}) {
        fs::path file = fs::path(track).replace_extension(suffix);
        if (std::error_code absent; file != track && fs::is_regular_file(file, absent)) {
            return file;
        }
    }
    return {};
}

QString readLyrics(const fs::path& path) {
    constexpr size_t limitMegabytes = 4;
    static const QRegularExpression timeOrTag(R"(\[\w+:[^\]\n]*\])");
    return QString::fromStdString(readTextFile(path, limitMegabytes)).remove(timeOrTag).trimmed();
}

void addLyrics(Dataset& tracks) {
    const size_t column = tracks.column("lyrics").value_or(tracks.columns.size());
    for (Instance& instance : tracks.instances) {
        instance.track.lyrics = lyricsBeside(instance.track.path);
        if (!instance.track.lyrics.empty() && column == tracks.columns.size()) {
            tracks.columns.emplace_back("lyrics");
        }
    }
    for (Instance& instance : tracks.instances) {
        instance.fields.resize(tracks.columns.size());
        try {
            if (!instance.track.lyrics.empty() && instance.fields[column].isEmpty()) {
                instance.fields[column] = readLyrics(instance.track.lyrics);
            }
        } catch (const FileError& error) {
            tracks.problems.push_back(error.problem());
        }
    }
}

std::optional<std::vector<double>> asNumbers(std::span<const QString> texts, DecimalMark mark) {
    std::vector<double> numbers;
    for (const QString& text : texts) {
        const std::string cell = text.toStdString();
        const std::optional<double> number = meansMissing(cell) ? missingValue : parseCellNumber(cell, mark);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

QString withoutSuffixes(const QString& name) {
    static const QRegularExpression suffixes(R"((?<=.)(\.[A-Za-z]\w*)+$)");
    return QString(name).remove(suffixes);
}

} // namespace

Collection collectionOfTable(const fs::path& path, TableFile file, const QString& subspace, const ColumnChoice& choice,
                             const QSet<QString>& knownClasses) {
    if (file.table.rows() == 0) {
        throw FileError(path, Text::tr("it has no rows"));
    }
    const auto table = std::make_shared<const FeatureTable>(std::move(file.table));
    const ColumnRoles roles = findRoles(*table, file.format, choice, knownClasses);
    Dataset dataset{.problems = std::move(file.problems)};
    std::vector<size_t> further;
    std::vector<size_t> fields;
    for (size_t column = 0; column < table->columns(); ++column) {
        if (column != roles.label && column != roles.id && column != roles.labelCodes) {
            further.push_back(column);
        }
        if (column == roles.group ||
            (column != roles.label && column != roles.id && isField(*table, file.format, column, choice))) {
            fields.push_back(column);
            dataset.columns.push_back(table->attribute(column).name);
        }
    }
    dataset.instances = instancesOf(*table, roles, fields);
    unlabelTotal(dataset.instances);
    std::vector<size_t> rows = indicesBelow(table->rows());
    dataset.subspaces.emplace_back(subspace, table, std::move(further), std::move(rows));

    const std::vector<size_t> candidates = roleCandidates(*table, file.format);
    dataset.files.push_back({.path = path,
                             .format = file.format,
                             .table = table,
                             .subspace = subspace,
                             .rows = table->rows(),
                             .label = describeRole(*table, roles.label, candidates),
                             .id = describeRole(*table, roles.id, candidates),
                             .group = describeRole(*table, roles.group, candidates),
                             .matched = table->rows()});
    dataset.groupColumn = dataset.files.front().group.chosen;
    if (roles.labelIsGuessed && file.format != TableFormat::Arff) {
        dataset.notes.push_back(Text::tr("%1 has no column named \"label\" or \"class\", so \"%2\" gives the classes.")
                                    .arg(toText(path.filename()), dataset.files.front().label.chosen));
    }
    return {path, std::move(dataset), roles.id.has_value()};
}

void addMetadata(Dataset& tracks) {
    addLyrics(tracks);
    if (tracks.columns.empty()) {
        return;
    }
    std::vector<Attribute> attributes;
    std::ranges::transform(tracks.columns, std::back_inserter(attributes),
                           [](const QString& name) { return Attribute{name}; });
    FeatureTable table(std::move(attributes));
    const std::vector<double> blank(table.columns());
    for (size_t row = 0; row < tracks.instances.size(); ++row) {
        table.addRow({blank});
    }
    for (size_t column = 0; column < table.columns(); ++column) {
        std::vector<QString> texts;
        texts.reserve(tracks.instances.size());
        for (const Instance& instance : tracks.instances) {
            texts.push_back(instance.fields[column]);
        }
        if (const auto numbers =
                asNumbers(texts, DecimalMark::Point).or_else([&] { return asNumbers(texts, DecimalMark::Comma); })) {
            table.setColumn(column, table.attribute(column), *numbers);
        } else {
            setLabelColumn(table, column, texts);
        }
    }
    tracks.subspaces.emplace_back("metadata", std::move(table));
}

std::vector<QString> subspaceNames(std::span<const fs::path> files) {
    const std::array<std::function<QString(const fs::path&)>, 4> forms{
        [](const fs::path& file) { return withoutSuffixes(toText(file.filename())); },
        [](const fs::path& file) { return toText(uncompressedName(file).stem()); },
        [](const fs::path& file) { return toText(uncompressedName(file).filename()); },
        [](const fs::path& file) { return toText(file.parent_path().filename() / uncompressedName(file).filename()); }};
    std::vector<QString> names;
    for (const fs::path& file : files) {
        names.push_back(forms.front()(file) + u'-' + QString::number(names.size() + 1));
    }
    // A shorter form replaces a longer one wherever no other file has it.
    for (const auto& nameOf : std::views::reverse(forms)) {
        std::vector<QString> candidates(files.size());
        std::ranges::transform(files, candidates.begin(), nameOf);
        QHash<QString, size_t> uses;
        for (const QString& name : candidates) {
            ++uses[comparable(name)];
        }
        for (size_t index = 0; index < files.size(); ++index) {
            if (uses.value(comparable(candidates[index])) == 1) {
                names[index] = candidates[index];
            }
        }
    }
    return names;
}

} // namespace bellbird
