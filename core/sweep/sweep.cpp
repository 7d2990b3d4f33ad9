#include "core/sweep/sweep.h"

#include "core/base/files.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr QLatin1StringView seedKey("seed");

Parameter seedParameter() {
    return {.id = seedKey,
            .section = Text::tr("Evaluation"),
            .label = Text::tr("Seed"),
            .help = Text::tr("All random choices follow from it, the folds among them."),
            .initial = 1.0,
            .range = Parameter::Range{0, 1e15}};
}

QString nameOf(const Sources& sources, bool withParent) {
    QStringList names;
    for (const fs::path& given : sources.data) {
        const fs::path path = plainPath(given);
        names << toText(withParent ? path.parent_path().filename() / path.filename() : path.filename());
    }
    return names.size() > 2 ? Text::tr("%1 and %2 more").arg(names.front(), QString::number(names.size() - 1))
                            : names.join(u" + ");
}

bool mattersSomewhere(const Sweep& sweep, const Parameter& parameter) {
    const size_t pointsPerDataset = sweep.pointCount() / (1 + sweep.otherDatasets.size());
    return std::ranges::any_of(std::views::iota(size_t{0}, pointsPerDataset),
                               [&](size_t index) { return sweep.experimentAt(index).settings.matters(parameter); });
}

} // namespace

ParameterTable sweepableParameters(const Settings& settings) {
    ParameterTable table = settings.table();
    table.push_back(seedParameter());
    return table;
}

std::vector<QString> Sweep::getAxisKeys() const {
    return axes | std::views::transform(&SweepAxis::key) | std::ranges::to<std::vector>();
}

Parameter Sweep::parameterOf(const SweepAxis& axis) const {
    if (axis.key == seedKey) {
        return seedParameter();
    }
    base.settings.value(axis.key); // refuses an unknown key, naming those that there are
    return *std::ranges::find(base.settings.table(), axis.key, &Parameter::id);
}

void Sweep::addAxis(const QString& key, std::span<const QString> values) {
    SweepAxis axis{key.trimmed().toLower(), {}};
    const Parameter parameter = parameterOf(axis);
    if (std::ranges::contains(axes, axis.key, &SweepAxis::key)) {
        throw UsageError(Text::tr("%1 is swept twice").arg(axis.key));
    }
    if (values.empty()) {
        throw UsageError(Text::tr("the sweep of %1 has no values").arg(axis.key));
    }
    for (const QString& given : values) {
        if (const QString value = valueText(parameter.parse(given)); !std::ranges::contains(axis.values, value)) {
            axis.values.push_back(value);
        }
    }
    axes.push_back(std::move(axis));
}

void Sweep::requireSound() const {
    double count = 1.0 + otherDatasets.size();
    for (const SweepAxis& axis : axes) {
        count *= axis.values.size();
    }
    if (count > mostPoints) {
        throw UsageError(
            Text::tr("the sweep has %1 points, and the limit is %2").arg(count, 0, 'f', 0).arg(mostPoints));
    }
    for (const SweepAxis& axis : axes) {
        const Parameter parameter = parameterOf(axis);
        if (parameter.onlyWith && !mattersSomewhere(*this, parameter)) {
            const QString& other = parameter.onlyWith->parameter;
            throw UsageError(Text::tr("sweeping %1 changes nothing while %2 is \"%3\"")
                                 .arg(axis.key, other, experimentAt(0).settings.text(other)));
        }
    }
}

std::vector<Sources> Sweep::datasets() const {
    std::vector<Sources> all{base.sources};
    all.append_range(otherDatasets);
    return all;
}

size_t Sweep::pointCount() const {
    return std::ranges::fold_left(axes, 1 + otherDatasets.size(),
                                  [](size_t count, const SweepAxis& axis) { return count * axis.values.size(); });
}

SweepPoint Sweep::point(size_t index) const {
    std::vector<size_t> values(axes.size());
    for (size_t axis = axes.size(); axis-- > 0;) {
        values[axis] = index % axes[axis].values.size();
        index /= axes[axis].values.size();
    }
    return {index, std::move(values)};
}

Experiment Sweep::experimentAt(size_t index) const {
    const auto [dataset, values] = point(index);
    Experiment experiment = base;
    if (dataset > 0) {
        experiment.sources = otherDatasets[dataset - 1];
    }
    for (size_t axis = 0; axis < axes.size(); ++axis) {
        const QString& value = axes[axis].values[values[axis]];
        if (axes[axis].key == seedKey) {
            experiment.seed = {value.toULongLong()};
        } else {
            experiment.settings.set(axes[axis].key, value);
        }
    }
    return experiment;
}

std::vector<QString> Sweep::datasetNames() const {
    const std::vector<Sources> all = datasets();
    const auto countAlike = [&](const Sources& one, bool withParent) {
        return std::ranges::count(all, nameOf(one, withParent),
                                  [&](const Sources& other) { return nameOf(other, withParent); });
    };
    std::vector<QString> names;
    for (const Sources& sources : all) {
        const QString number = QString::number(names.size() + 1);
        names.push_back(countAlike(sources, true) > 1 ? QString("%1 (%2)").arg(nameOf(sources, false), number)
                                                      : nameOf(sources, countAlike(sources, false) > 1));
    }
    return names;
}

QString Sweep::pointName(size_t index) const {
    const auto [dataset, values] = point(index);
    QStringList parts;
    if (!otherDatasets.empty()) {
        parts << datasetNames()[dataset];
    }
    for (size_t axis = 0; axis < axes.size(); ++axis) {
        parts << axes[axis].key + u'=' + axes[axis].values[values[axis]];
    }
    return parts.join(u", ");
}

QString Sweep::title() const {
    const QString method = presetNamed(base.method).title;
    const QString what = otherDatasets.empty()
                             ? Text::tr("%1 on %2").arg(method, nameOf(base.sources, false))
                             : Text::tr("%1 on %2 datasets").arg(method, QString::number(1 + otherDatasets.size()));
    QStringList labels;
    for (const SweepAxis& axis : axes) {
        labels << parameterOf(axis).label;
    }
    return axes.empty() ? what : what + u": " + labels.join(u" × ");
}

std::vector<QString> splitValues(const QString& text) {
    static const QRegularExpression item(R"re(\G\s*(?:"((?:[^"]|"")*+)"\s*|([^",]*))(,|\z))re");
    std::vector<QString> values;
    for (qsizetype start = 0; !text.trimmed().isEmpty();) {
        const QRegularExpressionMatch match = item.match(text, start);
        if (!match.hasMatch()) {
            throw UsageError(Text::tr("double quotes must enclose a whole value in: %1").arg(text));
        }
        values.push_back(match.hasCaptured(1) ? match.captured(1).replace("\"\"", "\"") : match.captured(2).trimmed());
        if (match.captured(3).isEmpty()) {
            break;
        }
        start = match.capturedEnd();
    }
    return values;
}

QString joinValues(std::span<const QString> values) {
    QStringList items;
    for (QString value : values) {
        items << (value.contains(u',') || value.contains(u'"') ? u'"' + value.replace(u'"', "\"\"") + u'"' : value);
    }
    return items.join(u',');
}

} // namespace bellbird
