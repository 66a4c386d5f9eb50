"""The looks of a painted maze: one sheet each, which game/view/maze/ground.c lays on any shape.

A sheet has four surfaces that repeat (`floor`, `top` and `face` of a wall, `outside`), `edges`
(a wall's lit edge and its shaded one), and the props of maze/looks.art.
Walls are light and floors dark, so that they differ to every eye.
"""
from __future__ import annotations

import math
import random
from typing import Callable

from pixels import Picture, Sprite, read_sprites, write_sheet

SIDE = 96
FACE_HEIGHT = 5

Paint = Callable[[int, int], str]
Spot = tuple[float, float]


def noise(x: int, y: int, salt: int = 0) -> float:
    """From 0 to 1, and always the same for one place."""
    return random.Random((x % SIDE) * 7919 + (y % SIDE) * 104729 + salt).random()


def scattered(spacing: int, jitter: float, salt: int) -> list[Spot]:
    """Spots in staggered rows, each moved by up to `jitter` of their spacing."""
    places = range(0, SIDE, spacing)
    return [(x + (y // spacing % 2 / 2 + jitter * noise(x, y, salt)) * spacing,
             y + jitter * noise(x, y, salt + 1) * spacing) for y in places for x in places]


def patches(spots: list[Spot], shade: Callable[[float, float, float, float], str]) -> Paint:
    """Each pixel belongs to its nearest spot. `shade` gets its offset from that spot, how far it
    is from the patch's border, and a number from 0 to 1 that is the patch's own."""
    def wrapped(offset: float) -> float:
        return (offset + SIDE / 2) % SIDE - SIDE / 2

    def paint(x: int, y: int) -> str:
        offsets = [(wrapped(x - sx), wrapped(y - sy), i) for i, (sx, sy) in enumerate(spots)]
        first, second = sorted(offsets, key=lambda o: math.hypot(o[0], o[1]))[:2]
        border = math.hypot(second[0], second[1]) - math.hypot(first[0], first[1])
        return shade(first[0], first[1], border, noise(first[2], first[2] // SIDE, 5))
    return paint


def clumps(spacing: int, ramp: str, salt: int) -> Paint:
    """Leaves or clouds, lit from the upper left. `ramp` goes from gap to highlight."""
    def shade(x: float, y: float, border: float, luck: float) -> str:
        light = -(x * 0.6 + y) / spacing + luck * 0.3
        if border < 0.9 and light < 0.1:
            return ramp[0]
        return ramp[3] if light > 0.62 else ramp[2] if light > -0.08 else ramp[1]
    return patches(scattered(spacing, 0.7, salt), shade)


def slabs(spacing: int, jitter: float, joint: str, faces: str, salt: int) -> Paint:
    """Stones, facets or, with no jitter, honeycomb."""
    return patches(scattered(spacing, jitter, salt), lambda x, y, border, luck:
                   joint if border < 1 else faces[int(luck * len(faces))])


def courses(length: int, height: int, joint: str, faces: str) -> Paint:
    """Bricks or blocks."""
    def paint(x: int, y: int) -> str:
        along = (x + y // height % 2 * length // 2) % SIDE
        if y % height == height - 1 or along % length == 0:
            return joint
        return faces[int(noise(along // length, y // height, 3) * len(faces))]
    return paint


def speckled(paint: Paint, letters: str, share: float) -> Paint:
    def speck(x: int, y: int) -> str:
        luck = noise(x, y, 9)
        return letters[int(luck / share * len(letters))] if luck < share else paint(x, y)
    return speck


def rows(*patterns: str) -> Paint:
    return lambda x, y: patterns[y][x % len(patterns[y])]


def plain(letter: str) -> Paint:
    return lambda x, y: letter


def night_sky(x: int, y: int) -> str:
    turn = math.tau / SIDE
    cloud = math.sin((x + y) * turn) + 0.6 * math.sin((2 * x - y) * turn + 1) + noise(x, y) * 0.7
    return "1" if cloud > 0.7 else "0"


def surfaces() -> dict[str, tuple[Paint, Paint, Paint, Paint, str]]:
    """Floor, top, face, outside and edges of each look."""
    return {
        "garden": (speckled(slabs(12, 0.8, "p", "sssp", 1), "pps", 0.12),
                   clumps(4, "ggGG", 2),
                   rows("gmggmggg", "mgmmgmgm", "mmnmmmgm", "nmmnmnmm", "nnsnnnsn"),
                   clumps(12, "0nnm", 3), "Gg"),
        "hive": (slabs(8, 0, "p", "wwwws", 4),
                 speckled(slabs(6, 0, "d", "aaaay", 5), "Y", 0.01),
                 rows("ooooaooo", "oocooaoc", "ooccoooc", "coccccoc", "sccssscs"),
                 slabs(24, 0, "s", "0pp0p", 6), "yo"),
        "frost": (speckled(slabs(16, 0.9, "1", "eee", 7), "b", 0.006),
                  slabs(8, 0.9, "7", "iiii6", 8),
                  rows("BiBBBiBB", "BiBbBBBb", "bBbbBbBb", "bBbebbbb", "ebeebeeb"),
                  speckled(slabs(24, 0.9, "e", "0011", 9), "b", 0.003), "7B"),
        "stars": (lambda x, y: "2" if (x + y) % 12 == 0 or (x - y) % 12 == 0
                  else "u1"[((x + y) // 12 + (x - y) // 12) % 2],
                  speckled(courses(12, 6, "5", "6666"), "57", 0.05),
                  rows("yayyyaya", "45444544", "45434543", "34333433", "22222222"),
                  speckled(night_sky, "33345V7", 0.012), "75"),
        "brick": (speckled(plain("f"), "m", 0.015), courses(12, 4, "r", "P"),
                  rows("rrkrrrrr", "kkkkkkkk", "rrrrrrkr", "kkkkkkkk", "wwwwwwww"),
                  speckled(plain("0"), "1", 0.1), "Pr"),
        "contrast": (plain("0"), plain("7"), plain("5"), plain("0"), "77"),
    }


def make() -> None:
    props = read_sprites("maze/looks.art")
    for look, (floor, top, face, outside, edges) in surfaces().items():
        sheet = {name.removeprefix(look + "."): sprite for name, sprite in props.items()
                 if name.startswith(look + ".")}
        for name, paint in (("floor", floor), ("top", top), ("outside", outside)):
            sheet[name] = Sprite((Picture.paint(SIDE, SIDE, paint),))
        sheet["face"] = Sprite((Picture.paint(SIDE, FACE_HEIGHT, face),))
        sheet["edges"] = Sprite((Picture((edges,)),))
        write_sheet(f"sprites/looks/{look}", sheet, width=3 * SIDE + 2)
