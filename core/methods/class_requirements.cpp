#include "core/dataset/numbers.h"
#include "core/methods/plan.h"

#include <algorithm>

namespace bellbird {

namespace {

/// Directories, tags and nominal ARFF attributes declare classes, even numbered ones.
bool areClassesDeclared(const Dataset& dataset) {
    return dataset.import.labels.selected.selector.startsWith(u"directory:") ||
           std::ranges::any_of(dataset.files, [](const FileAlignment& file) {
               const auto column = file.label.chosen.isEmpty() ? std::nullopt : file.table->column(file.label.chosen);
               return column && file.format == TableFormat::Arff &&
                      file.table->attribute(*column).type == Attribute::Type::Nominal;
           });
}

/// Class codes are few or recur. Measurements have many fractional values, or many rare ones that do not count from 0
/// or 1.
bool isContinuous(std::span<const ClassCount> classes) {
    constexpr size_t maxFractionalClassCount = 10;
    size_t singletonCount = 0;
    size_t instanceCount = 0;
    double minValue = std::numeric_limits<double>::infinity();
    bool hasFractions = false;
    for (const auto& [name, count] : classes) {
        const std::string text = name.toStdString();
        const std::optional<double> number = parseCellNumber(text);
        if (!number) {
            return false;
        }
        hasFractions = hasFractions || *number != std::trunc(*number);
        minValue = std::min(minValue, *number);
        instanceCount += count;
        singletonCount += count == 1 ? 1 : 0;
    }
    return (hasFractions && classes.size() > maxFractionalClassCount) ||
           (classes.size() > 5 && 2 * singletonCount > classes.size()) ||
           (classes.size() > 20 &&
            (10 * singletonCount > classes.size() || (minValue > 1 && instanceCount < 10 * classes.size())));
}

/// Where Weka would look for the target.
QString findNumericLastColumn(const Dataset& dataset) {
    if (dataset.files.empty() || dataset.files.front().table->columns() == 0) {
        return {};
    }
    const Attribute& last = dataset.files.front().table->attributes().back();
    return last.type == Attribute::Type::Numeric ? last.name : QString();
}

} // namespace

void requireClasses(const Dataset& dataset) {
    constexpr size_t maxClassCount = 250;
    const std::vector<ClassCount> classes = dataset.classCounts();
    if (const QString last = findNumericLastColumn(dataset); classes.empty() && !last.isEmpty()) {
        throw Error(Text::tr("learning needs at least two classes, and the data has no class column. Its last column, "
                             "\"%1\", is continuous, and regression is not supported.")
                        .arg(last));
    }
    if (classes.size() < 2) {
        throw Error(Text::tr("learning needs at least two classes, and the data has %1. Give a folder with a "
                             "subfolder for each class, or a list with a label column.")
                        .arg(classes.size()));
    }
    if (isContinuous(classes) && !areClassesDeclared(dataset)) {
        throw Error(Text::tr("the target (%1) is continuous, with %2 distinct numbers, and regression is not "
                             "supported. Select a column of classes, or replace the numbers by class names.")
                        .arg(dataset.import.labels.selected.description, QString::number(classes.size())));
    }
    if (classes.size() > maxClassCount) {
        throw Error(Text::tr("the data has %1 classes, and the limit is %2").arg(classes.size()).arg(maxClassCount));
    }
}

} // namespace bellbird
