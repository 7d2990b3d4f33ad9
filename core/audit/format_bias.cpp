#include "core/audit/format_bias.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <map>

namespace bellbird {

namespace {

/// By how much a format's share in a class must exceed its share in the other classes.
constexpr double leastExcess = 0.3;
/// How often a collection with formats dealt at random may be flagged for one property, at most.
constexpr double significance = 0.01;

using RowsByClass = std::map<QString, std::vector<size_t>>;

double logChoose(double n, double k) {
    const auto logFactorial = [](double x) {
        int sign = 0;
        return lgamma_r(x + 1, &sign); // std::lgamma writes to a global
    };
    return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}

/// Fisher's exact test: the chance of `hits` or more marked items among `drawn` of `total`.
double chanceOfAtLeast(size_t hits, size_t drawn, size_t marked, size_t total) {
    double chance = 0;
    for (size_t count = hits; count <= std::min(drawn, marked); ++count) {
        chance +=
            std::exp(logChoose(marked, count) + logChoose(total - marked, drawn - count) - logChoose(total, drawn));
    }
    return chance;
}

struct Census {
    std::map<QString, size_t> classSizes;
    std::map<QString, RowsByClass> byFormat;
    size_t total = 0;

    static size_t countOf(const RowsByClass& classes) {
        return std::ranges::fold_left(classes, size_t{0},
                                      [](size_t sum, const auto& entry) { return sum + entry.second.size(); });
    }

    /// The classes that a format marks out. One that has it in every track, where all the classes are either so or
    /// wholly without it, needs no test from three tracks on.
    QStringList classesMarkedBy(const RowsByClass& having) const {
        const size_t marked = countOf(having);
        const bool isClean = std::ranges::all_of(
            having, [&](const auto& entry) { return entry.second.size() == classSizes.at(entry.first); });
        const auto tests = static_cast<double>(classSizes.size() * byFormat.size());
        QStringList names;
        for (const auto& [name, rows] : having) {
            const size_t size = classSizes.at(name);
            const double excess = static_cast<double>(rows.size()) / static_cast<double>(size) -
                                  static_cast<double>(marked - rows.size()) / static_cast<double>(total - size);
            if ((isClean && marked >= 3 && total - marked >= 3) ||
                (excess >= leastExcess && chanceOfAtLeast(rows.size(), size, marked, total) * tests < significance)) {
                names << name;
            }
        }
        return names;
    }
};

std::vector<FormatBias> biasIn(const Census& census) {
    std::vector<FormatBias> found;
    if (census.classSizes.size() < 2 || census.byFormat.size() < 2) {
        return found;
    }
    const auto commonest =
        std::ranges::max_element(census.byFormat, {}, [](const auto& entry) { return Census::countOf(entry.second); });
    const auto consider = [&](const QString& format, const RowsByClass& having) {
        const QStringList names = census.classesMarkedBy(having);
        FormatBias bias;
        size_t size = 0;
        for (const QString& name : names) {
            bias.rows.append_range(having.at(name));
            size += census.classSizes.at(name);
        }
        if (!names.isEmpty()) {
            const auto number = [](size_t count) { return QLocale().toString(count); };
            bias.message =
                Text::tr("%1 in %2 of the %3 tracks of %4, but in %5 of the %6 others")
                    .arg(format, number(bias.rows.size()), number(size), QLocale().createSeparatedList(names),
                         number(Census::countOf(having) - bias.rows.size()), number(census.total - size));
            found.push_back(std::move(bias));
        }
    };
    for (const auto& [format, having] : census.byFormat) {
        if (format != commonest->first) {
            consider(format, having);
        }
    }
    // The commonest format mostly mirrors what the others have shown.
    if (found.empty()) {
        consider(commonest->first, commonest->second);
    }
    return found;
}

} // namespace

std::vector<FormatBias> findFormatBias(const Dataset& dataset, std::span<const size_t> rows) {
    const std::array<QString (*)(const AudioFormat&), 3> properties{
        [](const AudioFormat& format) { return format.codec; },
        [](const AudioFormat& format) { return Text::tr("%L1 kHz").arg(format.sampleRate / 1000.0); },
        [](const AudioFormat& format) { return Text::tr("%n channel(s)", nullptr, format.channels); }};
    std::vector<FormatBias> found;
    for (const auto describe : properties) {
        Census census;
        for (const size_t row : rows) {
            if (const Instance& instance = dataset.instances[row]; instance.track.medium() == Medium::Audio) {
                census.byFormat[describe(instance.track.format)][instance.label].push_back(row);
                ++census.classSizes[instance.label];
                ++census.total;
            }
        }
        found.append_range(biasIn(census));
    }
    return found;
}

} // namespace bellbird
