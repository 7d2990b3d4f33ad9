#include "core/import/screening.h"

#include "core/dataset/column_roles.h"
#include "core/import/restatement.h"

#include <QStringList>

#include <algorithm>

namespace bellbird {

namespace {

using Kind = NameMeaning::Kind;
using Type = Attribute::Type;

bool hasValues(const Subspace& subspace, size_t feature) {
    for (size_t row = 0; row < subspace.instances(); ++row) {
        if (!isMissing(subspace.value(row, feature))) {
            return true;
        }
    }
    return false;
}

/// Titles and the like, which say nothing of another track.
bool hardlyRepeats(const Subspace& subspace, size_t feature) {
    constexpr size_t fewRows = 20;
    const size_t labels = subspace.attribute(feature).labels.size();
    if (labels < fewRows && subspace.instances() >= 2 * fewRows) {
        return false;
    }
    std::vector<bool> seen(labels);
    size_t filled = 0;
    for (size_t row = 0; row < subspace.instances(); ++row) {
        if (const double value = subspace.value(row, feature); !isMissing(value)) {
            seen[static_cast<size_t>(value)] = true;
            ++filled;
        }
    }
    return filled > 3 && 10 * static_cast<size_t>(std::ranges::count(seen, true)) > 9 * filled;
}

/// Screens the columns of one source.
class Screen {
public:
    Screen(const Dataset& dataset, const Restatements& restatements, const Subspace& columns, ColumnChoice choice)
        : dataset_(dataset), restatements_(restatements), columns_(columns), choice_(std::move(choice)) {
        const auto file = std::ranges::find(dataset.files, columns.name(), &FileAlignment::subspace);
        if (file == dataset.files.end()) {
            return;
        }
        format_ = file->format;
        for (size_t column = 0; column < file->table->columns(); ++column) {
            if (const Kind kind = meaningOf(*file->table, file->format, column).kind; kind != Kind::Nothing) {
                kinds_.emplace(file->table->attribute(column).name, kind);
            }
        }
    }

    /// Why the column is no feature; empty if it is one.
    QString objection(size_t column) const {
        const Attribute& attribute = columns_.attribute(column);
        if (containsName(choice_.ignored, attribute.name)) {
            return Text::tr("set aside");
        }
        if (comparable(attribute.name) == originalLabelColumn) {
            return Text::tr("the labels from before an edit");
        }
        if (attribute.type == Type::Relational) {
            return Text::tr("relational");
        }
        if (!hasValues(columns_, column)) {
            return Text::tr("has no values");
        }
        if (containsName(choice_.included, attribute.name) ||
            (format_ == TableFormat::SomLib && attribute.isQuantity())) {
            return {};
        }
        if (!dataset_.groupColumn.isEmpty() && comparable(attribute.name) == comparable(dataset_.groupColumn)) {
            return Text::tr("is the group");
        }
        const QString byName = objectionToName(attribute.name);
        return byName.isEmpty() ? objectionToValues(column) : byName;
    }

    bool isText(size_t column) const {
        const Attribute& attribute = columns_.attribute(column);
        if (attribute.type != Type::Nominal) {
            return attribute.type == Type::String;
        }
        return format_ != TableFormat::Arff && (holdsWords(attribute) || hardlyRepeats(columns_, column));
    }

private:
    QString objectionToName(const QString& name) const {
        const auto found = kinds_.find(name);
        const Kind ofFile = found == kinds_.end() ? Kind::Nothing : found->second;
        const NameMeaning meaning = format_ ? NameMeaning{ofFile} : meaningOf(name);
        if (meaning.kind == Kind::Group) {
            return Text::tr("names a group");
        }
        return meaning.identifies() || meaning.kind == Kind::Bookkeeping ? Text::tr("an ID, row number or fold")
                                                                         : QString();
    }

    QString objectionToValues(size_t column) const {
        const Attribute& attribute = columns_.attribute(column);
        if (restatements_.restatesLabel(columns_, column)) {
            return Text::tr("restates the label");
        }
        if (restatements_.restatesGroup(columns_, column)) {
            return Text::tr("restates the group");
        }
        if (attribute.isQuantity()) {
            return restatements_.countsRows(columns_, column) ? Text::tr("counts the rows") : QString();
        }
        if (holdsWords(attribute)) {
            return {};
        }
        if (hardlyRepeats(columns_, column)) {
            return Text::tr("text that differs in nearly every row");
        }
        return attribute.type == Type::String ? Text::tr("short text, not declared nominal") : QString();
    }

    const Dataset& dataset_;
    const Restatements& restatements_;
    const Subspace& columns_;
    ColumnChoice choice_;
    /// Neither is set for a list of tracks.
    std::optional<TableFormat> format_;
    std::map<QString, Kind> kinds_;
};

struct Screened {
    std::vector<size_t> features;
    std::vector<size_t> texts;
    std::vector<FileAlignment::LeftOut> leftOut;
};

Subspace textSubspace(const Subspace& columns, size_t column) {
    std::vector<QString> texts;
    texts.reserve(columns.instances());
    for (size_t row = 0; row < columns.instances(); ++row) {
        texts.push_back(columns.attribute(column).text(columns.value(row, column)));
    }
    return Subspace::ofTexts(columns.attribute(column).name, std::move(texts));
}

void report(const Screened& screened, const QString& subspace, Dataset& dataset) {
    constexpr qsizetype mostNamed = 20;
    bool isFeatureFile = false;
    for (FileAlignment& file : dataset.files) {
        if (file.subspace == subspace) {
            file.features = screened.features.size() + screened.texts.size();
            file.leftOut = screened.leftOut;
            isFeatureFile = true;
        }
    }
    QStringList parts;
    for (const auto& [column, reason] : screened.leftOut) {
        parts << Text::tr("\"%1\" (%2)").arg(column, reason);
    }
    if (parts.size() > mostNamed) {
        parts = parts.first(mostNamed) << Text::tr("… and %1 more").arg(screened.leftOut.size() - mostNamed);
    }
    if (isFeatureFile && !parts.isEmpty()) {
        dataset.notes.push_back(Text::tr("Columns of %1 that are not features: %2.").arg(subspace, parts.join(u", ")));
    }
}

} // namespace

void screenColumns(Dataset& dataset, const std::map<QString, ColumnChoice>& choices, const Context& context) {
    const Restatements restatements(dataset);
    std::vector<Subspace> kept;
    const auto keep = [&](const Subspace& subspace, const QString& source) {
        const bool taken = std::ranges::contains(kept, subspace.name(), &Subspace::name);
        kept.push_back(taken ? subspace.renamed(source + u'.' + subspace.name()) : subspace);
    };
    for (const Subspace& columns : dataset.subspaces) {
        const Screen screen(dataset, restatements, columns, choices.at(columns.name()));
        Screened screened;
        for (size_t column = 0; column < columns.width(); ++column) {
            context.throwIfCancelled();
            if (QString reason = screen.objection(column); !reason.isEmpty()) {
                screened.leftOut.push_back({columns.attribute(column).name, std::move(reason)});
            } else {
                (screen.isText(column) ? screened.texts : screened.features).push_back(column);
            }
        }
        if (!screened.features.empty()) {
            keep(columns.narrowed(screened.features), columns.name());
        }
        for (const size_t column : screened.texts) {
            keep(textSubspace(columns, column), columns.name());
        }
        report(screened, columns.name(), dataset);
    }
    dataset.subspaces = std::move(kept);
}

} // namespace bellbird
