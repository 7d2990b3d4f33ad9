"""Accuracy, calibration and robustness of the `best` preset on GTZAN.

Needs gtzan/all.csv, the filtered lists, and the originals of some clips in lossless/GENRE/.
"""
import csv
import subprocess

import numpy as np

from harness import Row


def calibration_error(result, bins=10):
    """The mean gap between confidence and accuracy, over bins of equal width."""
    sure = np.array([max(one["probabilities"]) for one in result["predictions"]])
    right = np.array([one["label"] == one["truth"] for one in result["predictions"]])
    places = np.minimum((sure * bins).astype(int), bins - 1)
    return np.abs(np.bincount(places, sure - right)).sum() / len(sure)


def convert(clips, folder, suffix, *options):
    folder.mkdir()
    copies = [folder / (clip.stem + suffix) for clip in clips]
    subprocess.run(["ffmpeg", "-loglevel", "error", *(word for clip in clips for word in ("-i", clip)),
                    *(word for index, copy in enumerate(copies) for word in ("-map", str(index), *options, copy))],
                   check=True)
    return copies


def robustness(bench, gtzan, cache):
    originals = sorted((bench.data / "lossless").glob("*/*"))
    rows = list(csv.DictReader((gtzan / "all.csv").open()))
    by_name = {(gtzan / row["path"]).stem: gtzan / row["path"] for row in rows}
    clips = [by_name[original.stem] for original in originals]
    clips += [gtzan / row["path"] for row in csv.DictReader((gtzan / "filtered-test.csv").open())][::3]
    artists = {row["artist"] for row in rows if gtzan / row["path"] in clips} - {""}
    training, model = bench.scratch / "training.csv", bench.scratch / "model"
    with training.open("w") as file:
        csv.writer(file).writerows([("path", "label", "artist"), *(
            (gtzan / row["path"], row["label"], row["artist"]) for row in rows
            if gtzan / row["path"] not in clips and row["artist"] not in artists)])
    bench.cli("train", "best", "--data", training, "--out", model, *cache)

    def labels(files):
        return np.array([answer["label"] for answer in bench.cli("predict", "--model", model, *files).json()])

    clips = list(dict.fromkeys(clips))
    expected = labels(clips)
    for title, files in (
            ("the lossless originals", originals),
            ("48 kHz stereo AAC copies", convert(clips, bench.scratch / "aac", ".m4a", "-ar", "48000", "-ac", "2")),
            ("copies 12 dB quieter, after 2 s of silence",
             convert(clips, bench.scratch / "quiet", ".wav", "-af", "volume=-12dB,adelay=2000"))):
        same = (labels(files) == expected[:len(files)]).sum()
        yield Row(f"labels of {title}", note=f"{same} of {len(files)} as for the MP3s, whose artists were left out")


def run(bench):
    gtzan, cache = bench.data / "gtzan", ("--cache", bench.scratch / "cache")
    yield from robustness(bench, gtzan, cache)
    for group, seed in (("none", 1), ("artist", 1), ("artist", 2), ("artist", 3)):
        timing = bench.cli("run", "best", "--data", gtzan / "all.csv", "--set", f"group={group}", "--seed", seed, *cache)
        result = timing.json()
        yield Row(f"10 folds, group={group}, seed {seed}", result["stages"]["learn"],
                  note=f"{result['accuracy']:.1%}, calibration error {calibration_error(result):.3f}, "
                       f"{timing.peak_mib:.0f} MiB")
