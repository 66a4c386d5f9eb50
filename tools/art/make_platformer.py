"""The level, tiles and sprites of the `platformer` example, from the files in examples/. The
starter project has some of the same sprites.

The ground is painted whole from the level's text, and then cut into the tiles that differ.
"""
import math

from example_files import (SIDE, Map, Points, add_image, add_polygon, child, new_tileset,
                           save_aseprite, save_xml)
from make_meadow import ball, speck
from pixels import CLEAR, ROOT, SOURCES, Picture, read_sprites

FOLDER = ROOT / "engine/examples/platformer/assets"
ROWS = (SOURCES / "examples/level.txt").read_text("utf-8").split()
SPRITES = read_sprites("examples/platformer.art")
WIDTH, HEIGHT = len(ROWS[0]), len(ROWS)

CLASSES = {"#": "solid", "=": "one-way"}
SHAPES: dict[str, Points] = {
    "/": ((0, SIDE), (SIDE, 0), (SIDE, SIDE)),
    "\\": ((0, 0), (SIDE, SIDE), (0, SIDE)),
    "=": ((0, 0), (SIDE, 0), (SIDE, 4), (0, 4)),
}


def letter_of(x: int, y: int) -> str:
    return ROWS[min(max(y, 0), HEIGHT - 1)][min(max(x, 0), WIDTH - 1)]


def is_ground(x: int, y: int) -> bool:
    letter, across, down = letter_of(x // SIDE, y // SIDE), x % SIDE, y % SIDE
    return (letter == "#" or (letter == "/" and across + down >= SIDE - 1)
            or (letter == "\\" and down >= across))


def ground_at(x: int, y: int) -> str:
    if not is_ground(x, y):
        return CLEAR
    depth = next((up for up in range(8) if not is_ground(x, y - up - 1)), 9)
    turf = 3 + (x % SIDE // 2 * 5 % 3 > 0) + (x % 8 == 3)
    if depth == 0 or not is_ground(x - 1, y) or not is_ground(x + 1, y):
        return "n" if depth <= turf else "p"
    if depth <= turf + 1:
        return "G" if depth < 3 else "g" if depth <= turf else "s"
    pebble = speck(x % 32 // 3, y % SIDE // 2, 5)
    return "s" if pebble < 8 or not is_ground(x + 2, y) else "o" if pebble > 95 else "c"


def tile_at(x: int, y: int) -> Picture:
    letter, below = letter_of(x, y), letter_of(x, y + 1)
    tile = Picture.paint(SIDE, SIDE, lambda u, v: ground_at(x * SIDE + u, y * SIDE + v))
    name = {"=": "_plank", "^": "_spikes", "C": "_sign"}.get(letter)
    if letter == "." and below == "#" and speck(x, y, 1) < 40:
        name = "_tuft"
    if below == "F":
        name = "_flag"
    if letter == "F":
        return Picture(SPRITES["_pole"].frames[0].rows * SIDE)
    part = SPRITES[name].frames[0] if name else tile
    return tile.with_layer(part, 0, 0 if letter == "=" else SIDE - part.height)


def hills(width: int, height: int, colors: str, peaks: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        turn = 2 * math.pi * x / width
        top = 30 + 16 * math.sin(peaks * turn) + 9 * math.sin((peaks + 3) * turn + 1)
        return CLEAR if y < top else colors[y > top + 2 and (y > top + 8 or (x + y) % 2)]
    return Picture.paint(width, height, letter_at)


def clouds() -> Picture:
    sky = Picture.filled(384, 96)
    for left, top in ((20, 30), (160, 62), (270, 14)):
        for width, across, down in ((22, 0, 8), (20, 30, 10), (28, 11, 0)):
            puff = ball(width, width * 2 // 3, "7776", 0).recolored("0", CLEAR)
            sky = sky.with_layer(puff, left + across, top + down)
    return sky


def add_objects(level: Map) -> None:
    things = level.layer("objectgroup", "things")
    for letter, x, y in ((letter, x * SIDE, y * SIDE) for y, row in enumerate(ROWS)
                         for x, letter in enumerate(row)):
        if letter == "*":
            level.point(things, x + SIDE // 2, y + SIDE // 2, type="gem")
        if letter == "S":
            level.point(things, x + SIDE // 2, y + SIDE // 2, name="start")
        if letter == "^":
            level.put(things, x, y + 6, width=SIDE, height=10, type="hazard")
        if letter in "CF":
            level.put(things, x, y - 4 * SIDE, width=SIDE, height=5 * SIDE,
                      type="flag" if letter == "F" else "checkpoint")
    right, bottom = WIDTH * SIDE, HEIGHT * SIDE
    level.put(things, 0, bottom + SIDE, width=right, height=4 * SIDE, type="hazard")
    child(level.put(level.layer("objectgroup", "solid"), 0, 0, name="edge"), "polyline",
          points=f"0,{bottom} 0,-64 {right},-64 {right},{bottom}")


def make() -> None:
    save_aseprite(SPRITES, FOLDER / "sprites.json")
    save_aseprite({name: SPRITES[name] for name in ("stand", "run", "gem")},
                  ROOT / "install/starter/assets/sprites.json")
    numbers = {(".", Picture.filled(SIDE, SIDE)): 0}
    cells = [[numbers.setdefault((letter if letter in CLASSES | SHAPES else ".", tile_at(x, y)),
                                 len(numbers)) for x, letter in enumerate(row)]
             for y, row in enumerate(ROWS)]
    tiles = list(numbers)[1:]
    tileset = new_tileset([picture for _, picture in tiles], FOLDER / "tiles.png")
    for number, (letter, _) in enumerate(tiles):
        if letter != ".":
            tile = child(tileset, "tile", id=number, type=CLASSES.get(letter, ""))
        if letter in SHAPES:
            add_polygon(tile, SHAPES[letter])
    save_xml(tileset, FOLDER / "tiles.tsx")

    level = Map(WIDTH, HEIGHT, backgroundcolor="#a3e3f0")
    child(level.root, "tileset", firstgid=1, source="tiles.tsx")
    for name, picture, top, parallax in (("clouds", clouds(), -50, 0.15),
                                         ("mountains", hills(384, 170, "7B", 2), 50, 0.3),
                                         ("hills", hills(256, 150, "gm", 1), 130, 0.55)):
        layer = level.layer("imagelayer", name, offsety=top, parallaxx=parallax,
                            parallaxy=parallax, repeatx=1)
        add_image(layer, picture, FOLDER / f"{name}.png")
    level.tiles("ground", cells)
    add_objects(level)
    level.save(FOLDER / "level.tmx")
