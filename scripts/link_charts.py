#!/usr/bin/python3
"""Makes FOLDER/index.html show the charts beside it, so that the repository holds each only once."""

import base64
import sys
from pathlib import Path


def main() -> None:
    folder = Path(sys.argv[1])
    page = (folder / "index.html").read_text(encoding="utf-8")
    for chart in folder.glob("*.svg"):
        embedded = "data:image/svg+xml;base64," + base64.b64encode(chart.read_bytes()).decode()
        page = page.replace(embedded, chart.name)
    page = page.replace("img-src data:", "img-src data: file: 'self'", 1)
    (folder / "index.html").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
