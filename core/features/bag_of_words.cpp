#include "core/features/bag_of_words.h"

#include "core/base/json.h"

#include <QRegularExpression>

#include <algorithm>

namespace bellbird {

namespace {

/// Each word of a text in lower case, and how often it occurs.
QHash<QString, size_t> countWords(const QString& text) {
    // Chinese and Japanese are written without spaces, so there each character is a word.
    static const QRegularExpression word(
        R"([\p{Han}\p{Hiragana}\p{Katakana}](?<=\p{L})|(?:(?![\p{Han}\p{Hiragana}\p{Katakana}])\p{L}\p{M}*|(?<=\p{L})'(?=\p{L}))++)");
    const QString plain = text.normalized(QString::NormalizationForm_KC).toCaseFolded().replace(u'’', u'\'');
    QHash<QString, size_t> counts;
    for (const QRegularExpressionMatch& match : word.globalMatch(plain)) {
        ++counts[match.captured()];
    }
    return counts;
}

} // namespace

BagOfWords::BagOfWords(std::vector<QString> words, std::vector<double> rarities)
    : words_(std::move(words)), rarities_(std::move(rarities)) {
    for (uint32_t column = 0; column < words_.size(); ++column) {
        columnOf_.insert(words_[column], column);
    }
}

BagOfWords BagOfWords::fit(const Subspace& texts, std::span<const size_t> training, const Context& context) {
    constexpr size_t mostWords = 2000;
    QHash<QString, size_t> textsWith;
    for (const size_t instance : training) {
        context.throwIfCancelled();
        for (const auto& [word, count] : countWords(texts.text(instance)).asKeyValueRange()) {
            ++textsWith[word];
        }
    }
    std::vector<std::pair<size_t, QString>> byRarity;
    for (const auto& [word, count] : textsWith.asKeyValueRange()) {
        if (count > 1) {
            byRarity.emplace_back(training.size() - count, word);
        }
    }
    std::ranges::sort(byRarity);
    byRarity.resize(std::min(byRarity.size(), mostWords));

    std::vector<QString> words;
    std::vector<double> rarities;
    for (const auto& [without, word] : byRarity) {
        words.push_back(word);
        rarities.push_back(1 + std::log((1.0 + training.size()) / (1.0 + textsWith.value(word))));
    }
    return {std::move(words), std::move(rarities)};
}

BagOfWords BagOfWords::fromJson(const Json& json) {
    BagOfWords bag(json.at("words").get<std::vector<QString>>(), json.at("idf").get<std::vector<double>>());
    expect(bag.words_.size() == bag.rarities_.size() && std::cmp_equal(bag.columnOf_.size(), bag.words_.size()));
    expect(std::ranges::all_of(bag.rarities_, [](double rarity) { return rarity >= 1 && std::isfinite(rarity); }));
    return bag;
}

Json BagOfWords::toJson() const {
    return {{"words", words_}, {"idf", rarities_}};
}

std::vector<float> BagOfWords::describe(const QString& text) const {
    const QHash<QString, size_t> counts = countWords(text);
    std::vector<uint32_t> columns;
    for (const auto& [word, count] : counts.asKeyValueRange()) {
        if (const auto found = columnOf_.find(word); found != columnOf_.end()) {
            columns.push_back(*found);
        }
    }
    std::ranges::sort(columns); // a hash's order changes from run to run, and the sum would with it
    std::vector<double> values;
    double energy = 0;
    for (const uint32_t column : columns) {
        values.push_back((1 + std::log(counts.value(words_[column]))) * rarities_[column]);
        energy += values.back() * values.back();
    }
    std::vector<float> row(words_.size());
    for (size_t entry = 0; entry < columns.size(); ++entry) {
        row[columns[entry]] = static_cast<float>(values[entry] / std::sqrt(energy));
    }
    return row;
}

} // namespace bellbird
