#!/usr/bin/python3
"""Tries the gate on commands of 50 ms, beside a busy process, and hyperfine in the same time. Leave the
machine otherwise idle.

Each trial is added to trials.jsonl as it ends, so a run can be stopped and taken up again; remove
that file when the gate has changed. It then writes the table of docs/any-command.md. With --check it
only says whether that table is stale.
"""

import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
LADDER = ROOT / "build/release/bin/ladder"
SAVED = Path(__file__).with_name("trials.jsonl")
PAGE = ROOT / "docs/any-command.md"
SPAN = re.compile(r"(?<=<!-- trials -->\n).*(?=<!-- /trials -->)", re.DOTALL)
CHURN = "while True: bytes(bytearray(32 << 20))"
COMMANDS = ("gzip -c data", "sha512sum data", "awk '{s+=$2}END{print(s)}' data")
KINDS = {"nothing changed": 0, "5% more input": 5}
TRIALS = 100
WITH_HYPERFINE = 30
SECONDS = 0.05
THRESHOLD = 1.02
Json = dict[str, Any]


def saved() -> list[Json]:
    return [json.loads(line) for line in SAVED.read_text().splitlines()] if SAVED.exists() else []


def text_for(command: str, folder: Path) -> bytes:
    """As much as the command gets through in SECONDS."""
    chance = random.Random(1)
    lines = (f"word{chance.randrange(999)} {chance.randrange(10**6)}\n" for _ in range(20_000))
    text = "".join(lines).encode()
    for _ in range(3):
        (folder / "data").write_bytes(text)
        times = []
        for _ in range(5):
            start = time.monotonic()
            subprocess.run(command, shell=True, cwd=folder, stdout=subprocess.DEVNULL, check=True)
            times.append(time.monotonic() - start)
        factor = SECONDS / min(times)
        text = (text * (int(factor) + 1))[: int(len(text) * factor)]
    return text


def hyperfine_fails(command: str, folder: Path, seconds: float) -> bool:
    """It has no verdict, so a side fails if its mean is two standard errors higher, and past 2%."""
    runs = max(5, int(seconds / 2 / SECONDS) - 3)
    sides = [f"cd {side} && {command}" for side in ("old", "new")]
    flags = ["--warmup=3", f"--runs={runs}", "--export-json=times.json"]
    subprocess.run(["hyperfine", *flags, *sides], cwd=folder, capture_output=True, check=True)
    old, new = json.loads((folder / "times.json").read_text())["results"]
    error = ((old["stddev"] ** 2 + new["stddev"] ** 2) / runs) ** 0.5
    return bool(new["mean"] > max(old["mean"] + 2 * error, THRESHOLD * old["mean"]))


def try_once(command: str, text: bytes, percent: int, with_hyperfine: bool) -> Json:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for side, more in (("old", 0), ("new", percent)):
            (folder / side).mkdir()
            (folder / side / "data").write_bytes(text + text[: len(text) * more // 100])
        start = time.monotonic()
        arguments = ["compare", "old", "new", "--command", command, "--budget", "20s"]
        code = subprocess.run([LADDER, *arguments], cwd=folder, capture_output=True).returncode
        trial = {"command": command, "code": code, "seconds": round(time.monotonic() - start, 1)}
        if with_hyperfine:
            trial["hyperfine"] = hyperfine_fails(command, folder, time.monotonic() - start)
    return trial


def run_trials(count: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        texts = {command: text_for(command, Path(name)) for command in COMMANDS}
    with subprocess.Popen([sys.executable, "-c", CHURN]) as busy:
        try:
            for index in range(len(saved()), count * len(KINDS)):
                number, (kind, percent) = index // len(KINDS), [*KINDS.items()][index % len(KINDS)]
                command = COMMANDS[number % len(COMMANDS)]
                trial = try_once(command, texts[command], percent, number < WITH_HYPERFINE)
                with SAVED.open("a") as file:
                    print(json.dumps({"kind": kind, **trial}), file=file)
        finally:
            busy.kill()


def table() -> str:
    text = "| comparisons that fail | `ladder` | inconclusive | mean time | longest | hyperfine |\n"
    text += "|---|--:|--:|--:|--:|--:|\n"
    for kind in KINDS:
        trials = [trial for trial in saved() if trial["kind"] == kind]
        codes = [trial["code"] for trial in trials]
        seconds = [trial["seconds"] for trial in trials]
        others = [trial["hyperfine"] for trial in trials if "hyperfine" in trial]
        text += f"| {kind} | {codes.count(1)} of {len(codes)} | {codes.count(3)} "
        text += f"| {statistics.mean(seconds):.1f} s | {max(seconds):.1f} s "
        text += f"| {sum(others)} of {len(others)} |\n"
    return text


def main() -> int:
    if "--check" not in sys.argv:
        run_trials(int(sys.argv[1]) if len(sys.argv) > 1 else TRIALS)
    text = PAGE.read_text()
    fresh = SPAN.sub(lambda _: f"\n{table()}\n", text)
    if "--check" not in sys.argv:
        PAGE.write_text(fresh)
    elif fresh != text:
        sys.exit(
            "docs/any-command.md has stale trials; run benchmarks/commands/beside_hyperfine.py"
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
