"""What every benchmark job shares: where things are, how a command is timed, and the rows of the report."""
import csv
import gzip
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

MEASURE = Path(__file__).parent / "measure.py"
PEERS = Path(__file__).parent / "peers"
WEKA_JAR = os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar")


@dataclass
class Timing:
    seconds: float
    peak_mib: float
    output: str
    cpu_seconds: float

    def json(self):
        return json.loads(self.output)


@dataclass
class Row:
    """One line of the report. Times are in seconds; a row may have only a note."""
    job: str
    ours: float | None = None
    peer: str = ""
    theirs: float | None = None
    note: str = ""


@dataclass
class Bench:
    bin: Path
    data: Path
    scratch: Path

    def cli(self, *arguments, best_of=1):
        return timed(self.bin / "bellbird-cli", *arguments, "--json", best_of=best_of)

    def driver(self, name, *arguments, best_of=1):
        """Runs the program built from tests/bench/NAME.cpp."""
        return timed(self.bin / f"bellbird-bench-{name}", *arguments, best_of=best_of)

    def weka(self, name, *arguments, best_of=1):
        """Runs peers/NAME.java, compiled beforehand."""
        if not (self.scratch / f"{name}.class").exists():
            subprocess.run(["javac", "-cp", WEKA_JAR, "-d", self.scratch, PEERS / f"{name}.java"], check=True)
        return timed("java", "-Xmx8g", "-cp", f"{WEKA_JAR}:{self.scratch}", name, *arguments, best_of=best_of)


def read_arff(path):
    """IDs, values and labels of a dense file whose first column is the ID and whose last is the class."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt") as file:
        rows = list(csv.reader((line for line in file if line[0] not in "@%\n"), quotechar="'"))
    return [row[0] for row in rows], np.array([row[1:-1] for row in rows], float), np.array([row[-1] for row in rows])


def timed(*command, best_of=1):
    """Wall time and peak memory of a whole process, which must succeed."""
    return min((_run([str(part) for part in command]) for _ in range(best_of)), key=lambda timing: timing.seconds)


def _run(command):
    measured = subprocess.run([sys.executable, "-S", MEASURE, *command], stdout=subprocess.PIPE, text=True, check=True)
    return Timing(**json.loads(measured.stdout))
