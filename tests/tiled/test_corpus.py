"""Every map in the folder WARREN_TILED_MAPS must look as it does to Tiled's tmxrasterizer.

Two of the reference's faults are kept out of the comparison by changing a copy of the map: it
outlines shape objects, so it gets them hidden; and it ignores repeats, so we get them turned off.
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


def changed_copy(path, change):
    """Calls `change` with the attributes of each element, and whether it is an object."""
    root, elements = read(path)
    copy = path.with_name("changed-" + path.name)
    if isinstance(root, dict):
        objects = {id(item) for element in elements for item in element.get("objects", [])}
        for element in elements:
            change(element, id(element) in objects, False)
        copy.write_text(json.dumps(root), encoding="utf-8")
    else:
        for element in elements:
            change(element.attrib, element.tag == "object", "0")
        copy.write_bytes(ElementTree.tostring(root))
    return copy


def without_shapes(path):
    def hide(attributes, is_object, false):
        template = attributes.get("template") if is_object else None
        sources = [attributes] + (read(path.parent / template)[1] if template else [])
        if is_object and not any(source.get("gid") for source in sources):
            attributes["visible"] = false
    return changed_copy(path, hide)


def without_repeats(path):
    def stop(attributes, is_object, false):
        attributes.update({name: false for name in ("repeatx", "repeaty") if name in attributes})
    return changed_copy(path, stop) if b'repeat' in path.read_bytes() else path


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
                    ours = reference.ours(without_repeats(path), scratch)
                    theirs = reference.theirs(without_shapes(path), scratch)
                    percent = reference.percent_different(ours, theirs)
                    print(f"{percent:7.4f}%  {path.relative_to(folder)}", flush=True)
                    self.assertLessEqual(percent, reference.MOST_DIFFERENT)


if __name__ == "__main__":
    if not FOLDER or not shutil.which("tmxrasterizer"):
        print("This needs the option -Dtiled_maps=FOLDER, and Tiled's tmxrasterizer.")
        sys.exit(SKIPPED)
    unittest.main()
