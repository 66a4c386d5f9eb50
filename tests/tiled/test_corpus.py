"""Every map in the folder WARREN_TILED_MAPS must look as it does to Tiled's tmxrasterizer."""

import json
import os
import shutil
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import reference

SKIPPED = 77  # Meson's exit status for it
FOLDER = os.environ.get("WARREN_TILED_MAPS", "")


def is_map(path):
    if path.suffix.lower() not in (".tmx", ".tmj", ".json"):
        return False
    data = path.read_bytes()
    is_json = data.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{")
    root = json.loads(data) if is_json else ElementTree.fromstring(data)
    return root.get("orientation") is not None


class Corpus(unittest.TestCase):
    def test_maps_look_as_in_tiled(self):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "maps")
            shutil.copytree(FOLDER, folder, copy_function=shutil.copyfile)
            for path in [folder, *folder.rglob("*/")]:
                path.chmod(0o700)
            maps = sorted(filter(is_map, folder.rglob("*.*")))
            self.assertTrue(maps, f"no maps in {FOLDER}")
            for path in maps:
                with self.subTest(str(path.relative_to(folder))):
                    ours = reference.ours(path, scratch)
                    theirs = reference.theirs(path, scratch)
                    percent = reference.percent_different(ours, theirs)
                    print(f"{percent:7.4f}%  {path.relative_to(folder)}", flush=True)
                    self.assertLessEqual(percent, reference.MOST_DIFFERENT)


if __name__ == "__main__":
    if not FOLDER or not shutil.which("tmxrasterizer"):
        print("This needs the option -Dtiled_maps=FOLDER, and Tiled's tmxrasterizer.")
        sys.exit(SKIPPED)
    unittest.main()
