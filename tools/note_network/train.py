"""Trains the note network and writes core/features/note_network_weights.cpp.

Needs NumPy, SciPy and Numba, and a few minutes of one core. `bands` mirrors core/features/pitch_bands.cpp, and
`forward` core/features/note_network.cpp.
"""
import textwrap
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft, sparse, special

from synthesis import RATE, clip

HOP = 512
LOWEST, PITCHES, SEMITONES = 28, 72, 92
BELOW, SEEN = 24, 64
BANDS, WIDTH = 4, 32
# What each hidden layer after the first reads of the one before, as (frames later, semitones higher).
TAPS = [[(-1, 0), (0, 0), (1, 0)], [(0, -24), (0, -19), (0, -12), (0, 0), (0, 12)], [(-6, 0), (-3, 0), (0, 0), (3, 0)]]
BEFORE, AFTER = 7, 4
REGISTER = np.linspace(-1, 1, PITCHES, dtype=np.float32)[:, None]
CLIPS, STEPS, BATCH, FRAMES = 1600, 4000, 6, 36


def band_power(samples, length, size, per_semitone):
    frames = sliding_window_view(np.pad(samples, (length // 2, length // 2 - 1)), length)[::HOP]
    spectra = fft.rfft(frames * (np.hanning(length) * 4 / length).astype(np.float32), size)
    pitches = LOWEST + (np.arange(SEMITONES * per_semitone) - per_semitone // 2) / per_semitone
    centres = (440 * 2 ** ((pitches - 69) / 12) * size / RATE)[:, None]
    if size not in band_power.filters:
        reach = np.maximum(centres * (2 ** (1 / 12 / per_semitone) - 1), 1)
        weights = np.maximum(1 - np.abs(np.arange(size // 2 + 1) - centres) / reach, 0)
        band_power.filters[size] = sparse.csr_array(weights.astype(np.float32))
    return (band_power.filters[size] @ (spectra.real**2 + spectra.imag**2).T).T.reshape(len(frames), SEMITONES, -1)


band_power.filters = {}


def bands(samples):
    """[frame, semitone, band], on a logarithmic scale from 50 dB below the loudest sound nearby."""
    power = np.concatenate([band_power(samples, 3072, 4096, 3), band_power(samples, 1024, 1024, 1)], axis=2)
    variance = np.pad(samples, (0, -len(samples) % HOP), "edge").reshape(-1, HOP).var(axis=1)
    nearby = sliding_window_view(np.pad(variance, 43), 87).max(axis=1)
    level = np.maximum(nearby, 1e-4 * variance.max())
    return np.log1p(1e5 * power / level[:, None, None]) / 8


def targets(notes, frames):
    """[frame, pitch, (sounding, starting)]"""
    target, frame = np.zeros((frames, PITCHES, 2), np.float32), np.arange(frames)
    for pitch, start, end in notes:
        if 0 <= pitch - LOWEST < PITCHES:
            first, last = start * RATE / HOP, end * RATE / HOP
            sounding = np.minimum(frame - first, last - frame) + 0.5
            both = np.stack([sounding, 1.5 - np.abs(frame - first)], axis=1).clip(0, 1)
            target[:, pitch - LOWEST] += both
    return target.clip(0, 1)


def tap_slices(taps, frames):
    """For each tap, the part of the input that it reads and the pitches of the output that gain from it."""
    before, after = -min(later for later, _ in taps), max(later for later, _ in taps)
    for later, higher in taps:
        pitches = slice(max(-higher, 0), PITCHES - max(higher, 0))
        yield np.s_[before + later:frames - after + later, :, pitches.start + higher:pitches.stop + higher], pitches


def times(values, matrix):
    return (values.reshape(-1, len(matrix)) @ matrix).reshape(*values.shape[:-1], -1)


def forward(layers, inputs):
    """Logits for inputs [frame, clip, semitone, band], less the frames at either end; and each layer's input."""
    padded = np.pad(inputs, ((0, 0), (0, 0), (BELOW, PITCHES + SEEN - 1 - BELOW - SEMITONES), (0, 0)))
    seen = sliding_window_view(padded.reshape(*inputs.shape[:2], -1), SEEN * BANDS, axis=2)[:, :, ::BANDS].copy()
    trace, sums = [seen], times(seen, layers[0][:-2])
    for before, layer, taps in zip(layers, layers[1:], [*TAPS, [(0, 0)]]):
        sums += before[-2] + REGISTER * before[-1]
        hidden = np.maximum(sums, 0, out=sums)
        trace.append(hidden)
        slices = list(tap_slices(taps, len(hidden)))
        sums = np.zeros((*hidden[slices[0][0]].shape[:2], PITCHES, layer.shape[1]), np.float32)
        for (source, pitches), weights in zip(slices, np.split(layer[:-2], len(taps))):
            sums[:, :, pitches] += times(hidden[source], weights)
    return sums + layers[-1][-2] + REGISTER * layers[-1][-1], trace


def gradients(layers, trace, error):
    def outer(values, errors):
        return values.reshape(-1, values.shape[-1]).T @ errors.reshape(-1, errors.shape[-1])

    def of_biases(errors):
        by_pitch = errors.sum(axis=(0, 1))
        return [by_pitch.sum(axis=0), REGISTER.T @ by_pitch]

    result = []
    for layer, hidden, taps in reversed(list(zip(layers[1:], trace[1:], [*TAPS, [(0, 0)]]))):
        earlier, rows = np.zeros_like(hidden), []
        for (source, pitches), weights in zip(tap_slices(taps, len(hidden)), np.split(layer[:-2], len(taps))):
            reached = np.ascontiguousarray(error[:, :, pitches])
            rows.append(outer(hidden[source], reached))
            earlier[source] += times(reached, weights.T)
        result.append(np.vstack(rows + of_biases(error)))
        error = np.multiply(earlier, hidden > 0, out=earlier)
    return [np.vstack([outer(trace[0], error), *of_biases(error)]), *reversed(result)]


def initial_layers(rng):
    """Each is a matrix with a row for each input, then the bias and its slope over the register."""
    shapes = [(SEEN * BANDS, WIDTH), *((len(taps) * WIDTH, WIDTH) for taps in TAPS), (WIDTH, 2)]
    layers = [np.vstack([rng.normal(0, 0.7 / rows**0.5, (rows, columns)), np.zeros((2, columns))]).astype(np.float32)
              for rows, columns in shapes]
    for layer, taps in zip(layers[1:], TAPS):
        layer[taps.index((0, 0)) * WIDTH:][:WIDTH] += 0.7 * np.eye(WIDTH)
    layers[-1][-2] = -3, -5
    return layers


def examples(count):
    pairs = []
    for seed in range(count):
        samples, notes = clip(seed)
        inputs = bands(samples)
        margins = ((BEFORE, 0), (0, 0), (0, 0))
        pairs.append((np.pad(inputs, margins).astype(np.float16), targets(notes, len(inputs)).astype(np.float16)))
    return pairs


def train(pairs, layers, steps, rng, peak_rate=0.02):
    """Descends the cross-entropy along the orthogonalised momentum."""
    momenta = [np.zeros_like(layer) for layer in layers]
    for step in range(steps):
        chosen = [(pairs[index], rng.integers(len(pairs[0][1]) - FRAMES - AFTER))
                  for index in rng.integers(len(pairs), size=BATCH)]
        inputs = np.stack([x[at:at + BEFORE + FRAMES + AFTER] for (x, _), at in chosen], axis=1, dtype=np.float32)
        truth = np.stack([y[at:at + FRAMES] for (_, y), at in chosen], axis=1, dtype=np.float32)
        logits, trace = forward(layers, inputs)
        error = special.expit(logits.clip(-20, 20)) - truth
        rate = peak_rate * min((step + 1) / 50, 1 - step / steps)
        for layer, momentum, gradient in zip(layers, momenta, gradients(layers, trace, error)):
            momentum += 0.07 * (gradient - momentum)
            left, _, right = np.linalg.svd(momentum + 0.07 * gradient, full_matrices=False)
            layer -= rate * (left @ right + 0.01 * layer)
        if step % 500 == 0:
            print(f"step {step} of {steps}", flush=True)
    return layers


def write(layers, path):
    numbers = ", ".join(str(round(float(weight) * 256)) for layer in layers for weight in layer.flat)
    path.write_text(f"""// Written by tools/note_network/train.py.
#include "core/features/note_network_weights.h"

namespace bellbird {{

// clang-format off
const std::array<int16_t, {sum(layer.size for layer in layers)}> noteNetworkWeights{{
{textwrap.fill(numbers, 120).replace(", ", ",")}
}};
// clang-format on

}} // namespace bellbird
""")


if __name__ == "__main__":
    generator = np.random.default_rng(1)
    write(train(examples(CLIPS), initial_layers(generator), STEPS, generator),
          Path(__file__).parents[2] / "core/features/note_network_weights.cpp")
