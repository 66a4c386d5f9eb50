"""Pixel art as text: pictures made of palette letters, and the sheets they are packed into.

A `.art` file holds sprites. Each has a heading, then its frames side by side, parted by spaces.
Lines that start with `#` are comments.

    @drop origin=1,2 ticks=6 outline
    .B.  ...
    BiB  .B.
    .B.  BiB

    @ink-drop from=drop recolor=Bi>23

A heading's options, in the order they are applied:

    from=NAME      start from an earlier sprite, its origin and timing included
    mirror         the rows are left halves; add the right halves
    flip           turn it left to right
    recolor=AB>CD  A becomes C and B becomes D
    origin=X,Y     counted before the outline is added; without it, the middle of the bottom edge
    outline        grow by a pixel on each side, and draw an ink line around the shape
    ticks=N        how long each frame lasts

A sprite whose name starts with `_` is a part for others to use, and stays out of the sheet.
"""
from __future__ import annotations

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable, Iterable, Iterator, Sequence

from PIL import Image

SOURCES = Path(__file__).resolve().parent
ROOT = SOURCES.parent.parent
ASSETS = ROOT / "assets"

CLEAR = "."
RAMPS = {  # each from dark to light
    "01234567": "INK NIGHT DUSK SLATE STONE MIST BONE WHITE",
    "pscod": "PEAT SOIL CLAY OCHRE SAND",
    "wkrR": "WINE BRICK RED CORAL",
    "ayY": "AMBER GOLD CREAM",
    "nmgG": "PINE MOSS LEAF LIME",
    "ebBi": "DEEP BLUE SKY ICE",
    "uvV": "PLUM VIOLET LILAC",
    "fP": "FERN POPPY",
    "!": "DANGER",
}
SHADES = {CLEAR: 0, "-": 70, "=": 140}  # ink that lets the ground show through, by its alpha

Rgba = tuple[int, int, int, int]


def read_palette() -> dict[str, Rgba]:
    """The colour of each letter, from the game's own header."""
    header = (ROOT / "game/view/palette.h").read_text(encoding="utf-8")
    named = {name: bytes.fromhex(rgb) for name, rgb in re.findall(r"(\w+) = 0x(\w{6})", header)}
    palette = {}
    for letters, names in RAMPS.items():
        for letter, name in zip(letters, names.split()):
            red, green, blue = named[name]
            palette[letter] = (red, green, blue, 255)
    for letter, alpha in SHADES.items():
        palette[letter] = (*palette["0"][:3], alpha)
    return palette


PALETTE = read_palette()


@dataclass(frozen=True)
class Picture:
    """Rows of palette letters. Every method returns a new picture."""

    rows: tuple[str, ...]

    @staticmethod
    def paint(width: int, height: int, letter_at: Callable[[int, int], str]) -> Picture:
        return Picture(tuple("".join(letter_at(x, y) for x in range(width))
                             for y in range(height)))

    @staticmethod
    def filled(width: int, height: int, letter: str = CLEAR) -> Picture:
        return Picture((letter * width,) * height)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, x: int, y: int) -> str:
        """The letter of a pixel; clear outside the picture."""
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def cropped(self, left: int, top: int, width: int, height: int) -> Picture:
        """A part of the picture, or the picture with room around it."""
        return Picture.paint(width, height, lambda x, y: self.at(left + x, top + y))

    def with_layer(self, layer: Picture, left: int = 0, top: int = 0) -> Picture:
        """Another picture laid over this one."""
        def letter_at(x: int, y: int) -> str:
            upper = layer.at(x - left, y - top)
            return self.at(x, y) if upper == CLEAR else upper
        return Picture.paint(self.width, self.height, letter_at)

    def flipped(self) -> Picture:
        return Picture(tuple(row[::-1] for row in self.rows))

    def upside_down(self) -> Picture:
        return Picture(self.rows[::-1])

    def turned(self) -> Picture:
        """A quarter turn clockwise."""
        return Picture.paint(self.height, self.width, lambda x, y: self.at(y, self.height - 1 - x))

    def mirrored(self) -> Picture:
        """This picture as the left half of a symmetric one."""
        return Picture(tuple(row + row[::-1] for row in self.rows))

    def recolored(self, old: str, new: str) -> Picture:
        table = str.maketrans(old, new)
        return Picture(tuple(row.translate(table) for row in self.rows))

    def outlined(self, ink: str = "0") -> Picture:
        """A pixel larger on each side, with a line around the shape."""
        grown = self.cropped(-1, -1, self.width + 2, self.height + 2)

        def letter_at(x: int, y: int) -> str:
            around = (grown.at(x - 1, y), grown.at(x + 1, y),
                      grown.at(x, y - 1), grown.at(x, y + 1))
            touches = any(letter not in SHADES for letter in around)
            return ink if touches and grown.at(x, y) in SHADES else grown.at(x, y)
        return Picture.paint(grown.width, grown.height, letter_at)

    def image(self, palette: dict[str, Rgba] = PALETTE) -> Image.Image:
        pixels = bytes(part for row in self.rows for letter in row for part in palette[letter])
        return Image.frombytes("RGBA", (self.width, self.height), pixels)


