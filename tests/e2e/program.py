"""Runs the real programs, whose paths Meson puts in the environment."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

WARREN = os.environ["WARREN"]
WARREN_GEN = os.environ["WARREN_GEN"]
ASSETS = Path(os.environ["WARREN_ASSETS"])
PATIENCE = 120  # seconds; only a hang takes this long


class ProgramTest(unittest.TestCase):
    """Each test has an empty folder, which is also its working directory and its home."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="warren Björn ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.data = self.folder / "data"
        self.home = self.folder / "home"
        self.home.mkdir()
        self.env = dict(os.environ, HOME=str(self.home), XDG_DATA_HOME=str(self.home))
        for name in ["WARREN_ASSETS", "SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"]:
            self.env.pop(name, None)

    def start_x_server(self):
        read, write = os.pipe()
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write), "-noreset", "-nolisten", "tcp"],
            pass_fds=[write],
            stderr=subprocess.DEVNULL,
        )
        os.close(write)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        with os.fdopen(read) as pipe:
            self.env["DISPLAY"] = ":" + pipe.readline().strip()
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"  # Xlib keeps memory until the program ends
        return server

    def start(self, *args, program=WARREN, **env):
        process = subprocess.Popen(
            [program, *map(str, args)],
            cwd=self.folder,
            env=dict(self.env, **env),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, status=0):
        out, err = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, status, err)
        return out, err

    def warren(self, *args, status=0, **env):
        return self.finish(self.start(*args, **env), status)

    def report(self, *args):
        out, _ = self.warren("--headless", "--report", *args)
        self.assertEqual(out.count("\n"), 1)
        return json.loads(out)

    def maze_ends(self, *args):
        """The centres of the entrance and exit tiles, as warren-gen has them."""
        rows = self.finish(self.start("maze", *args, program=WARREN_GEN))[0].split()
        return [
            {"x": row.index(mark) + 0.5, "y": y + 0.5}
            for mark in "SE"
            for y, row in enumerate(rows)
            if mark in row
        ]

    def assert_on_tile(self, player, center):
        self.assertEqual([int(player[axis]) for axis in "xy"], [int(center[axis]) for axis in "xy"])
