"""Decoding, spectrogram, CQT and rhythm features of one 30 s clip, beside librosa.

Needs gtzan/audio. Times are processor time on one thread: the mean over 50 clips, and the best of three runs.
"""
import sys

from harness import PEERS, Row, timed

CLIPS = 50
RUNS = 3


def fastest(measure):
    runs = [measure().json() for _ in range(RUNS)]
    return {job: min(times[job] for times in runs) for job in runs[0]}


def run(bench):
    paths = sorted((bench.data / "gtzan" / "audio").glob("*/*"))
    clips = paths[::max(1, len(paths) // CLIPS)][:CLIPS]
    ours = fastest(lambda: bench.driver("transforms", *clips))
    theirs = fastest(lambda: timed(sys.executable, PEERS / "transforms.py", *clips))
    yield Row("decoding a clip", ours["decode"], "soundfile", theirs["decode"], "both use libsndfile")
    yield Row("spectrogram of a clip", ours["spectrogram"], "librosa", theirs["spectrogram"])
    yield Row("CQT of a clip", ours["cqt"], "librosa", theirs["cqt"])
    yield Row("six rhythm sets of a clip", ours["rhythm"],
              note=f"{ours['rhythm'] / theirs['spectrogram']:.2f} times as long as librosa's spectrogram")
