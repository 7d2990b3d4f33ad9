#include "core/audio/decode.h"

#include "core/audio/clip_meter.h"
#include "core/audio/resampler.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/memory_budget.h"
#include "core/base/parallel.h"
#include "core/base/spool.h"
#include "core/numeric/array_view.h"
#include "core/numeric/extent.h"

#include <algorithm>
#include <array>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr int lowestRate = 1000;
constexpr auto minSampleCount = static_cast<size_t>(shortestRecordingSeconds * analysisRate);
constexpr double longestSeconds = 3600.0 * longestRecordingHours;
constexpr float silentAmplitude = 1e-4F; // -80 dB, above the dither of 16-bit silence
constexpr float loudestSample = 1e10F;   // floats on a 32-bit integer scale stay below this
constexpr double cancellingEnergyShare = 0.01;
constexpr size_t samplesPerMinute = size_t{60} * analysisRate;
/// Up to this length, a recording's memory is too little to plan for.
constexpr size_t longestInMemory = 10 * samplesPerMinute;

enum class Mix : uint8_t { Mean, FirstChannel };

struct Pass {
    RecordingFacts facts;
    bool channelsCancel = false;
    /// Followed only while the sound is silent.
    Extent heard{HUGE_VALF, -HUGE_VALF};

    bool isSilent() const { return heard.most - heard.least < 2 * silentAmplitude; }
};

void mixDown(std::span<const float> block, int channels, Mix mix, Eigen::ArrayXf& mono) {
    const Eigen::Index frames = std::ssize(block) / channels;
    if (mix == Mix::Mean && channels == 2) { // the usual case, in a form that compilers vectorise
        mono.resize(frames);
        float* out = mono.data();
        for (Eigen::Index frame = 0; frame < frames; ++frame) {
            out[frame] = (block[2 * frame] + block[2 * frame + 1]) / 2;
        }
        return;
    }
    const auto samples = arrayOf(block);
    const auto channel = [&](int index) { return samples(Eigen::seqN(index, frames, channels)); };
    mono = channel(0);
    if (mix == Mix::Mean) {
        for (int index = 1; index < channels; ++index) {
            mono += channel(index);
        }
        mono /= static_cast<float>(channels);
    }
}

/// Reads without keeping anything, to see whether a file is as long as it says.
void countThrough(AudioSource& source, const fs::path& path, const Context& context) {
    double seconds = 0;
    for (auto block = source.read(); !block.empty(); block = source.read()) {
        context.throwIfCancelled();
        seconds += static_cast<double>(block.size()) / source.format().channels / source.format().sampleRate;
        requireWithinLimit(seconds, path);
    }
}

Resampler createResampler(int sampleRate, Resampler::Sink sink, const fs::path& path) {
    if (sampleRate < lowestRate) {
        throw FileError(path, Text::tr("its sample rate of %1 Hz is too low for music").arg(sampleRate));
    }
    return {static_cast<double>(sampleRate), analysisRate, std::move(sink)};
}

Pass readAll(AudioSource& source, Mix mix, const SoundSink& sink, const fs::path& path, const Context& context) {
    const double declared = source.declaredSeconds();
    sink.begin(declared > 0 && declared <= longestSeconds ? static_cast<size_t>(declared * analysisRate) : 0);
    Pass pass{{source.format()}};
    const auto takeResampled = [&](Signal block) {
        pass.facts.length += block.size();
        if (pass.isSilent()) {
            const auto [least, most] = extentOf(block);
            pass.heard = {std::min(pass.heard.least, least), std::max(pass.heard.most, most)};
        }
        sink.take(block);
    };
    int sampleRate = source.format().sampleRate;
    Resampler resampler = createResampler(sampleRate, takeResampled, path);
    ClipMeter clipping;
    Eigen::ArrayXf mono;
    double channelEnergy = 0;
    double monoEnergy = 0;
    double seconds = 0;
    for (auto block = source.read(); !block.empty(); block = source.read()) {
        context.throwIfCancelled();
        const AudioFormat& format = source.format();
        if (format.sampleRate != sampleRate) {
            resampler.finish();
            sampleRate = format.sampleRate;
            resampler = createResampler(sampleRate, takeResampled, path);
        }
        const Eigen::Index frames = std::ssize(block) / format.channels;
        const float peak = extentOf(block).peak();
        if (std::isnan(peak) || peak > loudestSample) {
            throw FileError(path, Text::tr("it holds samples that are not valid numbers"));
        }
        seconds += static_cast<double>(frames) / format.sampleRate;
        requireWithinLimit(seconds, path);
        clipping.push(block, format.channels, peak);
        if (format.channels == 1) {
            resampler.push(block);
            continue;
        }
        mixDown(block, format.channels, mix, mono);
        channelEnergy += arrayOf(block).square().sum() / format.channels;
        monoEnergy += mono.square().sum();
        resampler.push({mono.data(), static_cast<size_t>(frames)});
    }
    resampler.finish();
    pass.facts.damaged = source.integrity() == Integrity::Damaged;
    pass.facts.hasStaleHeader = source.integrity() == Integrity::StaleHeader;
    pass.facts.clippedShare = clipping.share();
    pass.channelsCancel = monoEnergy < cancellingEnergyShare * channelEnergy;
    return pass;
}

