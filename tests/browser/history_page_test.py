"""The page of `ladder history`, in a browser."""

import os
import subprocess
import unittest
from pathlib import Path
from unittest import mock

from browser import BrowserTest

BUILD = """test -s times; printf '#!/bin/sh\\nTOLD="%s" exec "%s" "$@"\\n' "$(cat times)" "$PROGRAM" >bench
chmod +x bench"""
LONG_NAME = "BM_Lookup<std::unordered_map<std::string,std::vector<int>>>"
COMMITS = {
    "Start": f"{LONG_NAME}=100 sort=100 still=100",
    "Tidy <i>up</i>": f"{LONG_NAME}=110 sort=100 still=100",
    "Break the build": "",
    "Mend it": f"{LONG_NAME}=110 sort=100 still=100",
    "Sort twice": f"{LONG_NAME}=110 sort=200 still=100",
    "Sort in place": f"{LONG_NAME}=110 sort=50 still=100",
}


class HistoryPageTest(BrowserTest):
    def git(self, *arguments: str) -> None:
        author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        subprocess.run(["git", *author, *arguments], cwd=self.scratch, check=True)

    def setUp(self) -> None:
        super().setUp()
        self.git("init", "-q")
        self.git("remote", "add", "origin", "git@example.invalid:a/b.git")
        for subject, times in COMMITS.items():
            (self.scratch / "times").write_text(times)
            self.git("add", "times")
            self.git("commit", "-qm", subject)
        self.run_history("HEAD~5..")

    def run_history(self, commits: str) -> None:
        told = Path(os.environ["LADDER"]).resolve().with_name("told")
        with mock.patch.dict(os.environ, XDG_CACHE_HOME=f"{self.scratch}/cache", PROGRAM=str(told)):
            self.run_ladder("history", commits, "--build", f"set -e; {BUILD}", "--binary", "bench")

    def test_the_worst_step_is_on_top_and_the_charts_follow(self) -> None:
        self.open("out/history.html")
        subjects = [text.split(" ", 1)[1] for text in self.texts("article h3")]
        self.assertEqual(subjects, ["Sort twice", "Tidy <i>up</i>", "Sort in place"])
        self.assertRegex(
            self.find("h3 a").get_attribute("href"), r"^https://example.invalid/a/b/commit/\w{40}$"
        )
        self.assertEqual(
            [text.split("/")[0] for text in self.texts("figcaption")], ["sort", LONG_NAME]
        )
        self.assertLess(self.find_all("article")[-1].rect["y"], self.find("figure").rect["y"])

        slower, faster = self.find_all("figure:first-child a .symbol")
        self.assertLess(slower.rect["x"], faster.rect["x"])
        self.assertLess(slower.rect["y"], faster.rect["y"])
        self.assertNotEqual(*(each.value_of_css_property("stroke") for each in (slower, faster)))

    def test_a_link_to_a_step_outlives_a_change_of_range(self) -> None:
        self.open("out/history.html")
        self.assertIn("Sure that it moved", self.find("article").text)
        self.assertIn("does not build: the command exited", self.find("#measured").text)
        link = self.find("article .own").get_dom_attribute("href")
        self.assertRegex(link, r"^#step=\w{10}&case=sort")
        self.run_history("HEAD~2..")
        self.driver.get("about:blank")
        self.open("out/history.html", link)
        self.assertIn("Sort twice", self.find("article:has(:target)").text)

    def test_on_a_phone_a_tap_on_a_step_brings_its_commit_into_view(self) -> None:
        self.resize(360, 500)
        self.prefer_scheme("dark")
        self.open("out/history.html")
        self.assert_no_sideways_scroll()
        chart = self.find("figure svg").rect
        self.assertLess(chart["x"] + chart["width"], 360)
        self.find("figure a .label").click()
        self.assertIn("Sort twice", self.find("article:has(:target)").text)
        top = self.evaluate("document.querySelector(':target').getBoundingClientRect().top")
        self.assertTrue(-1 < top < 400, top)


if __name__ == "__main__":
    unittest.main()
