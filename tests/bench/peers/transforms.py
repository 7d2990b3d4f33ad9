"""Seconds of processor time per clip for decoding and for librosa's transforms, on one thread, as JSON.

usage: transforms.py FILE...
"""
import json
import sys
import time

import librosa
import soundfile
from threadpoolctl import threadpool_limits

TRANSFORMS = {
    "spectrogram": lambda signal: abs(librosa.stft(signal, n_fft=1024, hop_length=512)) ** 2,
    # librosa needs a hop that it can halve for each octave; 176 is the nearest to Bellbird's 180.
    "cqt": lambda signal: abs(librosa.cqt(signal, hop_length=176, fmin=67.32, n_bins=96, bins_per_octave=24)),
}


def seconds_each(work, items):
    work(items[0])  # loads and compiles what the first call needs
    start = time.process_time()
    for item in items:
        work(item)
    return (time.process_time() - start) / len(items)


def main(paths):
    with threadpool_limits(1):
        signals = [librosa.load(path)[0] for path in paths]
        times = {"decode": seconds_each(lambda path: soundfile.read(path, dtype="float32"), paths)}
        print(json.dumps(times | {name: seconds_each(work, signals) for name, work in TRANSFORMS.items()}))


if __name__ == "__main__":
    main(sys.argv[1:])
