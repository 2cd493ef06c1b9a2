#!/usr/bin/python3
"""What a program written against the release may rely on.

RELEASED and CURRENT name the folders in which the frozen project was built. Both builds take each
test of the interface, which shows that interface.json asks only for what was really released.
"""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Iterator

RELEASED = Path(os.environ["RELEASED"]) / "frozen"
CURRENT = Path(os.environ["CURRENT"]) / "frozen"
INTERFACE = json.loads((Path(__file__).parent / "interface.json").read_text())

# Finds a largest value, as the problem "peak" asks.
PROGRAM = "awk=awk 'NR == 2 { b = 1; for (i = 2; i <= NF; i++) if ($i > $b) b = i; print b - 1 }'"


def leaves(value: Any, path: tuple[str | int, ...] = ()) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, (dict, list)):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(part, (*path, key))
    else:
        yield path, value


def keys_of(document: Any) -> set[str]:
    """Each as "benchmarks[].samples[] number". A null has no type."""
    kinds = {str: " text", bool: " boolean", int: " number", float: " number"}
    return {
        "".join("[]" if isinstance(key, int) else "." + key for key in path)[1:] + kind
        for path, value in leaves(document)
        for kind in ("", kinds.get(type(value), ""))
    }


class PromisesTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)

    def execute(self, suite: Path, *args: str | Path, code: int = 0, stdin: str = "") -> str:
        finished = subprocess.run(
            [suite, *args], input=stdin, cwd=self.scratch, capture_output=True, text=True
        )
        self.assertEqual(finished.returncode, code, f"{suite} {args}: {finished.stderr}")
        return finished.stdout

    def test_flags(self) -> None:
        for suite in (RELEASED, CURRENT):
            for command, flags in INTERFACE["flags"].items():
                words = self.execute(suite, command, "--help").replace(",", " ").split()
                self.assertEqual(set(flags.split()) - set(words), set(), f"{suite} {command}")

    def test_exit_codes_output_keys_and_files(self) -> None:
        for suite in (RELEASED, CURRENT):
            self.setUp()
            for use in INTERFACE["uses"]:
                with self.subTest(suite=suite, command=use["command"]):
                    self.try_use(suite, use)

    def try_use(self, suite: Path, use: dict[str, Any]) -> None:
        names = {"SUITE": str(suite), "PROGRAM": PROGRAM}
        args = [names.get(word, word) for word in use["command"].split()]
        out = self.execute(suite, *args, code=use.get("code", 0), stdin=use.get("stdin", ""))
        self.assertIn(use.get("prints", ""), out)
        if "keys" in use:
            self.assertEqual(set(use["keys"]) - keys_of(json.loads(out)), set())
        for name, start in use.get("files", {}).items():
            self.assertIn(start.encode(), (self.scratch / name).read_bytes()[:400])

    def test_released_results_open_whole(self) -> None:
        flags = ["--shape", "all", "--sizes", "10,100,6000", "--repetitions", "2", "--json"]
        saved = json.loads(self.execute(RELEASED, "run", "peak", "--program", PROGRAM, *flags))
        opened = json.loads(self.execute(CURRENT, "run", "--resume", "--json"))
        changed = {path for path, _ in set(leaves(saved)) - set(leaves(opened))}
        # The resident set of a program was saved as its heap.
        moved = {
            ("benchmarks", i, "heap_bytes")
            for i, row in enumerate(saved["benchmarks"])
            if "/awk/" in row["name"]
        }
        self.assertEqual(changed - moved, set())
        for then, now in zip(saved["benchmarks"], opened["benchmarks"]):
            if "/awk/" in then["name"]:
                self.assertEqual(now["resident_bytes"], then["heap_bytes"])

        self.execute(CURRENT, "report", "out/results.json", "--out", "again")
        tables = [
            list(csv.reader((self.scratch / folder / "results.csv").read_text().splitlines()))
            for folder in ("out", "again")
        ]
        self.assertEqual(len(tables[0]), 1 + 2 * 5 * 3)
        width = len(tables[0][0])
        self.assertEqual(tables[1][0][width:], ["resident_bytes"])
        self.assertEqual(*([row[:width] for row in table if "awk" != row[1]] for table in tables))

    def test_the_release_can_be_compared_with(self) -> None:
        for metric in ("time", "work"):
            flags = ["--metric", metric, "--sizes", "1000", "--budget", "10s", "--json"]
            flags += ["--filter", "peak/(naive|bottom)|total", "--threshold", "50%", "--allow", "."]
            out = self.execute(CURRENT, "compare", RELEASED, CURRENT, *flags)
            cases = [case for case in json.loads(out)["cases"] if case["metric"] == metric]
            self.assertEqual(len(cases), 6)
            self.assertTrue(all(case["old"] and case["new"] for case in cases), cases)


if __name__ == "__main__":
    unittest.main()
