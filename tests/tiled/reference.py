"""Draws a map with warren-view and with Tiled's tmxrasterizer, and compares the two pictures.

Versions of tmxrasterizer differ in their faults, so it gets a copy of the map that meets none of
them. Tiled itself applies the templates, which it reads only from 1.11. Shape objects, which it
outlines, are hidden. And empty layers pin the size of its canvas, which from 1.9 grows for image
layers and no longer for object layers.
"""

import math
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops

TOLERANCE = 3  # in a channel
MOST_DIFFERENT = 0.5  # percent of the pixels


def view(*arguments, **options):
    """Runs warren-view without a display."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [os.path.abspath(os.environ["WARREN_VIEW"]), *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", **options)


def open_picture(path):
    with Image.open(path) as picture:
        return picture.convert("RGBA")


def ours(map_path, folder, *options):
    path = Path(folder, "ours.png")
    result = view(map_path, "--screenshot", path, *options)
    assert result.returncode == 0, result.stderr
    return open_picture(path)


def run_tiled(command, folder):
    """Runs one of Tiled's programs, which keeps its settings in `folder`."""
    homes = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
    env = dict(os.environ, QT_QPA_PLATFORM="offscreen", **dict.fromkeys(homes, str(folder)))
    subprocess.run(command, env=env, check=True, capture_output=True)


def as_plain_xml(map_path, folder):
    """A copy beside the map, as TMX and without templates."""
    copy = map_path.with_name(f"copy-of-{map_path.name}.tmx")
    data = map_path.read_bytes()
    if b"template" in data or b"<map" not in data:
        run_tiled(["tiled", "--export-map", "--detach-templates", "tmx", map_path, copy], folder)
    else:
        copy.write_bytes(data)
    return copy


def layer_offsets(parent, x=0.0, y=0.0):
    for layer in parent:
        at = x + float(layer.get("offsetx", 0)), y + float(layer.get("offsety", 0))
        if layer.tag == "group":
            yield from layer_offsets(layer, *at)
        elif layer.tag in ("layer", "objectgroup", "imagelayer"):
            yield at


def theirs(map_path, folder, *options):
    """Tiled's picture of the map's cells, with room for the layers' offsets."""
    copy, path = as_plain_xml(map_path, folder), Path(folder, "theirs.png")
    root = ElementTree.parse(copy).getroot()
    for item in root.iter("object"):
        if not item.get("gid"):
            item.set("visible", "0")

    xs, ys = zip((0, 0), *layer_offsets(root))
    images = [open_picture(copy.parent / image.get("source"))
              for image in root.findall(".//imagelayer/image[@source]") if image.get("source")]
    margin = math.ceil(max(map(abs, xs + ys))) + max((max(i.size) for i in images), default=0)
    for offset in (str(-margin), str(margin)):
        ElementTree.SubElement(root, "layer", width="1", height="1", offsetx=offset, offsety=offset)
    copy.write_bytes(ElementTree.tostring(root))

    run_tiled(["tmxrasterizer", "--no-smoothing", *options, copy, path], folder)
    picture = open_picture(path)
    return picture.crop((margin + math.floor(min(xs)), margin + math.floor(min(ys)),
                         picture.width - margin + math.ceil(max(xs)),
                         picture.height - margin + math.ceil(max(ys))))


def percent_different(first, second):
    """Colours count as far as they show, so a clear pixel's do not."""
    assert first.size == second.size, f"{first.size} is not {second.size}"
    shown = [Image.merge("RGBA", picture.convert("RGBa").split()) for picture in (first, second)]
    bands = ImageChops.difference(*shown).split()
    worst = bands[0]
    for band in bands[1:]:
        worst = ImageChops.lighter(worst, band)
    return 100 * sum(worst.histogram()[TOLERANCE + 1:]) / (first.width * first.height)
