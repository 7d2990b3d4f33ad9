#include "core/atoms/reconstruction.h"

#include "core/dsp/resynthesis.h"
#include "core/extract/log_frames.h"

#include <cmath>
#include <numeric>
#include <set>

namespace bellbird {

namespace {

double energyOf(std::span<const float> values) {
    return std::ranges::fold_left(values, 0.0, [](double sum, double value) { return sum + value * value; });
}

void scale(std::span<float> values, double factor) {
    for (float& value : values) {
        value *= factor;
    }
}

float peakOf(std::span<const float> values) {
    return std::ranges::fold_left(values, 0.0F,
                                  [](float peak, float value) { return std::max(peak, std::abs(value)); });
}

/// Turns a coded frame into one of the transform. A unit frame has lost its length, and so is given one.
void undoScaling(std::span<float> frame, const FrameOptions& options, double length) {
    std::ranges::replace_if(frame, [](float value) { return value < 0; }, 0.0F);
    if (options.scaling == FrameScaling::Log) {
        expandFrame(transformOf(options.transform), frame);
    } else {
        scale(frame, length);
    }
}

enum class Part : uint8_t { Added, Subtracted };

std::vector<float> frameOfAtom(const Dictionaries& dictionaries, size_t atom, Part part) {
    auto frame = std::ranges::to<std::vector>(dictionaries.codebook().atom(atom));
    // An atom and its negative code alike; frames are positive, so the mostly positive one is shown.
    const bool upright = std::reduce(frame.begin(), frame.end()) >= 0;
    // A log atom's coefficient sets its contrast. 1 is typical, but would put a pure tone far above full scale.
    const float coefficient =
        std::min(1.0F, compressedFullScale(transformOf(dictionaries.frames().transform)) / peakOf(frame));
    scale(frame, upright == (part == Part::Added) ? coefficient : -coefficient);
    undoScaling(frame, dictionaries.frames(), 1);
    return frame;
}

} // namespace

AtomSpectrum::AtomSpectrum(const Dictionaries& dictionaries, size_t atom)
    : added(frameOfAtom(dictionaries, atom, Part::Added)),
      subtracted(frameOfAtom(dictionaries, atom, Part::Subtracted)) {
    const float perDecade = transformOf(dictionaries.frames().transform).decibelsPerDecade;
    const float peak = std::max(peakOf(added), peakOf(subtracted));
    for (std::vector<float>* part : {&added, &subtracted}) {
        for (float& value : *part) {
            value = value > 0 ? std::max(perDecade * std::log10(value / peak), floorDecibels) : floorDecibels;
        }
    }
    if (std::ranges::max(subtracted) <= floorDecibels) {
        subtracted.clear();
    }
}

std::vector<float> soundOfAtom(const Dictionaries& dictionaries, size_t atom, const Context& context) {
    constexpr size_t samples = analysisRate * 3 / 2;
    constexpr size_t fade = analysisRate / 20;
    constexpr double rootMeanSquare = 0.1;
    const TransformKind kind = dictionaries.frames().transform;
    const std::vector<float> frame = frameOfAtom(dictionaries, atom, Part::Added);
    const auto held = std::views::repeat(frame, transformOf(kind).frameCount(samples)) | std::views::join |
                      std::ranges::to<std::vector>();
    std::vector<float> sound = resynthesise(kind, held, {}, context);
    if (const double peak = peakOf(sound); peak > 0) {
        scale(sound, std::min(rootMeanSquare / std::sqrt(energyOf(sound) / sound.size()), 1 / peak));
    }
    for (size_t index = 0; index < fade; ++index) {
        const float gain = static_cast<float>(index) / fade;
        sound[index] *= gain;
        sound[sound.size() - 1 - index] *= gain;
    }
    return sound;
}

Reconstruction::Reconstruction(const Dictionaries& dictionaries, Signal signal, const Context& context)
    : transform_(dictionaries.frames().transform) {
    const Transform& transform = transformOf(transform_);
    transform.compute(signal, [&](std::span<const float> frame) { original_.append_range(frame); });
    rebuilt_.resize(original_.size());

    const Frames frames = computeFrames(signal, dictionaries.frames(), context);
    const Codes codes = dictionaries.codebook().encode(frames, context);
    PaddedMatrix scratch(1, transform.bins);
    const std::span<float> residual = scratch.row(0);
    std::set<int32_t> used;
    for (size_t index = 0; index < codes.frames(); ++index) {
        const auto rebuilt = std::span(rebuilt_).subspan(index * transform.bins, transform.bins);
        for (const Term& term : codes.of(index) | std::views::filter(&Term::isUsed)) {
            std::ranges::transform(rebuilt, dictionaries.codebook().atom(term.atom), rebuilt.begin(),
                                   [&](float sum, float value) { return sum + term.coefficient * value; });
            used.insert(term.atom);
        }
        frames.all()[index].copyTo(scratch.paddedRow(0));
        energies_.push_back(energyOf(residual));
        std::ranges::transform(residual, rebuilt, residual.begin(), std::minus());
        residuals_.push_back(energyOf(residual));
        const auto original = std::span(original_).subspan(index * transform.bins, transform.bins);
        undoScaling(rebuilt, dictionaries.frames(), std::sqrt(energyOf(original)));
    }
    atomsUsed_ = used.size();
    context.advance(1);
}

std::vector<float> Reconstruction::sound(Side side, const Context& context) const {
    std::vector<float> samples = resynthesise(transform_, frames(side), {}, context);
    scale(samples, 1 / std::max(peakOf(samples), 1.0F));
    return samples;
}

double Reconstruction::errorOf(size_t firstFrame, size_t count) const {
    const auto sum = [&](std::span<const double> values) {
        return std::ranges::fold_left(values.subspan(firstFrame, count), 0.0, std::plus());
    };
    return sum(energies_) > 0 ? sum(residuals_) / sum(energies_) : 0;
}

} // namespace bellbird
