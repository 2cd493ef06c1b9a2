"""Ways to open the report page, work it and read it."""

import itertools
import json
from typing import Any

from browser import BrowserTest
from made_up_results import made_up_results

CHART = ".curves .picture"


class ReportPage(BrowserTest):
    def open_report(self, results: dict[str, Any] | None = None) -> None:
        (self.scratch / "made-up.json").write_text(json.dumps(results or made_up_results()))
        self.run_ladder("report", "made-up.json", "--out", "out")
        self.open("out/index.html")

    def select(self, selector: str, text: str) -> None:
        next(each for each in self.find_all(f"{selector} option") if each.text == text).click()

    def press(self, selector: str, keys: str) -> None:
        self.evaluate("arguments[0].focus()", self.find(selector))
        self.driver.switch_to.active_element.send_keys(keys)

    def spot_on_chart(self, tick: str) -> dict[str, float]:
        """Halfway up the chart, above that tick of the size axis."""
        self.evaluate("arguments[0].scrollIntoView({block: 'end'})", self.find(CHART))
        label = next(each for each in self.find_all(f"{CHART} text.middle") if each.text == tick)
        box = self.evaluate("arguments[0].getBoundingClientRect()", label)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] - 100}

    def labels(self) -> list[str]:
        return sorted(self.texts(f"{CHART} .label"))

    def rings(self) -> list[Any]:
        return [ring for ring in self.find_all(".tradeoff .ring") if ring.is_displayed()]

    def size_title(self) -> str:
        return self.texts(f"{CHART} text.middle")[-1]

    def readout(self) -> str:
        return " ".join(self.find(".readout").text.split())

    def assert_labels_apart(self) -> None:
        for image in self.find_all(".picture svg"):
            boxes = self.evaluate(
                "[...arguments[0].querySelectorAll(':not(.away) > .label')].map(each => each.getBBox())"
                ".map(({x, y, width, height}) => [x, y, x + width, y + height])",
                image,
            )
            width = self.evaluate("arguments[0].viewBox.baseVal.width", image)
            for left, top, right, _ in boxes:
                self.assertTrue(left >= 0 and top >= -1 and right <= width + 1)
            for a, b in itertools.combinations(boxes, 2):
                self.assertFalse(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3])
