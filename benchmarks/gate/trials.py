#!/usr/bin/python3
"""Tries `ladder compare` on builds whose differences are known. Leave the machine idle.

`kernels` compares one kernel of two builds by each method in turn, half of the time beside a busy
process. `large` compares programs of many cases. Each trial is added to trials.jsonl as it ends, so
a run can be stopped and taken up again; remove that file when the gate has changed. table.py
turns it into the tables of docs/method.md.
"""

import argparse
import contextlib
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build/release/bin"
SAVED = Path(__file__).with_name("trials.jsonl")
KERNELS = ("chain", "sort", "stream", "tally")
Json = dict[str, Any]


@dataclass(frozen=True)
class Kind:
    title: str
    build: str
    threshold_percent: float
    methods: tuple[str, ...]
    is_whole: bool = (
        False  # All the kernels at once, by default; it must pass, and not just not fail.
    )


TIMED = ("suite", "plain", "compare.py")
KINDS = (
    Kind("nothing changed", "base", 2, TIMED),
    Kind("the same, by default; inconclusive counts too", "base", 2, TIMED[:2], is_whole=True),
    Kind("only relinked", "relinked", 2, (*TIMED, "instructions")),
    Kind("5% more work", "plus5", 2, TIMED),
    Kind("2% more work, `--threshold 1%`", "plus2", 1, TIMED),
    Kind("1% more work", "plus1", 2, ("instructions",)),
)


@contextlib.contextmanager
def neighbour(busy: bool) -> Iterator[None]:
    """A process that keeps one core busy, and churns the shared cache."""
    if not busy:
        yield
        return
    churn = "while True: bytes(bytearray(32 << 20))"
    with subprocess.Popen([sys.executable, "-c", churn]) as process:
        try:
            yield
        finally:
            process.kill()


def compare(old: Path, new: Path, flags: Sequence[str], folder: Path | None = None) -> Json:
    with tempfile.TemporaryDirectory() as scratch:
        command: list[str | Path] = [BIN / "ladder", "compare", old, new, "--allow-inconclusive"]
        command += flags
        done = subprocess.run(
            [*command, "--json", "--out", scratch], capture_output=True, text=True, cwd=folder
        )
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    return dict(json.loads(done.stdout))


@contextlib.contextmanager
def copy_of(program: Path) -> Iterator[Path]:
    """Another file, since the gate need not count a file against itself."""
    with tempfile.TemporaryDirectory() as scratch:
        for path in (program, program.with_name(program.name + "-probe")):
            if path.exists():
                shutil.copy(path, scratch)
        yield Path(scratch, program.name)


def repetitions(build: str, kernel: str) -> list[float]:
    flags = ["repetitions=10", "min_time=0.025", "format=json", f"filter={kernel}"]
    command = [str(BIN / f"trial-plain-{build}"), *(f"--benchmark_{flag}" for flag in flags)]
    rows = json.loads(subprocess.check_output(command))["benchmarks"]
    return [row["cpu_time"] for row in rows if row["run_type"] == "iteration"]


def compare_py_fails(kind: Kind, kernel: str) -> bool:
    """Google Benchmark's compare.py has no verdict, so a trial fails if the U test that it makes
    gives p < 0.05 and the median CPU time is past the threshold."""
    from scipy.stats import mannwhitneyu  # type: ignore[import]

    old, new = (repetitions(build, kernel) for build in ("base", kind.build))
    slower = statistics.median(new) / statistics.median(old) > 1 + kind.threshold_percent / 100
    return slower and bool(mannwhitneyu(old, new, alternative="two-sided").pvalue < 0.05)


def fails(kind: Kind, method: str, kernel: str) -> bool:
    if method == "compare.py":
        return compare_py_fails(kind, kernel)
    form = "suite" if method == "suite" else "plain"
    flags = ["--budget", "3s", "--threshold", f"{kind.threshold_percent}%"]
    if method == "instructions":
        flags = ["--metric", "instructions"]
    with copy_of(BIN / f"trial-{form}-{kind.build}") as new:
        if kind.is_whole:
            return bool(compare(BIN / f"trial-{form}-base", new, [])["outcome"] != "passed")
        result = compare(BIN / f"trial-{form}-base", new, [*flags, "--filter", kernel])
    return bool(result["outcome"] == "failed")


def saved() -> list[Json]:
    return [json.loads(line) for line in SAVED.read_text().splitlines()] if SAVED.exists() else []


def save(trial: Json, start: float) -> None:
    line = json.dumps(trial | {"seconds": round(time.monotonic() - start, 1)})
    print(line, file=sys.stderr)
    with SAVED.open("a") as file:
        print(line, file=file)


def try_kernels(count: int, methods: Sequence[str]) -> None:
    done = {(trial["title"], trial.get("method"), trial.get("number")) for trial in saved()}
    for number in range(count):
        kernel = KERNELS[number // 2 % len(KERNELS)]
        for kind in KINDS:
            for method in kind.methods:
                if method not in methods or (kind.title, method, number) in done:
                    continue
                with neighbour(busy=number % 2 == 1):
                    start = time.monotonic()
                    trial = {"title": kind.title, "method": method, "number": number}
                    save(trial | {"failed": fails(kind, method, kernel)}, start)


def try_large(title: str, old: Path, new: Path, flags: str, folder: Path | None = None) -> None:
    if any(trial["title"] == title for trial in saved()):
        return
    with copy_of(new) as copy:
        start = time.monotonic()
        result = compare(old, copy, flags.split(), folder)
    cases = [case for case in result["cases"] if case["metric"] == "time"]
    counts = {
        "cases": len(cases),
        "settled": sum(case["verdict"] in ("same", "slower", "faster") for case in cases),
        "failing": sorted({case["name"] for case in result["cases"] if case["fails"]}),
    }
    save({"title": title, "outcome": result["outcome"], **counts}, start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("kernels", "large"))
    parser.add_argument("--count", type=int, default=100, help="of each kind of kernel trial")
    parser.add_argument("--method", action="append", help="only these methods")
    parser.add_argument(
        "--program",
        nargs=3,
        action="append",
        default=[],
        metavar=("TITLE", "FILE", "FOLDER"),
        help="a program from elsewhere to compare with itself, and where to run it",
    )
    arguments = parser.parse_args()
    subprocess.run([ROOT / "scripts/setup", "test"], check=True)
    subprocess.run([ROOT / "scripts/build", "release", "gate-trials"], check=True)

    if arguments.part == "kernels":
        try_kernels(arguments.count, arguments.method or (*TIMED, "instructions"))
        return
    try_large("the catalogue against itself", BIN / "ladder", BIN / "ladder", "--budget 3m")
    for title, file, folder in arguments.program:
        program = Path(file).resolve()
        try_large(f"{title} against itself", program, program, "--budget 3m", Path(folder))
    for percent, flags in ((10, "--budget 2m"), (2, "--budget 2m --threshold 1%")):
        title = f"{percent}% more work in `sum/617`, `{flags}`"
        try_large(title, BIN / "trial-many-plus0", BIN / f"trial-many-plus{percent}", flags)


if __name__ == "__main__":
    main()
