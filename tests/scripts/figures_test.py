#!/usr/bin/python3
"""Runs scripts/figures.py in a made-up checkout, on made-up results."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "figures.py"
LESSON = "approaches/long_sum/README.md"


def row(approach: str, size: int, time: float, **more: float) -> dict[str, object]:
    name = f"long-sum/{approach}/random/{size}"
    return {"name": name, "real_time": time, "heap_bytes": 8 * size, "stack_bytes": 64, **more}


def results(*rows: dict[str, object], version: int = 2, target: str = "SSE4") -> str:
    claims = {"time": "n", "heap": "n", "stack": "1"}
    problem = {
        "name": "long-sum",
        "usual_limit": 1000,
        "shape_summaries": {"random": "any values"},
        "approaches": [
            {"name": "naive", **claims, "by_shape": {"random": {**claims, "time": "<= n^2 2^n"}}},
            {"name": "tuned", **claims, "by_shape": {}},
        ],
    }
    context = {"ladder_format": version, "cpu": "Z80", "vector_target": target, "compiler": "cc 1"}
    return json.dumps({"context": context, "problems": [problem], "benchmarks": rows})


def span(words: str, text: str = "") -> str:
    return f"<!-- figure {words} -->{text}<!-- end -->"


class FiguresTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        self.write("scripts/figures.py", SCRIPT.read_text(encoding="utf-8"))
        naive = [row("naive", 10, 105), row("naive", 20, 620), row("naive", 30, 5e9)]
        tuned = [row("tuned", size, 10 * size) for size in (10, 20, 1000, 200_000)]
        self.write("results/results.json", results(*naive, *tuned))

    def write(self, name: str, text: str) -> None:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def read(self, name: str) -> str:
        return (self.root / name).read_text(encoding="utf-8")

    def run_script(self, status: int, *arguments: str) -> str:
        command = [sys.executable, str(self.root / "scripts/figures.py"), *arguments]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def expect_figure(self, words: str, text: str, *arguments: str) -> None:
        self.write(LESSON, f"It is {span(words, 'old')}, so.\n")
        self.run_script(0, *arguments)
        self.assertEqual(self.read(LESSON), f"It is {span(words, text)}, so.\n")

    def table(self, words: str) -> list[str]:
        self.write(LESSON, span(words))
        self.run_script(0)
        return self.read(LESSON).splitlines()

    def test_a_further_parameter_is_held_at_its_usual_value(self) -> None:
        sizes = {"10x50": 100, "10x99": 700, "5000x50": 900}
        phases = {"build_ns": 2e3, "query_ns": 4, "kept_bytes": 85}
        rows: list[dict[str, object]] = [
            {**row("tuned", 1, time, **phases), "name": f"long-sum/tuned/random/{size}"}
            for size, time in sizes.items()
        ]
        saved = json.loads(results(*rows))
        problem = saved["problems"][0]
        problem["parameters"] = [{"name": "n", "usual": 1000}, {"name": "q", "usual": 50}]
        del problem["approaches"][0]
        problem["approaches"][0].update(build="n", query="1", kept="n", counter_example="it is")
        self.write("results/results.json", json.dumps(saved))
        self.expect_figure("time long-sum/random tuned usual", "100 ns at n = 10, q = 50")
        table = self.table("structures long-sum/random")
        self.assertIn("| `tuned` † | n, 1, n | 10 | 50 | 2.00 µs | 4.00 ns | 8.5 B |", table)
        self.assertIn("† `tuned` is a counter-example: it is.", table)

    def expect_error(self, page: str, message: str) -> None:
        self.write(LESSON, page)
        self.assertIn(message, self.run_script(2))
        self.assertEqual(self.read(LESSON), page)

    def test_speed_is_worded_to_suit_the_ratio(self) -> None:
        for words, text in {
            "tuned naive largest": "3.1× as fast as `naive` at n = 20",
            "naive tuned usual": "3.1× as slow as `tuned` at n = 20",
            "naive tuned 19": "about as fast as `tuned` at n = 10",
        }.items():
            self.expect_figure(f"speed long-sum/random {words}", text)

    def test_a_figure_names_the_size_that_it_took(self) -> None:
        self.expect_figure("time long-sum/random tuned usual", "10.0 µs at n = 1,000")
        self.expect_figure("time long-sum/random naive usual", "5.00 s at n = 30")
        self.expect_figure("heap long-sum/random tuned largest", "1.53 MiB at n = 200,000")
        self.expect_figure("stack long-sum/random tuned 999", "64 B at n = 20")
        self.expect_figure("reach long-sum/random tuned", "n = 200,000")

    def test_rounding_carries_with_results_from_another_folder(self) -> None:
        self.write("other/results.json", results(row("naive", 5, 999_700), row("tuned", 5, 100)))
        flag = f"--results={self.root / 'other'}"
        self.expect_figure("time long-sum/random naive 5", "1.00 ms at n = 5", flag)
        self.expect_figure(
            "speed long-sum/random tuned naive 5", "10,000× as fast as `naive` at n = 5", flag
        )

    def test_race_takes_the_shapes_claims_and_falls_back_to_a_smaller_size(self) -> None:
        claims = "≤ n<sup>2</sup> 2<sup>n</sup>, n, 1"
        self.assertEqual(
            self.table("race long-sum/random usual")[4:8],
            [
                f"| `naive` | {claims} | 30 | 5.00 s | 240 B | 64 B | 30 |",
                "| `tuned` | n, n, 1 | 1,000 | 10.0 µs | 7.81 KiB | 64 B | 200,000 |",
                "",
                "Shape `random`: any values. Z80, SSE4, cc 1.",
            ],
        )

    def test_tuned_has_a_column_for_each_target_and_the_floor_of_the_best(self) -> None:
        baseline = row("naive", 4096, 9000)
        self.write("results/tuned/a.json", results(row("tuned", 4096, 900), baseline))
        fast = row("tuned", 4096, 600, read_ns=400)
        self.write("results/tuned/b.json", results(baseline, fast, target="AVX2"))
        start = f"| [long-sum](../{LESSON}) | random, n = 4,096 | `naive`, 9.00 µs"
        table = self.table("tuned")
        self.assertIn("| AVX2 | SSE4 |", table[2])
        self.assertEqual(table[4:7], [f"{start} | 15× | 10× | 1.5× |", "", "Z80, cc 1."])

    def test_tuned_needs_files_with_a_baseline(self) -> None:
        self.expect_error(span("tuned"), "has no results files")
        self.write("results/tuned/a.json", results(row("tuned", 10, 1)))
        self.expect_error(span("tuned"), "must hold tuned and a baseline")

    def test_check_names_each_stale_file_and_changes_none(self) -> None:
        stale = f"To {span('reach long-sum/random naive', 'n = 31')}.\n"
        self.write("docs/fresh.md", stale.replace("31", "30"))
        names = ("README.md", LESSON, "docs/stale.md")
        for name in names:
            self.write(name, stale)
        lines = self.run_script(1, "--check").splitlines()
        self.assertCountEqual([line.split()[0] for line in lines], names)
        self.assertEqual({self.read(name) for name in names}, {stale})

    def test_check_passes_after_a_rewrite(self) -> None:
        speed = span("speed long-sum/random tuned naive usual")
        self.write(LESSON, f"{span('race long-sum/random usual')}\n\n`a` is {speed} or {speed}.\n")
        self.run_script(0)
        self.assertEqual(self.run_script(0, "--check"), "")

    def test_code_and_other_comments_are_left_alone(self) -> None:
        self.write(LESSON, f"Write `{span('x')}`. <!-- note -->\n```\n{span('y')}\n```\n")
        self.run_script(0, "--check")

    def test_what_is_missing_is_named_with_its_line(self) -> None:
        for words, message in {
            "reach long-sum/random rmq": "no series for rmq on long-sum/random",
            "reach long-sum/sorted naive": "no series for naive on long-sum/sorted",
            "time product/random naive usual": "no problem product",
            "speed long-sum/random naive tuned 9": "no size up to 9 for naive and tuned",
            "time long-sum/random naive big": "a number, usual or largest, not big",
            "time long-sum/random": "is not a figure",
        }.items():
            self.write(LESSON, f"One.\nTwo {span(words)}")
            self.assertRegex(self.run_script(2), f"{LESSON}:2: .*{message}")

    def test_markers_that_github_would_show_badly_are_refused(self) -> None:
        for opening in ("", "  ", "- ", "1. ", "> "):
            self.expect_error(opening + span("reach long-sum/random naive"), "must not start")
        self.expect_error("See " + span("race long-sum/random usual"), "must start its line")

    def test_an_unpaired_marker_swallows_no_prose(self) -> None:
        whole = span("reach long-sum/random naive")
        self.expect_error(f"A {whole.removesuffix('<!-- end -->')} b {whole}", "write a figure as")
        self.expect_error("A <!-- end -->", "write a figure as")

    def test_an_error_in_one_file_leaves_all_unchanged(self) -> None:
        stale = f"To {span('reach long-sum/random naive')}"
        self.write("README.md", stale)
        self.expect_error(f"To {span('nonsense')}", "is not a figure")
        self.assertEqual(self.read("README.md"), stale)

    def test_bad_results_are_refused(self) -> None:
        self.assertIn("cannot read", self.run_script(2, f"--results={self.root / 'none'}"))
        for text, message in {
            "{": "not a results file",
            "[]": "not a results file",
            results(version=3): "has format 3",
            results({"name": "long-sum/naive/random/1"}): "lack the key 'real_time'",
        }.items():
            self.write("results/results.json", text)
            self.expect_error(f"In {span('time long-sum/random naive usual')}", message)


if __name__ == "__main__":
    unittest.main()
