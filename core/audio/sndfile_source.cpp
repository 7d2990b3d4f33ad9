#include "core/audio/decoders.h"

#include <QtClassHelperMacros>

#include <sndfile.h>

#include <mutex>

namespace bellbird {

namespace {

FileRange& toRange(void* userData) {
    return *static_cast<FileRange*>(userData);
}

SF_VIRTUAL_IO createRangeIo() {
    return {.get_filelen = [](void* range) -> sf_count_t { return toRange(range).size(); },
            .seek = [](sf_count_t offset, int whence, void* range) -> sf_count_t {
                return toRange(range).seek(offset, whence);
            },
            .read = [](void* buffer, sf_count_t count, void* range) -> sf_count_t {
                return toRange(range).read({static_cast<char*>(buffer), static_cast<size_t>(count)});
            },
            .tell = [](void* range) -> sf_count_t { return toRange(range).position(); }};
}

QString getCodecName(int format) {
    switch (format & SF_FORMAT_SUBMASK) {
    case SF_FORMAT_OPUS: return "Opus";
    case SF_FORMAT_VORBIS: return "Vorbis";
    case SF_FORMAT_MPEG_LAYER_III: return "MP3";
    default:
        SF_FORMAT_INFO container{.format = format & SF_FORMAT_TYPEMASK};
        sf_command(nullptr, SFC_GET_FORMAT_INFO, &container, sizeof container);
        return QString::fromUtf8(container.name).section(u' ', 0, 0);
    }
}

class SndfileSource final : public AudioSource {
public:
    explicit SndfileSource(FileRange bytes) : bytes_(std::move(bytes)) {}
    Q_DISABLE_COPY_MOVE(SndfileSource)
    ~SndfileSource() override = default;

    bool open() {
        // Opening writes to libsndfile's global error state.
        static std::mutex opening;
        const std::scoped_lock lock(opening);
        SF_VIRTUAL_IO io = createRangeIo();
        sound_.reset(sf_open_virtual(&io, SFM_READ, &info_, &bytes_));
        if (!sound_) {
            return false;
        }
        const char* comment = sf_get_string(sound_.get(), SF_STR_COMMENT);
        format_ = {.codec = getCodecName(info_.format),
                   .sampleRate = info_.samplerate,
                   .channels = info_.channels,
                   .synthetic = comment != nullptr && comment == syntheticComment};
        return true;
    }

    const AudioFormat& format() const override { return format_; }

    double declaredSeconds() const override {
        return info_.frames == SF_COUNT_MAX ? 0 : static_cast<double>(info_.frames) / info_.samplerate;
    }

    std::span<const float> read() override {
        // A request past the declared length would make the FLAC decoder parse whatever follows the last frame.
        const sf_count_t requested = std::min(std::ssize(block_) / info_.channels, info_.frames - framesRead_);
        const sf_count_t frames = sf_readf_float(sound_.get(), block_.data(), requested);
        framesRead_ += frames;
        failed_ = failed_ || sf_error(sound_.get()) != SF_ERR_NO_ERROR;
        return std::span(block_).first(frames * info_.channels);
    }

    Integrity integrity() const override {
        const int container = info_.format & SF_FORMAT_TYPEMASK;
        // The length of MPEG audio may be an estimate; the container parser has counted its frames.
        const bool hasLength = info_.frames != SF_COUNT_MAX && container != SF_FORMAT_MPEG;
        const sf_count_t missingFrames = hasLength ? info_.frames - framesRead_ : 0;
        // An Ogg length is a timestamp, which is inexact in a remuxed stream; libsndfile may then report an error.
        constexpr double timestampToleranceSeconds = 0.1;
        const bool isDamaged = hasLength && container == SF_FORMAT_OGG
                                   ? missingFrames > timestampToleranceSeconds * info_.samplerate
                                   : failed_ || missingFrames > 0;
        return isDamaged ? Integrity::Damaged : Integrity::Intact;
    }

private:
    struct Close {
        void operator()(SNDFILE* sound) const { sf_close(sound); }
    };
    FileRange bytes_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, Close> sound_;
    AudioFormat format_;
    std::vector<float> block_ = std::vector<float>(size_t{1} << 15);
    sf_count_t framesRead_ = 0;
    bool failed_ = false;
};

} // namespace

std::unique_ptr<AudioSource> openSndfileSource(const FileRange& bytes) {
    auto source = std::make_unique<SndfileSource>(bytes);
    return source->open() ? std::move(source) : nullptr;
}

} // namespace bellbird
