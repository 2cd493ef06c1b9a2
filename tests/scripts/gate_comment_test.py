"""scripts/gate-comment, against a stand-in for gh that keeps its comments in a file."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/gate-comment"
GH = """#!/usr/bin/python3
import json, os, subprocess, sys
words = sys.argv[1:]
comments = json.load(open("comments"))
if "--jq" in words:
    assert words[:3] == ["api", "--paginate", "repos/a/b/issues/7/comments"]
    sys.exit(subprocess.run(["jq", words[-1], "comments"]).returncode)
if os.environ["GH_TOKEN"] == "read":
    sys.exit("HTTP 403")
body = open(words[-1].removeprefix("body=@")).read()
if words[2:4] == ["POST", "repos/a/b/issues/7/comments"]:
    comments.append({"id": len(comments), "body": body})
else:
    assert words[2] == "PATCH"
    comments[int(words[3].removeprefix("repos/a/b/issues/comments/"))]["body"] = body
json.dump(comments, open("comments", "w"))
"""


class GateCommentTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "gh").write_text(GH)
        (self.folder / "gh").chmod(0o755)
        (self.folder / "comments").write_text('[{"id": 0, "body": "Looks good"}]')

    def comment(self, report: str, key: str = "bench", token: str = "write") -> str:
        (self.folder / "compare.md").write_text(report)
        variables = {
            "PATH": f"{self.folder}:{os.environ['PATH']}",
            "GITHUB_REPOSITORY": "a/b",
            "GH_TOKEN": token,
            "GATE_PULL": "7",
            "GATE_KEY": key,
            "GATE_RESULTS": str(self.folder) if report else "",
        }
        return subprocess.check_output([SCRIPT], cwd=self.folder, env=variables, text=True)

    def bodies(self) -> list[str]:
        comments = json.loads((self.folder / "comments").read_text())
        return [comment["body"].split("-->\n")[-1] for comment in comments]

    def test_each_gate_keeps_one_comment(self) -> None:
        self.comment("Failed")
        self.comment("Other", key='"$(exit 1)')
        self.comment("Passed")
        self.assertEqual(self.bodies(), ["Looks good", "Passed", "Other"])

    def test_an_old_verdict_does_not_outlive_a_failed_job(self) -> None:
        self.comment("Passed")
        self.comment("")
        self.assertRegex(self.bodies()[1], "could not be made")

    def test_without_the_permission_it_only_says_so(self) -> None:
        self.assertIn("pull-requests: write", self.comment("Failed", token="read"))
        self.assertEqual(self.bodies(), ["Looks good"])


if __name__ == "__main__":
    unittest.main()
