#include "core/features/patch_frames.h"

#include "core/base/text.h"
#include "core/features/texture/series.h"

namespace bellbird::patches {

namespace {

using namespace texture;

Extractor::Values compute(const Extractor::Material& material, const Context& context) {
    const Series logMel =
        mergeBands(logarithms(bandPowers(material.signal, melBank(), 2 * melHop, context), melFloor), bands);
    Description description;
    for (size_t block = 0; block < blocks; ++block) {
        description.add(
            logMel.middleRows(block * (logMel.rows() - blockFrames) / (blocks - 1), blockFrames).transpose());
    }
    context.advance(1);
    return {std::move(description).finish()};
}

} // namespace

Extractor extractor() {
    return {.id = "learnt",
            .title = Text::tr("Learnt from the training part"),
            .sets = {{.id = "patches",
                      .title = Text::tr("Sparse codes of patches"),
                      .help = Text::tr(
                          "How much whitened patches of the mel spectrum use each atom of a K-SVD dictionary."),
                      .rawValues = valueCount}},
            .compute = compute};
}

} // namespace bellbird::patches
