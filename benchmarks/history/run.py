#!/usr/bin/python3
"""Tries `ladder history` on histories whose steps are known, beside a busy process. Leave the machine
otherwise idle.

Each trial is added to trials.jsonl as it ends, so a run can be stopped and taken up again; remove
that file when the search or the gate has changed. It then writes the table of docs/history.md. With
--check it only says whether that table is stale.
"""

import argparse
import json
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from planted import COMMITS, Planted, plant

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/release"
SAVED = Path(__file__).with_name("trials.jsonl")
PAGE = ROOT / "docs/history.md"
SPAN = re.compile(r"(?<=<!-- trials -->\n).*(?=<!-- /trials -->)", re.DOTALL)
CHURN = "while True: bytes(bytearray(32 << 20))"
Json = dict[str, Any]


@dataclass(frozen=True)
class Kind:
    percents: tuple[int, ...]
    metric: str
    flags: str


KINDS = {
    "usual": Kind((3, 5, 10, -5), "time", ""),
    "fine": Kind((1, 1, 1, -1), "time", "--threshold 0.5%"),
    "counted": Kind((1, 1, 1, -1), "instructions", "--metric instructions"),
}


def run_history(folder: Path, kind: Kind) -> Json:
    library = shlex.quote(str(BUILD / "benchmarks/history/libtrial-history.a"))
    build = f"c++ -O2 commit.cc {library} -lbenchmark -lpthread -o bench"
    command = [str(BUILD / "bin/ladder"), "history", f"HEAD~{COMMITS - 1}..HEAD", "--json"]
    command += ["--build", build, "--binary", "bench", "--budget", "5m", *kind.flags.split()]
    variables = os.environ | {"XDG_CACHE_HOME": str(folder / "out/cache")}
    with subprocess.Popen([sys.executable, "-c", CHURN]) as neighbour:
        try:
            done = subprocess.run(
                command, capture_output=True, text=True, cwd=folder, env=variables
            )
        finally:
            neighbour.kill()
    if done.returncode != 0:
        sys.exit(done.stderr)
    return dict(json.loads(done.stdout))


def judge(result: Json, planted: list[Planted], kind: Kind) -> Json:
    """A step is found only by the metric that decides, and only on its very commit. Any step or
    drift, of any metric, is false unless its range holds a planted step that goes its way."""
    places = {commit["id"]: place for place, commit in enumerate(result["commits"])}

    def holds(row: Json, step: Planted) -> bool:
        first, last = (places[end] for end in row["range"].split(".."))
        same_way = (row["ratio"] > 1) == (step.percent > 0)
        return row["name"] == step.kernel and first < step.commit <= last and same_way

    exact = [row for row in result["steps"] if row["metric"] == kind.metric and row["commits"] == 1]
    rows = result["steps"] + result["drifts"]
    return {
        "planted": [
            asdict(step)
            | {"ratio": next((row["ratio"] for row in exact if holds(row, step)), None)}
            for step in planted
        ],
        "false": [row for row in rows if not any(holds(row, step) for step in planted)],
        "builds": sum(commit["built"] is not None for commit in result["commits"]),
    }


def saved() -> list[Json]:
    return [json.loads(line) for line in SAVED.read_text().splitlines()] if SAVED.exists() else []


def run_trials(name: str, count: int) -> None:
    subprocess.run([ROOT / "scripts/setup", "run"], check=True)
    subprocess.run([ROOT / "scripts/build", "release", "ladder", "trial-history"], check=True)
    for seed in range(sum(trial["kind"] == name for trial in saved()), count):
        with tempfile.TemporaryDirectory() as scratch:
            planted = plant(Path(scratch), seed, KINDS[name].percents)
            start = time.monotonic()
            trial = judge(run_history(Path(scratch), KINDS[name]), planted, KINDS[name])
        seconds = round(time.monotonic() - start)
        line = json.dumps({"kind": name, "seed": seed, **trial, "seconds": seconds})
        print(line, file=sys.stderr)
        with SAVED.open("a") as file:
            print(line, file=file)


def table() -> str:
    text = "| steps | flags | trials | on the right commit | false | commits built | time |\n"
    text += "|---|---|--:|--:|--:|--:|--:|\n"
    for name, kind in KINDS.items():
        if not (trials := [trial for trial in saved() if trial["kind"] == name]):
            continue
        found = [step["ratio"] is not None for trial in trials for step in trial["planted"]]
        cells = [
            ", ".join(f"{percent:+}%" for percent in kind.percents),
            f"`{kind.flags}`" if kind.flags else "",
            len(trials),
            f"{sum(found)} of {len(found)}",
            sum(len(trial["false"]) for trial in trials),
            f"{statistics.mean(trial['builds'] for trial in trials):.0f}",
            f"{statistics.mean(trial['seconds'] for trial in trials):.0f} s",
        ]
        text += "| " + " | ".join(map(str, cells)) + " |\n"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", nargs="?", choices=KINDS, default="usual")
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    if not arguments.check:
        run_trials(arguments.kind, arguments.count)

    text = PAGE.read_text()
    fresh, spans = SPAN.subn(lambda _: f"\n{table()}\n", text)
    if spans != 1:
        sys.exit(f"{PAGE} has no place for the table")
    if not arguments.check:
        PAGE.write_text(fresh)
    elif fresh != text:
        sys.exit("docs/history.md has stale trials; run benchmarks/history/run.py")


if __name__ == "__main__":
    main()
