#include "core/audio/decoders.h"
#include "core/audio/demuxer.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libswresample/swresample.h>
}

#include <algorithm>
#include <cmath>

namespace bellbird {

namespace {

/// How far a declared length may exceed the decoded one through codec delay and padding.
constexpr double paddingSeconds = 0.5;

class FfmpegSource final : public AudioSource {
public:
    FfmpegSource(const FileRange& bytes, const AVInputFormat* format) : demuxer_(bytes, format) {}

    bool open() {
        AVFormatContext* container = demuxer_.context();
        if (!container || avformat_find_stream_info(container, nullptr) < 0) {
            return false;
        }
        const AVCodec* codec = nullptr;
        stream_ = av_find_best_stream(container, AVMEDIA_TYPE_AUDIO, -1, -1, &codec, 0);
        if (stream_ < 0) {
            return false;
        }
        decoder_.reset(avcodec_alloc_context3(codec));
        decoder_->pkt_timebase = container->streams[stream_]->time_base;
        if (codec->id == AV_CODEC_ID_ALAC && container->iformat == av_find_input_format("caf")) {
            decoder_->flags2 |= AV_CODEC_FLAG2_SKIP_MANUAL; // the last packet is short already; do not trim it again
        }
        if (avcodec_parameters_to_context(decoder_.get(), container->streams[stream_]->codecpar) < 0 ||
            avcodec_open2(decoder_.get(), codec, nullptr) < 0) {
            return false;
        }
        format_ = {QString::fromUtf8(avcodec_get_name(codec->id)).toUpper(), decoder_->sample_rate,
                   decoder_->ch_layout.nb_channels};
        return format_.sampleRate > 0 && format_.channels > 0;
    }

    const AudioFormat& format() const override { return format_; }
    double declaredSeconds() const override {
        return static_cast<double>(std::max<int64_t>(demuxer_.context()->duration, 0)) / AV_TIME_BASE;
    }
    Integrity integrity() const override {
        return damaged_ || hasEndedEarly() || hasLostPackets() ? Integrity::Damaged : Integrity::Intact;
    }

    std::span<const float> read() override {
        while (true) {
            const int status = avcodec_receive_frame(decoder_.get(), decoded_.get());
            if (status == 0) {
                if (const auto samples = interleave(); !samples.empty()) {
                    return samples;
                }
            } else if (flushed_) {
                return {};
            } else {
                damaged_ = damaged_ || status != AVERROR(EAGAIN);
                feedDecoder();
            }
        }
    }

private:
    /// Compares with the packets of all streams, since a video may outlast its audio.
    bool hasEndedEarly() const {
        return demuxer_.context()->duration_estimation_method == AVFMT_DURATION_FROM_STREAM &&
               std::max(framesRead_ / format_.sampleRate, packetEndSeconds_) + paddingSeconds < declaredSeconds();
    }

    /// A demuxer skips corrupt data silently, which leaves a gap in the timestamps.
    bool hasLostPackets() const {
        constexpr double maxClockDrift = 0.01;
        return framesRead_ / format_.sampleRate * (1 + maxClockDrift) + paddingSeconds <
               audioEndSeconds_ - audioStartSeconds_;
    }

    void recordPacketTimes() {
        const int64_t timestamp = std::max(packet_->pts, packet_->dts);
        if (timestamp == AV_NOPTS_VALUE || (packet_->flags & AV_PKT_FLAG_DISCARD) != 0) {
            return;
        }
        const double tickSeconds = av_q2d(demuxer_.context()->streams[packet_->stream_index]->time_base);
        const double startSeconds = static_cast<double>(timestamp) * tickSeconds;
        const double endSeconds = startSeconds + static_cast<double>(packet_->duration) * tickSeconds;
        packetEndSeconds_ = std::max(packetEndSeconds_, endSeconds);
        if (packet_->stream_index == stream_) {
            audioStartSeconds_ = std::min(audioStartSeconds_, startSeconds);
            audioEndSeconds_ = endSeconds;
        }
    }

    void feedDecoder() {
        if (const int status = av_read_frame(demuxer_.context(), packet_.get()); status < 0) {
            damaged_ = damaged_ || status != AVERROR_EOF;
            avcodec_send_packet(decoder_.get(), nullptr);
            flushed_ = true;
            return;
        }
        damaged_ = damaged_ || (packet_->flags & AV_PKT_FLAG_CORRUPT) != 0;
        recordPacketTimes();
        if (packet_->stream_index == stream_ && avcodec_send_packet(decoder_.get(), packet_.get()) < 0) {
            damaged_ = true;
        }
        av_packet_unref(packet_.get());
    }

    /// Converts to the format announced, which a stream may leave midway.
    std::span<const float> interleave() {
        av_frame_unref(converted_.get());
        converted_->format = AV_SAMPLE_FMT_FLT;
        converted_->sample_rate = format_.sampleRate;
        av_channel_layout_default(&converted_->ch_layout, format_.channels);
        if (decoded_->ch_layout.nb_channels == format_.channels) {
            av_channel_layout_copy(&decoded_->ch_layout, &converted_->ch_layout); // no remixing
        }
        int status = swr_convert_frame(converter_.get(), converted_.get(), decoded_.get());
        if (status == AVERROR_INPUT_CHANGED) {
            swr_close(converter_.get());
            status = swr_convert_frame(converter_.get(), converted_.get(), decoded_.get());
        }
        if (status < 0) {
            damaged_ = true;
            return {};
        }
        framesRead_ += converted_->nb_samples;
        return {reinterpret_cast<const float*>(converted_->data[0]),
                static_cast<size_t>(converted_->nb_samples) * format_.channels};
    }

    Demuxer demuxer_;
    FfmpegPointer<AVCodecContext, avcodec_free_context> decoder_;
    FfmpegPointer<SwrContext, swr_free> converter_{swr_alloc()};
    FfmpegPointer<AVPacket, av_packet_free> packet_{av_packet_alloc()};
    FfmpegPointer<AVFrame, av_frame_free> decoded_{av_frame_alloc()};
    FfmpegPointer<AVFrame, av_frame_free> converted_{av_frame_alloc()};
    AudioFormat format_;
    int stream_ = -1;
    double framesRead_ = 0;
    /// Of all streams.
    double packetEndSeconds_ = 0;
    double audioStartSeconds_ = HUGE_VAL;
    double audioEndSeconds_ = 0;
    bool flushed_ = false;
    bool damaged_ = false;
};

} // namespace

std::unique_ptr<AudioSource> openFfmpegSource(const FileRange& bytes, const char* demuxerName) {
    auto source = std::make_unique<FfmpegSource>(bytes, demuxerName ? av_find_input_format(demuxerName) : nullptr);
    return source->open() ? std::move(source) : nullptr;
}

} // namespace bellbird
