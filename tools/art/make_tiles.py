"""Makes tiles/FLOOR.png: a block of 16 by 16 tiles for each kind of floor.

game/view/dungeon/tiling.c names the places in a block. Ground and walls are computed from
patterns that wrap round; in them the digits 1 to 7 are the floor's own tones, dark to light.
"""
from __future__ import annotations

import math
import random
from dataclasses import dataclass
from typing import Callable

from PIL import Image

from pixels import CLEAR, PALETTE, Picture, Rgba, Sprite, read_sprites, save_image

TILE = 16
COLUMNS, ROWS = 16, 16
FACE = 11  # the height of a wall's face
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
ROCK_SHADOW = Picture(("-=======", "========", "-=======", "..------")).mirrored()

Pattern = Callable[[int, int], int]  # which stone a pixel belongs to


def cobbles(period: int, columns: int, rows: int, jitter: float) -> Pattern:
    """Each pixel belongs to the nearest of some scattered points."""
    rng = random.Random(period * columns + rows)
    points = [((column + row % 2 / 2 + jitter * rng.random()) * period / columns,
               (row + jitter * rng.random()) * period / rows)
              for row in range(rows) for column in range(columns)]

    def gap(a: float, b: float) -> float:
        return abs((a - b + period / 2) % period - period / 2)

    def nearest(x: int, y: int) -> int:
        distances = [math.hypot(gap(x, px) * columns, gap(y, py) * rows) for px, py in points]
        return distances.index(min(distances))

    stones = [[nearest(x, y) for x in range(period)] for y in range(period)]
    return lambda x, y: stones[y % period][x % period]


