#!/usr/bin/python3
"""Runs the sh blocks of each page of the manual in order, in a folder that looks like a checkout.

A block is passed over if the line before it is a comment that starts with "not run". A block
of C++ after a comment that names a file must be that file.
An installed `ladder` must be on PATH. Takes pages as arguments, or else does them all.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^(<!-- not run.*\n)?```sh\n((?s:.*?))^```$", re.MULTILINE)
QUOTED = re.compile(r"^<!-- (\S+) -->\n```cpp\n((?s:.*?))^```$", re.MULTILINE)


def passes(page: Path) -> bool:
    for name, code in QUOTED.findall(page.read_text()):
        if (ROOT / name).read_text() != code:
            print(page.relative_to(ROOT), f"FAILED: it differs from {name}")
            return False
    script = "".join(code for skip, code in BLOCK.findall(page.read_text()) if not skip)
    if not script:
        return True
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("scripts", "results", "benchmarks", "build"):
            Path(scratch, name).symlink_to(ROOT / name)
        ignore = shutil.ignore_patterns("build", "out")
        shutil.copytree(ROOT / "examples", Path(scratch, "examples"), ignore=ignore)
        done = subprocess.run(
            ["bash", "-eux", "-o", "pipefail", "-c", script],
            cwd=scratch,
            env=os.environ | {"XDG_CACHE_HOME": f"{scratch}/cache", "PARALLEL": "--will-cite"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
    print(page.relative_to(ROOT), "ok" if done.returncode == 0 else f"FAILED\n{done.stdout}")
    return done.returncode == 0


def main() -> int:
    pages = [Path(name).resolve() for name in sys.argv[1:]]
    if not pages:
        patterns = ("README.md", "docs/*.md", "approaches/*/README.md")
        pages = [page for pattern in patterns for page in sorted(ROOT.glob(pattern))]
    failed = [page for page in pages if not passes(page)]
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
