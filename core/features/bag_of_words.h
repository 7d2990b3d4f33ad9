#pragma once

#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/dataset/subspace.h"

#include <QHash>

namespace bellbird {

/// A vocabulary with inverse document frequencies, which turns a text into a tf-idf vector of unit length:
/// (1 + ln count) * (1 + ln((1 + texts) / (1 + texts with the word))). Immutable.
class BagOfWords {
public:
    /// Learns from the `training` instances of a text subspace and from no others. It keeps the words that most
    /// texts have, and leaves out those of a single text. The vocabulary may be empty.
    static BagOfWords fit(const Subspace& texts, std::span<const size_t> training, const Context& context);
    static BagOfWords fromJson(const Json& json);
    Json toJson() const;

    const std::vector<QString>& words() const { return words_; }
    /// A value for each word; all 0 for a text that has none of them.
    std::vector<float> describe(const QString& text) const;

private:
    BagOfWords(std::vector<QString> words, std::vector<double> rarities);

    std::vector<QString> words_;
    std::vector<double> rarities_;
    QHash<QString, uint32_t> columnOf_;
};

} // namespace bellbird
