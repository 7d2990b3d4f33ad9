#include "core/audio/audio_source.h"

#include "core/audio/container/layout.h"
#include "core/audio/decoders.h"
#include "core/base/error.h"

#include <algorithm>

namespace bellbird {

namespace {

using container::Decoder;
using container::Stream;

/// Without a Xing header, libsndfile extrapolates the length from the first frame and decodes no further. Frame
/// padding puts that estimate slightly off at a constant bit rate; a variable one puts it far off.
bool isLengthEstimateUsable(double estimatedSeconds, double countedSeconds, int64_t byteCount) {
    constexpr double maxExcessSeconds = 0.5;
    constexpr double maxLostFraction = 0.01;
    constexpr double maxLostBytes = 4096;
    const double lostFraction = 1 - estimatedSeconds / countedSeconds;
    return estimatedSeconds - countedSeconds <= maxExcessSeconds && lostFraction <= maxLostFraction &&
           lostFraction * static_cast<double>(byteCount) <= maxLostBytes;
}

std::unique_ptr<AudioSource> openStream(const Stream& stream) {
    auto source = stream.decoder == Decoder::Sndfile ? openSndfileSource(stream.bytes) : nullptr;
    if (source && (!stream.countedSeconds ||
                   isLengthEstimateUsable(source->declaredSeconds(), *stream.countedSeconds, stream.bytes.size()))) {
        return source;
    }
    return openFfmpegSource(stream.bytes, stream.demuxerName);
}

/// Decodes a file's streams one after the other.
class ChainedSource final : public AudioSource {
public:
    explicit ChainedSource(container::Layout layout) : layout_(std::move(layout)) {}

    /// Skips streams that no decoder opens. False if none is left.
    bool openNextStream() {
        while (nextIndex_ < layout_.streams.size()) {
            if (auto next = openStream(layout_.streams[nextIndex_++])) {
                layout_.integrity = current_ ? integrity() : layout_.integrity;
                current_ = std::move(next);
                return true;
            }
            layout_.integrity = Integrity::Damaged;
        }
        return false;
    }

    const AudioFormat& format() const override { return current_->format(); }
    double declaredSeconds() const override { return layout_.streams.size() == 1 ? current_->declaredSeconds() : 0; }
    Integrity integrity() const override { return std::max(layout_.integrity, current_->integrity()); }

    std::span<const float> read() override {
        auto block = current_->read();
        while (block.empty() && openNextStream()) {
            block = current_->read();
        }
        return block;
    }

private:
    container::Layout layout_;
    size_t nextIndex_ = 0;
    std::unique_ptr<AudioSource> current_;
};

} // namespace

std::unique_ptr<AudioSource> openAudioSource(const std::filesystem::path& path) {
    const FileRange file(path);
    if (file.size() == 0) {
        throw FileError(path, Text::tr("the file is empty"));
    }
    container::Layout layout = container::parseLayout(file);
    const bool isDamaged = layout.integrity == Integrity::Damaged;
    auto source = std::make_unique<ChainedSource>(std::move(layout));
    if (!source->openNextStream()) {
        throw FileError(path, isDamaged ? Text::tr("cut short or damaged; no audio could be decoded")
                                        : Text::tr("not audio in a format that Bellbird reads"));
    }
    return source;
}

} // namespace bellbird
