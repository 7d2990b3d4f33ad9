"""The 60-model, 10 x (3 + 1) ensemble and each of its learners, beside Weka and scikit-learn.

Needs gtzan/rhythm/*.arff.gz. The peers run PEER_FOLDS of the ten outer folds (all, unless the environment says
otherwise), and their times are scaled to ten.
"""
import gzip
import os
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from sklearn.model_selection import StratifiedKFold

from harness import PEERS, Row, read_arff, timed

PEER_FOLDS = int(os.environ.get("PEER_FOLDS", 10))
SCALE = 10 / PEER_FOLDS


def prepare(bench):
    files = []
    for packed in sorted((bench.data / "gtzan" / "rhythm").glob("*.arff.gz")):
        files.append(bench.scratch / packed.stem)
        files[-1].write_bytes(gzip.decompress(packed.read_bytes()))
        ids, values, labels = read_arff(files[-1])
        np.savez(files[-1].with_suffix(".npz"), values=values, labels=labels)
    splits = StratifiedKFold(10, shuffle=True, random_state=1).split(labels, labels)
    folds = bench.scratch / "folds.csv"
    folds.write_text("id,fold\n" + "".join(f"{ids[row]},{fold}\n" for fold, (_, test) in enumerate(splits, 1)
                                           for row in test))
    return files, folds


def agreement(result, learner, theirs):
    """The share of Weka's predictions that are ours too."""
    places = {prediction["id"]: place for place, prediction in enumerate(result["predictions"])}
    return np.mean([result["classes"][model["labels"][places[name]]] == label
                    for model in result["models"] if model["learner"] == learner
                    for name, label in theirs[model["subspace"], learner]])


def run(bench):
    files, folds = prepare(bench)
    data = [word for file in (*files, folds) for word in ("--data", file)]
    command = ["run", "cartesian", *data, "--set", "group=none", "--set", "folds=fold", "--no-cache"]
    ours = bench.cli(*command)
    result = ours.json()

    *lines, wall = bench.weka("WekaEnsemble", folds, PEER_FOLDS, 3, *files).output.splitlines()
    seconds, predictions = defaultdict(float), {}
    for file, learner, taken, *pairs in (line.split("\t") for line in lines):
        seconds[learner] += float(taken) / len(os.sched_getaffinity(0))
        predictions[Path(file).stem, learner] = [pair.split("=") for pair in pairs]
    yield Row("ensemble of 60 models", ours.seconds, "Weka", SCALE * float(wall),
              f"{result['accuracy']:.1%}, {ours.peak_mib:.0f} MiB")

    scikit = timed(sys.executable, PEERS / "learners.py", PEER_FOLDS, *(file.with_suffix(".npz") for file in files)).json()
    for learner in seconds:
        # Alone, it shares no work with the others.
        alone = bench.cli(*command, "--set", f"learners={learner}").json()["stages"]["learn"]
        accuracy = np.mean([model["accuracy"] for model in result["models"] if model["learner"] == learner])
        yield Row(learner, alone, "Weka", SCALE * seconds[learner],
                  f"mean accuracy {accuracy:.1%}; {agreement(result, learner, predictions):.1%} of labels as Weka's")
        if learner in scikit:
            yield Row(learner, alone, "scikit-learn", SCALE * scikit[learner])
