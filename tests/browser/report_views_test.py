"""The report page's links, and that it does not mislead on results of each kind."""

import json
import unittest

from made_up_results import made_up_results
from report_page import CHART, ReportPage
from selenium.webdriver.common.keys import Keys


class ReportViewsTest(ReportPage):
    def verdicts(self) -> dict[str, str]:
        return dict(zip(self.texts(".tradeoff tbody th"), self.texts(".tradeoff td.words")))

    def test_a_link_carries_the_view_by_name(self) -> None:
        self.open_report()
        self.select("[name=shape]", "sorted")
        self.select("[name=panel]", "Peak heap")
        self.find("[aria-label='Only rolling']").click()
        self.find_all(".toggles input")[1].click()
        self.press(CHART, Keys.END)
        self.select("[name=base]", "naive")
        self.find("article.chosen .code summary").click()
        link = self.evaluate("location.hash")
        self.assertEqual(
            link,
            "#problem=game&shape=sorted&metric=heap&size=1000&values=on&approach=rolling&base=naive&source=diff-code&show=memo&show=rolling",
        )

        moved = made_up_results()
        moved["problems"][0]["shapes"].reverse()
        moved["problems"][0]["approaches"].pop(2)
        moved["benchmarks"] = [
            case for case in moved["benchmarks"] if "/table/" not in case["name"]
        ]
        self.open_report(moved)
        self.driver.get("about:blank")
        self.open("out/index.html", link)
        self.assertEqual(self.texts(".race h3"), ["sorted"])
        self.assertEqual(self.readout(), "n = 1,000 memo 125 KiB rolling 0 B")
        self.assertEqual(self.texts("del, ins"), ["int naive;", "int rolling;"])
        self.assertEqual(self.texts(".code pre"), ["int shared;\nint rolling;"])

    def test_a_card_opens_its_own_shape(self) -> None:
        self.open_report()
        self.select("[name=shape]", "sorted")
        self.find(".cards h3 a").click()
        self.evaluate("new Promise(requestAnimationFrame)")
        self.assertEqual(self.texts(".race h3"), ["random"])

    def test_a_clicked_value_stays(self) -> None:
        self.open_report()
        spot = self.spot_on_chart("10")
        for kind in ("mousePressed", "mouseReleased"):
            self.devtools(
                "Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **spot
            )
        self.devtools("Input.dispatchMouseEvent", type="mouseMoved", x=0, y=0)
        self.assertIn("n = 10 naive 51.2 µs", self.readout())
        self.press(CHART, Keys.ESCAPE)
        self.assertEqual(self.readout(), "")

    def test_a_reload_restores_the_values_and_the_theme_and_adds_nothing(self) -> None:
        def readout_after_reload() -> str:
            self.driver.refresh()
            return self.readout()

        self.open_report()
        self.press(CHART, Keys.RIGHT + Keys.LEFT)
        self.select("#theme", "dark")
        dark = self.find("body").value_of_css_property("background-color")
        self.assertIn("n = 100 ", readout_after_reload())
        self.assertEqual(self.find("body").value_of_css_property("background-color"), dark)
        self.press(CHART, Keys.ESCAPE)
        self.press("[name=size]", Keys.RIGHT)
        self.assertEqual(readout_after_reload(), "")

    def test_the_pick_starts_out_bold_and_each_diff_at_its_own_base(self) -> None:
        self.open_report()
        self.assertEqual(self.texts(f"{CHART} .chosen .label"), self.texts(".pick"))
        self.select("[name=approach]", "rolling")
        self.select("[name=base]", "naive")
        self.select("[name=approach]", "table")
        self.assertEqual(self.texts("del"), ["int memo;"])

    def test_on_a_phone_the_keys_bring_their_readout_into_view(self) -> None:
        self.resize(360, 420)
        self.open_report()
        self.press(CHART, Keys.RIGHT)
        bottom = "document.querySelector('.readout').getBoundingClientRect().bottom"
        self.assertLessEqual(self.evaluate(bottom), 421)

    def test_what_was_not_measured_at_a_size_is_neither_dropped_nor_beaten(self) -> None:
        results = made_up_results()
        missing = {"game/table/random/10", "game/rolling/random/10"}
        results["benchmarks"] = [
            case for case in results["benchmarks"] if case["name"] not in missing
        ]
        self.open_report(results)
        self.open("out/index.html", "#problem=game&size=10")
        self.assertIn("table between 50.0 ns and 200 ns", self.readout())
        self.assertEqual(self.verdicts()["naive"], "not beaten among the 2 measured here")
        self.assertNotEqual(self.rings(), [])
        self.find("[aria-label='Only naive']").click()
        self.assertEqual(self.rings(), [])
        self.assertEqual(self.verdicts(), {"naive": "nothing to compare with"})

    def test_a_win_within_the_tolerance_says_so_and_a_value_is_rounded_one_way(self) -> None:
        results = made_up_results()
        for case in results["benchmarks"]:
            if case["name"] == "game/table/random/100":
                case.update(heap_bytes=12_900, samples=[1065.0])
        self.open_report(results)
        self.assertEqual(
            self.verdicts()["memo"], "beaten by table: faster, and its memory is within 1%"
        )
        self.press(CHART, Keys.RIGHT + Keys.LEFT)
        self.find(".sizes summary").click()
        shown = self.find("body").text
        self.assertGreater(shown.count("1.06 µs") + shown.count("1.07 µs"), 3)
        self.assertFalse("1.06 µs" in shown and "1.07 µs" in shown)

    def test_on_a_phone_every_cell_is_in_the_window_with_its_heading(self) -> None:
        self.resize(360, 700)
        self.open_report()
        cells = [cell for cell in self.find_all(".tradeoff td, .by-approach td") if cell.text]
        self.assertLessEqual(max(cell.rect["x"] + cell.rect["width"] for cell in cells), 360)
        heading = (
            "getComputedStyle(document.querySelectorAll('.by-approach td')[1], '::before').content"
        )
        self.assertEqual(self.evaluate(heading), '"time "')

    def test_words_are_explained_where_they_appear(self) -> None:
        self.open_report()
        self.assertIn("A rung is", self.find("#overview").text)
        self.assertIn("“?”: the run cannot tell", self.find(".race").text)
        self.select("[name=panel]", "Time per item")
        self.assertIn("Per item: divided by", self.find(".curves").text)

    def test_a_crashed_or_wrong_approach_wins_nothing(self) -> None:
        for reason, phrase in [("crash", "crash"), ("wrong", "wrong answer")]:
            results = made_up_results()
            results["stopped"].append({"name": "game/table/random/2000", "reason": reason})
            self.open_report(results)
            self.assertEqual(self.texts(".pick"), ["rolling"])
            self.assertIn(phrase, self.verdicts()["table"])
            self.assertEqual(len(self.rings()), 1)
            colours = {
                each.value_of_css_property("color")
                for each in self.find_all(".tradeoff tr.fault td")
            }
            self.assertEqual(colours, {"rgba(194, 31, 43, 1)"})

    def test_an_outside_program_has_no_source_and_no_stack(self) -> None:
        mine = "mine=sh -c 'read n; [ $((n % 2)) = 0 ] && echo true || echo false'"
        self.run_ladder(
            "run",
            "divisor-game",
            "--approach",
            "closed-form",
            "--program",
            mine,
            "--sizes",
            "10,100",
            "--repetitions",
            "1",
        )
        self.open("out/index.html", "#problem=divisor-game&approach=mine")
        self.assertIn("An outside program", self.find("article.chosen").text)
        self.assertEqual(self.texts("[name=shape], [name=base], article summary"), [])
        self.assertIn("mine", self.labels())
        self.select("[name=panel]", "Peak stack")
        self.assertNotIn("mine", self.labels())

    def test_overlaid_runs_each_have_their_lines(self) -> None:
        for cpu in ("Slow", "Fast"):
            results = made_up_results()
            results["context"].update(cpu=cpu, run_id=cpu)
            (self.scratch / f"{cpu}.json").write_text(json.dumps(results))
        self.run_ladder("report", "Slow.json", "Fast.json")
        self.open("out/index.html")
        self.assertEqual(len(set(self.labels())), 8)
        self.assert_labels_apart()
        self.find_all(".toggles button")[3].click()
        alone = self.labels()
        self.driver.refresh()
        self.assertEqual((len(alone), self.labels()), (1, alone))


if __name__ == "__main__":
    unittest.main()
