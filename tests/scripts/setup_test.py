"""scripts/setup, on made-up systems where apt only takes notes."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SETUP = Path(__file__).resolve().parents[2] / "scripts/setup"


@unittest.skipUnless(shutil.which("dpkg"), "scripts/setup compares versions with dpkg")
class SetupTest(unittest.TestCase):
    def setup_on(
        self, os_release: str, level: str, bare: bool = True, has: str = ""
    ) -> tuple[int, str]:
        """The exit code, and all that was said or asked of apt."""
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "os-release").write_text(os_release.replace(";", "\n") + "\n")
            (folder / "scripts").mkdir()
            tools = {"apt-get": 'echo apt-get "$@"', "sudo": '"$@"'}
            if bare:
                tools["dpkg-query"] = f"echo installed {has}; exit 1"
            for tool, body in tools.items():
                (folder / tool).write_text(f"#!/bin/sh\n{body}\n")
                (folder / tool).chmod(0o755)
            env = {"PATH": f"{folder}:{os.environ['PATH']}", "OS_RELEASE": f"{folder}/os-release"}
            script = shutil.copy(SETUP, folder / "scripts")
            done = subprocess.run([script, level], env=env, capture_output=True, text=True)
        return done.returncode, done.stderr

    def test_debian_gets_a_browser_and_ubuntu_no_stub_of_one(self) -> None:
        systems = {
            'ID=debian;VERSION_ID="13"': True,
            "ID=debian": True,
            'ID=ubuntu;VERSION_ID="24.04"': False,
            'ID=linuxmint;ID_LIKE="ubuntu debian";VERSION_ID="22"': False,
        }
        for system, has_browser in systems.items():
            code, said = self.setup_on(system, "test")
            self.assertEqual(code, 0, said)
            self.assertRegex(said, "apt-get install .* libhwy-dev")
            self.assertEqual("chromium" in said, has_browser, system)

    def test_what_is_installed_is_not_asked_for_again(self) -> None:
        code, said = self.setup_on("ID=debian", "run", bare=False)
        self.assertEqual(code, 0)
        self.assertNotRegex(said, r"\blibhwy-dev\b")

    def test_nothing_is_removed_and_an_installed_boost_is_used(self) -> None:
        _, said = self.setup_on("ID=debian", "run", has="libboost1.81-dev")
        self.assertRegex(said, "apt-get install .*--no-remove .* libboost-container1.81-dev")
        self.assertNotIn("libboost-dev", said)

    def test_an_old_release_is_refused_before_anything_is_installed(self) -> None:
        for system, advice in {
            'ID=ubuntu;VERSION_ID="22.04"': "Ubuntu 24.04",
            'ID=debian;VERSION_ID="11"': "Debian 12",
        }.items():
            code, said = self.setup_on(system, "run")
            self.assertEqual(code, 3)
            self.assertRegex(said, f"too old: ladder needs CMake 3.25.*{advice}")
            self.assertNotIn("apt-get", said)


if __name__ == "__main__":
    unittest.main()