def bricks(period: int, width: int, height: int) -> Pattern:
    def stone_at(x: int, y: int) -> int:
        row = y % period // height
        return row * period + (x + row % 2 * width // 2) % period // width
    return stone_at


def chance(*where: int) -> float:
    """A number from 0 to 1 that depends only on its arguments."""
    return random.Random(repr(where)).random()


def relief(pattern: Pattern, x: int, y: int) -> int:
    """-1 in the joints between stones, 1 on their upper edges, and 0 elsewhere."""
    stone = pattern(x, y)
    if stone != pattern(x + 1, y) or stone != pattern(x, y + 1):
        return -1
    return int(stone != pattern(x, y - 1))


@dataclass(frozen=True)
class Theme:
    name: str
    ground_tones: str  # each word's colours are mixed into one tone
    stone_tones: str
    pit_colors: str  # from its depths to its glints
    ground: Pattern
    joints: float  # the share of the ground's joints that show
    top: Pattern
    face: Pattern


def themes() -> list[Theme]:
    return [
        Theme("burrows", "p ps s1sc sc scc cco co", "0p p s c cco o od", "000p",
              cobbles(64, 5, 6, 0.9), 0.55, cobbles(32, 5, 5, 0.8), cobbles(32, 4, 7, 0.8)),
        Theme("mossworks", "n nm mmn3 mm3 mm4 mmg4 g4", "0n n m2 m4 mg44 g5 gG56", "00nm",
              cobbles(64, 4, 4, 0.6), 0.9, cobbles(32, 4, 4, 0.5), bricks(32, 8, 4)),
        Theme("drowned-halls", "e e2 eeb3 eb3 ebb34 b34 b4", "0e e eb b3 b4 B4 B5i", "ebBi",
              bricks(64, 16, 16), 1.0, bricks(32, 8, 8), bricks(32, 8, 4)),
        Theme("crystal-hollow", "1 u1 u23 u33 uv33 v33 v4", "01 u1 u uv v4 vV4 V", "001v",
              cobbles(64, 4, 5, 1.0), 0.7, cobbles(32, 4, 4, 1.0), cobbles(32, 7, 2, 0.9)),
        Theme("ember-deep", "0p p wps2 ws2s ws3c wc3 kc3", "0p p w wk kkc kro rRo", "kray",
              cobbles(64, 6, 6, 0.4), 0.9, cobbles(32, 4, 4, 0.4), bricks(32, 4, 16)),
        Theme("root-cellar", "0p p pws wsc wscc kscc kco", "0p pw ws kss kcs kco kod", "00pw",
              bricks(64, 32, 8), 1.0, bricks(32, 32, 4), bricks(32, 8, 32)),
        Theme("silk-galleries", "1 12 22u3 233 2334u 34 344", "01 2 3u2 34u 44V3 45 56V", "0012",
              cobbles(64, 8, 8, 0.3), 0.45, cobbles(32, 3, 6, 1.0), cobbles(32, 5, 3, 1.0)),
        Theme("frozen-mere", "e eb eb3B4 b4B3e b4B4 b5B4 B5", "e eb b4 B4 B5i i56 67", "0ebB",
              cobbles(64, 3, 3, 1.0), 0.75, cobbles(32, 3, 3, 0.9), cobbles(32, 8, 1, 1.0)),
    ]


def toned(tones: str) -> dict[str, Rgba]:
    """The palette, with other colours for the digits 1 to 7."""
    def mix(letters: str) -> Rgba:
        red, green, blue = (sum(PALETTE[letter][part] for letter in letters) // len(letters)
                            for part in range(3))
        return red, green, blue, 255
    return PALETTE | {str(index + 1): mix(word) for index, word in enumerate(tones.split())}


def cut_up(whole: Picture) -> list[Picture]:
    return [whole.cropped(x, y, TILE, TILE)
            for y in range(0, whole.height, TILE) for x in range(0, whole.width, TILE)]


def unfolded(quarter: Picture) -> Picture:
    half = quarter.mirrored()
    return Picture(half.rows + half.upside_down().rows)


def ground_tiles(theme: Theme) -> list[Picture]:
    """Four rows of four, which repeat."""
    def letter_at(x: int, y: int) -> str:
        stone = theme.ground(x, y)
        edge = relief(theme.ground, x, y) if chance(x // 4, y // 4) < theme.joints else 0
        if edge < 0:
            return "2" if theme.joints > 0.8 and chance(x, y) < 0.4 else "3"
        speck = chance(x // 2, y, 1)
        tone = 4 + (chance(stone) < 0.3) + (edge > 0 or speck < 0.02) - (speck > 0.98)
        return str(tone)
    return cut_up(Picture.paint(4 * TILE, 4 * TILE, letter_at))


def seal(x: int, y: int) -> str:
    """The top left quarter of the sun that is cut into the floor where a boss lives."""
    across, down = 23.5 - x, 23.5 - y
    out, ray = math.hypot(across, down), abs(math.cos(4 * math.atan2(down, across)))
    rings = ((5, "6"), (6, "2"), (8, "4"), (7 + 9 * ray ** 3, "6"), (17.5, "3"), (18.5, "2"),
             (22, "2" if ray < 0.15 else "6" if out < 19.5 else "5"), (23.2, "2"))
    return next((letter for radius, letter in rings if out < radius), CLEAR)


Inside = Callable[[int, int], bool]


def joins() -> list[Inside]:
    """The 47 ways that a tile can join its like, each as a test of the pixels in and around it.

    A mask has a bit for each neighbour. A corner counts only between two sides that do.
    """
    def counts(mask: int) -> bool:
        return all(mask >> (corner - 1) & mask >> (corner + 1) % 8 & 1
                   for corner in (1, 3, 5, 7) if mask >> corner & 1)

    def test(mask: int) -> Inside:
        cells = {(0, 0)} | {cell for bit, cell in enumerate(AROUND) if mask >> bit & 1}
        return lambda x, y: (x // TILE, y // TILE) in cells
    return [test(mask) for mask in range(256) if counts(mask)]


def depth_in(inside: Inside, x: int, y: int, most: int) -> int:
    """How many pixels lie between this one and the edge of a shape."""
    for reach in range(most):
        if not all(inside(x + dx * (reach + 1), y + dy * (reach + 1)) for dx, dy in AROUND):
            return reach
    return most


def wall_tile(theme: Theme, wall: Inside, shift: int) -> Picture:
    """A wall has a face where there is open ground below it. `shift` moves its patterns."""
    def top(x: int, y: int) -> bool:
        return wall(x, y) and wall(x, min(y + FACE, 2 * TILE - 1))

    def letter_at(x: int, y: int) -> str:
        if top(x, y):
            depth = depth_in(top, x, y, 12)
            if depth == 0:
                return "7" if wall(x, y + 1) and not top(x, y + 1) else "1"
            tone = (6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 2, 2)[depth - 1]
            edge = relief(theme.top, x + shift, y)
            return str(max(1, tone + (edge if depth < 8 or edge < 0 else 0) - (edge < 0)))
        if y == TILE - 1 or not wall(x - 1, y) or not wall(x + 1, y):
            return "1"
        edge = relief(theme.face, x + shift, y + 1)
        shaded = y in (TILE - FACE, TILE - 2)
        return str(max(1, 4 + edge - (edge < 0) - shaded - (y == TILE - FACE)))
    return Picture.paint(TILE, TILE, letter_at)


def pit_edge(theme: Theme, pit: Inside) -> Picture:
    """The lip of a pit, and its far bank."""
    def hole(x: int, y: int) -> bool:
        return depth_in(pit, x, y, 1) > 0 and pit(x, y)

    def letter_at(x: int, y: int) -> str:
        if not hole(x, y):
            return "5"
        drop = next((rise for rise in range(1, 7) if not hole(x, y - rise)), 0)
        if 0 < drop < 5:
            return str(max(1, (3, 4, 3, 2)[drop - 1] + min(0, relief(theme.face, x, y))))
        if not (hole(x - 1, y) and hole(x + 1, y) and hole(x, y + 1)):
            return "1"
        return {5: "=", 6: "-"}.get(drop, CLEAR)
    return Picture.paint(TILE, TILE, letter_at)


def wall_shadow(ground: Inside) -> Picture:
    def letter_at(x: int, y: int) -> str:
        if not (ground(x, y - 2) and ground(x - 1, y) and ground(x + 1, y)):
            return "="
        return CLEAR if ground(x, y - 5) and ground(x - 3, y) and ground(x + 2, y) else "-"
    return Picture.paint(TILE, TILE, letter_at)


def pit_fill(theme: Theme, frame: int) -> Picture:
    """Ripples, or glints far below."""
    def letter_at(x: int, y: int) -> str:
        along = math.tau * (x / TILE + frame / 4)
        wave = math.sin(math.tau * y / 8 + 1.1 * math.sin(along))
        glint = wave > 0.9 and math.sin(along + math.tau * y * 3 / TILE) > 0.8
        return theme.pit_colors[3 if glint else 2 if wave > 0.9 else 1 if wave > -0.8 else 0]
    return Picture.paint(TILE, TILE, letter_at)


def centred(sprite: Sprite, shadow: bool = False) -> list[Picture]:
    tile = Picture.filled(TILE, TILE)
    if shadow:
        tile = tile.with_layer(ROCK_SHADOW, 0, TILE - ROCK_SHADOW.height)
    return [tile.with_layer(frame, (TILE - frame.width) // 2, (TILE - frame.height) // 2)
            for frame in sprite.frames]


def floor_block(theme: Theme, props: dict[str, Sprite]) -> Image.Image:
    ground, stone = toned(theme.ground_tones), toned(theme.stone_tones)

    def own(name: str, shadow: bool = False) -> list[Picture]:
        return centred(props[f"{theme.name}-{name}"], shadow)

    runs = [  # row, column, tiles, palette
        (0, 0, ground_tiles(theme), ground),
        (1, 0, own("rock", True) + own("other-rock", True), PALETTE),
        (1, 2, centred(props["block"]), stone),
        (1, 3, [centred(props[name])[0] for name in ("stairs", "spikes", "rubble")], PALETTE),
        (1, 6, [Picture.filled(TILE, TILE, "0")], PALETTE),
        (1, 7, cut_up(unfolded(props["rug"].frames[0])), PALETTE),
        (2, 0, own("decals") + own("ornaments"), PALETTE),
        (2, 8, [pit_fill(theme, frame) for frame in range(4)], PALETTE),
        (3, 0, [pit_edge(theme, pit) for pit in joins()], stone),
        (6, 0, [wall_shadow(open_ground) for open_ground in joins()], PALETTE),
        (9, 0, [wall_tile(theme, wall, 0) for wall in joins()], stone),
        (12, 0, [wall_tile(theme, wall, TILE) for wall in joins()], stone),
        (15, 0, cut_up(unfolded(Picture.paint(24, 24, seal))), ground),
    ]
    block = Image.new("RGBA", (COLUMNS * TILE, ROWS * TILE))
    for row, column, tiles, palette in runs:
        for place, tile in enumerate(tiles, row * COLUMNS + column):
            block.paste(tile.image(palette), (place % COLUMNS * TILE, place // COLUMNS * TILE))
    return block


def make() -> None:
    props = read_sprites("dungeon/props.art")
    for theme in themes():
        save_image(floor_block(theme, props), f"tiles/{theme.name}.png")
