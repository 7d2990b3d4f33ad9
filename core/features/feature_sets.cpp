#include "core/features/feature_sets.h"

#include "core/dataset/dataset.h"
#include "core/features/note_sets.h"
#include "core/features/patch_frames.h"
#include "core/features/rhythm_sets.h"
#include "core/features/texture/extractors.h"

namespace bellbird {

const std::vector<Extractor>& extractors() {
    static const std::vector<Extractor> all{
        rhythmExtractor(),   noteExtractor(),      textureExtractor(), tonalExtractor(),
        envelopeExtractor(), patches::extractor(), thirdsExtractor(),
    };
    return all;
}

std::vector<RegisteredSet> findFeatureSets(const QString& id) {
    const QString wanted = comparable(id);
    std::vector<RegisteredSet> found;
    for (const Extractor& extractor : extractors()) {
        for (size_t index = 0; index < extractor.sets.size(); ++index) {
            if (wanted == extractor.id || wanted == extractor.sets[index].id) {
                found.push_back({&extractor, index});
            }
        }
    }
    return found;
}

} // namespace bellbird
