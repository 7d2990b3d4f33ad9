"""Extracting the six rhythm sets from GTZAN, and how closely they agree with rp_extract's.

Needs gtzan/audio and gtzan/rhythm/*.arff.gz. Weka must find the same values in the files that are written.
"""
from pathlib import Path

import numpy as np

from harness import Row, read_arff

SETS = ["rp", "rh", "ssd", "mvd", "trh", "tssd"]


def by_clip(path):
    ids, values, _ = read_arff(path)
    return values[np.argsort([Path(name).stem for name in ids])]


def run(bench):
    timing = bench.cli("extract", bench.data / "gtzan" / "audio", "--features", ",".join(SETS), "--out", bench.scratch,
                       "--no-cache")
    yield Row("extract six rhythm sets from 1000 clips", timing.seconds, note=f"{timing.peak_mib:.0f} MiB")
    for name in SETS:
        written = bench.scratch / f"{name}.arff"
        ours, theirs = by_clip(written), by_clip(bench.data / "gtzan" / "rhythm" / f"{name}.arff.gz")
        assert np.isclose(float(bench.weka("WekaLoad", written, "sum").output.split()[2]), ours.sum(), rtol=1e-9)
        errors = np.linalg.norm(ours - theirs, axis=1) / np.linalg.norm(theirs, axis=1)
        close = np.isclose(ours, theirs, rtol=1e-3, atol=1e-9).mean()
        yield Row(f"{name} against rp_extract", note=f"{close:.3%} of values and {(errors < 1e-3).sum()} of "
                  f"{len(errors)} clips within 0.1 %")
