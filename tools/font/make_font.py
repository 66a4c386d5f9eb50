#!/usr/bin/env python3
"""Makes assets/font/warren.ttf and the engine's built-in font from the drawings in glyphs.txt.

The em is twelve font pixels, so at size 12 every outline runs along the edges of screen pixels
and nothing is drawn grey. The same source always gives the same bytes. Needs fontTools.
"""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parents[1] / "assets" / "font" / "warren.ttf"
BUILTIN = HERE.parents[1] / "engine" / "text" / "builtin.c"

UNITS = 128  # font units in a pixel
ASCENT, DESCENT = 10, 2
CAPITAL_HEIGHT, SMALL_HEIGHT = 7, 5
SPACE_WIDTH, LETTER_GAP = 3, 1
FIXED_DATE = 3_786_912_000  # seconds since 1904

MARKS = {
    "\u0300": "<grave>",
    "\u0301": "<acute>",
    "\u0302": "<circumflex>",
    "\u0303": "<tilde>",
    "\u0306": "<breve>",
    "\u0308": "<diaeresis>",
    "\u030a": "<ring>",
    "\u030c": "<caron>",
    "\u0327": "<cedilla>",
}
ACCENTED = [chr(code) for code in range(0xC0, 0x180)] + ["Ё", "Й"]
LOOK_ALIKES = dict(zip("АВЕКМНОРСТХ−\u00a0", "ABEKMHOPCTX– "))
CYRILLIC_CAPITALS = [chr(code) for code in range(0x410, 0x430)] + ["Ё"]


@dataclass(frozen=True)
class Glyph:
    """Pixels are (x, y), with y counted upward from the baseline."""

    width: int
    pixels: frozenset[tuple[int, int]]

    @property
    def top(self) -> int:
        return max(y for _, y in self.pixels) + 1


def read_glyph(name: str, rows: list[str]) -> Glyph:
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"the rows of {name} differ in length")
    pixels = {
        (x, CAPITAL_HEIGHT - 1 - y)
        for y, row in enumerate(rows)
        for x, ink in enumerate(row)
        if ink == "#"
    }
    return Glyph(len(rows[0]), frozenset(pixels))


def read_glyphs(path: Path) -> dict[str, Glyph]:
    glyphs = {" ": Glyph(SPACE_WIDTH, frozenset())}
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        if not block.startswith("//"):
            for name, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
                glyphs[name] = read_glyph(name, rows)
    return glyphs


def with_mark(letter: Glyph, mark: Glyph, below: bool) -> Glyph:
    width = max(letter.width, mark.width)
    mark_top = 0 if below else letter.top + 3
    letter_x, mark_x = (width - letter.width) // 2, (width - mark.width + 1) // 2
    pixels = {(x + letter_x, y) for x, y in letter.pixels}
    pixels |= {(x + mark_x, y - CAPITAL_HEIGHT + mark_top) for x, y in mark.pixels}
    return Glyph(width, frozenset(pixels))


def add_derived(glyphs: dict[str, Glyph]) -> None:
    """Adds look-alikes, accented letters, and Cyrillic small letters (drawn as capitals)."""
    for character, model in LOOK_ALIKES.items():
        glyphs[character] = glyphs[model]
    for character in ACCENTED:
        letter, *marks = list(unicodedata.normalize("NFD", character))
        if len(marks) == 1 and marks[0] in MARKS and letter in glyphs:
            mark = MARKS[marks[0]]
            base = glyphs["ı" if letter == "i" else letter]
            glyphs[character] = with_mark(base, glyphs[mark], below=mark == "<cedilla>")
    for capital in CYRILLIC_CAPITALS:
        glyphs[capital.lower()] = glyphs[capital]


def outline(glyph: Glyph) -> Any:
    """One rectangle for each run of pixels in a row."""
    pen = TTGlyphPen(None)
    for left, y in sorted(glyph.pixels):
        if (left - 1, y) in glyph.pixels:
            continue
        right = left + 1
        while (right, y) in glyph.pixels:
            right += 1
        pen.moveTo((left * UNITS, y * UNITS))
        for corner_x, corner_y in ((left, y + 1), (right, y + 1), (right, y)):
            pen.lineTo((corner_x * UNITS, corner_y * UNITS))
        pen.closePath()
    return pen.glyph()


def metrics(glyph: Glyph) -> tuple[int, int]:
    bearing = min((x for x, _ in glyph.pixels), default=0)
    return (glyph.width + LETTER_GAP) * UNITS, bearing * UNITS


def idle_hints() -> Any:
    """A hinting program that does nothing. Without one, FreeType invents hints and blurs shapes."""
    table = newTable("prep")
    table.program = Program()
    table.program.fromAssembly(["PUSHB[ ]", "0", "POP[ ]"] * 4)
    return table


def build(glyphs: dict[str, Glyph]) -> Any:
    names = {ord(key): f"uni{ord(key):04X}" for key in sorted(glyphs) if len(key) == 1}
    named = {".notdef": glyphs["<missing>"]}
    named |= {name: glyphs[chr(code)] for code, name in names.items()}

    font = FontBuilder((ASCENT + DESCENT) * UNITS, isTTF=True)
    font.updateHead(created=FIXED_DATE, modified=FIXED_DATE)
    font.setupGlyphOrder(list(named))
    font.setupCharacterMap(names)
    font.setupGlyf({name: outline(glyph) for name, glyph in named.items()})
    font.setupHorizontalMetrics({name: metrics(glyph) for name, glyph in named.items()})
    font.setupHorizontalHeader(ascent=ASCENT * UNITS, descent=-DESCENT * UNITS)
    font.setupNameTable({"familyName": "Warren", "styleName": "Regular", "psName": "Warren"})
    font.setupOS2(
        sTypoAscender=ASCENT * UNITS,
        sTypoDescender=-DESCENT * UNITS,
        usWinAscent=ASCENT * UNITS,
        usWinDescent=DESCENT * UNITS,
        sCapHeight=CAPITAL_HEIGHT * UNITS,
        sxHeight=SMALL_HEIGHT * UNITS,
        fsType=0,
    )
    font.setupPost(keepGlyphNames=False)
    font.font["prep"] = idle_hints()
    font.font["maxp"].maxStackElements = 1
    return font


def columns(glyph: Glyph) -> str:
    """Three hexadecimal digits for each column, whose lowest bit is the top of the line."""
    return "".join(
        f"{sum(1 << (ASCENT - 1 - y) for x, y in glyph.pixels if x == column):03x}"
        for column in range(glyph.width)
    )


def builtin_source(glyphs: dict[str, Glyph]) -> str:
    characters = sorted(key for key in glyphs if len(key) == 1)
    rows = [f'    {{0x{ord(key):04x}, "{columns(glyphs[key])}"}},\n' for key in characters]
    return (
        "/* Made by tools/font/make_font.py, from glyphs.txt. */\n"
        '#include "text/builtin.h"\n\n'
        "/* clang-format off */\n"
        f"const WrBuiltinGlyph wr_builtin_glyphs[] = {{\n{''.join(rows)}    {{0, NULL}},\n}};\n"
    )


def main() -> None:
    glyphs = read_glyphs(HERE / "glyphs.txt")
    add_derived(glyphs)
    build(glyphs).save(OUTPUT)
    BUILTIN.write_text(builtin_source(glyphs), encoding="utf-8")


if __name__ == "__main__":
    main()
