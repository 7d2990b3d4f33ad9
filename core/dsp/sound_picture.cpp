#include "core/dsp/sound_picture.h"

#include "core/base/parallel.h"
#include "core/dsp/cqt.h"
#include "core/dsp/filter_bank.h"
#include "core/dsp/spectrogram.h"
#include "core/dsp/transform.h"

namespace bellbird {

namespace {

constexpr size_t melBands = 128;
constexpr double nyquist = analysisRate / 2.0;

/// A whole number of every hop, the lowest octave's included, and more than any frame reaches to either side.
constexpr size_t margin = std::lcm(spectrogram::hop, cqt::hop << (cqt::octaves - 1));
constexpr size_t piece = 32 * margin;
static_assert(piece % Waveform::block == 0);

size_t binsOf(SpectrumKind kind) {
    return std::array{spectrogram::bins, cqt::bins, melBands}[std::to_underlying(kind)];
}

double melsPerBand() {
    return melOfHertz(nyquist) / (melBands + 1);
}

void appendShades(std::vector<uint8_t>& shades, std::span<float> frame, TransformKind kind) {
    constexpr float depth = -Spectrum::floorDecibels;
    transformOf(kind).toDecibelsAboveFloor(frame, depth);
    shades.resize(shades.size() + frame.size());
    std::ranges::transform(frame, shades.end() - std::ssize(frame), [](float level) {
        return static_cast<uint8_t>(std::min(level * (255 / depth) + 0.5F, 255.0F));
    });
}

/// The spectrogram and the mel bands of the first so many frames.
std::array<std::vector<uint8_t>, 2> shortTimeShades(Signal signal, size_t frames) {
    static const FilterBank bank = FilterBank::mel(spectrogram::frameLength, melBands, nyquist);
    std::array<std::vector<uint8_t>, 2> shades;
    PaddedMatrix spectra(frames, std::max(spectrogram::bins, bank.bins()));
    size_t index = 0;
    spectrogram::compute(signal.first((frames - 1) * spectrogram::hop + spectrogram::frameLength),
                         [&](std::span<float> frame) {
                             std::ranges::copy(frame, spectra.row(index++).begin());
                             appendShades(shades[0], frame, TransformKind::Spectrogram);
                         });
    std::vector<float> byBand(melBands * frames);
    bank.apply(spectra, frames, byBand.data(), frames);
    std::array<float, melBands> column{};
    for (size_t frame = 0; frame < frames; ++frame) {
        for (size_t band = 0; band < melBands; ++band) {
            column[band] = byBand[band * frames + frame];
        }
        appendShades(shades[1], column, TransformKind::Spectrogram);
    }
    return shades;
}

std::vector<uint8_t> constantQShades(Signal signal, size_t first, size_t count) {
    std::vector<uint8_t> shades;
    size_t index = 0;
    cqt::compute(signal, [&](std::span<float> frame) {
        if (index >= first && index < first + count) {
            appendShades(shades, frame, TransformKind::Cqt);
        }
        ++index;
    });
    return shades;
}

} // namespace

Spectrum::Spectrum(SpectrumKind kind) : kind_(kind), shades_(binsOf(kind)) {}

double Spectrum::frequency(double bin) const {
    if (kind_ == SpectrumKind::Spectrogram) {
        return bin * analysisRate / spectrogram::frameLength;
    }
    return kind_ == SpectrumKind::Mel ? hertzOfMel((bin + 1) * melsPerBand()) : cqt::frequency(bin);
}

double Spectrum::binOf(double hertz) const {
    if (kind_ == SpectrumKind::Spectrogram) {
        return hertz / frequency(1);
    }
    return kind_ == SpectrumKind::Mel ? melOfHertz(hertz) / melsPerBand() - 1
                                      : cqt::binsPerOctave * std::log2(hertz / frequency(0));
}

std::vector<uint8_t> Spectrum::shades(double fromSeconds, double toSeconds, size_t count) const {
    const Transform& transform =
        transformOf(kind_ == SpectrumKind::ConstantQ ? TransformKind::Cqt : TransformKind::Spectrogram);
    const auto columnAt = [&](double seconds) { return seconds * analysisRate / transform.hop - transform.startHops; };
    return shades_.peaks(columnAt(fromSeconds), columnAt(toSeconds), count);
}

SoundPicture::SoundPicture()
    : spectra_{Spectrum(SpectrumKind::Spectrogram), Spectrum(SpectrumKind::ConstantQ), Spectrum(SpectrumKind::Mel)} {}

void SoundPicture::append(Signal samples) {
    while (!samples.empty()) {
        const size_t taken = std::min(samples.size(), done_ + piece + margin - samples_.size());
        samples_.append_range(samples.first(taken));
        samples = samples.subspan(taken);
        if (samples_.size() == done_ + piece + margin) {
            analyse(piece);
            samples_.erase(samples_.begin(), samples_.end() - 2 * margin);
            done_ = margin;
        }
    }
}

void SoundPicture::finish() {
    analyse(samples_.size() - done_);
    samples_ = std::vector<float>();
    done_ = 0;
    waveform_.finish();
    for (Spectrum& spectrum : spectra_) {
        spectrum.shades_.finish();
    }
}

void SoundPicture::analyse(size_t count) {
    const Signal waiting = Signal(samples_).subspan(done_);
    const size_t frames =
        std::min((count + spectrogram::hop - 1) / spectrogram::hop, spectrogram::frameCount(waiting.size()));
    parallelFor(2, [&](size_t job) {
        if (job == 0) {
            waveform_.append(waiting.first(count));
            shadesOf(SpectrumKind::ConstantQ)
                .append(constantQShades(samples_, done_ / cqt::hop, cqt::frameCount(count)));
        } else if (frames > 0) {
            const auto [linear, mel] = shortTimeShades(waiting, frames);
            shadesOf(SpectrumKind::Spectrogram).append(linear);
            shadesOf(SpectrumKind::Mel).append(mel);
        }
    });
}

} // namespace bellbird
