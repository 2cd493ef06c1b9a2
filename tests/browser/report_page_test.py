"""The report page, as a reader uses it."""

import re
import unittest

from made_up_results import made_up_results
from report_page import CHART, ReportPage
from selenium.webdriver.common.keys import Keys

NAMES = ["naive", "memo", "table", "rolling"]
HOSTILE = "\"'><script>alert(1)<img src=x onerror=alert(1)><!--&amp;\n{{script}}二"


class ReportPageTest(ReportPage):
    def test_a_real_run_draws_in_every_view(self) -> None:
        self.run_ladder("run", "can-i-win", "--sizes", "4,6,8", "--repetitions", "1")
        for width in (1400, 375):
            self.resize(width, 800)
            self.open("out/index.html")
            for title in ("Time", "Peak heap", "Peak stack", "Steps of work"):
                self.select("[name=panel]", title)
                self.assertEqual(len(self.labels()), len(self.find_all(".toggles input")))
                self.assert_labels_apart()
            self.assert_no_sideways_scroll()

    def test_the_chart_leads_and_the_static_panels_fold_away(self) -> None:
        self.open_report()
        self.assertEqual(self.labels(), sorted(NAMES))
        self.assertEqual(len(self.find_all(f"{CHART} .symbol")), 1)
        self.assertEqual(self.texts(".stops"), ["time limit: naive at n = 50"])
        self.assertFalse(self.find(".panels").is_displayed())

    def test_pointing_gives_values(self) -> None:
        self.open_report()
        self.devtools("Input.dispatchMouseEvent", type="mouseMoved", **self.spot_on_chart("10"))
        self.assertEqual(
            self.readout(), "n = 10 naive 51.2 µs memo 400 ns rolling 110 ns table 100 ns"
        )
        self.devtools("Input.dispatchMouseEvent", type="mouseMoved", x=0, y=0)
        self.assertEqual(self.readout(), "")

    def test_a_tap_gives_values_and_picks_the_size(self) -> None:
        self.resize(375, 700)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True)
        self.addCleanup(self.devtools, "Emulation.setTouchEmulationEnabled", enabled=False)
        self.open_report()
        self.devtools(
            "Input.dispatchTouchEvent", type="touchStart", touchPoints=[self.spot_on_chart("10")]
        )
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.evaluate("new Promise(requestAnimationFrame)")
        self.assertIn("n = 10 naive 51.2 µs", self.readout())
        self.assertEqual(self.texts(".tradeoff figcaption"), ["Time against memory at n = 10"])
        box = self.evaluate("document.querySelector('.readout').getBoundingClientRect()")
        self.assertTrue(0 <= box["top"] < box["bottom"] <= 701, box)

    def test_arrow_keys_step_through_sizes_and_approaches(self) -> None:
        self.open_report()
        self.press(CHART, Keys.RIGHT)
        self.assertIn("n = 200 memo 8.00 µs", self.readout())
        self.press(CHART, Keys.HOME + Keys.LEFT)
        self.assertIn("n = 1 naive 100 ns", self.readout())
        self.assertEqual(self.texts("article h4"), ["table"])
        self.press(CHART, Keys.UP)
        self.assertEqual(self.texts("article h4"), ["memo"])

    def test_shape_and_panel_change_the_values(self) -> None:
        self.open_report()
        self.select("[name=shape]", "sorted")
        self.assertEqual(self.texts(".race h3"), ["sorted"])
        for title, value in [
            ("Time", "80.0 µs"),
            ("Time per item", "80.0 ns"),
            ("Peak heap", "125 KiB"),
            ("Peak heap per item", "128 B"),
            ("Peak stack", "48 B"),
            ("Steps of work", "3,000"),
            ("Steps of work per item", "3"),
        ]:
            self.select("[name=panel]", title)
            self.press(CHART, Keys.END)
            self.assertIn(f"memo {value} ", self.readout())

    def test_the_page_shows_the_very_lines_of_the_file(self) -> None:
        self.open_report()
        sheet = (self.scratch / "out/game.random.svg").read_text()
        in_file = re.findall(r'<polyline class="line" points="([^"]*)"', sheet)[: len(NAMES)]
        on_page = [line.get_dom_attribute("points") for line in self.find_all(f"{CHART} polyline")]

        def moved_to_origin(lines: list[str]) -> list[complex]:
            spots = [complex(*map(float, spot.split(","))) for spot in " ".join(lines).split()]
            return [spot - spots[0] for spot in spots]

        for a, b in zip(moved_to_origin(in_file), moved_to_origin(on_page), strict=True):
            self.assertLess(abs(a - b), 0.3)

    def test_approaches_hide_and_show(self) -> None:
        self.open_report()
        self.press(".toggles input", Keys.SPACE)
        self.assertEqual(self.labels(), sorted(NAMES[1:]))
        for toggle in self.find_all(".toggles input:checked"):
            toggle.click()
        self.assertEqual(self.find(CHART).text, "No approach is shown.")
        self.press(CHART, Keys.RIGHT + Keys.DOWN)
        self.find("[name=all]").click()
        self.assertEqual(self.labels(), sorted(NAMES))

    def test_exponential_curves_alone_get_a_linear_axis(self) -> None:
        self.open_report()
        self.assertEqual(self.size_title(), "n (stones)")
        self.select("[name=panel]", "Time, where exponential")
        self.assertEqual(self.labels(), ["naive"])
        self.assertEqual(self.size_title(), "n (stones), linear scale")

    def test_the_front_follows_the_size_and_what_is_shown(self) -> None:
        self.open_report()
        self.assertEqual(self.texts(".unbeaten th"), ["table", "rolling"])
        self.assertEqual(len(self.rings()), 2)
        self.assertIn("time limit at n = 50", self.texts(".tradeoff td"))
        self.find_all(".toggles input")[-1].click()
        self.assertEqual(self.texts(".unbeaten th"), ["table"])
        self.assertEqual(len(self.rings()), 1)
        self.press("[name=size]", Keys.HOME)
        self.assertEqual(self.texts(".unbeaten th"), ["table", "naive"])

    def test_the_chosen_approach_shows_its_idea_claims_diff_and_source(self) -> None:
        self.open_report()
        self.select("[name=approach]", "table")
        self.assertEqual(self.texts("article p"), ["The idea of table."])
        self.assertEqual(self.texts(".claims dd"), ["time n, heap n, stack 1"])
        self.assertEqual(self.texts("del, ins"), ["int memo;", "int table;"])
        self.find("article.chosen .code summary").click()
        self.assertEqual(self.texts(".code pre"), ["int shared;\nint table;"])
        self.find(f"{CHART} [data-approach='1'] .label").click()
        self.assertEqual(self.texts("article h4"), ["memo"])

    def test_reading_the_input_is_a_line_in_the_time_view(self) -> None:
        results = made_up_results()
        for case in results["benchmarks"]:
            if "/rolling/" in case["name"]:
                case["read_ns"] = case["items"]
        self.open_report(results)
        self.press(CHART, Keys.END)
        self.assertIn("reading the input 1.00 µs", self.readout())
        self.select("[name=panel]", "Peak heap")
        self.assertEqual(self.labels(), sorted(NAMES))

    def test_one_size_or_none_still_draws(self) -> None:
        results = made_up_results()
        results["benchmarks"] = results["benchmarks"][:1]
        self.open_report(results)
        self.assertEqual(self.labels(), ["naive"])
        controls = self.find_all(".explorer :is(select, button, input)")
        self.assertEqual(
            [each.get_dom_attribute("name") for each in controls if each.is_displayed()],
            ["shape", "panel"],
        )
        self.select("[name=shape]", "sorted")
        self.assertEqual(self.find(CHART).text, "Nothing was measured.")

    def test_the_black_rung_turns_light_on_a_dark_page(self) -> None:
        def stroke() -> str:
            return self.find(f"{CHART} [data-approach='3'] .line").value_of_css_property("stroke")

        self.open_report()
        self.assertEqual(stroke(), "rgb(0, 0, 0)")
        self.prefer_scheme("dark")
        self.assertEqual(stroke(), "rgb(240, 243, 246)")
        self.select("#theme", "light")
        self.assertEqual(stroke(), "rgb(0, 0, 0)")

    def test_it_reads_without_scripts(self) -> None:
        self.allow_scripts(False)
        self.resize(375, 700)
        self.open_report()
        self.assertEqual(self.texts(".race h3"), ["random", "sorted"])
        self.assertEqual(self.texts("article h4"), NAMES)
        self.assertTrue(self.find(".panels").is_displayed())
        self.assertEqual(self.texts("select, button"), [])
        self.find(".diff summary").click()
        self.assertEqual(self.texts("ins"), ["int memo;"])
        self.assert_no_sideways_scroll()

    def test_print_has_every_shape_and_approach_and_no_controls(self) -> None:
        self.open_report()
        self.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.prefer_scheme("dark", media="print")
        self.assertEqual(self.texts(".race h3"), ["random", "sorted"])
        self.assertEqual(self.texts("article h4"), NAMES)
        self.assertTrue(self.find(".panels").is_displayed())
        self.assertEqual(self.texts("select, button"), [])
        self.prefer_scheme("light")
        self.evaluate("dispatchEvent(new Event('afterprint'))")
        self.assertEqual(self.texts("aside h4"), self.texts(".pick"))

    def test_hostile_names_stay_text(self) -> None:
        results = made_up_results(HOSTILE)
        results["problems"][0]["summary"] = results["problems"][0]["size_means"] = "</script><img>"
        self.resize(375, 700)
        self.open_report(results)
        self.press(CHART, Keys.END)
        shown = HOSTILE.replace("\n", " ")
        self.assertEqual(self.texts(".toggles label"), [name + shown for name in NAMES])
        self.assertIn("memo" + shown, self.readout())
        self.assertEqual(self.size_title(), "n (</script><img>)")
        self.assertEqual(len(self.find_all("script, img")), 2)
        self.assert_labels_apart()
        self.assert_no_sideways_scroll()


if __name__ == "__main__":
    unittest.main()
