"""What the pages of real timings draw: those of the reference run, and of someone's own table."""

import json
import unittest
from pathlib import Path

from report_page import CHART, ReportPage
from selenium.webdriver.common.keys import Keys

ROOT = Path(__file__).resolve().parents[2]


class RealPagesTest(ReportPage):
    def open_reference(self, *problems: str) -> None:
        results = json.loads((ROOT / "results/results.json").read_text())
        for key in ("problems", "benchmarks", "stopped"):
            results[key] = [each for each in results[key] if each["name"].split("/")[0] in problems]
        self.open_report(results)

    def open_table(self, rows: str) -> None:
        (self.scratch / "mine.csv").write_text(rows)
        self.run_ladder("report", "mine.csv", "--out", "out")
        self.open("out/index.html")

    def test_a_name_stands_where_its_line_ends(self) -> None:
        self.open_table((ROOT / "examples/sorts.csv").read_text())
        for index in range(3):
            line, points, name = (
                self.find(f"{CHART} [data-values][data-approach='{index}'] {part}").rect
                for part in (".line", ".points", ".label")
            )
            self.assertAlmostEqual(name["x"], line["x"] + line["width"], delta=35)
            self.assertAlmostEqual(points["width"], line["width"], delta=8)

    def test_a_table_has_its_own_title_and_the_whole_width(self) -> None:
        self.open_table((ROOT / "examples/sorts.csv").read_text())
        self.assertEqual(self.driver.title, "Timings in mine.csv")
        self.assertNotIn("This run", self.texts("h2"))
        self.assertGreater(self.find(".curves").rect["width"], 1200)

    def test_equal_curves_lie_side_by_side(self) -> None:
        self.open_table("n,a (ms),b (ms),c (ms)\n10,1,1,1\n100,9,9,9\n1000,80,80,80\n")
        tops = sorted(each.rect["y"] for each in self.find_all(f"{CHART} .line"))
        self.assertGreater(min(tops[1] - tops[0], tops[2] - tops[1]), 2)

    def test_the_overview_has_an_index_and_findings_and_each_opening_chart_a_ring(self) -> None:
        self.open_reference("can-i-win", "range-minimum", "subset-sum")
        self.assertEqual(self.texts("nav a"), ["can-i-win", "range-minimum", "subset-sum"])
        self.assertRegex(self.find(".cards").text, r"pays for its build against \S+ after about")
        self.assertRegex(self.find(".cards").text, r"At n = \d+, W = [\d,]+, \S+ is the fastest")
        for chart in self.find_all(".tradeoff"):
            self.assertTrue(
                any(
                    chart == self.evaluate("arguments[0].closest('figure')", ring)
                    for ring in self.rings()
                )
            )
        self.assert_labels_apart()
        self.press("nav a:last-child", Keys.ENTER)
        self.evaluate("new Promise(requestAnimationFrame)")
        self.driver.switch_to.active_element.send_keys(Keys.TAB)
        focused = "document.activeElement.closest('.problem').id"
        self.assertEqual(self.evaluate(focused), "problem=subset-sum")

    def test_the_plain_rungs_have_a_chart_that_they_fill(self) -> None:
        self.open_reference("subset-sum")
        line = f"{CHART} [data-values][data-approach='0'] .line"
        beside_tuned = self.find(line).rect["width"]
        self.select("[name=panel]", "Time of the plain rungs")
        self.assertNotIn("tuned", self.texts(f"{CHART} .label"))
        self.assertGreater(self.find(line).rect["width"], 1.1 * beside_tuned)

    def test_a_map_shows_the_next_fastest_and_another_parameter_starts_at_its_own_size(
        self,
    ) -> None:
        self.open_reference("subset-sum")
        self.select("[name=panel]", "The fastest at each size")
        cells = len(self.texts(f"{CHART} .label"))
        self.find(".toggles > span:last-child input").click()
        names = self.texts(f"{CHART} .label")
        self.assertGreater(len(names), 0.8 * cells)
        self.assertNotIn("tuned", names)

        other = next(
            each for each in self.find_all("[name=shape] option") if "W grows" in each.text
        )
        other.click()
        self.assertIn("size=100000&", self.driver.current_url)
        shape = self.find("[name=shape]")
        self.assertGreater(shape.rect["width"], 6.5 * len(other.text))


if __name__ == "__main__":
    unittest.main()
