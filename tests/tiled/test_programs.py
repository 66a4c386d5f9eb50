"""warren-view and the walk example, run as a user runs them."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from PIL import Image

from reference import open_picture, view

MEADOW = Path(__file__).resolve().parents[2] / "engine/examples/meadow"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name, "Björn 100%s")
        shutil.copytree(MEADOW, self.folder)
        self.map = self.folder / "meadow.tmx"
        self.png = self.folder / "out.png"

    def edit(self, name, old, new):
        path = self.folder / name
        text = path.read_bytes().decode()
        self.assertIn(old, text)
        draft = path.with_name("draft")
        draft.write_bytes(text.replace(old, new).encode())
        draft.replace(path)

    def assert_fails(self, status, words, *arguments):
        result = view(*arguments)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertIn(words, result.stderr)
        self.assertEqual(result.stdout, "")

    def assert_refused(self, words):
        self.assert_fails(1, words, self.map, "--screenshot", self.png)
        self.assertFalse(self.png.exists())

    def watch(self, path):
        viewer = subprocess.Popen([os.environ["WARREN_VIEW"], path], encoding="utf-8",
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.addCleanup(viewer.stdout.close)
        self.addCleanup(viewer.wait)
        self.addCleanup(viewer.kill)

        def wait_for(words, nudge=lambda: None):
            os.set_blocking(viewer.stdout.fileno(), False)
            said = b""
            while words.encode() not in (said := said + (viewer.stdout.buffer.read() or b"")):
                self.assertIsNone(viewer.poll())
                nudge()
                time.sleep(0.05)
            return said

        return viewer, wait_for


class View(ProgramTest):
    def test_help_and_version(self):
        for option, words in (("--help", "--hide-objects"), ("--version", "warren-view 1.")):
            result = view(option)
            self.assertEqual(result.returncode, 0)
            self.assertIn(words, result.stdout)

    def test_wrong_usage(self):
        self.assert_fails(2, "no map")
        self.assert_fails(2, "--colour", self.map, "--colour")
        self.assert_fails(2, "more than one map", self.map, self.map)
        self.assert_fails(2, "--screenshot", self.map, "--screenshot")
        self.assert_fails(2, "--screenshot", self.map, "--screenshot=")
        self.assert_fails(2, "--screenshot", self.map, "--screenshot", "--hide-objects")

    def test_a_window_needs_a_display(self):
        self.assert_fails(1, "display", self.map)

    def test_how_files_are_saved_and_named_changes_nothing(self):
        self.assertEqual(view(self.map, "--screenshot", self.png).returncode, 0)
        before = open_picture(self.png)
        self.assertEqual(before.size, (576, 352))

        (self.folder / "grün").mkdir()
        self.edit("meadow.tmx", "meadow.tsx", "grün\\WIESE.TSX")
        self.edit("meadow.tsx", "meadow.png", "..\\meadow.png")
        for name, moved in (("meadow.tmx", "MAP.TMX"), ("meadow.tsx", "grün/WIESE.TSX")):
            self.edit(name, "\n", "\r\n")
            self.edit(name, "<?xml", "\ufeff<?xml")
            (self.folder / name).rename(self.folder / moved)
        result = view("--screenshot=again.png", "MAP.TMX", cwd=self.folder)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(open_picture(self.folder / "again.png").tobytes(), before.tobytes())

    def test_missing_and_damaged_files(self):
        (self.folder / "meadow.png").write_bytes(b"\x89PNG\r\n\x1a\n")
        self.assert_refused(f"meadow.tsx:3: cannot load the image {self.folder}/meadow.png")
        (self.folder / "meadow.png").unlink()
        self.assert_refused(f"meadow.tsx:3: cannot read {self.folder}/meadow.png: No such file")
        (self.folder / "meadow.tsx").unlink()
        self.assert_refused("meadow.tmx:3: cannot load the tileset")
        self.map.unlink()
        self.assert_refused("meadow.tmx: No such file")

    def assert_warns(self, words):
        result = view(self.map, "--screenshot", self.png)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn(words, result.stderr)
        self.png.unlink()

    def test_the_image_itself_says_which_ids_are_stale(self):
        self.edit("meadow.tmx", ",13,", ",33,")
        self.edit("meadow.tsx", 'height="64"', 'height="640"')
        self.assert_warns("meadow.tmx:83: the tile id 33 at (28, 3) is out of range")

    def test_a_missing_image_is_an_error_only_if_it_is_used(self):
        spare = """<tileset firstgid="900" tilewidth="8" tileheight="8">
            <tile id="0"><image source="meadow.png"/></tile><tile id="1"><image source="gone.png"/>
            </tile><tile id="2"><image source="meadow.png"/>
            <animation><frame tileid="1" duration="9"/></animation></tile></tileset></map>"""
        self.edit("meadow.tmx", "</map>", spare)
        self.edit("meadow.tmx", ",13,", ",900,")
        self.assert_warns("gone.png: No such file or directory; nothing uses it")
        for old, new in ((",900,", ",901,"), (",901,", ",902,")):
            self.edit("meadow.tmx", old, new)
            self.assert_refused("gone.png: No such file or directory\n")

    def test_files_of_another_kind(self):
        (self.folder / "meadow.png").write_bytes(b"\x00\x10\x00\x00\xe0\xa5" + bytes(200))
        self.assert_refused("meadow.png: a picture must be a PNG, JPEG")
        (self.folder / "meadow.tsx").write_bytes(b"ID3\x04\x00")
        self.assert_refused("meadow.tsx: expected a Tiled tileset (.tsx, .tsj or .json)")

    def test_a_screenshot_that_cannot_be_made(self):
        self.assert_fails(1, "nowhere", self.map, "--screenshot", self.folder / "nowhere/a.png")
        if Path("/dev/full").exists():
            self.assert_fails(1, "No space", self.map, "--screenshot", "/dev/full")
        self.edit("meadow.tmx", 'name="above"', 'offsetx="90000" offsety="90000"')
        self.assert_refused("cannot save 90576 by 90352 pixels")

    def test_reloading(self):
        viewer, wait_for = self.watch(self.map)
        wait_for("Reloaded", (self.folder / "meadow.png").touch)
        self.edit("meadow.tmx", "meadow.tsx", "new.tsx")
        wait_for("cannot load the tileset")
        (self.folder / "meadow.tsx").rename(self.folder / "new.tsx")
        wait_for("Reloaded")
        viewer.terminate()
        self.assertEqual(viewer.wait(), 0)


class World(ProgramTest):
    def setUp(self):
        super().setUp()
        self.world = self.folder / "all.World"
        for name in ("part_-1_0.tmx", "part_2_01.tmx", "part_3_3.tmx~"):
            shutil.copy(self.map, self.folder / name)
        self.text = json.dumps({
            "maps": [{"fileName": "meadow.tmx", "x": 0, "y": -400}],
            "patterns": [{"regexp": r"part_(-?\d+)_(\d+)\.tmx$", "multiplierX": 576,
                          "multiplierY": 352, "offsetX": 10}]})
        self.world.write_text(self.text)

    def test_a_screenshot_has_each_map_in_its_place(self):
        view(self.map, "--screenshot", self.png)
        expected = Image.new("RGBA", (4 * 576, 400 + 2 * 352))
        for corner in ((566, 0), (0, 400), (3 * 576, 752)):
            expected.paste(open_picture(self.png), corner)
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            self.world.write_text(self.text, encoding=encoding)
            result = view(self.world.name, "--screenshot", self.png, cwd=self.folder)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertEqual(open_picture(self.png).tobytes(), expected.tobytes())

    def test_a_window_loads_only_what_is_in_view(self):
        """The world is too wide to fit, so the view starts on its middle."""
        far = [{"fileName": "gone.tmx", "x": x, "y": 0, "width": 9, "height": 9}
               for x in (-10 ** 6, 10 ** 6)]
        self.world.write_text(json.dumps({"maps": [*far, {"fileName": "meadow.tmx"}]}))
        viewer, wait_for = self.watch(self.world)
        self.assertNotIn(b"gone.tmx", wait_for("Loaded"))
        self.edit(self.world.name, "meadow.tmx", "part_2_01.tmx")
        self.assertNotIn(b"gone.tmx", wait_for("part_2_01.tmx"))


class Walk(ProgramTest):
    def test_a_missing_map(self):
        result = subprocess.run([os.environ["WARREN_WALK"], "gone.tmx"], capture_output=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"gone.tmx", result.stderr)


if __name__ == "__main__":
    unittest.main()
