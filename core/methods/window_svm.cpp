#include "core/methods/window_svm.h"

#include "core/base/json.h"
#include "core/base/memory_budget.h"

namespace bellbird {

namespace {

bool fitsExactly(std::span<const HistogramSvm::Example> windows, size_t classes, size_t mostPerClass) {
    // The exact form keeps three floats for each bin of a window in each of the machines of the window's class.
    constexpr size_t tableBytes = 1024 * mebibyte;
    std::vector<size_t> counts(classes);
    size_t bins = 0;
    for (const auto& window : windows) {
        ++counts[window.label];
        bins += window.histogram->size();
    }
    return std::ranges::max(counts) <= mostPerClass && 3 * sizeof(float) * bins * (classes - 1) <= tableBytes;
}

} // namespace

void WindowSvm::requireRoom(size_t classes, const KsvdConfig& config) {
    constexpr size_t mostBytes = 8192 * mebibyte;
    const size_t bytesPerAtom = LinearHistogramSvm::bytesFor(classes, classes);
    if (bytesPerAtom * config.dictionary.atoms > mostBytes) {
        throw UsageError(Text::tr("with %1 classes the limit is %2 atoms for each, since every pair of classes has a "
                                  "machine over all atoms")
                             .arg(classes)
                             .arg(mostBytes / bytesPerAtom));
    }
}

WindowSvm WindowSvm::fit(std::span<const HistogramSvm::Example> windows, const Codebook& codebook,
                         const KsvdConfig& config, Seed seed, const Context& context) {
    const Stage stage(context, "svm", Text::tr("Training the SVM"));
    const HistogramSvm::Options options{codebook.classes(), codebook.atoms(), config.cost};
    if (fitsExactly(windows, options.classes, config.mostWindowsPerClass)) {
        return WindowSvm(HistogramSvm::fit(windows, options, seed, context));
    }
    context.warn(Text::tr("There are too many windows for the exact SVM (see max_windows), so its linear form "
                          "learnt from all of them."));
    return WindowSvm(LinearHistogramSvm::fit(windows, options, seed, context));
}

WindowSvm WindowSvm::fromJson(const Json& json, const Codebook& codebook) {
    if (json.contains("knots")) {
        return WindowSvm(LinearHistogramSvm::fromJson(json, codebook.classes(), codebook.atoms()));
    }
    return WindowSvm(HistogramSvm::fromJson(json, codebook.classes(), codebook.atoms()));
}

Json WindowSvm::toJson() const {
    return std::visit([](const auto& svm) { return svm.toJson(); }, form_);
}

double WindowSvm::cost() const {
    return std::visit([](const auto& svm) { return svm.cost(); }, form_);
}

std::vector<double> WindowSvm::probabilities(const Histogram& window) const {
    return std::visit([&](const auto& svm) { return svm.probabilities(window); }, form_);
}

} // namespace bellbird
