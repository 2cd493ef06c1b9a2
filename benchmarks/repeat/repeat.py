#!/usr/bin/python3
"""Tries whether the ratios of `ladder run` repeat, and its intervals hold. Leave the machine idle.

Each trial makes the same run three times, and is added to trials.jsonl. `--check` only tells whether
the table in docs/method.md is that of those trials.
"""

import argparse
import itertools
import json
import math
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TRIALS = HERE / "trials.jsonl"
MANUAL = ROOT / "docs/method.md"
MARKS = ("<!-- repeats -->\n", "<!-- /repeats -->\n")
FOUR = "guess-number stone-game-iii build-heap divisor-game --budget 54s"
# Each has the arguments of `run`, and the number of busy processes beside it.
KINDS = {
    "four problems, 54 s": (FOUR, 0),
    "the same, beside a busy process": (FOUR, 1),
    "everything, 180 s": ("", 0),
}

Row = dict[str, Any]
Run = dict[str, Row]


def measure(ladder: Path, arguments: str) -> Run:
    with tempfile.TemporaryDirectory() as out:
        command: list[str | Path] = [ladder, "run", *arguments.split(), "--json", "--out", out]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
    return {row["name"]: row for row in json.loads(done.stdout)["benchmarks"]}


def fields_of(runs: list[Run]) -> list[list[str]]:
    """The rivals on each input that all runs have measured at 1 µs to 10 ms."""
    fields = defaultdict(list)
    for name in runs[0]:
        if all(name in run and 1e3 <= run[name]["real_time"] <= 1e7 for run in runs):
            problem, _, shape, size = name.split("/")
            fields[problem, shape, size].append(name)
    return [field for field in fields.values() if len(field) > 1]


def figures_of(runs: list[Run]) -> dict[str, float]:
    swings, held, widths = [], [], []
    for field in fields_of(runs):
        for one, other in itertools.combinations(field, 2):
            ratios = [run[one]["real_time"] / run[other]["real_time"] for run in runs]
            swings.append(max(ratios) / min(ratios))
        # An interval is among rivals, so what moves a whole field is taken out.
        for run, again in itertools.permutations(runs, 2):
            shift = statistics.median(again[n]["real_time"] / run[n]["real_time"] for n in field)
            for name in field:
                low, high = (run[name].get(end, math.nan) for end in ("low", "high"))
                held.append(low <= again[name]["real_time"] / shift <= high)
                widths.append(math.sqrt(high / low) - 1)
    return {
        "cases": round(statistics.mean(map(len, runs))),
        "ratios": len(swings),
        "within_10": round(statistics.mean(swing <= 1.1 for swing in swings), 3),
        "within_5": round(statistics.mean(swing <= 1.05 for swing in swings), 3),
        "held": round(statistics.mean(held), 3),
        "width": round(statistics.median(widths), 3),
    }


def table() -> str:
    lines = [
        "| three runs of | cases | ratios within 10% | within 5% | intervals that hold | usual interval |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    for trial in map(json.loads, TRIALS.read_text().splitlines()):
        lines.append(
            "| {kind} | {cases:,} | {within_10:.0%} | {within_5:.0%} | {held:.0%} "
            "| ±{width:.1%} |".format(**trial)
        )
    return "\n" + "\n".join(lines) + "\n\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", type=int, help=f"by their places, from 0: {[*KINDS]}")
    parser.add_argument("--ladder", type=Path, default=ROOT / "build/release/bin/ladder")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    for kind in [] if options.check else options.kinds or range(len(KINDS)):
        name, (arguments, busy) = list(KINDS.items())[kind]
        others = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(busy)]
        try:
            runs = [measure(options.ladder, arguments) for _ in range(3)]
        finally:
            for other in others:
                other.kill()
        with TRIALS.open("a") as trials:
            print(json.dumps({"kind": name, **figures_of(runs)}), file=trials)

    manual = MANUAL.read_text()
    before, rest = manual.split(MARKS[0])
    fresh = before + MARKS[0] + table() + rest[rest.index(MARKS[1]) :]
    if not options.check:
        MANUAL.write_text(fresh)
    elif fresh != manual:
        sys.exit(f"{MANUAL} does not show the trials in {TRIALS}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
