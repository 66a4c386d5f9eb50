"""Draws a map with warren-view and with Tiled's tmxrasterizer, and compares the two pictures."""

import os
import subprocess
from pathlib import Path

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


def theirs(map_path, folder):
    path = Path(folder, "theirs.png")
    run_tiled(["tmxrasterizer", "--no-smoothing", map_path, path], folder)
    return open_picture(path)


def percent_different(first, second):
    """Colours count as far as they show, so a clear pixel's do not."""
    assert first.size == second.size, f"{first.size} is not {second.size}"
    shown = [Image.merge("RGBA", picture.convert("RGBa").split()) for picture in (first, second)]
    bands = ImageChops.difference(*shown).split()
    worst = bands[0]
    for band in bands[1:]:
        worst = ImageChops.lighter(worst, band)
    return 100 * sum(worst.histogram()[TOLERANCE + 1:]) / (first.width * first.height)
