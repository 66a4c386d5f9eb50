"""The maze's sprites, and its tileset of brick walls and lawn.

game/view/maze/board.c picks tiles by their place in the set: first each course of bricks joined in
all sixteen ways, then each patch of lawn under each of the four shadows.
"""
from __future__ import annotations

import math

from PIL import Image

from pixels import Picture, Sprite, read_sprites, save_image, write_sheet

TILE = 12
FACE = 8  # the row at which a wall's top ends and its face begins
COLUMNS = 16
HALO = 36  # its radius
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


def wall(bricks: Picture, face: Picture, joins: int) -> Picture:
    """A piece of wall that runs on toward the sides named in `joins`."""
    def on_top(x: int, y: int) -> bool:
        if x < 0 or x >= TILE:
            return bool(joins & (WEST if x < 0 else EAST)) and 0 <= y < FACE
        if y < 0:
            return bool(joins & NORTH)
        return y < FACE or bool(joins & SOUTH)

    def letter_at(x: int, y: int) -> str:
        if not on_top(x, y):
            at_end = (x == 0 and not joins & WEST) or (x == TILE - 1 and not joins & EAST)
            return "k" if at_end else face.at(x, y - FACE)
        lit = not on_top(x, y - 1) or not on_top(x - 1, y)
        if not on_top(x + 1, y):
            return "r"
        return "P" if lit else bricks.at(x, y)
    return Picture.paint(TILE, TILE, letter_at)


def lawn(patch: Picture, north_wall: bool, west_wall: bool) -> Picture:
    """A patch of lawn, shaded by the walls beside it."""
    shade = patch.recolored("fmg", "0ff")

    def letter_at(x: int, y: int) -> str:
        depth = min(y if north_wall else TILE, x + 1 if west_wall else TILE)
        shaded = depth < 2 or (depth == 2 and (x + y) % 2 == 0)
        return (shade if shaded else patch).at(x, y)
    return Picture.paint(TILE, TILE, letter_at)


def tileset(parts: dict[str, Sprite], stark: bool = False) -> Image.Image:
    """A stark one is white and black, for high contrast."""
    def inked(tile: Picture, letter: str) -> Picture:
        return Picture.filled(TILE, TILE, letter) if stark else tile

    face = parts["face"].frames[0]
    tiles = [inked(wall(bricks, face, joins), "7")
             for bricks in parts["bricks"].frames for joins in range(16)]
    tiles += [inked(lawn(patch, north, west), "0") for patch in parts["lawn"].frames
              for west in (False, True) for north in (False, True)]
    image = Image.new("RGBA", (COLUMNS * TILE, len(tiles) // COLUMNS * TILE))
    for index, tile in enumerate(tiles):
        image.paste(tile.image(), (index % COLUMNS * TILE, index // COLUMNS * TILE))
    return image


def halo() -> Sprite:
    """White light that fades in rings, for the game to tint and add."""
    levels = "abcdefgh"
    palette = {letter: (255, 255, 255, 4 * i * i) for i, letter in enumerate(levels)}

    def letter_at(x: int, y: int) -> str:
        nearness = 1 - math.hypot(x + 0.5 - HALO, y + 0.5 - HALO) / HALO
        return levels[max(0, min(7, int(nearness * 8 + (x + y) % 2 * 0.4)))]
    return Sprite((Picture.paint(2 * HALO, 2 * HALO, letter_at),), (HALO, HALO), palette=palette)


def make() -> None:
    sprites = read_sprites("maze/sprites.art", "maze/things.art")
    write_sheet("sprites/maze", sprites | {"halo": halo()}, width=192)
    parts = read_sprites("maze/tiles.art")
    save_image(tileset(parts), "tiles/maze.png")
    save_image(tileset(parts, stark=True), "tiles/maze-contrast.png")
