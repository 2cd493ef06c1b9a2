"""Makes a git history of 40 commits whose steps are known."""

import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

KERNELS = ("chain", "sort", "stream", "tally")
COMMITS = 40


@dataclass(frozen=True)
class Planted:
    kernel: str
    commit: int
    percent: int


def source(pieces: dict[str, int], padding: int) -> str:
    counts = ", ".join(str(pieces[kernel]) for kernel in KERNELS)
    return (
        f'asm(".text\\n.skip {padding}, 0x90");\n'
        f"static const unsigned long kPieces[] = {{{counts}}};\n"
        "unsigned long PiecesOf(unsigned long kernel) { return kPieces[kernel]; }\n"
    )


def plant(folder: Path, seed: int, percents: tuple[int, ...]) -> list[Planted]:
    """Each step falls on a kernel and a commit drawn by lot, and one other commit does not build.
    Of the rest, a quarter leave the program alone, and the others move all its code."""
    lot = random.Random(seed)
    *places, broken = lot.sample(range(1, COMMITS), len(percents) + 1)
    # A step just after a gap could be placed by nobody.
    while broken + 1 in places or broken == COMMITS - 1:
        *places, broken = lot.sample(range(1, COMMITS), len(percents) + 1)
    kernels = lot.sample(KERNELS, len(percents))
    steps = [Planted(*step) for step in zip(kernels, places, percents)]

    def git(*arguments: str) -> None:
        author = ["-c", "user.name=trial", "-c", "user.email=trial@example.invalid"]
        subprocess.run(["git", *author, *arguments], cwd=folder, check=True)

    git("init", "-q")
    pieces = dict.fromkeys(KERNELS, 100)
    padding = 1
    for commit in range(COMMITS):
        for step in steps:
            pieces[step.kernel] += step.percent if step.commit == commit else 0
        if lot.random() < 0.75:
            padding = lot.randrange(1, 20_000)
        fault = "#error unfinished\n" if commit == broken else ""
        (folder / "commit.cc").write_text(source(pieces, padding) + fault)
        (folder / "notes").write_text(f"{commit}\n")
        git("add", ".")
        git("commit", "-qm", f"Change {commit}")
    return steps
