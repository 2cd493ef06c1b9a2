#!/usr/bin/python3
"""How often `ladder compare`, and Google Benchmark's compare.py, fail a build.

Each trial compares one kernel of two builds, by each method in turn. Half of the trials have a
busy process beside them. Prints the table in docs/method.md. Leave the machine idle.
"""

import argparse
import contextlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build/release/bin"
KERNELS = ("chain", "sort", "stream", "tally")
METHODS = ("suite", "plain", "compare.py")
Row = dict[str, Any]


@dataclass(frozen=True)
class Kind:
    title: str
    build: str
    threshold_percent: int
    trials: int


KINDS = (
    Kind("nothing changed", "base", 2, 100),
    Kind("only relinked", "relinked", 2, 100),
    Kind("5% more work", "plus5", 2, 100),
    Kind("2% more work, `--threshold 1%`", "plus2", 1, 100),
)


@dataclass
class Trial:
    kind: Kind
    kernel: str
    busy: bool
    failed: dict[str, bool] = field(default_factory=dict)
    seconds: dict[str, float] = field(default_factory=dict)
    old_rows: list[Row] = field(default_factory=list)
    new_rows: list[Row] = field(default_factory=list)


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


def gate_fails(trial: Trial, form: str, scratch: Path) -> bool:
    sides = [BIN / f"trial-{form}-{build}" for build in ("base", trial.kind.build)]
    threshold = f"{trial.kind.threshold_percent}%"
    flags = ["--filter", trial.kernel, "--budget", "3s", "--threshold", threshold]
    done = subprocess.run(
        [BIN / "ladder", "compare", *sides, *flags, "--out", scratch],
        capture_output=True,
        text=True,
    )
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    return done.returncode == 1


def repetitions(build: str, kernel: str) -> list[Row]:
    flags = ["repetitions=10", "min_time=0.025", "format=json", f"filter={kernel}"]
    command = [str(BIN / f"trial-plain-{build}"), *(f"--benchmark_{flag}" for flag in flags)]
    rows = json.loads(subprocess.check_output(command))["benchmarks"]
    return [row for row in rows if row["run_type"] == "iteration"]


def run(trial: Trial, scratch: Path) -> None:
    for method in METHODS:
        start = time.monotonic()
        if method == "compare.py":
            trial.old_rows = repetitions("base", trial.kernel)
            trial.new_rows = repetitions(trial.kind.build, trial.kernel)
        else:
            trial.failed[method] = gate_fails(trial, method, scratch)
        trial.seconds[method] = time.monotonic() - start


def judge_by_compare_py(trials: list[Trial], scratch: Path) -> None:
    """It has no verdict, so a trial fails if its U test gives p < 0.05 and the median of its CPU
    time is past the threshold. It is slow to start, so one call takes all trials."""
    files = [scratch / "old.json", scratch / "new.json"]
    for side, file in enumerate(files):
        rows = [
            row | {"name": f"{number}", "run_name": f"{number}"}
            for number, trial in enumerate(trials)
            for row in (trial.old_rows, trial.new_rows)[side]
        ]
        file.write_text(json.dumps({"benchmarks": rows}))
    dump = scratch / "dump.json"
    tool = [sys.executable, "/usr/share/benchmark/compare.py", "--dump_to_json", str(dump)]
    subprocess.run([*tool, "benchmarks", *files], check=True, stdout=subprocess.DEVNULL)
    tests = {entry["name"]: entry["utest"] for entry in json.loads(dump.read_text())}
    for number, trial in enumerate(trials):
        old, new = (
            statistics.median(row["cpu_time"] for row in rows)
            for rows in (trial.old_rows, trial.new_rows)
        )
        slower = new / old > 1 + trial.kind.threshold_percent / 100
        trial.failed["compare.py"] = slower and tests[f"{number}"]["cpu_pvalue"] < 0.05


def print_table(groups: dict[str, list[Trial]]) -> None:
    print("| comparisons that fail | of | suites | plain programs | `compare.py` |")
    print("|---|--:|--:|--:|--:|")
    for title, group in groups.items():
        counts = (str(sum(trial.failed[method] for trial in group)) for method in METHODS)
        print(f"| {title} | {len(group)} | {' | '.join(counts)} |")
    every = [trial for group in groups.values() for trial in group]
    means = (statistics.mean(trial.seconds[method] for trial in every) for method in METHODS)
    print(f"| mean time of one | | {' | '.join(f'{mean:.1f} s' for mean in means)} |\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the 400 trials to make")
    share: float = parser.parse_args().share
    subprocess.run([ROOT / "scripts/setup", "test"], check=True)
    subprocess.run([ROOT / "scripts/build", "release", "gate-trials"], check=True)

    trials = [
        Trial(kind, KERNELS[number // 2 % len(KERNELS)], busy=number % 2 == 1)
        for number in range(max(kind.trials for kind in KINDS))
        for kind in KINDS
        if number < kind.trials * share
    ]
    with tempfile.TemporaryDirectory() as scratch:
        for number, trial in enumerate(trials):
            with neighbour(trial.busy):
                run(trial, Path(scratch))
            where = f"{trial.kind.build} {trial.kernel} {'busy' if trial.busy else 'idle'}"
            print(f"{number + 1}/{len(trials)} {where} {trial.failed}", file=sys.stderr)
        judge_by_compare_py(trials, Path(scratch))

    print_table({kind.title: [t for t in trials if t.kind == kind] for kind in KINDS})


if __name__ == "__main__":
    main()
