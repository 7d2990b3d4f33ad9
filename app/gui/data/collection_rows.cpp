#include "app/gui/data/collection_rows.h"

#include "app/gui/data/editor.h"
#include "app/gui/workbench.h"

#include <QLocale>

namespace bellbird::gui {

namespace {

struct Column {
    QString header;
    std::function<Cell(const Instance&, const Edit&)> cell;
};

Cell stateCell(const Instance& instance, const Edit& edit) {
    const Health& health = instance.track.health;
    if (edit.excluded) {
        return {Text::tr("excluded")};
    }
    if (!health.isUsable()) {
        return {.text = Text::tr("unusable"), .help = health.problem};
    }
    if (edit.label) {
        return {instance.label.isEmpty() ? Text::tr("had no label") : Text::tr("was %1").arg(instance.label)};
    }
    return {};
}

std::vector<Column> columnsOf(const Workbench& workbench) {
    const Collection& collection = *workbench.collection();
    std::vector<Column> columns{{collection.hasTracks() ? Text::tr("Track") : Text::tr("ID"),
                                 [](const Instance& one, const Edit& /*edit*/) { return Cell{one.id}; }},
                                {Text::tr("Class"),
                                 [&workbench](const Instance& one, const Edit& edit) {
                                     return workbench.collection()->classCell(edit.label.value_or(one.label));
                                 }},
                                {Text::tr("State"), stateCell}};
    const auto add = [&](const QString& header, auto cell) {
        columns.emplace_back(header, [cell](const Instance& one, const Edit& /*edit*/) { return cell(one); });
    };
    if (std::ranges::any_of(collection.listed->instances, &Instance::forTesting)) {
        add(Text::tr("Part"),
            [](const Instance& one) { return Cell{one.forTesting ? Text::tr("test") : Text::tr("training")}; });
    }
    const auto addCredit = [&](const QString& header, const QString& columnName, QString TrackCredit::* member) {
        const auto hasValue = [member](const Instance& one) { return !(one.track.credit.*member).isEmpty(); };
        if (!collection.listed->column(columnName) && std::ranges::any_of(collection.listed->instances, hasValue)) {
            add(header, [member](const Instance& one) { return Cell{one.track.credit.*member}; });
        }
    };
    addCredit(Text::tr("Artist"), "artist", &TrackCredit::artist);
    addCredit(Text::tr("Title"), "title", &TrackCredit::title);
    for (size_t field = 0; const QString& name : collection.listed->columns) {
        add(name, [at = field++](const Instance& one) { return Cell{one.fields[at]}; });
    }
    if (collection.hasTracks()) {
        add(Text::tr("Format"),
            [](const Instance& one) { return Cell{one.track.health.isUsable() ? formatText(one.track) : QString()}; });
        add(Text::tr("Length"), [](const Instance& one) {
            return one.track.health.isUsable() ? Cell{clockText(one.track.seconds), one.track.seconds} : Cell{{}, NAN};
        });
    }
    return columns;
}

Cell featureCell(const FeaturePlace& feature, size_t row) {
    const double value = feature.subspace->value(row, feature.index);
    const Attribute& attribute = feature.attribute();
    return attribute.type == Attribute::Type::Numeric ? Cell{{}, value} : Cell{attribute.text(value)};
}

} // namespace

QString formatText(const Track& track) {
    const AudioFormat& format = track.format;
    return track.isMidi ? "MIDI"
                        : Text::tr("%1, %2 kHz, %n channel(s)", nullptr, format.channels)
                              .arg(format.codec, QLocale().toString(format.sampleRate / 1000.0));
}

bool isAudible(const Track& track) {
    return track.medium() == Medium::Audio && track.health.isUsable();
}

Rows classRows(const Collection& collection) {
    std::vector<std::vector<Cell>> cells;
    cells.reserve(collection.classCounts.size());
    for (const auto& [name, count] : collection.classCounts) {
        cells.push_back({Cell::ofClass(name, cells.size()), Cell::count(count)});
    }
    return Rows::of({Text::tr("Class"), collection.hasTracks() ? Text::tr("Tracks") : Text::tr("Rows")}, cells);
}

Rows trackRows(const SharedCollection& collection) {
    return {{Text::tr("Track"), Text::tr("Class")},
            collection ? collection->dataset.instances.size() : 0,
            [collection](size_t index, size_t field) {
                const Instance& instance = collection->dataset.instances[index];
                return field == 0 ? Cell{.text = instance.track.credit.formatName(toText(instance.track.path.stem())),
                                         .help = instance.id}
                                  : collection->classCell(instance.label);
            }};
}

Rows instanceRows(const Workbench& workbench, const Editor& editor, std::vector<size_t> rows) {
    const std::shared_ptr<const Dataset> listed = workbench.collection()->listed;
    const std::vector<Column> columns = columnsOf(workbench);
    const auto features = workbench.collection()->hasTracks() ? std::vector<FeaturePlace>() : featuresOf(*listed);
    Rows made{{}, rows.size()};
    std::ranges::transform(columns, std::back_inserter(made.headers), &Column::header);
    for (const FeaturePlace& feature : features) {
        made.headers << feature.attribute().name;
    }
    made.cell = [&editor, listed, columns, features, shown = std::move(rows)](size_t index, size_t column) {
        const Instance& instance = listed->instances[shown[index]];
        const Edit edit = editor.editOf(shown[index]);
        Cell cell = column < columns.size() ? columns[column].cell(instance, edit)
                                            : featureCell(features[column - columns.size()], shown[index]);
        cell.dimmed = edit.excluded || !instance.track.health.isUsable();
        return cell;
    };
    return made;
}

std::vector<FeaturePlace> featuresOf(const Dataset& dataset) {
    std::vector<FeaturePlace> features;
    for (const Subspace& subspace : dataset.subspaces) {
        for (size_t index = 0; index < subspace.width(); ++index) {
            features.push_back({&subspace, index});
        }
    }
    return features;
}

} // namespace bellbird::gui
