"""The page of `ladder explain`, in a browser."""

import unittest

from browser import BrowserTest
from selenium.webdriver.common.keys import Keys


class TracePageTest(BrowserTest):
    def explain(self, approach: str, problem: str = "stone-game-iii") -> None:
        self.run_ladder("explain", problem, "--approach", approach)
        self.open("out/explain.html")

    def press(self, button: str, times: int = 1) -> None:
        for _ in range(times):
            self.find(f"button[name={button}]").click()

    def test_a_tree_steps_forward_and_back(self) -> None:
        self.explain("memoized")
        self.assertEqual(self.find("output").text, "Step 14 of 14: 0 = -1")
        self.press("start")
        self.assertEqual(len(self.find_all(".later")), 10)
        self.press("forward", 2)
        self.assertEqual(self.find("output").text, "Step 2 of 14: Calls 1")
        self.assertEqual(self.texts(".node b"), [])
        self.find(".picture").send_keys(Keys.ARROW_RIGHT * 5)
        self.press("back")
        self.assertEqual(self.find("output").text, "Step 6 of 14: 3 = 7")
        self.press("end")
        self.assertEqual(self.find_all(".later"), [])

    def test_a_table_shows_what_is_read_and_what_is_gone(self) -> None:
        self.explain("space-optimized")
        self.assertEqual(self.texts(".gone .state"), ["3"])
        self.press("back")
        self.assertEqual(self.texts(".now .state"), ["1"])
        self.assertEqual(self.texts(".read .state"), ["2", "3"])
        self.assertEqual(self.find_all(".gone"), [])

    def test_a_state_has_one_colour_in_both_trees(self) -> None:
        self.explain("naive,memoized")
        colours = {
            (node.text.split("\n")[0], node.value_of_css_property("background-color"))
            for node in self.find_all(".node")
        }
        self.assertEqual(sorted(state for state, _ in colours), ["0", "1", "2", "3", "4"])
        self.assertEqual(len({colour for _, colour in colours}), 4)  # 0 and 1 are called once.

    def test_it_reads_on_a_phone_without_scripts(self) -> None:
        self.allow_scripts(False)
        self.resize(375, 700)
        self.explain("naive,bottom-up", "guess-number")
        self.assertEqual(len(self.texts(".node b")), 45 + 6)
        self.assertEqual(self.texts("button"), [])
        self.assert_no_sideways_scroll()


if __name__ == "__main__":
    unittest.main()
