"""The maps, tiles and sprites of the `adventure` example, from the files in examples/.

A map's text has a letter for each corner of a tile: a terrain, or something that stands there.
"""
import math
from typing import Callable
from xml.etree.ElementTree import Element

from example_files import (SIDE, Map, Points, add_image, add_polygon, child, new_tileset,
                           save_aseprite, save_xml)
from make_meadow import ball, fence, flowers, grass, path, speck, standing, water
from pixels import CLEAR, ROOT, SOURCES, Picture, Sprite, read_sprites

FOLDER = ROOT / "engine/examples/adventure/assets"
TERRAINS = ",~#"  # path, water and rock: 16 tiles each, by which corners have it
GROUND = 16 * len(TERRAINS)  # then two tiles of grass, two of the cave's floor, flowers and ripples
FIRST_PROP = 65
CREATURES = {"s": "slime", "v": "bat", "E": "elder", "e": "ember"}

# A door is named after the map that it leads to; any other mark is a place to arrive.
MARKS = {
    "village": {"1": "wood", "2": "from wood", "3": "from home"},
    "wood": {"1": "village", "2": "from village", "3": "cave", "4": "from cave"},
    "cave": {"1": "wood", "2": "from wood"},
}

Depth = Callable[[int, int], float]


def depth_within(corners: int) -> Depth:
    """About how many pixels a point lies inside a terrain. The bits go clockwise from top left."""
    def depth(x: int, y: int) -> float:
        across, down = ((1 - math.cos(math.pi * min(max(v + 0.5, 0), SIDE) / SIDE)) / 2
                        for v in (x, y))
        shares = ((1 - across) * (1 - down), across * (1 - down), across * down,
                  (1 - across) * down)
        wobble = 0.5 * math.sin(x * math.pi / 4) + 0.5 * math.sin(y * math.pi / 4 + 1)
        return 10 * (sum(s for bit, s in enumerate(shares) if corners >> bit & 1) - 0.5) + wobble
    return depth


