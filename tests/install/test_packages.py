"""tools/packages, on systems played by stand-ins for apt, pkg-config and Meson."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PACKAGES = Path(__file__).resolve().parents[2] / "tools/packages"


def set_up(offered, found=None, need="build"):
    """Runs it where apt offers these versions and `found` is there. Gives its result, and what it
    asked apt-get to install."""
    def answers(versions, form):
        cases = "".join(f'*"{name}") echo "{form % version}";; '
                        for name, version in versions.items())
        return f'case "$*" in {cases}*) exit 1;; esac'

    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        log.touch()
        programs = {
            "apt-cache": answers(offered, "  Candidate: %s"),
            "apt-get": f'[ "$1" != install ] || echo "$@" >>"{log}"',
            "dpkg-query": "true",
            "meson": answers(found or {}, "%s"),
            "pkg-config": answers(found or {}, "%s"),
            "sudo": '"$@"',
        }
        for name, script in programs.items():
            Path(folder, name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
            Path(folder, name).chmod(0o700)
        env = dict(os.environ, PATH=folder + os.pathsep + os.environ["PATH"])
        result = subprocess.run([PACKAGES, need], env=env, capture_output=True, encoding="utf-8")
        return result, log.read_text(encoding="utf-8")


class Packages(unittest.TestCase):
    JAMMY = {"meson": "0.61.2-1", "libsdl2-dev": "2.0.20+dfsg-2ubuntu1",
             "libsdl2-ttf-dev": "2.0.18+dfsg-2"}
    NOBLE = {"meson": "1.3.2-1ubuntu1", "libsdl2-dev": "2.30.0+dfsg-1build3",
             "libsdl2-ttf-dev": "1:2.22.0+dfsg-1"}

    def test_an_old_system_is_told_so_and_left_alone(self):
        result, installed = set_up(self.JAMMY)
        self.assertEqual((result.returncode, installed), (1, ""))
        self.assertIn("Meson 1.0.0 or later, and this system has 0.61.2", result.stderr)
        self.assertIn("SDL 2.24 or later, and this system has 2.0.20", result.stderr)
        self.assertNotIn("SDL_ttf", result.stderr)

    def test_a_new_system_gets_its_packages(self):
        result, installed = set_up(self.NOBLE)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("libsdl2-dev", installed)

    def test_newer_versions_from_elsewhere_count(self):
        result, installed = set_up(self.JAMMY, {"--version": "1.4.0", "sdl2": "2.28.5"})
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("libsdl2-ttf-dev", installed)

    def test_the_ports_have_nothing_left_to_install_when_they_build_side_by_side(self):
        web, windows, ports = (set(set_up(self.NOBLE, need=need)[1].split())
                               for need in ("web", "windows", "ports"))
        self.assertIn("emscripten", web)
        self.assertLessEqual(web | windows, ports)


if __name__ == "__main__":
    unittest.main()
