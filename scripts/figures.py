#!/usr/bin/python3
"""Rewrites the measured figures in the lessons, the manual and the README from saved results.

A figure is the text between <!-- figure KIND ARGUMENT... --> and <!-- end -->. Examples:

  race  build-heap/random usual              a table of every approach
  structures range-minimum/wide              a table of each one's build, query and bytes kept
  tuned                                      a table of the runs in tuned/, on each vector target
  speed build-heap/random tuned rmq largest  9.1× as fast as `rmq` at n = 2,000,000
  time  build-heap/random rmq usual          127 ms at n = 1,000,000; also heap and stack
  reach build-heap/random rmq                n = 2,000,000

A size is a ceiling: a number, `usual` for the problem's usual limit, or `largest` for none. A
figure takes the largest size measured up to there and names it, so it outlives a shorter run. A
further parameter is held at its usual value.

GitHub reads a line that starts with a comment as raw HTML. So a table's marker starts its line, and
no other may. Markers inside code are left alone.

Exits with 1 if --check finds a stale file, and with 2 on bad markers or results.
"""

import argparse
import json
import math
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
PAGES = ("README.md", "docs/*.md", "approaches/*/README.md")
TABLES = ("race", "structures", "tuned")
TARGETS = "AVX3_DL AVX3 AVX2 SSE4 SSSE3 SVE2 SVE NEON EMU128 SCALAR".split()  # The best first.
TIE = 1.1  # Times closer than this change places from one run to the next.

SPAN = re.compile(
    r"(?P<code>^```.*?^```|`[^`\n]*`)"
    r"|(?P<marker><!-- figure (?P<words>[^>\n]*?) -->)(?:(?!<!--).)*<!-- end -->"
    r"|<!-- (?:figure|end)\b",
    re.DOTALL | re.MULTILINE,
)
# What may come before the text of a line: indentation, bullets and quotation marks.
LINE_OPENING = re.compile(r"(?:[\s>]|[-*+]\s|\d+[.)]\s)*")


class FigureError(Exception):
    """A marker or a results file that no figure can be made from."""


def in_units(value: float, step: int, units: Sequence[str]) -> str:
    """Three digits, in the largest unit in which the value rounds to 1 or more."""
    power = max(i for i in range(len(units)) if i == 0 or value >= 0.9995 * step**i)
    scaled = value / step**power
    return f"{scaled:.{(scaled < 99.95) + (scaled < 9.995)}f} {units[power]}"


def format_time(nanoseconds: float) -> str:
    return in_units(nanoseconds, 1000, ("ns", "µs", "ms", "s"))


def format_bytes(count: int) -> str:
    return f"{count} B" if count < 1024 else in_units(count, 1024, ("B", "KiB", "MiB", "GiB"))


def format_size(size: int) -> str:
    zeros = len(str(size)) - 1
    return f"10<sup>{zeros}</sup>" if zeros > 9 and size == 10**zeros else f"{size:,}"


def format_ratio(ratio: float) -> str:
    """Two digits, which is all that repeats."""
    rounded = float(f"{ratio:.2g}")
    return f"{rounded:.1f}×" if rounded < 10 else f"{rounded:,.0f}×"


def format_speed(nanoseconds: float, other: float) -> str:
    if other >= TIE * nanoseconds:
        return f"{format_ratio(other / nanoseconds)} as fast as"
    if nanoseconds >= TIE * other:
        return f"{format_ratio(nanoseconds / other)} as slow as"
    return "about as fast as"


def format_claim(claim: str) -> str:
    return re.sub(r"\^(\S+)", r"<sup>\1</sup>", claim.replace("<=", "≤"))


def format_table(heading: str, alignment: str, rows: Sequence[Sequence[str]]) -> str:
    """`alignment` has an l or an r for each column."""
    rule = "".join({"l": "|---", "r": "|--:"}[side] for side in alignment) + "|"
    return "\n".join([f"| {heading} |", rule, *(f"| {' | '.join(row)} |" for row in rows)])


