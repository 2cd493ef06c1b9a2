"""Drives pages in headless Chromium. The environment variable LADDER names the program to test."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement

CHROMIUM_FLAGS = [
    "--headless",
    "--no-sandbox",  # Neither root nor a container's user can have one, and the pages are ours.
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


SKIPPED = 77  # The exit code by which CTest knows.


def start_chromium() -> WebDriver:
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    driver = shutil.which("chromedriver")
    # One from a snap cannot read the pages, which are in the temporary folder.
    if not browser or not driver or browser.startswith("/snap/"):
        print("Skipped: these tests need Chromium or Chrome, and chromedriver, on the PATH.")
        sys.stdout.flush()
        os._exit(SKIPPED)
    options: Any = Options()  # Selenium 4.8 leaves some of its methods untyped.
    options.binary_location = browser
    for flag in CHROMIUM_FLAGS:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    # Without the path, Selenium would try to download a driver.
    return WebDriver(service=Service(driver), options=options)


class BrowserTest(unittest.TestCase):
    """A test fails if a page complains on the console, or asks for anything but itself.

    The tests of a class share a browser. Each starts on a blank, light, desktop-sized page.
    """

    driver: WebDriver
    scratch: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.driver = start_chromium()
        cls.addClassCleanup(cls.driver.quit)

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)
        self._opened: set[str] = set()
        self.driver.get("about:blank")
        self.allow_scripts(True)
        self.resize(1400, 900)
        self.prefer_scheme("light")
        self._take_log("browser")
        self._take_log("performance")

    def tearDown(self) -> None:
        console = self._take_log("browser")
        self.assertEqual([line for line in console if line["level"] in ("WARNING", "SEVERE")], [])
        events = [json.loads(line["message"])["message"] for line in self._take_log("performance")]
        urls = {
            event["params"]["request"]["url"]
            for event in events
            if event["method"] == "Network.requestWillBeSent"
        }
        self.assertEqual({url for url in urls if not url.startswith("data:")} - self._opened, set())

    def run_ladder(self, *args: str | Path, stdin: str = "") -> str:
        """Runs in the scratch folder, and returns the output. Any exit code but 0 is a failure."""
        finished = subprocess.run(
            [Path(os.environ["LADDER"]).resolve(), *args],
            input=stdin,
            cwd=self.scratch,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=300,
        )
        self.assertEqual(finished.returncode, 0, finished.stderr)
        return finished.stdout

    def open(self, path: str | Path, fragment: str = "") -> None:
        """A relative path starts at the scratch folder."""
        url = (self.scratch / path).as_uri()
        self._opened.add(url)
        self.driver.get(url + fragment)

    def find(self, selector: str) -> WebElement:
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector: str) -> list[WebElement]:
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector: str) -> list[str]:
        """Of the matches that show any text."""
        return [text for each in self.find_all(selector) if (text := each.text)]

    def evaluate(self, expression: str, *arguments: object) -> Any:
        driver: Any = self.driver
        return driver.execute_script(f"return {expression}", *arguments)

    def devtools(self, command: str, **parameters: object) -> Any:
        return self.driver.execute_cdp_cmd(command, parameters)

    def allow_scripts(self, allowed: bool) -> None:
        self.devtools("Emulation.setScriptExecutionDisabled", value=not allowed)

    def prefer_scheme(self, scheme: str, media: str = "screen") -> None:
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.devtools("Emulation.setEmulatedMedia", media=media, features=features)

    def resize(self, width: int, height: int) -> None:
        self.devtools(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )

    def is_in_view(self, element: WebElement) -> bool:
        """Whether its middle is in the window, and nothing covers or clips it there."""
        return bool(
            self.evaluate(
                "(({x, y, width, height}) => arguments[0].contains("
                "document.elementFromPoint(x + width / 2, y + height / 2)))"
                "(arguments[0].getBoundingClientRect())",
                element,
            )
        )

    def assert_no_sideways_scroll(self) -> None:
        root = "document.documentElement"
        self.assertEqual(self.evaluate(f"{root}.scrollWidth - {root}.clientWidth"), 0)

    def _take_log(self, kind: str) -> Any:
        driver: Any = self.driver
        return driver.get_log(kind)
