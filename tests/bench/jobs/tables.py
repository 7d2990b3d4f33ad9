"""Loading ARFF files of 10 and 500 MB, beside Weka.

Needs no data. Both times are those of a whole process; `inspect` also screens the columns and looks for repeats.
"""
import io

import numpy as np

from harness import Row

FEATURES = 200
BLOCK_ROWS = 1000


def write(path, megabytes):
    """The rows repeat a block of random numbers, each with an ID and a first value of its own."""
    random = np.random.default_rng(1)
    block = io.StringIO()
    np.savetxt(block, random.normal(size=(BLOCK_ROWS, FEATURES - 1)) * 10.0 ** random.integers(-3, 3, FEATURES - 1),
               fmt="%.7g", delimiter=",")
    lines = block.getvalue().splitlines()
    rows = megabytes * 10**6 // (len(block.getvalue()) // BLOCK_ROWS)
    with path.open("w") as file:
        file.write("@relation numbers\n@attribute ID string\n")
        file.writelines(f"@attribute f{feature} numeric\n" for feature in range(FEATURES))
        file.write("@attribute class {a,b,c}\n@data\n")
        file.writelines(f"track{row}.wav,{random.normal():.7g},{lines[row % BLOCK_ROWS]},{'abc'[row % 3]}\n"
                        for row in range(rows))
    return rows


def run(bench):
    for megabytes, runs in ((10, 5), (500, 3)):
        path = bench.scratch / "table.arff"
        rows = write(path, megabytes)
        ours = bench.cli("inspect", path, best_of=runs)
        theirs = bench.weka("WekaLoad", path, best_of=runs)
        inside, their_rows, _ = theirs.output.split()
        assert ours.json()["instances"] == int(their_rows) == rows
        memory = f"{ours.peak_mib:.0f} MiB for {rows * FEATURES * 8 / 2**20:.0f} MiB of values; Weka {theirs.peak_mib:.0f} MiB"
        yield Row(f"load {megabytes} MB of ARFF", ours.seconds, "Weka", theirs.seconds,
                  memory if megabytes > 10 else f"Weka {float(inside):.2f} s without starting Java")
