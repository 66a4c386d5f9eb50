"""Every map in the folder WARREN_TILED_MAPS must look as it does to Tiled's tmxrasterizer.

We draw each map as it is. The reference gets a copy that avoids two of its faults: it does not read
templates, so Tiled itself applies them first; and it outlines shape objects, so those are hidden.
"""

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


def read(path):
    """A file's root, and all its elements. XML and JSON ones both have `get`."""
    data = path.read_bytes()
    if data.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{"):
        elements = []
        root = json.loads(data, object_hook=lambda item: elements.append(item) or item)
        return root, elements
    root = ElementTree.fromstring(data)
    return root, list(root.iter())


def without_templates(path, scratch):
    if not any(element.get("template") for element in read(path)[1]):
        return path
    copy = path.with_name(f"detached-{path.name}.tmx")
    reference.run_tiled(["tiled", "--export-map", "--detach-templates", "tmx", path, copy], scratch)
    return copy


def without_shapes(path):
    root, elements = read(path)
    copy = path.with_name("tiles-" + path.name)
    if isinstance(root, dict):
        for item in (item for element in elements for item in element.get("objects", [])):
            if not item.get("gid"):
                item["visible"] = False
        copy.write_text(json.dumps(root), encoding="utf-8")
    else:
        for item in root.iter("object"):
            if not item.get("gid"):
                item.set("visible", "0")
        copy.write_bytes(ElementTree.tostring(root))
    return copy


def is_map(path):
    return (path.suffix.lower() in (".tmx", ".tmj", ".json")
            and read(path)[0].get("orientation") == "orthogonal")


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
                    copy = without_shapes(without_templates(path, scratch))
                    theirs = reference.theirs(copy, scratch)
                    percent = reference.percent_different(ours, theirs)
                    print(f"{percent:7.4f}%  {path.relative_to(folder)}", flush=True)
                    self.assertLessEqual(percent, reference.MOST_DIFFERENT)


if __name__ == "__main__":
    if not FOLDER or not shutil.which("tmxrasterizer"):
        print("This needs the option -Dtiled_maps=FOLDER, and Tiled's tmxrasterizer.")
        sys.exit(SKIPPED)
    unittest.main()
