"""The page of `ladder explain`, in a browser."""

import unittest

from browser import BrowserTest
from selenium.webdriver.common.keys import Keys

BLUE = "rgba(207, 232, 255, 1)"
ORANGE = "rgba(255, 208, 168, 1)"
YELLOW = "rgba(255, 226, 122, 1)"


class TracePageTest(BrowserTest):
    def explain(
        self, approach: str, problem: str = "stone-game-iii", given: str = "[1,2,3,7]"
    ) -> None:
        self.run_ladder(
            "explain", problem, *(["-"] if given else []), "--approach", approach, stdin=given
        )
        self.driver.get("about:blank")
        self.open("out/explain.html")

    def press(self, button: str, times: int = 1) -> None:
        for _ in range(times):
            self.find(f"button[name={button}]").click()

    def type(self, *keys: str) -> None:
        self.driver.switch_to.active_element.send_keys(*keys)

    def painted(self, colour: str, selector: str = ".node") -> list[str]:
        """The first line of each that is fully shown in that colour."""
        return [
            each.text.split("\n")[0].strip()
            for each in self.find_all(selector)
            if each.value_of_css_property("background-color") == colour
            and each.value_of_css_property("opacity") == "1"
            and each.text
        ]

    def test_a_tree_steps_from_its_first_call_with_the_line_marked(self) -> None:
        self.explain("memoized")
        self.assertIn("take the first 1, 2 or 3 stones", self.find("header").text)
        self.assertEqual(self.texts("header tr:last-child td"), ["1", "2", "3", "7"])
        self.assertNotIn("LADDER_TRACE", self.find(".source").text)
        self.assertEqual(self.texts(".node b"), [])
        for presses, caption, line in [
            (0, "1 of 15: Calls margin(0)", "Margin MarginFrom("),
            (4, "5 of 15: margin(4) = 0, a base case", "if (first == stones.size()) return 0;"),
            (1, "6 of 15: margin(3) = 7", "return margin[first] = best;"),
            (3, "9 of 15: margin(3) = 7, a cache hit", "if (margin[first] != kUnknown) return"),
        ]:
            self.press("forward", presses)
            self.assertEqual(self.find("output").text, f"Step {caption}")
            self.assertIn(line, self.painted(YELLOW, ".source span")[0])

    def test_no_more_cells_are_lit_than_are_alive(self) -> None:
        self.explain("space-optimized", given="")
        self.assertIn("keeps 3 of 6", self.find("section").text)
        self.type(Keys.END, Keys.LEFT)
        self.assertEqual((self.painted(BLUE), self.painted(YELLOW)), (["0"], ["1", "2"]))
        self.explain("space-optimized", "m-in-a-row", "")
        self.type(Keys.END, Keys.LEFT)
        self.assertEqual(len(self.painted(BLUE) + self.painted(YELLOW)), 14)

    def test_bits_line_up_so_that_a_shift_shows(self) -> None:
        self.explain("bitset", "subset-sum", "1 7 3")
        self.type(Keys.END, Keys.LEFT)
        before, shifted, kept = (each.rect["x"] for each in self.find_all(".bits i"))
        self.assertEqual(before, kept)
        self.assertAlmostEqual(kept - shifted, 3 * self.find(".bits i").rect["width"], delta=3)

    def test_a_state_has_one_colour_in_both_trees(self) -> None:
        self.explain("naive,memoized")
        colours = {
            (state.get_property("textContent"), node.value_of_css_property("background-color"))
            for node, state in zip(self.find_all(".node"), self.find_all(".node .state"))
        }
        self.assertEqual(sorted(state for state, _ in colours), ["0", "1", "2", "3", "4"])
        self.assertEqual(len({colour for _, colour in colours}), 4)  # 0 and 1 are called once.

    def test_the_controls_the_box_and_the_line_stay_in_view(self) -> None:
        for approach, problem in [("memoized", "stone-game-iii"), ("bottom-up", "subset-sum")]:
            for width in (1280, 390):
                self.resize(width, 720)
                self.explain(approach, problem, "")
                for _ in range(22):
                    self.type(Keys.RIGHT * 2)
                    for part in ("[name=forward]", "output", ".input td", ".marked"):
                        self.assertTrue(
                            self.is_in_view(self.find(part)), (part, self.texts("output"))
                        )
                    self.assertTrue(all(map(self.is_in_view, self.find_all(".now"))))
                self.assert_no_sideways_scroll()

    def test_tabs_and_keys_choose_one_approach_and_a_clicker_goes_on(self) -> None:
        def steps() -> list[int]:
            return [int(each.get_attribute("value")) for each in self.find_all("input")]

        self.explain("bottom-up,memoized")
        self.assertEqual(self.texts("[role=tab]"), ["bottom-up", "memoized"])
        place = self.find("[name=forward]").rect
        self.press("forward")
        self.assertEqual(self.find("[name=forward]").rect, place)
        self.type(Keys.PAGE_DOWN * 5)
        self.assertEqual(steps(), [5, 2])
        self.assertEqual(self.driver.switch_to.active_element.text, "memoized")
        self.resize(900, 600)
        self.assertEqual(self.texts("output"), ["Step 2 of 15: Calls margin(1)"])
        self.type("1", Keys.LEFT, Keys.LEFT)
        self.assertEqual(steps(), [3, 2])
        self.assertTrue(self.driver.current_url.endswith("#approach=bottom-up&step=3"))
        alt_left = (
            "new KeyboardEvent('keydown', {key: 'ArrowLeft', altKey: true, cancelable: true})"
        )
        self.assertTrue(self.evaluate(f"dispatchEvent({alt_left})"))
        self.assertEqual(steps(), [3, 2])

    def test_a_link_a_reload_and_back_keep_the_step(self) -> None:
        self.explain("naive,memoized")
        self.open("out/explain.html", "#approach=memoized&step=5")
        self.type(Keys.RIGHT)
        self.assertTrue(self.driver.current_url.endswith("#approach=memoized&step=6"))
        for leaves in (False, True):
            if leaves:
                self.driver.get("about:blank")
                self.driver.back()
            else:
                self.driver.refresh()
            self.assertEqual(
                [each.get_property("value") for each in self.find_all("input")], ["1", "6"]
            )
            self.assertEqual(self.texts("output"), ["Step 6 of 15: margin(3) = 7"])
            self.assertTrue(self.is_in_view(self.find_all(".now")[1]))

    def test_a_tree_fits_and_each_return_marks_its_own_branch(self) -> None:
        self.resize(1280, 720)
        self.explain("naive", "common-subsequence", "ab\nba\n")
        marked = []
        for _ in range(int(self.find("input").get_attribute("max"))):
            marked += self.painted(YELLOW, ".source span")
            self.type(Keys.RIGHT)
        self.assertIn("return Longest(strings, i - 1, j - 1) + 1", "".join(marked))
        self.assertIn("return std::max(above", marked[-1])
        self.explain("naive", "linear-recurrence", "6")
        self.assertTrue(all(map(self.is_in_view, self.find_all(".node"))))

    def test_a_bitset_has_its_own_legend_and_its_bits_follow_the_letters(self) -> None:
        self.explain("bitset", "common-subsequence", "")
        self.assertIn("a bit for each letter", self.find(".legend").text)
        self.assertIn("One addition moves", self.find(".idea").text)
        self.assertIn("flat(0) = ", self.find("output").text)
        self.type(Keys.RIGHT)
        self.assertIn("a is at 100", self.find("output").text)
        self.assertIn("flat[j] = carried", self.painted(YELLOW, ".source span")[0])
        self.press("end")
        self.assertIn("The answer is 3", self.find("output").text)
        self.assertEqual(self.painted(YELLOW, ".source span"), ["return steps;"])

    def test_base_cases_light_up_when_read_and_the_way_back_at_the_end(self) -> None:
        self.explain("bottom-up-solution", "common-subsequence", "")
        self.assertEqual(self.painted(YELLOW, ".box"), ["0, 0", "0, 1", "1, 0"])
        self.assertEqual(self.painted(ORANGE), [])
        self.press("end")
        way = ["1, 1", "2, 1", "3, 2", "4, 2", "5, 3"]
        self.assertEqual(self.painted(ORANGE), way)

        self.open("out/explain.bottom-up-solution.svg")
        places = {each.text: each.rect for each in self.find_all("g text:first-of-type")}
        column = [places[f"{i}, 1"] for i in range(6)]
        self.assertEqual(len({round(each["x"]) for each in column}), 1)
        heights = [each["y"] for each in column]
        self.assertEqual(heights, sorted(heights))
        self.assertEqual(self.texts("g:has(text:nth-of-type(3)) text:first-of-type"), way)

    def test_print_cuts_nothing_off(self) -> None:
        self.resize(700, 900)
        self.explain("naive,bottom-up", "subset-sum", "6 24 3 6 9 5 1 2")
        self.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.prefer_scheme("light", media="print")
        right = "Math.max(...[...document.querySelectorAll('.node')].map(each => each.getBoundingClientRect().right))"
        self.assertLessEqual(self.evaluate(right), 700)
        self.assertEqual(
            self.evaluate(
                "[...document.querySelectorAll('.picture')].map(each => each.scrollHeight - each.clientHeight)"
            ),
            [0, 0],
        )

    def test_it_reads_on_a_phone_without_scripts(self) -> None:
        self.allow_scripts(False)
        self.resize(375, 700)
        self.explain("naive,bottom-up", "guess-number", "")
        self.assertEqual(len(self.texts(".node b")), 45 + 6)
        self.assertEqual(self.texts("button"), [])
        self.assert_no_sideways_scroll()


if __name__ == "__main__":
    unittest.main()