def terrain_tile(terrain: str, corners: int) -> Picture:
    depth, dirt, pond = depth_within(corners), path(), water(0)

    def letter_at(x: int, y: int) -> str:
        inside = depth(x, y)
        if inside < 0:
            return "=" if terrain == "#" and depth(x, y - 3) > 0 else CLEAR
        if terrain == ",":
            return "m" if inside < 0.8 else "c" if depth(x, y - 2) < 0 else dirt.at(x, y)
        if terrain == "~":
            bank = depth(x, y - 3) < 0
            return "s" if inside < 0.8 or bank else "B" if inside < 2 else pond.at(x, y)
        if depth(x, y + 6) < 0:
            return "0" if depth(x, y + 1) < 0 else "1" if (x + y // 3) % 5 == 0 else "2"
        rim = inside < 1 or depth(x, y + 7) < 0
        return "5" if rim else "3" if speck(x // 2, y, 2) < 9 else "4"
    return Picture.paint(SIDE, SIDE, letter_at)


def terrain_outline(corners: int) -> Points:
    ring = [(0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE), (0, 0)]
    points = []
    for bit, ((x, y), (next_x, next_y)) in enumerate(zip(ring, ring[1:])):
        if corners >> bit & 1:
            points.append((x, y))
        if corners >> bit & 1 != corners >> (bit + 1) % 4 & 1:
            points.append(((x + next_x) // 2, (y + next_y) // 2))
    return points


def make_terrain() -> None:
    tiles = [terrain_tile(terrain, corners) for terrain in TERRAINS for corners in range(16)]
    tiles += [grass(1), grass(2), *(grass(salt).recolored("gmG", "cso") for salt in (3, 4))]
    tiles += [flowers(), *(water(frame) for frame in range(1, 4))]
    tileset = new_tileset(tiles, FOLDER / "terrain.png")
    for number in range(16, GROUND):
        if number % 16:
            tile = child(tileset, "tile", id=number, type="rock" if number == GROUND - 1 else "")
            add_polygon(tile, terrain_outline(number % 16))
        if number == 31:
            animation = child(tile, "animation")
            for frame in (number, GROUND + 5, GROUND + 6, GROUND + 7):
                child(animation, "frame", tileid=frame, duration=300)
    save_xml(tileset, FOLDER / "terrain.tsx")


def shadow(width: int, height: int) -> Picture:
    return Picture.paint(width, height, lambda x, y: "-" if math.hypot(
        (2 * x + 1) / width - 1, (2 * y + 1) / height - 1) < 1 else CLEAR)


def tree() -> Picture:
    trunk = Picture(("sssspp",) * 5 + ("scccsp",) * 7 + ("sccssp", "ssp.sp")).outlined()
    picture = Picture.filled(40, 48).with_layer(shadow(28, 8), 6, 40).with_layer(trunk, 16, 30)
    for width, height, left, top in ((22, 19, 0, 13), (22, 19, 16, 14), (28, 24, 5, 1)):
        picture = picture.with_layer(ball(width, height, "Ggmmn", 0.04), left, top)
    return picture


def house() -> Picture:
    def wall_at(x: int, y: int) -> str:
        beam = x % 17 < 2 or y > 19
        return "s" if beam or y < 2 else "o" if y < 4 or speck(x, y, 3) < 4 else "d"

    def roof_at(x: int, y: int) -> str:
        if min(x, 60 - x) < (24 - y) // 4:
            return CLEAR
        seam = y % 5 == 4 or (x + y // 5 * 3) % 6 == 0
        return "w" if y > 24 else "R" if y < 2 else "k" if seam else "r"
    door = Picture(("..ssssss..", ".sccpccps.") + ("sccpccpccs",) * 5 + ("sccpccpcys",)
                   + ("sccpccpccs",) * 7)
    window = Picture(("s" * 9,) + ("siBBsiBBs", "sBBbsBBbs", "s" * 9) * 2 + ("rgGrgyGgr",))
    picture = Picture.filled(64, 52).with_layer(shadow(64, 10), 0, 42)
    for part, left, top in ((Picture.paint(53, 22, wall_at).outlined(), 4, 25), (door, 27, 33),
                            (window, 10, 33), (window, 44, 33),
                            (Picture.paint(61, 26, roof_at).outlined(), 0, 0)):
        picture = picture.with_layer(part, left, top)
    return picture


def hearth() -> Picture:
    picture = Picture.filled(28, 20).with_layer(shadow(20, 12).recolored("-", "p"), 4, 4)
    picture = picture.with_layer(Picture(("cc....ss", ".sccss..", ".ssccs..", "ss...scc")), 10, 8)
    for left, top in ((10, 0), (4, 2), (16, 2), (0, 7), (20, 7), (4, 12), (16, 12), (10, 13)):
        picture = picture.with_layer(ball(6, 5, "6543", 0), left, top)
    return picture


def crystal() -> Picture:
    shard = Picture(("..7..", ".7iB.") + ("7iiBb",) * 2 + ("iiBBb",) * 6).outlined()
    small = Picture((".i.", "7Bb", "iBb", "iBb", "BBb")).outlined()
    return standing(Picture.filled(14, 13).with_layer(shard, 3, 0).with_layer(small, 0, 6)
                    .with_layer(small, 9, 5))


def cave_mouth() -> Picture:
    dark = ball(26, 44, "0", 0).cropped(0, 0, 28, 22)
    return ball(46, 60, "55443", 0.02).cropped(0, 0, 48, 30).with_layer(dark, 10, 8)


# Each letter's picture, and the width and depth of what blocks at its foot.
PROPS: dict[str, tuple[str, Callable[[], Picture], int, int]] = {
    "T": ("tree", tree, 10, 6),
    "H": ("house", house, 56, 26),
    "h": ("hearth", hearth, 24, 15),
    "b": ("bush", lambda: standing(ball(14, 12, "Ggmn", 0.04)), 12, 6),
    "o": ("boulder", lambda: standing(ball(12, 10, "6543", 0)), 12, 6),
    "F": ("fence", fence, 16, 4),
    "c": ("crystal", crystal, 12, 5),
    "M": ("cave-mouth", cave_mouth, 48, 26),
}


def make_props() -> None:
    tileset = Element("tileset", version="1.8", name="props", tilewidth="64", tileheight="52",
                      tilecount=str(len(PROPS)), columns="0", objectalignment="bottom")
    for number, (name, draw, width, depth) in enumerate(PROPS.values()):
        tile, picture = child(tileset, "tile", id=number), draw()
        add_image(tile, picture, FOLDER / f"{name}.png")
        child(child(tile, "objectgroup", draworder="index"), "object", id=1, width=width,
              height=depth, x=(picture.width - width) // 2, y=picture.height - depth - 2)
    save_xml(tileset, FOLDER / "props.tsx")


def add_terrain(level: Map, rows: list[str], dark: bool) -> None:
    def has(terrain: str, x: int, y: int) -> bool:
        amid_path = not dark and rows[y][max(x - 1, 0):x + 2].count(",") > 0
        return rows[y][x] == terrain or (terrain == "," and rows[y][x] in "1234hE" and amid_path)

    def corners(terrain: str, x: int, y: int) -> int:
        around = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        return sum(has(terrain, *corner) << bit for bit, corner in enumerate(around))

    def cover(x: int, y: int) -> int:
        found = [16 * place + corners(terrain, x, y) + 1 for place, terrain in enumerate(TERRAINS)
                 if corners(terrain, x, y)]
        return found[-1] if found else GROUND + 5 if rows[y][x] == "*" else 0
    cells = [[(x, y) for x in range(level.width)] for y in range(level.height)]
    level.tiles("ground", [[GROUND + 1 + 2 * dark + speck(x, y, 7) % 2 for x, y in row]
                           for row in cells])
    level.tiles("terrain", [[cover(x, y) for x, y in row] for row in cells])


def add_objects(level: Map, rows: list[str], marks: dict[str, str]) -> None:
    props, things = level.layer("objectgroup", "props"), level.layer("objectgroup", "things")
    for letter, x, y in ((letter, x * SIDE, y * SIDE) for y, row in enumerate(rows)
                         for x, letter in enumerate(row)):
        if letter in PROPS:
            picture = PROPS[letter][1]()
            level.put(props, x, y + 8, gid=FIRST_PROP + list(PROPS).index(letter),
                      width=picture.width, height=picture.height)
        if letter == "h":
            level.point(things, x, y - 3, type="hearth")
        if letter in CREATURES:
            level.point(things, x, y, type=CREATURES[letter])
        if marks.get(letter, "").startswith("from"):
            level.point(things, x, y, name=marks[letter])
        elif letter in marks:
            reach = SIDE if 0 < x < level.width * SIDE else 3 * SIDE
            level.put(things, x - SIDE, y - reach, width=2 * SIDE, height=2 * reach - 4,
                      name=marks[letter], type="door")
    right, bottom = level.width * SIDE, level.height * SIDE
    child(level.put(level.layer("objectgroup", "solid"), 0, 0, name="edge"), "polyline",
          points=f"0,0 {right},0 {right},{bottom} 0,{bottom} 0,0")


def make_map(name: str) -> None:
    rows = (SOURCES / f"examples/{name}.txt").read_text("utf-8").split()
    level, dark = Map(len(rows[0]) - 1, len(rows) - 1), name == "cave"
    properties = child(level.root, "properties")
    child(properties, "property", name="dark", type="bool", value=str(dark).lower())
    child(properties, "property", name="music", type="file",
          value="cave.ogg" if dark else "village.ogg")
    child(level.root, "tileset", firstgid=1, source="terrain.tsx")
    child(level.root, "tileset", firstgid=FIRST_PROP, source="props.tsx")
    add_terrain(level, rows, dark)
    add_objects(level, rows, MARKS[name])
    level.save(FOLDER / f"{name}.tmx")


def walking(body: Picture, feet: Sprite) -> Sprite:
    frames = (Picture.filled(12, 16).with_layer(foot, 0, 14 - step % 2)
              .with_layer(body, 0, 1 - step % 2)
              for step, foot in enumerate(feet.frames))
    return Sprite(tuple(frames), (6, 13), 7).outlined()


def on_shadow(sprite: Sprite) -> Sprite:
    x, y = sprite.origin
    under = Picture.filled(sprite.frames[0].width, y + 5).with_layer(shadow(12, 5), x - 6, y)
    return sprite.each(under.with_layer)


def slash(frame: int) -> Picture:
    """An arc that sweeps round the hero, who stands to its left."""
    def letter_at(x: int, y: int) -> str:
        reach, angle = math.hypot(x + 0.5, y - 15.5), math.atan2(y - 15.5, x + 0.5)
        behind = -0.3 + 0.55 * frame - angle
        width = 8 - 4.5 * behind
        if behind < 0 or abs(angle) > 1.2 or not 19 - width < reach < 19:
            return CLEAR
        return "7" if reach > 19 - width / 2 else "i"
    return Picture.paint(20, 32, letter_at)


def make_sprites() -> None:
    sprites = read_sprites("examples/adventure.art")
    for way, feet in (("down", "_feet"), ("up", "_feet"), ("right", "_side-feet")):
        sprites[f"walk-{way}"] = walking(sprites[f"_hero-{way}"].frames[0], sprites[feet])
    sprites["walk-left"] = sprites["walk-right"].each(Picture.flipped)
    sprites["hero"] = Sprite(sprites["walk-down"].frames[:1], sprites["walk-down"].origin)
    for name in [name for name in sprites if name != "heart" and not name.startswith("_")]:
        sprites[name] = on_shadow(sprites[name])
    sprites["sword"] = Sprite(tuple(map(slash, range(4))), (10, 16), 3)
    save_aseprite(sprites, FOLDER / "sprites.json")


def make() -> None:
    make_terrain()
    make_props()
    make_sprites()
    for name in MARKS:
        make_map(name)
