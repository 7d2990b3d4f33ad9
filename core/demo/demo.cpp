#include "core/demo/demo.h"

#include "core/audio/audio_source.h"
#include "core/audio/encode.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/demo/composer.h"
#include "core/demo/synthesiser.h"

#include <format>

namespace bellbird::demo {

namespace fs = std::filesystem;

size_t writeCollection(const fs::path& folder, Seed seed, const Context& context, Size size) {
    const fs::path notice = folder / "SYNTHETIC.txt";
    std::error_code reportedWhenWriting;
    if (fs::is_directory(folder, reportedWhenWriting) && !fs::is_empty(folder, reportedWhenWriting) &&
        !fs::exists(notice, reportedWhenWriting)) {
        throw FileError(folder, Text::tr("the folder is not empty; the demo needs one of its own"));
    }
    const Stage stage(context, "demo", Text::tr("Composing the demo"));
    writeFileAtomically(notice, Text::tr("This music is synthetic: Bellbird composed and played it, for trying the "
                                         "program out. Accuracy on it says nothing about real recordings.\n")
                                    .toStdString());
    const std::vector<std::string_view> styles = styleNames();
    const size_t count = styles.size() * size.tracksPerStyle;
    parallelFor(count, [&](size_t index) {
        const size_t style = index / size.tracksPerStyle;
        const size_t number = index % size.tracksPerStyle + 1;
        Random random(seed.derive(styles[style], number));
        const Score score = compose(style, size.seconds, random);
        writeFlac(folder / styles[style] / std::format("synthetic-{}-{:02}.flac", styles[style], number),
                  synthesise(score, random), QString::fromUtf8(syntheticComment));
        context.advance(1.0 / static_cast<double>(count));
    });
    return count;
}

} // namespace bellbird::demo
