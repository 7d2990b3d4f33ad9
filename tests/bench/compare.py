"""Times Bellbird beside its peers and prints a Markdown table.

Each file in jobs/ is one job: its docstring says what it needs, and its run(bench) yields rows.
"""
import argparse
import importlib
import tempfile
from pathlib import Path

from harness import Bench


def duration(seconds):
    if seconds is None:
        return ""
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.4g} s"


def main():
    names = sorted(path.stem for path in (Path(__file__).parent / "jobs").glob("*.py"))
    jobs = {name: importlib.import_module(f"jobs.{name}") for name in names}
    parser = argparse.ArgumentParser(
        prog="./dev bench", description=__doc__.splitlines()[0], formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="jobs:\n" + "\n".join(f"  {name:16}{job.__doc__.splitlines()[0]}" for name, job in jobs.items()))
    parser.add_argument("--bin", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--data", type=Path, required=True, help="the data folder; docs/benchmarks.md gives its layout")
    parser.add_argument("job", nargs="+", choices=names, metavar="JOB")
    arguments = parser.parse_args()

    print("| job | Bellbird | peer | its time | ratio | notes |\n|---|---|---|---|---|---|")
    for name in arguments.job:
        with tempfile.TemporaryDirectory(prefix="bellbird-bench-") as scratch:
            for row in jobs[name].run(Bench(arguments.bin, arguments.data.resolve(), Path(scratch))):
                ratio = f"{row.theirs / row.ours:.1f}x" if row.ours and row.theirs else ""
                cells = [row.job, duration(row.ours), row.peer, duration(row.theirs), ratio, row.note]
                print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
