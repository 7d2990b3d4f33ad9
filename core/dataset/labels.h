#pragma once

#include "core/dataset/dataset.h"

#include <QHash>

namespace bellbird {

/// Gives labels that differ only in case or blanks their first spelling, unless a header declares both.
class LabelSpeller {
public:
    void declare(std::span<const QString> labels);
    QString operator()(const QString& label);

private:
    QHash<QString, QString> byComparable_;
    QHash<QString, QString> bySpelling_;
};

/// Respells a dataset's labels so.
void unifyLabels(Dataset& dataset);

/// Makes a column nominal, with a label for each row, respelt so. An empty label is missing.
void setLabelColumn(FeatureTable& table, size_t column, std::span<const QString> labels,
                    std::span<const QString> declared = {});

} // namespace bellbird
