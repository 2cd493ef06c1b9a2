#!/usr/bin/python3
"""Writes the tables of the gate's trials into docs/method.md, from trials.jsonl.

With --check it writes nothing, and exits with 1 if they are stale.
"""

import re
import statistics
import sys

from trials import KINDS, ROOT, Json, saved

PAGE = ROOT / "docs/method.md"
SPAN = re.compile(r"(?<=<!-- trials -->\n).*(?=<!-- /trials -->)", re.DOTALL)
METHODS = {
    "suite": "suites",
    "plain": "plain programs",
    "instructions": "`--metric instructions`",
    "compare.py": "`compare.py`",
}


def line(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |\n"


def kernels_table(trials: list[Json]) -> str:
    def failures(title: str, method: str) -> str:
        failed = [t["failed"] for t in trials if (t["title"], t["method"]) == (title, method)]
        return f"{sum(failed)} of {len(failed)}" if failed else ""

    def mean_time(method: str) -> str:
        seconds = [trial["seconds"] for trial in trials if trial["method"] == method]
        return f"{statistics.mean(seconds):.1f} s" if seconds else ""

    table = line("comparisons that fail", *METHODS.values()) + "|---|--:|--:|--:|--:|\n"
    for kind in KINDS:
        table += line(kind.title, *(failures(kind.title, method) for method in METHODS))
    return table + line("mean time of one", *map(mean_time, METHODS))


def large_table(trials: list[Json]) -> str:
    table = line("one comparison", "settled", "time", "outcome", "cases that fail")
    table += "|---|--:|--:|---|---|\n"
    for trial in trials:
        failing = ", ".join(f"`{name}`" for name in trial["failing"]) or "none"
        settled = f"{trial['settled']:,} of {trial['cases']:,}"
        table += line(
            trial["title"], settled, f"{trial['seconds']:.0f} s", trial["outcome"], failing
        )
    return table


def main() -> int:
    kernels = kernels_table([trial for trial in saved() if "method" in trial])
    large = large_table([trial for trial in saved() if "method" not in trial])
    text = PAGE.read_text()
    fresh, spans = SPAN.subn(lambda _: f"\n{kernels}\n{large}\n", text)
    if spans != 1:
        sys.exit(f"{PAGE} has no place for the tables")
    if "--check" not in sys.argv:
        PAGE.write_text(fresh)
    elif fresh != text:
        sys.exit("docs/method.md has stale trials; run benchmarks/gate/table.py")
    return 0


if __name__ == "__main__":
    sys.exit(main())
