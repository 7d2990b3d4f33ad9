"""Random music on random instruments, made from sine waves and noise alone, for training the note network."""
import numba
import numpy as np
from scipy import fft, signal

RATE = 22050
SECONDS = 4
SAMPLES = RATE * SECONDS
PARTIALS = np.arange(1, 33)
BLOCK = 64
SCALE = np.array([0, 2, 4, 5, 7, 9, 11])


def spread(rng, low, high):
    """Uniform on a logarithmic scale."""
    return np.exp(rng.uniform(np.log(low), np.log(high)))


def gain(decibels):
    return 10 ** (decibels / 20)


@numba.njit(fastmath=True)
def add_partials(out, hertz, phase, amplitudes, bend):
    """Adds sine waves. `amplitudes` has a row and `bend` a frequency ratio for each block of samples."""
    real, imaginary = np.cos(phase).astype(np.float32), np.sin(phase).astype(np.float32)
    turn = 2 * np.pi * hertz / RATE
    cos, sin = np.cos(turn), np.sin(turn)
    step_cos, step_sin = np.empty_like(real), np.empty_like(real)
    for block in range(min(len(bend) - 1, len(out) // BLOCK)):
        for h in range(len(real)):
            extra = turn[h] * (bend[block] - 1)
            extra_cos, extra_sin = 1 - extra**2 / 2 + extra**4 / 24, extra - extra**3 / 6
            step_cos[h] = cos[h] * extra_cos - sin[h] * extra_sin
            step_sin[h] = sin[h] * extra_cos + cos[h] * extra_sin
        before, after = amplitudes[block], amplitudes[block + 1]
        for i in range(BLOCK):
            share, total = np.float32(i / BLOCK), np.float32(0)
            for h in range(len(real)):
                x, y = real[h], imaginary[h]
                real[h], imaginary[h] = x * step_cos[h] - y * step_sin[h], x * step_sin[h] + y * step_cos[h]
                total += y * (before[h] + share * (after[h] - before[h]))
            out[block * BLOCK + i] += total


def coloured_noise(rng, centre, octaves, samples=SAMPLES):
    distance = np.log2(np.maximum(fft.rfftfreq(samples, 1 / RATE), 1) / centre) / octaves
    noise = fft.irfft(fft.rfft(rng.standard_normal(samples, np.float32)) / (1 + distance**4).astype(np.float32))
    return noise / noise.std()


def add_at(out, start, sound):
    first = int(start * RATE)
    out[first:first + len(sound)] += sound[:max(len(out) - first, 0)]


def burst(rng, noise, seconds):
    length = min(int(5 * seconds * RATE), len(noise))
    return np.roll(noise, rng.integers(len(noise)))[:length] * np.exp(-np.arange(length) / (seconds * RATE))


class Instrument:
    """Struck, plucked or sustained, with a spectrum shaped both by partial number and by frequency."""

    def __init__(self, rng):
        self.rng = rng
        struck = rng.random() < 0.55
        self.shape = PARTIALS ** -rng.uniform(0, 1.6) * gain(rng.normal(0, rng.uniform(0, 5), len(PARTIALS)))
        if rng.random() < 0.2:  # a closed pipe
            self.shape[1::2] *= spread(rng, 0.03, 0.6)
        if rng.random() < 0.4:  # the place where a string is struck
            self.shape *= 0.1 + np.abs(np.sin(np.pi * PARTIALS * rng.uniform(0.08, 0.3)))
        if rng.random() < 0.12:  # nearly a sine wave
            self.shape *= PARTIALS ** -rng.uniform(1, 3)
        self.low_cut, self.high_cut = spread(rng, 40, 250 if struck else 700), spread(rng, 600, 7000)
        self.body = rng.normal(0, rng.uniform(1, 6), 20)
        self.unevenness = rng.uniform(1, 5)
        self.stiffness = spread(rng, 2e-5, 6e-4) if struck and rng.random() < 0.7 else 0
        self.attack = spread(rng, 0.002, 0.01) if struck else spread(rng, 0.008, 0.15)
        self.decay = spread(rng, 0.25, 2.5) if struck else spread(rng, 2, 40)
        self.aftersound = rng.uniform(0.05, 0.5)
        self.release = spread(rng, 0.012, 0.14)
        self.vibrato = spread(rng, 0.001, 0.02) if not struck and rng.random() < 0.5 else 0
        self.beating = rng.uniform(0, 0.6)
        self.beat_rate = spread(rng, 0.3, 3) if struck else spread(rng, 0.5, 8)
        self.chorus = spread(rng, 0.002, 0.009) if rng.random() < (0.1 if struck else 0.35) else 0
        self.noise = coloured_noise(rng, spread(rng, 100, 2500), rng.uniform(0.7, 2.5), 8192)
        self.knock, self.knock_seconds = spread(rng, 0.01, 0.35 if struck else 0.08), spread(rng, 0.008, 0.07)

    def play(self, out, pitch, start, length, level):
        """Returns how long the note lasts: until it is released or has died away."""
        rng, count = self.rng, len(PARTIALS)
        f0 = 440 * 2 ** ((pitch + rng.normal(0, 0.04) - 69) / 12)
        hertz = f0 * PARTIALS * np.sqrt(1 + self.stiffness * max(f0 / 260, 0.5) * (PARTIALS**2 - 1))
        colour = np.interp(np.log2(hertz), np.linspace(5, 13.5, len(self.body)), self.body)
        shape = self.shape * gain(colour + rng.normal(0, self.unevenness, count)) * (hertz < 0.47 * RATE)
        shape /= (1 + (self.low_cut / hertz) ** 2) * (1 + (hertz / self.high_cut) ** 2)
        shape *= level / np.linalg.norm(shape)
        time = np.arange(0, min(length + 6 * self.release, SECONDS - start) + 0.01, BLOCK / RATE, np.float32)[:, None]
        rate = (f0 / 260) ** 0.5 * (1 + hertz / 2500) * np.exp(rng.normal(0, 0.3, count)) / self.decay
        fading = -time * rate.astype(np.float32)
        envelope = (1 - self.aftersound) * np.exp(np.maximum(fading, -30)) + self.aftersound * np.exp(fading / 4)
        envelope *= np.minimum(time / np.float32(self.attack), 1)
        envelope *= np.exp(-np.maximum(time - np.float32(length), 0) / np.float32(self.release))
        speed, offset = rng.uniform(0, 2 * np.pi, (2, count)).astype(np.float32)
        envelope *= 1 + self.beating * np.sin(time * speed * np.float32(self.beat_rate) + offset)
        bend = 1 + self.vibrato * np.sin(2 * np.pi * rng.uniform(4, 7) * time[:, 0] + offset[0])
        detunings = rng.normal(0, self.chorus, 3) if self.chorus else [0]
        amplitudes = np.maximum(envelope * (shape / len(detunings) ** 0.5).astype(np.float32), 1e-12)
        for detuning in detunings:
            add_partials(out[int(start * RATE):], hertz * (1 + detuning), rng.uniform(0, 2 * np.pi, count), amplitudes,
                         bend.astype(np.float64))
        add_at(out, start, level * self.knock * burst(rng, self.noise, self.knock_seconds))
        return min(length, 10 / rate[0])


def part(rng, role, beat, harmony):
    """(pitch, start, length) for a bass line, a tune, block chords or broken chords."""
    centre = {"bass": rng.uniform(31, 52), "tune": rng.uniform(56, 92)}.get(role, rng.uniform(50, 76))
    steps = beat * np.array([[0.5, 1], [0.25, 0.5, 1], [1, 2], [2, 4], [0.5, 1, 2, 4]][rng.integers(5)])
    legato = rng.uniform(0.9, 1.05) if rng.random() < 0.55 else rng.uniform(0.35, 0.9)
    doubled, rests = rng.random() < 0.2, rng.uniform(0, 0.25)
    start = rng.uniform(0, 0.02)
    while start < SECONDS - 0.05:
        step = rng.choice(steps)
        chord, scale = harmony(start)
        classes = {"bass": chord[:1] if rng.random() < 0.6 else chord, "tune": scale}.get(role, chord)
        near = [pitch for pitch in range(int(centre) - 7, int(centre) + 8) if pitch % 12 in classes]
        pitches = set(rng.choice(near, rng.integers(2, 6) if role == "chords" else 1))
        if rng.random() < 0.08:
            pitches.add(pitches.pop() + rng.integers(-2, 3))
        if doubled:
            pitches.add(min(pitches) - 12 if centre > 38 else min(pitches) + 12)
        length = step * legato * (rng.uniform(1, 3) if role == "broken" else 1)
        if rng.random() > rests:
            yield from ((int(pitch), start + rng.uniform(0, 0.015), max(length, 0.05)) for pitch in pitches)
        start += step


def score(rng, beat):
    """A list of notes for each part."""
    scale = (SCALE + rng.integers(12)) % 12
    chords = [scale[(rng.integers(7) + 2 * np.arange(rng.choice([3, 3, 4, 5]))) % 7].tolist() for _ in range(12)]
    bar = beat * rng.choice([2, 4])
    roles = rng.permutation(["bass", "tune", "chords", rng.choice(["broken", "tune", "chords"])])
    count = rng.choice(5, p=[0.02, 0.18, 0.25, 0.35, 0.2])
    return [list(part(rng, role, beat, lambda time: (chords[int(time / bar)], scale.tolist())))
            for role in roles[:count]]


def add_drums(rng, out, beat):
    time = np.arange(RATE // 3) / RATE
    sweep = spread(rng, 40, 90) * (1 + rng.uniform(0.5, 3) * np.exp(-time / spread(rng, 0.01, 0.06)))
    kick = 2 * np.sin(2 * np.pi * np.cumsum(sweep) / RATE) * np.exp(-time / spread(rng, 0.02, 0.08))
    snare = burst(rng, coloured_noise(rng, spread(rng, 300, 3000), 2.5, 16384), spread(rng, 0.02, 0.12))
    cymbal = 0.4 * burst(rng, coloured_noise(rng, 7000, 1, 16384), spread(rng, 0.01, 0.15))
    level = spread(rng, 0.2, 2.5)
    for start in np.arange(0, SECONDS, beat / 2):
        for sound, chance in ((kick, 0.35), (snare, 0.25), (cymbal, 0.8)):
            if rng.random() < chance:
                add_at(out, start, level * rng.uniform(0.5, 1) * sound)


def clip(seed):
    """Samples, and the (pitch, start, end) of their notes."""
    rng = np.random.default_rng(seed)
    out, notes = np.zeros(SAMPLES, np.float32), []
    beat, tuning, solo = spread(rng, 0.3, 0.9), np.clip(rng.normal(0, 0.12), -0.35, 0.35), rng.random() < 0.6
    parts = score(rng, beat)
    for played in [sum(parts, [])] if solo else parts:
        instrument, balance, next_start = Instrument(rng), gain(rng.normal(0, 3)), {}
        for pitch, start, length in sorted(played, key=lambda note: -note[1]):
            length = min(length, next_start.get(pitch, SECONDS) - start)
            if length > 0.04:
                length = instrument.play(out, pitch + tuning, start, length, balance * gain(rng.normal(0, 3.5)))
                notes.append((pitch, start, start + length))
                next_start[pitch] = start
    if rng.random() < 0.25:
        add_drums(rng, out, beat)
    if rng.random() < 0.3:
        room = burst(rng, coloured_noise(rng, 600, 3.5, 32768), spread(rng, 0.04, 0.25))
        out += spread(rng, 0.1, 0.8) / np.linalg.norm(room) * signal.fftconvolve(out, room.astype(np.float32))[:SAMPLES]
    if not notes or rng.random() < 0.4:
        out += spread(rng, 0.003, 0.4) * coloured_noise(rng, spread(rng, 50, 4000), rng.uniform(1.5, 6))
    return out, notes