@dataclass(frozen=True)
class Sprite:
    """Frames of one size, and the pixel of each that lands on the point drawn at."""

    frames: tuple[Picture, ...]
    origin: tuple[int, int] = (0, 0)
    ticks: int = 8
    palette: dict[str, Rgba] | None = None  # for the few that need colours of their own

    def each(self, change: Callable[[Picture], Picture]) -> Sprite:
        return replace(self, frames=tuple(change(frame) for frame in self.frames))

    def outlined(self, ink: str = "0") -> Sprite:
        x, y = self.origin
        return replace(self.each(lambda frame: frame.outlined(ink)), origin=(x + 1, y + 1))


def parse_frames(lines: Sequence[str]) -> tuple[Picture, ...]:
    rows = [line.split() for line in lines]
    for line, row in zip(lines, rows):
        if [len(part) for part in row] != [len(rows[0][0])] * len(rows[0]):
            raise ValueError(f"this row differs in size from the first frame: {line}")
        if unknown := set("".join(row)) - set(PALETTE):
            raise ValueError(f"no colour has the letter {min(unknown)}")
    return tuple(Picture(frame) for frame in zip(*rows))


def parse_sprite(words: Sequence[str], lines: Sequence[str], earlier: dict[str, Sprite]) -> Sprite:
    options = dict(word.partition("=")[::2] for word in words)
    known = {"from", "mirror", "flip", "recolor", "origin", "outline", "ticks"}
    if unknown := set(options) - known:
        raise ValueError(f"unknown option {min(unknown)}")
    sprite = earlier[options["from"]] if "from" in options else Sprite(parse_frames(lines))
    if "mirror" in options:
        sprite = sprite.each(Picture.mirrored)
    if "flip" in options:
        sprite = sprite.each(Picture.flipped)
    if "recolor" in options:
        sprite = sprite.each(lambda frame: frame.recolored(*options["recolor"].split(">")))
    if "origin" in options:
        x, y = options["origin"].split(",")
        sprite = replace(sprite, origin=(int(x), int(y)))
    elif "from" not in options:
        sprite = replace(sprite, origin=(sprite.frames[0].width // 2, sprite.frames[0].height))
    if "outline" in options:
        sprite = sprite.outlined()
    return replace(sprite, ticks=int(options.get("ticks", sprite.ticks)))


def read_sprites(*names: str) -> dict[str, Sprite]:
    """The sprites of `.art` files, whose names are relative to this folder."""
    sprites: dict[str, Sprite] = {}
    for file_name in names:
        text = (SOURCES / file_name).read_text(encoding="utf-8")
        for block in re.split(r"^@", text, flags=re.MULTILINE)[1:]:
            heading, *lines = [line for line in block.splitlines()
                               if line.strip() and not line.startswith("#")]
            name, *words = heading.split()
            try:
                sprites[name] = parse_sprite(words, lines, sprites)
            except (ValueError, KeyError, IndexError) as error:
                raise SystemExit(f"{file_name}: @{name}: {error}") from error
    return sprites


def shelve(sizes: Iterable[tuple[int, int]], width: int) -> Iterator[tuple[int, int]]:
    """A place for each size, left to right on shelves, with a pixel between neighbours."""
    x = y = shelf_height = 0
    for w, h in sizes:
        if x + w > width:
            x, y, shelf_height = 0, y + shelf_height + 1, 0
        yield x, y
        x, shelf_height = x + w + 1, max(shelf_height, h)


def with_palette(image: Image.Image) -> Image.Image:
    """The same pixels at a byte each, if they have few enough colours. That loads much faster."""
    pixels = list(image.convert("RGBA").getdata())
    numbers = {color: number for number, color in enumerate(sorted(set(pixels)))}
    if len(numbers) > 256:
        return image
    indexed = Image.frombytes("P", image.size, bytes(numbers[color] for color in pixels))
    indexed.putpalette([part for color in numbers for part in color], "RGBA")
    return indexed


def save_image(image: Image.Image, name: str) -> None:
    """Writes a PNG, whose name is relative to assets/."""
    (ASSETS / name).parent.mkdir(parents=True, exist_ok=True)
    with_palette(image).save(ASSETS / name, optimize=True)


def write_sheet(name: str, sprites: dict[str, Sprite], width: int = 256) -> None:
    """Packs sprites into assets/NAME.png, and names them in assets/NAME.json."""
    shown = sorted((item for item in sprites.items() if not item[0].startswith("_")),
                   key=lambda item: -item[1].frames[0].height)
    sizes = [(s.frames[0].width * len(s.frames), s.frames[0].height) for _, s in shown]
    width = max(width, *(w for w, _ in sizes))
    places = list(shelve(sizes, width))
    sheet = Image.new("RGBA", (width, max(y + h for (_, y), (_, h) in zip(places, sizes))))
    entries = []
    for (key, sprite), (x, y) in zip(shown, places):
        first = sprite.frames[0]
        for index, frame in enumerate(sprite.frames):
            sheet.paste(frame.image(sprite.palette or PALETTE), (x + index * first.width, y))
        entry = {"rect": [x, y, first.width, first.height], "origin": sprite.origin,
                 "frames": len(sprite.frames), "ticks": sprite.ticks}
        entries.append(f"  {json.dumps(key)}: {json.dumps(entry)}")
    save_image(sheet, f"{name}.png")
    head = f'{{"image": {json.dumps(Path(name).name + ".png")}, "sprites": {{\n'
    text = head + ",\n".join(sorted(entries)) + "\n}}\n"
    (ASSETS / f"{name}.json").write_text(text, encoding="utf-8")
