"""The assets of the `rooms` example: its tiles, its sprites and its room templates."""
from typing import Callable

from example_files import SIDE, Map, child, new_tileset, save_aseprite, save_xml
from make_meadow import speck, standing, water
from pixels import CLEAR, ROOT, Picture, Sprite, read_sprites

FOLDER = ROOT / "game/gen/examples/assets"
SPRITES = read_sprites("examples/rooms.art")
CELL_WIDTH, CELL_HEIGHT = 15, 9

# A room's class, its size in cells, and the tile that lies so far across and down from its middle.
ROOMS: dict[str, tuple[str, int, int, Callable[[float, float], str]]] = {
    "start": ("start", 1, 1, lambda x, y: "=" if x + y < 3 else "."),
    "stairs": ("boss", 1, 1,
               lambda x, y: "I" if (x, y) == (3, 2) else "=" if x < 3 and y < 2 else "."),
    "well": ("well", 2, 1, lambda x, y: "~" if 2 < x < 5 and y < 3 else "=" if x < 2 else "."),
    "pillars": ("normal", 1, 1, lambda x, y: "I" if x in (2, 5) and y == 2 else "."),
    "pools": ("normal", 1, 1, lambda x, y: "~" if 2 <= x <= 4 and 1 <= y <= 2 else "."),
    "cross": ("normal", 1, 1, lambda x, y: "#" if x > 2 and y > 1 else "."),
    "bridge": ("normal", 1, 1, lambda x, y: "~" if y > 1 else "=" if y == 0 else "."),
    "chasm": ("normal", 1, 1, lambda x, y: "~" if x > 1 else "=" if x == 0 else "."),
    "gallery": ("normal", 2, 1,
                lambda x, y: "=" if y == 0 else "I" if int(x) % 4 == 1 and y == 2 else "."),
    "cistern": ("normal", 1, 2, lambda x, y: "~" if 2 <= x <= 4 and 1 < y < 6 else "."),
    "hall": ("normal", 2, 2,
             lambda x, y: "~" if 3 < x < 10 and 2 < y < 5 else
             "I" if (x, y) == (12.5, 6.5) else "=" if x < 2 and y < 2 else "."),
}


def flagstones() -> Picture:
    return Picture.paint(SIDE, SIDE, lambda x, y: "p" if x == 0 or y == 0 or speck(x, y, 2) < 2
                         else "s")


def carpet() -> Picture:
    return Picture.paint(SIDE, SIDE, lambda x, y: "r" if (x + y) % 8 == 0 and x % 4 == 2 else "k")


def make() -> None:
    wall = SPRITES["_wall"].frames[0]
    bars = Picture.paint(SIDE, SIDE, lambda x, y: "0650"[x % 4] if x % 4 < 3 else
                         "4" if y in (3, 12) else CLEAR)
    doors = {"open": flagstones(), "bars": flagstones().with_layer(bars)}
    save_aseprite(SPRITES | {name: Sprite((door,), (8, 8)) for name, door in doors.items()},
                  FOLDER / "sprites.json")

    tiles = {"#": wall, "~": water(0), "I": flagstones().with_layer(
        standing(SPRITES["_pillar"].frames[0].cropped(0, 1, 12, 15))), ".": flagstones(),
        "=": carpet()}
    tileset = new_tileset(list(tiles.values()), FOLDER / "tiles.png")
    for number in range(3):
        child(tileset, "tile", id=number, type="solid")
    save_xml(tileset, FOLDER / "tiles.tsx")

    for name, (kind, across, down, tile_at) in ROOMS.items():
        right, bottom = across * CELL_WIDTH - 1, down * CELL_HEIGHT - 1
        room = Map(right + 1, bottom + 1, **{"class": kind})
        child(room.root, "tileset", firstgid=1, source="tiles.tsx")
        letters = [["#" if x in (0, right) or y in (0, bottom) else
                    tile_at(abs(x - right / 2), abs(y - bottom / 2)) for x in range(right + 1)]
                   for y in range(bottom + 1)]
        room.tiles("room", [[list(tiles).index(letter) + 1 for letter in row] for row in letters])
        room.save(FOLDER / f"{name}.tmx")
