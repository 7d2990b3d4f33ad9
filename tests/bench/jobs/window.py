"""The window: how long its thread is kept from its events while it loads, edits, runs, compares, maps and zooms.

Needs gtzan/random-train.csv and gtzan/random-test.csv.
"""
import json
import wave

import numpy as np

from harness import Row

TITLES = {
    "open": "open 1000 clips",
    "run": "K-SVD, 4000 atoms",
    "results": "show each tab of the result",
    "map": "extract timbre from 1000 clips and map them",
    "map-use": "click, zoom and pan that map",
    "dictionaries": "open the run's dictionaries in the browser, and count their use",
    "dictionary-tabs": "show each tab of the browser",
    "cancel": "Cancel, five times",
    "table": "open 100,000 rows of 60 features in 40 classes",
    "scroll": "scroll them",
    "table-edit": "exclude one",
    "table-run": "run naive Bayes on them, and store and show the result",
    "table-results": "show each tab of that result",
    "table-map": "map them with UMAP",
    "table-map-use": "click, zoom and pan that map",
    "select-all": "select all 100,000 rows",
    "relabel": "relabel them all",
    "relabel-undo": "undo that",
    "sweep": "sweep naive Bayes over three training shares of them",
    "compare": "compare two of those runs",
    "compare-tab": "show their disagreements",
    "recording": "open and draw the recording",
    "zoom": "zoom and pan its four views, down to the samples",
    "playhead": "move the playhead",
    "play": "start the player",
    "close": "put the recording away",
}


def write_experiment(bench):
    path = bench.scratch / "experiment.json"
    path.write_text(json.dumps({
        "format": "bellbird-experiment", "version": 1, "method": "ksvd", "settings": {"atoms": 400, "group": "none"},
        "data": [str(bench.data / "gtzan" / "random-train.csv")],
        "test": [str(bench.data / "gtzan" / "random-test.csv")]}))
    return path


def write_table(path):
    random = np.random.default_rng(1)
    centres = random.normal(scale=0.6, size=(40, 60))
    with open(path, "w") as file:
        print(*(f"f{n}" for n in range(60)), "class", sep=",", file=file)
        for _ in range(100):
            classes = random.integers(40, size=1000)
            np.savetxt(file, np.column_stack([centres[classes] + random.normal(size=(1000, 60)), classes]),
                       fmt="%.6g", delimiter=",")
    return path


def write_recording(path, hours):
    """A fading tone over noise in each second, at a pitch and level of its own."""
    random = np.random.default_rng(1)
    time = np.arange(22050) / 22050
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, len(time), 0, "NONE", ""))
        for _ in range(3600 * hours):
            tone = np.sin(2 * np.pi * 110 * 2 ** random.uniform(0, 5) * time) * np.exp(-4 * time)
            file.writeframes((random.uniform(1000, 25000) * tone + random.uniform(-300, 300, len(time))).astype("<i2"))
    return path


def rows_of(timing, heading="window"):
    """Of steps that are taken many times, a row has the slowest."""
    steps = {}
    for name, *figures in map(str.split, timing.output.splitlines()):
        steps.setdefault(name, []).append([float(figure) for figure in figures])
    for name, figures in steps.items():
        seconds, wall, processor = np.max(figures, axis=0)
        note = f"longest stall {1000 * wall:.0f} ms ({1000 * processor:.0f} ms of processor time)"
        if name in ("recording", "table-map"):
            note += f", {timing.peak_mib:.0f} MiB"
        yield Row(f"{heading}: {TITLES[name]}", seconds, note=note + (", OVER 100 ms" if wall >= 0.1 else ""))


def run(bench):
    yield from rows_of(bench.driver("window", "runs", write_experiment(bench)))
    table = write_table(bench.scratch / "long.csv")
    for part in ("table", "relabel", "sweep"):
        yield from rows_of(bench.driver("window", part, table))
    for hours in (1, 2):
        recording = write_recording(bench.scratch / "long.wav", hours)
        yield from rows_of(bench.driver("window", "recording", recording), f"window, {hours} h of audio")
