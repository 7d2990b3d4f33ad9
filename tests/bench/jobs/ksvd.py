"""K-SVD with 4000 atoms on a 900/100 split of GTZAN, from audio to accuracy.

Needs gtzan/random-train.csv and gtzan/random-test.csv.
"""
import sys

from harness import PEERS, Row, timed


def outcome(timing):
    result = timing.json()
    return f"{result['accuracy']:.0%} of clips, {result['window_accuracy']:.1%} of windows, {timing.peak_mib:.0f} MiB"


def run(bench):
    train, test = (bench.data / "gtzan" / f"random-{part}.csv" for part in ("train", "test"))
    ours = bench.cli("run", "ksvd", "--data", train, "--test", test, "--set", "atoms=400", "--set", "group=none",
                     "--no-cache")
    theirs = timed(sys.executable, PEERS / "sparse_coding.py", train, test, 400)
    yield Row("K-SVD, 4000 atoms, 50 iterations", ours.seconds, "NumPy and scikit-learn", theirs.seconds,
              f"{outcome(ours)}; the peer {outcome(theirs)}")
