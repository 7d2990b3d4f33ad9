"""A strong genre classifier without pretraining: five feature families and a mean of RBF kernels.

usage: texture.py TRAIN.csv TEST.csv
"""

import csv
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import librosa
import numpy as np
import scipy.fft as fft
import soundfile
import soxr
from threadpoolctl import threadpool_limits

RATE, TOP_HZ = 22050, 7600
MEL = librosa.filters.mel(sr=RATE, n_fft=1024, n_mels=96, fmax=TOP_HZ).T
FAST_MEL = librosa.filters.mel(sr=RATE, n_fft=256, n_mels=32, fmax=TOP_HZ).T
HERTZ = np.fft.rfftfreq(2048, 1 / RATE)
CHROMA = (librosa.filters.chroma(sr=RATE, n_fft=2048, tuning=0) * (HERTZ < TOP_HZ)).T
CONTRAST_EDGES = [20, 100, 200, 400, 800, 1600, 3000, 5000, TOP_HZ]


def power(signal, size, hop):
    frames = np.lib.stride_tricks.sliding_window_view(signal, size)[::hop]
    spectrum = fft.rfft(frames * np.hanning(size + 1)[:-1].astype("float32"))
    return spectrum.real**2 + spectrum.imag**2


def mean_and_deviation(rows):
    return np.r_[rows.mean(0), rows.std(0)]


def modulations(bands, frame_rate, centres):
    """Each band's analytic signal through a Gaussian filter at each modulation rate, decimated."""
    n = fft.next_fast_len(len(bands))
    spectrum = fft.rfft(bands - bands.mean(0), n, axis=0)
    hertz = np.fft.rfftfreq(n, 1 / frame_rate)
    for centre in centres:
        kept = min(len(spectrum), int(2.2 * centre * n / frame_rate) + 8)
        gain = np.exp(-0.5 * ((hertz[:kept] - centre) / (0.3 * centre)) ** 2).astype("float32")
        size = fft.next_fast_len(kept)
        yield fft.ifft(spectrum[:kept] * gain[:, None], size, axis=0) * (size / n)


def timbre(log_mel, magnitude):
    cepstrum = fft.dct(log_mel, norm="ortho")[:, :24]
    delta = cepstrum[2:] - cepstrum[:-2]
    columns = []
    for low, high in zip(CONTRAST_EDGES, CONTRAST_EDGES[1:]):
        band = np.sort(magnitude[:, (HERTZ >= low) & (HERTZ < high)])
        fifth = max(1, band.shape[1] // 5)
        valley = np.log(band[:, :fifth].mean(1) + 1e-4)
        columns += [valley, np.log(band[:, -fifth:].mean(1) + 1e-4) - valley]
    contrast = np.stack(columns, 1)
    return np.r_[mean_and_deviation(cepstrum), delta.std(0), np.abs(delta).mean(0),
                 mean_and_deviation(contrast), np.diff(contrast, axis=0).std(0)]


def scattering(fast_mel):
    envelope = np.sqrt(fast_mel)
    level = envelope.mean(0) + 1e-5
    rates = modulations(envelope / level, RATE / 64, 2.0 ** np.arange(-1, 7.1, 0.667))
    return np.concatenate([np.log(level), *(np.log(np.abs(r).mean(0) + 1e-4) for r in rates)])


def ripples(log_mel):
    """Joint time-frequency modulation: 7 rates by 3 scales, rising and falling, in 8 regions."""
    cycles, values = np.fft.fftfreq(128), []
    for rate in modulations(log_mel, RATE / 256, [0.5, 1, 2, 4, 8, 16, 30]):
        rate = rate[:: max(1, len(rate) // 400)]
        across = fft.fft(rate - rate.mean(1, keepdims=True), 128)
        responses = [rate]
        for scale in (0.04, -0.04, 0.1, -0.1, 0.25, -0.25):
            gain = np.exp(-0.5 * ((cycles - scale) / (0.35 * scale)) ** 2).astype("float32")
            responses.append(fft.ifft(across * gain)[:, :96])
        for response in responses:
            regions = np.abs(response).reshape(len(response), 8, 12).mean(2)
            mean = regions.mean(0) + 1e-4
            values += [np.log(mean), regions.std(0) / mean]
    return np.concatenate(values)


def beat(log_mel):
    onsets = np.maximum(0, np.diff(log_mel.reshape(-1, 6, 16).mean(2), axis=0))
    spectrum = fft.rfft(onsets - onsets.mean(0), 8192, axis=0)
    correlation = fft.irfft(np.abs(spectrum) ** 2, axis=0)[:700]
    correlation /= correlation[0] + 1e-9
    lags = np.unique(np.geomspace(4, 690, 41).round().astype(int))
    return np.concatenate([np.r_[correlation[a:b].max(0), correlation[a:b].min(0)] for a, b in zip(lags, lags[1:])])


def harmony(magnitude):
    """Magnitudes and lagged products of the chroma's Fourier transform, which ignore the key."""
    chroma = magnitude @ CHROMA
    tonal = fft.rfft(chroma / (chroma.sum(1, keepdims=True) + 1e-9))[:, 1:]
    energy = (np.abs(tonal) ** 2).mean(0) + 1e-9
    lagged = [(tonal[lag:] * tonal[:-lag].conj()).real.mean(0) / energy for lag in 2 ** np.arange(8)]
    return np.concatenate([mean_and_deviation(np.abs(tonal)), np.abs(tonal.mean(0)), *lagged])


def describe(path):
    signal, rate = soundfile.read(path, dtype="float32", always_2d=True)
    signal = (signal.mean(1) if rate == RATE else soxr.resample(signal.mean(1), rate, RATE))[: 30 * RATE]
    signal *= 0.1 / (signal.std() + 1e-9)
    log_mel = np.log(power(signal, 1024, 256) @ MEL + 1e-4)
    magnitude = np.sqrt(power(signal, 2048, 512))
    return (timbre(log_mel, magnitude), scattering(power(signal, 256, 64) @ FAST_MEL),
            ripples(log_mel), beat(log_mel), harmony(magnitude))


def kernel(features, train):
    z = np.clip((features - features[train].mean(0)) / (features[train].std(0) + 1e-9), -5, 5)
    norms = (z * z).sum(1)
    distances = np.maximum(norms[:, None] + norms - 2 * z @ z.T, 0)
    return np.exp(-0.5 * distances / distances[np.ix_(train, train)].mean())


def accuracy(families, labels, splits):
    """Kernel ridge regression onto centred one-hot labels."""
    targets, hits = np.eye(labels.max() + 1) - 1 / (labels.max() + 1), []
    for train, test in splits:
        gram = np.mean([kernel(f, train) for f in families], axis=0)
        weights = np.linalg.solve(gram[np.ix_(train, train)] + 0.03 * np.eye(len(train)), targets[labels[train]])
        hits += list((gram[np.ix_(test, train)] @ weights).argmax(1) == labels[test])
    return round(float(np.mean(hits)), 4)


def main():
    lists = [[{**r, "path": Path(p).parent / r["path"]} for r in csv.DictReader(open(p))] for p in sys.argv[1:]]
    rows = sum(lists, [])
    with ProcessPoolExecutor(initializer=threadpool_limits, initargs=(1,)) as pool:
        families = [np.array(f) for f in zip(*pool.map(describe, [r["path"] for r in rows], chunksize=8))]
    labels = np.unique([r["label"] for r in rows], return_inverse=True)[1]
    print(json.dumps({"accuracy": accuracy(families, labels, [np.split(np.arange(len(rows)), [len(lists[0])])])}))


if __name__ == "__main__":
    main()
