#pragma once

#include "core/learn/linear_histogram_svm.h"
#include "core/methods/codebook.h"

namespace bellbird {

/// The classifier of window histograms: the exact SVM or, where that would outgrow memory, its linear form.
/// Either learns from every window. Immutable.
class WindowSvm {
public:
    /// Throws UsageError for so many classes and atoms that neither form would fit, before any work is spent.
    static void requireRoom(size_t classes, const KsvdConfig& config);
    static WindowSvm fit(std::span<const HistogramSvm::Example> windows, const Codebook& codebook,
                         const KsvdConfig& config, Seed seed, const Context& context);
    static WindowSvm fromJson(const Json& json, const Codebook& codebook);
    Json toJson() const;

    double cost() const;
    std::vector<double> probabilities(const Histogram& window) const;

private:
    using Form = std::variant<HistogramSvm, LinearHistogramSvm>;
    explicit WindowSvm(Form form) : form_(std::move(form)) {}

    Form form_;
};

} // namespace bellbird
