#!/usr/bin/python3
"""Tries `ladder worst` on subjects whose worst cases are known, each with a random shape alone.

It saves what was found in trials.jsonl, and writes the table of docs/worst.md. With --check it only
says whether that table is stale.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SUBJECTS = ROOT / "build/release/bin/worst-subjects"
CATALOGUE = ROOT / "build/release/bin/ladder"
SAVED = Path(__file__).with_name("trials.jsonl")
PAGE = ROOT / "docs/worst.md"
SPAN = re.compile(r"(?<=<!-- trials -->\n).*(?=<!-- /trials -->)", re.DOTALL)

Trial = dict[str, Any]

# What each is, its true worst case, and its approaches.
ROWS = [
    (
        "quicksort on the first, last or middle value; two partitions",
        "n^2",
        [
            f"sort/{pivot}-{partition}"
            for pivot in ("first", "last", "middle")
            for partition in ("hoare", "three-ways")
        ],
    ),
    ("the same on the median of three", "n^2", ["sort/median-hoare", "sort/median-three-ways"]),
    ("an unbalanced search tree", "n^2", ["distinct/plain-tree"]),
    ("build-heap's `naive`", "n^2", ["build-heap/naive"]),
    ("open addressing, with the identity", "n^2", ["distinct/open-identity"]),
    (
        "with a multiplier of 32 or 64 bits",
        "n^2",
        ["distinct/open-golden", "distinct/open-odd-64"],
    ),
    ("with a hash that mixes every bit", "n^2", ["distinct/open-mixed"]),
    ("`std::unordered_set`", "n^2", ["distinct/std-unordered-set"]),
    ("substring search: naive, Horspool's", "n^2", ["substring/naive", "substring/std-horspool"]),
    ("substring search: Knuth, Morris and Pratt's", "n", ["substring/borders"]),
    (
        "merge sort, heap sort, `std::sort`, `std::stable_sort`, `std::set`",
        "n log n",
        ["sort/merge", "sort/heap", "sort/std-sort", "sort/std-stable-sort", "distinct/std-set"],
    ),
]


def search(name: str, budget: str, seed: int) -> Trial:
    problem, approach = name.split("/")
    program = CATALOGUE if problem == "build-heap" else SUBJECTS
    with tempfile.TemporaryDirectory() as out:
        flags = ["--shape", "random", "--budget", budget, "--seed", str(seed), "--out", out]
        done = subprocess.run(
            [str(program), "worst", problem, "--approach", approach, "--json", *flags],
            capture_output=True,
            text=True,
        )
    if done.returncode > 1:
        sys.exit(f"{name}: {done.stderr}")
    found = json.loads(done.stdout)
    trial = {key: found[key] for key in ("name", "class", "holds", "pattern", "tries")}
    top = found["inputs"][-1]
    trial |= {"size": top["size"], "gain": round(top["gain"], 1), "budget": budget, "seed": seed}
    print(json.dumps(trial) + "\n", end="", flush=True)
    return trial


def span_of(values: list[float], digits: int) -> str:
    low, high = (f"{value:,.{digits}f}" for value in (min(values), max(values)))
    return low if low == high else f"{low} to {high}"


def table() -> str:
    trials = {trial["name"]: trial for trial in map(json.loads, SAVED.read_text().splitlines())}
    lines = [
        "| subject | true | found | up to n | × the usual work there |",
        "|---|---|---|--:|--:|",
    ]
    for subject, truth, names in ROWS:
        own = [trials[name] for name in names]
        classes = ", ".join(sorted({trial["class"] or "unknown" for trial in own}))
        gains = [trial["gain"] for trial in own]
        sizes = span_of([trial["size"] for trial in own], 0)
        lines.append(
            f"| {subject} | {truth} | {classes} | {sizes} | {span_of(gains, int(max(gains) < 10))} |"
        )
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--budget", default="20s")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    if not arguments.check:
        subprocess.run([ROOT / "scripts/build", "release", "ladder", "worst-subjects"], check=True)
        names = [name for _, _, own in ROWS for name in own]
        with ThreadPoolExecutor(2) as pool:
            trials = pool.map(lambda name: search(name, arguments.budget, arguments.seed), names)
            SAVED.write_text("".join(json.dumps(trial) + "\n" for trial in list(trials)))

    text = PAGE.read_text()
    fresh, spans = SPAN.subn(lambda _: f"\n{table()}\n", text)
    if spans != 1:
        sys.exit(f"{PAGE} has no place for the table")
    if not arguments.check:
        PAGE.write_text(fresh)
    elif fresh != text:
        sys.exit("docs/worst.md has stale trials; run benchmarks/worst/search.py")


if __name__ == "__main__":
    main()