Pass decodeFile(const fs::path& path, Mix mix, const SoundSink& sink, const Context& context) {
    auto source = openAudioSource(path);
    if (source->declaredSeconds() > longestSeconds) {
        countThrough(*source, path, context);
        source = openAudioSource(path);
    }
    Pass pass = readAll(*source, mix, sink, path, context);
    if (pass.facts.length == 0 && pass.facts.damaged) {
        throw FileError(path, Text::tr("cut short or damaged; no audio could be decoded"));
    }
    return pass;
}

/// `expect` is told the length that the file declares, before each pass.
Recording collect(const fs::path& path, const Context& context, const std::function<void(size_t)>& expect) {
    std::shared_ptr<Spool> spool;
    const auto begin = [&](size_t declared) {
        spool.reset();
        expect(declared);
        const size_t room = declared + declared / 64 + analysisRate; // a guess may be a little short
        spool = std::make_shared<Spool>(longestInMemory * sizeof(float), room * sizeof(float));
    };
    const auto take = [&](Signal block) { spool->append(std::as_bytes(block)); };
    RecordingFacts facts = streamRecording(path, {begin, take}, context);
    return {std::move(facts), DecodedSound(std::move(spool))};
}

} // namespace

DecodedSound::DecodedSound(std::shared_ptr<Spool> written) : spool_(std::move(written)) {
    const std::span<const std::byte> bytes = spool_->view();
    signal_ = {reinterpret_cast<const float*>(bytes.data()), bytes.size() / sizeof(float)};
}

QString damageReportFor(double secondsRead) {
    return Text::tr("cut short or damaged; the %1 s that could be read are used").arg(secondsRead, 0, 'f', 1);
}

QString RecordingFacts::damageReport() const {
    if (damaged) {
        return damageReportFor(seconds());
    }
    return hasStaleHeader ? Text::tr("the length in its header is missing or too small; all %1 s of audio are used")
                                .arg(seconds(), 0, 'f', 1)
                          : QString();
}

void requireWithinLimit(double seconds, const fs::path& path) {
    if (seconds > longestSeconds) {
        throw FileError(path, Text::tr("longer than the limit of %1 hours").arg(longestRecordingHours));
    }
}

RecordingFacts streamRecording(const fs::path& path, const SoundSink& sink, const Context& context) {
    Pass pass = decodeFile(path, Mix::Mean, sink, context);
    if (pass.channelsCancel) {
        pass = decodeFile(path, Mix::FirstChannel, sink, context);
    }
    if (pass.facts.length < minSampleCount) {
        throw ShortFile(path, Text::tr("too short: %1 s, and at least %2 s are needed")
                                  .arg(std::floor(1000 * pass.facts.seconds()) / 1000)
                                  .arg(shortestRecordingSeconds));
    }
    if (pass.isSilent()) {
        throw SilentFile(path, Text::tr("silent from start to end"));
    }
    return std::move(pass.facts);
}

Recording decodeRecording(const fs::path& path, const Context& context) {
    return collect(path, context, [](size_t /*length*/) {});
}

void withRecording(const fs::path& path, const Context& context, const std::function<void(const Recording&)>& work) {
    static MemoryBudget longRecordings(180 * samplesPerMinute * sizeof(float));
    inIsolation([&] {
        std::optional<MemoryBudget::Share> turn;
        const auto awaitTurn = [&](size_t length) {
            if (!turn && length > longestInMemory) {
                turn.emplace(longRecordings, length * sizeof(float), context);
            }
        };
        const Recording recording = collect(path, context, awaitTurn);
        awaitTurn(recording.length); // not every file declares its length
        work(recording);
    });
}

std::span<const std::string_view> audioSuffixes() {
    static constexpr auto suffixes = std::to_array<std::string_view>(
        {".wav",  ".wave", ".w64", ".rf64", ".bwf", ".au",  ".snd", ".aif",  ".aiff", ".aifc", ".caf",  ".sph",
         ".voc",  ".flac", ".ape", ".wv",   ".tta", ".tak", ".shn", ".dsf",  ".ogg",  ".oga",  ".opus", ".spx",
         ".mp3",  ".mp2",  ".mp1", ".mpga", ".aac", ".m4a", ".m4b", ".m4r",  ".mka",  ".weba", ".wma",  ".mpc",
         ".ac3",  ".eac3", ".dts", ".amr",  ".3ga", ".ra",  ".mp4", ".m4v",  ".mov",  ".3gp",  ".3g2",  ".mkv",
         ".webm", ".ogv",  ".avi", ".wmv",  ".asf", ".flv", ".mpg", ".mpeg", ".m2ts"});
    return suffixes;
}

bool hasAudioSuffix(const fs::path& path) {
    return std::ranges::contains(audioSuffixes(), lowerSuffix(path));
}

} // namespace bellbird
