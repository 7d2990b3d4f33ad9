"""The `fast` and `best` presets on GTZAN's fault-filtered split, beside the best script; and a song's verdict.

Needs gtzan/filtered-train.csv and gtzan/filtered-test.csv.
"""
import csv
import json
import sys

import numpy as np
import soundfile
import soxr

from harness import PEERS, Row, timed


def write_song(path, clips):
    """Four minutes of 44.1 kHz stereo, as people's MP3s are."""
    mono = soxr.resample(np.concatenate([soundfile.read(clip, dtype="float32")[0] for clip in clips]), 22050, 44100)
    with soundfile.SoundFile(path, "w", 44100, 2, bitrate_mode="CONSTANT", compression_level=0.45) as file:
        for block in np.array_split(np.column_stack([mono, np.roll(mono, 9)]) / 2, 240):
            file.write(block)


def run(bench):
    train, test = (bench.data / "gtzan" / f"filtered-{part}.csv" for part in ("train", "test"))
    theirs = timed(sys.executable, PEERS / "texture.py", train, test)
    for preset in ("fast", "best"):
        ours = bench.cli("run", preset, "--data", train, "--test", test, "--no-cache")
        yield Row(f"`{preset}`, 733 clips", ours.seconds, "NumPy and librosa", theirs.seconds,
                  f"{ours.json()['accuracy']:.1%}, {ours.peak_mib:.0f} MiB; the peer {theirs.json()['accuracy']:.1%}")

    song = bench.scratch / "song.mp3"
    write_song(song, [test.parent / row["path"] for row in csv.DictReader(test.open())][-8:])
    decoding = bench.cli("inspect", song, "--no-cache", best_of=5).seconds
    verdict = bench.cli("predict", song, best_of=5).seconds
    yield Row("`predict` a four-minute MP3", verdict, note=f"{verdict / decoding:.1f} times as long as `inspect`, which decodes it")
    times = json.loads(bench.driver("live", song).output)
    yield Row("window: its verdict after a drop", times["verdict"],
              note=f"{times['verdict'] / times['decoding']:.1f} times the decoding; timeline after {times['timeline']:.2f} s")
