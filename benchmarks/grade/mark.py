#!/usr/bin/python3
"""Grades the solutions beside this file, and holds each verdict against its label.

PROBLEM.txt has the flags on its first line, and then each source under `=== NAME VERDICT`. A language
model wrote the solutions and their labels. `--check` only tells whether the table in docs/grading.md
is that of trials.jsonl.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TRIALS = HERE / "trials.jsonl"
MANUAL = ROOT / "docs/grading.md"
MARKS = ("<!-- trials -->\n", "<!-- /trials -->\n")

Row = dict[str, Any]


def grade(ladder: Path, file: Path, seed: int) -> Row:
    flags, *parts = re.split(r"^=== (\S+) (\S+)\n", file.read_text(), flags=re.MULTILINE)
    labels = dict(zip(parts[::3], parts[1::3]))
    with tempfile.TemporaryDirectory() as folder:
        for name, source in zip(labels, parts[2::3]):
            Path(folder, name).write_text(source)
        command = [str(ladder), "grade", file.stem, *labels, *shlex.split(flags), "--json"]
        start = time.monotonic()
        done = subprocess.run([*command, f"--seed={seed}"], cwd=folder, stdout=subprocess.PIPE)
        seconds = time.monotonic() - start
    misses = []
    for each in json.loads(done.stdout)["submissions"]:
        print(f"{each['file']}, labelled {labels[each['file']]}: {each['reason']}")
        if each["verdict"] != labels[each["file"]]:
            misses.append([each["file"], labels[each["file"]], each["verdict"]])
    return {
        "problem": file.stem,
        "flags": flags.strip(),
        "seed": seed,
        "solutions": len(labels),
        "misses": misses,
        "seconds": round(seconds),
    }


def table() -> str:
    trials: list[Row] = [json.loads(line) for line in TRIALS.read_text().splitlines()]
    lines = [
        "| problem | bounds | solutions × seeds | as labelled | undecided | right, but failed | longest grading |",
        "|---|---|--:|--:|--:|--:|--:|",
    ]
    for problem in sorted({trial["problem"] for trial in trials}):
        own = [trial for trial in trials if trial["problem"] == problem]
        misses = [miss for trial in own for miss in trial["misses"]]
        undecided = sum(got == "undecided" for _, _, got in misses)
        failed = sum(label == "accepted" and got != "undecided" for _, label, got in misses)
        lines.append(
            f"| {problem} | `{own[0]['flags']}` | {own[0]['solutions']} × {len(own)} "
            f"| {sum(trial['solutions'] for trial in own) - len(misses)} | {undecided} | {failed} "
            f"| {max(trial['seconds'] for trial in own)} s |"
        )
    return "\n" + "\n".join(lines) + "\n\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ladder", type=Path, default=ROOT / "build/release/bin/ladder")
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    for file in [] if arguments.check else sorted(HERE.glob("*.txt")):
        if file.stem in (arguments.problems or [file.stem]):
            trial = json.dumps(grade(arguments.ladder, file, arguments.seed))
            print(trial, flush=True)
            with TRIALS.open("a") as trials:
                print(trial, file=trials)
    before, rest = MANUAL.read_text().split(MARKS[0])
    shown, after = rest.split(MARKS[1])
    if arguments.check:
        if shown != table():
            sys.exit(f"{MANUAL} is stale")
        return 0
    MANUAL.write_text(before + MARKS[0] + table() + MARKS[1] + after)
    return 0


if __name__ == "__main__":
    sys.exit(main())
