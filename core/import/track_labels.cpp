#include "core/import/track_labels.h"

#include "core/dataset/name_patterns.h"
#include "core/dataset/partitions.h"

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace {

size_t countValues(std::span<const QString> values) {
    return values.size() - std::ranges::count_if(values, &QString::isEmpty);
}

class TrackLabeller {
public:
    TrackLabeller(CollectedTracks& tracks, const DerivedColumns& derivedColumns, const QSet<QString>& knownClasses)
        : tracks_(tracks),
          derivedColumns_(derivedColumns),
          knownClasses_(knownClasses),
          decision_(tracks.dataset.import.labels),
          labels_(tracks.dataset.instances.size()),
          directoryLabels_(tracks.layout.labels) {}

    void label() && {
        matchDirectoriesToKnownClasses();
        // One directory with a name such as "audio" only holds the files.
        if (const auto named = std::ranges::find_if_not(directoryLabels_, &QString::isEmpty);
            countDistinctValues(directoryLabels_) == 1 && isGenericName(*named) && !isKnownClass(*named)) {
            std::ranges::fill(directoryLabels_, QString());
        }
        if (std::ranges::none_of(tracks_.annotations,
                                 [](const Annotation& one) { return one.roles.label.has_value(); })) {
            guessColumns();
        }
        // Names come before codes, so that a second table of codes adds nothing.
        for (const bool isNumeric : {false, true}) {
            for (const Annotation& annotation : tracks_.annotations) {
                const auto column = annotation.roles.label;
                if (column && (annotation.isDiscovered && areNumbers(annotation.table.columns[*column])) == isNumeric) {
                    applyColumn(annotation, *column);
                }
            }
        }
        applyDirectories();
        if (selectedAnnotation_ == nullptr && !hasNamedClassDirectories()) {
            applyGenreTags();
        }
        setLabels(tracks_.dataset, labels_);
    }

private:
    bool isKnownClass(const QString& name) const { return knownClasses_.contains(comparable(name)); }

    bool agreesWithKnownClasses(std::span<const QString> values) const {
        return knownClasses_.isEmpty() ||
               std::ranges::any_of(values, [&](const QString& value) { return isKnownClass(value); });
    }

    /// A test set may have one class only, or wrap its classes in other directories than the training data.
    void matchDirectoriesToKnownClasses() {
        if (agreesWithKnownClasses(directoryLabels_)) {
            return;
        }
        std::vector<QString> matches(labels_.size());
        for (const auto& [match, instance] : std::views::zip(matches, tracks_.dataset.instances)) {
            const QStringList directories = derivedColumns_.getDirectories(instance);
            const auto found =
                std::ranges::find_if(directories, [&](const QString& name) { return isKnownClass(name); });
            match = found == directories.end() ? QString() : *found;
        }
        if (countValues(matches) > 0) {
            directoryLabels_ = std::move(matches);
        }
    }

    /// Numbered directories are usually shards of a large collection.
    bool hasNamedClassDirectories() const {
        return countDistinctValues(directoryLabels_) > 1 && !areNumbers(directoryLabels_) &&
               !std::ranges::all_of(directoryLabels_,
                                    [](const QString& name) { return name.isEmpty() || isContainerName(name); });
    }

    ImportSource describeDirectories() const {
        return derivedColumns_.describe(u"directory:" +
                                        QString::number(std::max<qsizetype>(tracks_.layout.classLevel, 1)));
    }

    static ImportSource describeColumn(const Annotation& annotation, size_t column) {
        const QString& name = annotation.table.names[column];
        return {
            name.isEmpty() ? QString::number(column + 1) : name,
            Text::tr("column \"%1\" of %2").arg(name.isEmpty() ? QString::number(column + 1) : name, annotation.name)};
    }

    void addAmbiguousSource(const ImportSource& source) {
        if (!std::ranges::contains(decision_.ambiguous, source.selector, &ImportSource::selector)) {
            decision_.ambiguous.push_back(source);
        }
    }

    void guessColumns() {
        const bool hasClassDirectories = hasNamedClassDirectories();
        for (Annotation& annotation : tracks_.annotations) {
            std::vector<size_t> guesses = annotation.roles.labelGuesses;
            std::erase_if(guesses,
                          [&](size_t column) { return !agreesWithKnownClasses(annotation.table.columns[column]); });
            const auto restatesDirectories = [&](size_t column) {
                return arePartitionsEqual(annotation.getValues(column, labels_.size()), directoryLabels_);
            };
            if (countDistinctValues(directoryLabels_) > 1 && std::ranges::any_of(guesses, restatesDirectories)) {
                std::erase_if(guesses, std::not_fn(restatesDirectories));
            } else if (hasClassDirectories && annotation.isDiscovered) {
                continue;
            } else if (!guesses.empty() && (guesses.size() > 1 || hasClassDirectories)) {
                for (const size_t column : guesses) {
                    addAmbiguousSource(describeColumn(annotation, column));
                }
                if (hasClassDirectories) {
                    addAmbiguousSource(describeDirectories());
                }
            }
            if (!guesses.empty()) {
                annotation.roles.label = guesses.front();
            }
        }
    }

    void applyColumn(const Annotation& annotation, size_t column) {
        const std::vector<QString> values = annotation.getValues(column, labels_.size());
        const auto qualify = [](const Annotation& owner) {
            ImportSource source = describeColumn(owner, owner.roles.label.value_or(0));
            source.selector.prepend(owner.name + u':');
            return source;
        };
        if (selectedAnnotation_ == nullptr) {
            selectedAnnotation_ = &annotation;
            decision_.selected = describeColumn(annotation, column);
        } else if (annotation.isDiscovered && !arePartitionsEqual(labels_, values)) {
            addAmbiguousSource(qualify(*selectedAnnotation_));
            addAmbiguousSource(qualify(annotation));
            return;
        }
        for (size_t row = 0; row < values.size(); ++row) {
            if (labels_[row].isEmpty()) {
                labels_[row] = values[row];
            } else if (!annotation.isDiscovered && !values[row].isEmpty() &&
                       comparable(values[row]) != comparable(labels_[row])) {
                tracks_.dataset.problems.push_back(
                    {tracks_.dataset.instances[row].track.path,
                     Text::tr("listed as \"%1\" and again as \"%2\"; the first label stands")
                         .arg(labels_[row], values[row])});
            }
        }
    }

    /// A track that no class column covers takes its directory's name, unless the columns show that its source's
    /// directories are not classes.
    void applyDirectories() {
        std::vector<bool> isCovered(labels_.size());
        for (const Annotation& annotation : tracks_.annotations) {
            for (const std::optional<size_t> index : annotation.trackIndices) {
                if (index && annotation.roles.label) {
                    isCovered[*index] = true;
                }
            }
        }
        std::map<size_t, ptrdiff_t> agreementBySource;
        for (size_t row = 0; row < labels_.size(); ++row) {
            if (!labels_[row].isEmpty()) {
                agreementBySource[tracks_.sourceIndices[row]] +=
                    comparable(labels_[row]) == comparable(directoryLabels_[row]) ? 1 : -1;
            }
        }
        size_t rejectedCount = 0;
        for (size_t row = 0; row < labels_.size(); ++row) {
            if (!isCovered[row] && agreementBySource[tracks_.sourceIndices[row]] >= 0) {
                labels_[row] = directoryLabels_[row];
            } else if (!isCovered[row]) {
                ++rejectedCount;
            }
        }
        if (selectedAnnotation_ == nullptr) {
            decision_.selected = countValues(labels_) > 0 ? describeDirectories() : ImportSource();
        } else if (selectedAnnotation_->isDiscovered && 2 * rejectedCount > labels_.size() &&
                   hasNamedClassDirectories() && decision_.ambiguous.empty()) {
            decision_.ambiguous = {decision_.selected, describeDirectories()};
        }
    }

    void applyGenreTags() {
        const QString selector = "tag:genre";
        std::vector<QString> genres = derivedColumns_.computeValues(tracks_.dataset.instances, selector);
        std::ranges::replace_if(genres, isPlaceholder, QString());
        if (knownClasses_.isEmpty() ? countDistinctValues(genres) > 1
                                    : agreesWithKnownClasses(genres) && !agreesWithKnownClasses(labels_)) {
            labels_ = std::move(genres);
            decision_.selected = derivedColumns_.describe(selector);
        }
    }

    CollectedTracks& tracks_;
    const DerivedColumns& derivedColumns_;
    const QSet<QString>& knownClasses_;
    ImportDecision& decision_;
    std::vector<QString> labels_;
    std::vector<QString> directoryLabels_;
    const Annotation* selectedAnnotation_ = nullptr;
};

} // namespace

void labelTracks(CollectedTracks& tracks, const DerivedColumns& derivedColumns, const QSet<QString>& knownClasses) {
    TrackLabeller(tracks, derivedColumns, knownClasses).label();
}

} // namespace bellbird
