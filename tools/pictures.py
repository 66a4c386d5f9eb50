"""Makes the screenshots and the animation in docs/images from the real game. See tools/pictures."""

import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
WARREN = sys.argv[1]

# Each is the autoplayer's game at one tick. A change to the rules calls for new seeds and ticks.
STILLS = {
    "title": "--seed 7 --ticks 300",
    "dungeon": "--scene dungeon --seed 9 --depth 2 --players 2 --ticks 8080",
    "maze": "--level 21 --ticks 1500",
    "watch": "--compare backtracker,prim,eller,division --size 22x13 --seed 7 --ticks 3000",
    "minimap": "--scene minimap --seed 7 --depth 4 --ticks 1",
}
ANIMATION = "--scene dungeon --seed 6 --depth 3"
ANIMATION_TICKS = range(12600, 12780, 3)


def still(options: str, folder: Path) -> Image.Image:
    path = folder / "still.png"
    command = [WARREN, "--headless", "--autoplay", "--screenshot", str(path), *options.split()]
    subprocess.run(command, check=True)
    return Image.open(io.BytesIO(path.read_bytes())).convert("RGB")


def save(picture: Image.Image, name: str) -> None:
    doubled = picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.NEAREST)
    doubled.save(IMAGES / f"{name}.png", optimize=True)


def save_animation(frames: list[Image.Image]) -> None:
    """One palette for all the frames keeps the colours from flickering."""
    samples = frames[::10]
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for place, sample in enumerate(samples):
        strip.paste(sample, (0, place * height))
    palette = strip.quantize(255, method=2)  # an octree, which keeps rare bright colours
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    duration = ANIMATION_TICKS.step * 1000 // 60
    first.save(IMAGES / "fight.gif", save_all=True, append_images=rest, duration=duration, loop=0)


def main() -> None:
    os.makedirs(IMAGES, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, options in STILLS.items():
            save(still(options, folder), name)
        save_animation([still(f"{ANIMATION} --ticks {tick}", folder) for tick in ANIMATION_TICKS])


if __name__ == "__main__":
    main()
