"""Soil, stones and roots, for the menus and the logo. Each picture follows from a fixed seed."""
import math
import random

from pixels import CLEAR, Picture

Pixels = dict[tuple[int, int], str]

TILE_SIDE = 128
FRINGE_HEIGHT = 28


def picture_of(pixels: Pixels, width: int, height: int, rest: str = CLEAR) -> Picture:
    return Picture.paint(width, height, lambda x, y: pixels.get((x, y), rest))


def grow_root(pixels: Pixels, dice: random.Random, x: float, top: int, length: int, girth: float,
              ramp: str, lean: float = 0) -> None:
    """A root that wanders down, thins out and forks. `ramp` is its light, body and shadow."""
    light, body, shadow = list(ramp)
    phase = dice.random() * math.tau
    for step in range(length):
        x += lean + 0.55 * math.sin(phase + step * 0.42)
        lean *= 0.9
        width = max(1, round(girth * (1 - step / length) + 0.3))
        across = light + body * (width - 2) + shadow if width > 1 else body
        for offset, letter in enumerate(across):
            pixels[round(x - width / 2) + offset, top + step] = letter
        if width > 1 and step > 2 and dice.random() < 0.16:
            side = 1 if dice.random() < 0.5 else -1
            grow_root(pixels, dice, x, top + step, (length - step) * 2 // 3, 1, ramp, side * 0.9)


def lay_stone(pixels: Pixels, x: int, y: int, radius: float, ramp: str) -> None:
    """A flat pebble, lit from above."""
    light, body = list(ramp)

    def inside(right: int, down: int) -> bool:
        return math.hypot(right + 0.5 + down * 0.2, (down + 0.5) * 1.4) <= radius

    reach = range(-math.ceil(radius) - 1, math.ceil(radius) + 1)
    for right, down in ((right, down) for right in reach for down in reach if inside(right, down)):
        lit = not inside(right, down - 1) and right < radius / 3
        pixels[x + right, y + down] = light if lit else body


def backdrop() -> Picture:
    """Dark earth that repeats in both directions, quiet enough to put text on."""
    dice = random.Random(11)
    pixels: Pixels = {}
    for top in range(0, TILE_SIDE, 16):  # broken lines of strata
        phase = dice.random() * math.tau
        for x in range(TILE_SIDE):
            turn = x / TILE_SIDE * math.tau
            if math.sin(3 * turn + 5 * phase) + dice.random() > 0.75:
                pixels[x, top + round(2.5 * math.sin(2 * turn + phase))] = "1"
    for top in range(0, TILE_SIDE, 32):
        for left in range(0, TILE_SIDE, 32):
            x, y = left + int(dice.random() * 28), top + int(dice.random() * 28)
            radius = 2.1 + 4 * dice.random() ** 2
            lay_stone(pixels, x, y, radius, "21" if radius > 3.5 else "11")
    for _ in range(50):
        pixels[int(dice.random() * TILE_SIDE), int(dice.random() * TILE_SIDE)] = "p"
    wrapped = {(x % TILE_SIDE, y % TILE_SIDE): letter for (x, y), letter in pixels.items()}
    return picture_of(wrapped, TILE_SIDE, TILE_SIDE, rest="0")


def fringe() -> Picture:
    """A ceiling of soil with hanging roots, which repeats from side to side."""
    dice = random.Random(5)
    pixels: Pixels = {}
    for count, longest, girth, ramp in ((16, 18, 2.0, "ppp"), (7, 23, 3.2, "css")):
        for index in range(count):
            place = (index + dice.random() * 0.8) * TILE_SIDE / count
            grow_root(pixels, dice, place, 5, int(longest * (0.5 + dice.random() / 2)), girth, ramp)
    pixels = {(x % TILE_SIDE, y): letter for (x, y), letter in pixels.items()}
    for x in range(TILE_SIDE):
        turn = x / TILE_SIDE * math.tau
        depth = round(7 + 1.3 * math.sin(3 * turn) + 1.4 * abs(math.sin(4 * turn + 1)))
        for y in range(depth):
            rim = y >= depth - 2 or (y == depth - 3 and (x + y) % 2 == 0)
            pixels[x, y] = "s" if rim or dice.random() < 0.04 else "p"
    for x, y, radius in ((14, 3, 2.4), (47, 5, 3.3), (53, 2, 1.6), (88, 3, 2.2), (113, 6, 2.6)):
        lay_stone(pixels, x, y, radius, "32")
    return picture_of(pixels, TILE_SIDE, FRINGE_HEIGHT)
