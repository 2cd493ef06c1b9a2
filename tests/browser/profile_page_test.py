"""The page of `profile --lines`."""

import os
import unittest
from pathlib import Path
from unittest import mock

from browser import BrowserTest
from selenium.webdriver.remote.webelement import WebElement

MEDIAN = Path(__file__).resolve().parents[2] / "examples" / "median.cc"


class ProfilePageTest(BrowserTest):
    def test_two_approaches_stand_side_by_side_and_a_line_opens_its_assembly(self) -> None:
        with mock.patch.dict(os.environ, XDG_CACHE_HOME=f"{self.scratch}/cache"):
            self.run_ladder("profile", MEDIAN, "--lines")
        self.open("out/profile.html")
        left, right = self.find_all("section")
        self.assertEqual(left.rect["y"], right.rect["y"])

        def shade(row: WebElement) -> float:
            return float(row.value_of_css_property("background-color").split(",")[-1].strip(" )"))

        hottest = max(self.find_all("section:first-child summary"), key=shade)
        self.assertIn("std::sort", hottest.text)
        self.assertNotIn("call", left.text.split("std::sort")[1])
        hottest.click()
        self.assertRegex(self.find("details[open] .assembly").text, r"\b(call|bl)\b")

        self.resize(400, 800)
        self.assertLess(left.rect["y"], right.rect["y"])
        self.assertLessEqual(right.rect["width"], 400)


if __name__ == "__main__":
    unittest.main()