class Run:
    """One results file. A race is named PROBLEM/SHAPE."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.cases: dict[tuple[str, str], dict[tuple[int, ...], Json]] = {}
        try:
            results = json.loads(path.read_text(encoding="utf-8"))
            context = results["context"]
            if context["ladder_format"] != 2:
                raise FigureError(f"{path} has format {context['ladder_format']}, not 2")
            self.cpu: str = context["cpu"]
            self.target: str = context["vector_target"]
            self.machine = f"{self.cpu}, {self.target}"
            self.compiler: str = context["compiler"]
            self.problems: dict[str, Json] = {each["name"]: each for each in results["problems"]}
            for row in results["benchmarks"]:
                problem, approach, shape, size = row["name"].split("/")
                at = tuple(map(int, size.split("x")))
                self.cases.setdefault((f"{problem}/{shape}", approach), {})[at] = row
            self.declined = {
                ("/".join(stop["name"].split("/")[::2]), stop["name"].split("/")[1])
                for stop in results.get("stopped", [])
                if stop["reason"] == "declined"
            }
        except OSError as error:
            raise FigureError(f"cannot read {path}: {error.strerror}") from error
        except (KeyError, TypeError, ValueError) as error:
            raise FigureError(f"{path} is not a results file of ladder: {error!r}") from error

    def problem(self, race: str) -> Json:
        name = race.partition("/")[0]
        if name not in self.problems:
            raise FigureError(f"{self.path} has no problem {name}")
        return self.problems[name]

    def held(self, race: str) -> tuple[int, ...]:
        """The further parameters: their usual values, unless the run has only others."""
        rests = {at[1:] for (name, _), rows in self.cases.items() if name == race for at in rows}
        if len(rests) == 1:
            return rests.pop()
        return tuple(each["usual"] for each in self.problem(race)["parameters"][1:])

    def phrase(self, race: str, size: int) -> str:
        names = [each["name"] for each in self.problem(race).get("parameters", [{"name": "n"}])]
        sizes = map(format_size, (size, *self.held(race)))
        return ", ".join(f"{name} = {at}" for name, at in zip(names, sizes))

    def rows(self, race: str, approach: str) -> dict[int, Json]:
        """By the first parameter."""
        if (race, approach) not in self.cases:
            raise FigureError(f"{self.path} has no series for {approach} on {race}")
        held = self.held(race)
        return {at[0]: row for at, row in self.cases[race, approach].items() if at[1:] == held}

    def time_at_largest(self, race: str, approach: str) -> float:
        rows = self.rows(race, approach)
        return float(rows[max(rows)]["real_time"])

    def size(self, race: str, approaches: Sequence[str], ceiling: str) -> int:
        """The largest size, up to the ceiling, at which all these approaches were measured."""
        named = {"usual": self.problem(race)["usual_limit"], "largest": math.inf}
        if ceiling not in named and not ceiling.isdecimal():
            raise FigureError(f"a size is a number, usual or largest, not {ceiling}")
        most = named[ceiling] if ceiling in named else int(ceiling)
        shared = set.intersection(*(set(self.rows(race, each)) for each in approaches))
        sizes = [size for size in shared if size <= most]
        if not sizes:
            who = " and ".join(approaches)
            raise FigureError(f"{self.path} has no size up to {ceiling} for {who} on {race}")
        return max(sizes)


def measures(row: Json) -> dict[str, str]:
    return {
        "time": format_time(row["real_time"]),
        "heap": format_bytes(row["heap_bytes"]),
        "stack": format_bytes(row["stack_bytes"]),
    }


def approach_cell(approach: Json) -> str:
    return f"`{approach['name']}`" + (" †" if "counter_example" in approach else "")


def caption(run: Run, race: str, size: str) -> str:
    problem = run.problem(race)
    shape = race.partition("/")[2]
    text = f"Shape `{shape}`{size}: {problem['shape_summaries'][shape]}."
    marked = [each for each in problem["approaches"] if "counter_example" in each]
    reasons = (
        f"\n\n† `{each['name']}` is a counter-example: {each['counter_example']}."
        for each in marked
    )
    return f"{text} {run.machine}, {run.compiler}.{''.join(reasons)}"


def race_table(run: Run, race: str, ceiling: str) -> str:
    shape = race.partition("/")[2]
    lines = []
    for approach in run.problem(race)["approaches"]:
        name = approach["name"]
        if (race, name) in run.declined and (race, name) not in run.cases:
            continue
        size = run.size(race, [name], ceiling)
        rows = run.rows(race, name)
        claims = approach["by_shape"].get(shape, approach)
        measured = measures(rows[size])
        claimed = ", ".join(format_claim(claims[metric]) for metric in measured)
        lines.append(
            [approach_cell(approach), claimed, f"{size:,}", *measured.values(), f"{max(rows):,}"]
        )
    n = run.phrase(race, 0).partition(" ")[0]
    heading = f"approach | claims: time, heap, stack | {n} | time | heap | stack | largest {n} run"
    held = run.phrase(race, 0).partition(", ")[2]
    return (
        f"{format_table(heading, 'llrrrrr', lines)}\n\n{caption(run, race, held and f' at {held}')}"
    )


def structures_table(run: Run, race: str) -> str:
    """Each at the most data up to the usual size, and then at the most queries."""
    problem = run.problem(race)
    usual = [each["usual"] for each in problem["parameters"]]
    lines = []
    for approach in problem["approaches"]:
        run.rows(race, approach["name"])
        cases = run.cases[race, approach["name"]]
        size, queries = max(at for at in cases if at[0] <= usual[0] and at[1] <= usual[1])
        row = cases[size, queries]
        claims = approach["by_shape"].get(race.partition("/")[2], approach)
        claimed = ", ".join(format_claim(claims[metric]) for metric in ("build", "query", "kept"))
        times = (format_time(row[key]) for key in ("build_ns", "query_ns"))
        kept = f"{row['kept_bytes'] / size:,.1f} B"
        lines.append([approach_cell(approach), claimed, f"{size:,}", f"{queries:,}", *times, kept])
    heading = "structure | claims: build, query, kept | n | q | build | a query | kept ÷ n"
    return f"{format_table(heading, 'llrrrrr', lines)}\n\n{caption(run, race, '')}"


@dataclass(frozen=True)
class TunedRun:
    """`tuned` and its baseline on one input, with one vector target. Of several, the fastest."""

    run: Run
    problem: str
    case: str
    baseline: str
    before: Json
    after: Json

    @staticmethod
    def read(path: Path) -> "TunedRun":
        run = Run(path)
        baselines = [key for key in run.cases if key[1] != "tuned"]
        if len({race for race, _ in baselines}) != 1:
            raise FigureError(f"{path} must hold tuned and a baseline, on one shape")
        race, baseline = min(baselines, key=lambda key: run.time_at_largest(*key))
        problem, shape = race.split("/")
        size = run.size(race, [baseline, "tuned"], "largest")
        rows = (run.rows(race, each)[size] for each in (baseline, "tuned"))
        return TunedRun(run, problem, f"{shape}, {run.phrase(race, size)}", baseline, *rows)

    def speed_up(self) -> float:
        return float(self.before["real_time"] / self.after["real_time"])


def tuned_table(folder: Path) -> str:
    by_case: dict[tuple[str, str], dict[str, TunedRun]] = defaultdict(dict)
    for tuned in map(TunedRun.read, sorted(folder.glob("*.json"))):
        by_case[tuned.problem, tuned.case][tuned.run.target] = tuned
    if not by_case:
        raise FigureError(f"{folder} has no results files")
    targets = sorted({target for own in by_case.values() for target in own}, key=TARGETS.index)
    lines = []
    for (problem, _), own in by_case.items():
        best = next(own[target] for target in targets if target in own)
        floor = best.after.get("read_ns")
        lines.append(
            [
                f"[{problem}](../approaches/{problem.replace('-', '_')}/README.md)",
                best.case,
                f"`{best.baseline}`, {format_time(best.before['real_time'])}",
                *(format_ratio(own[each].speed_up()) if each in own else "-" for each in targets),
                format_ratio(best.after["real_time"] / floor) if floor else "-",
            ]
        )
    heading = " | ".join(["problem | case | baseline", *targets, "over the floor"])
    table = format_table(heading, "lll" + "r" * (len(targets) + 1), lines)
    return f"{table}\n\n{best.run.cpu}, {best.run.compiler}."


def figure(run: Run, words: list[str]) -> str:
    match words:
        case ["race", race, ceiling]:
            return race_table(run, race, ceiling)
        case ["structures", race]:
            return structures_table(run, race)
        case ["tuned"]:
            return tuned_table(run.path.parent / "tuned")
        case ["speed", race, approach, other, ceiling]:
            size = run.size(race, [approach, other], ceiling)
            mine, theirs = (run.rows(race, each)[size]["real_time"] for each in (approach, other))
            return f"{format_speed(mine, theirs)} `{other}` at {run.phrase(race, size)}"
        case ["time" | "heap" | "stack" as metric, race, approach, ceiling]:
            size = run.size(race, [approach], ceiling)
            return f"{measures(run.rows(race, approach)[size])[metric]} at {run.phrase(race, size)}"
        case ["reach", race, approach]:
            return run.phrase(race, max(run.rows(race, approach)))
    raise FigureError(f'"{" ".join(words)}" is not a figure; --help lists them')


def refill(span: re.Match[str], run: Run) -> str:
    if span["code"]:
        return span["code"]
    if not span["marker"]:
        raise FigureError("write a figure as <!-- figure KIND ARGUMENT... -->TEXT<!-- end -->")
    words = span["words"].split()
    text = figure(run, words)
    before = span.string[: span.start()].rpartition("\n")[2]
    if words[0] in TABLES:
        if before:
            raise FigureError("a table's marker must start its line")
        text = f"\n\n{text}\n\n"
    elif LINE_OPENING.fullmatch(before):
        raise FigureError("this marker must not start a line, or GitHub shows the line as raw HTML")
    return f"{span['marker']}{text}<!-- end -->"


def refreshed(text: str, name: str, run: Run) -> str:
    def located(span: re.Match[str]) -> str:
        try:
            return refill(span, run)
        except (FigureError, KeyError) as error:
            line = text.count("\n", 0, span.start()) + 1
            reason = f"the results lack the key {error}" if isinstance(error, KeyError) else error
            raise FigureError(f"{name}:{line}: {reason}") from error

    return SPAN.sub(located, text)


def stale_pages(run: Run) -> dict[Path, str]:
    """What each page that is out of date should hold."""
    stale = {}
    for page in sorted(page for pattern in PAGES for page in ROOT.glob(pattern)):
        old = page.read_text(encoding="utf-8")
        new = refreshed(old, str(page.relative_to(ROOT)), run)
        if new != old:
            stale[page] = new
    return stale


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--check", action="store_true", help="only name the stale files")
    parser.add_argument(
        "--results",
        type=Path,
        default=ROOT / "results",
        metavar="DIR",
        help="holds results.json and tuned/ (default: results/)",
    )
    arguments = parser.parse_args()
    try:
        stale = stale_pages(Run(arguments.results / "results.json"))
    except FigureError as error:
        print(f"figures.py: {error}", file=sys.stderr)
        return 2

    for page, text in stale.items():
        if arguments.check:
            print(f"{page.relative_to(ROOT)} has stale figures; run scripts/figures.py")
        else:
            page.write_text(text, encoding="utf-8")
            print(f"rewrote {page.relative_to(ROOT)}")
    return 1 if arguments.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
