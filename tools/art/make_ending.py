"""Makes sprites/ending: the warren cut through, and the meadow above it by night and at dawn.

The sizes and the ladders' places are those of game/view/finale.c.
"""
import math
import random

from logo import shade
from make_tiles import Theme, chance, relief, themes, toned
from pixels import CLEAR, PALETTE, Picture, Sprite, read_sprites, write_sheet

WIDTH, STOREY, SKY, REACH = 320, 46, 120, 100
FLOORS = {"burrows": "fire", "mossworks": "spores", "drowned-halls": "wisp",
          "crystal-hollow": "crystal", "ember-deep": "embers"}  # from the top, with their lamps
TONES = "<>[]{}|"  # a floor's own stone, from dark to light
BY_NIGHT = ("Gg" "mn" "Bb" "dos" "7654", "mm" "nn" "e1" "csp" "5433")

Sprites = dict[str, Sprite]


def standing(picture: Picture, thing: Picture, x: int, ground: int) -> Picture:
    return picture.with_layer(thing, x - thing.width // 2, ground - thing.height)


def rock(theme: Theme, x: int, y: int) -> str:
    edge = relief(theme.top, x, y)
    return TONES[3 + edge - (edge < 0)]


def tunnel(theme: Theme, ladder: int) -> Picture:
    def hollow(x: int, y: int) -> bool:
        from_end = REACH + 34 - abs(x - WIDTH / 2)
        roof = 9 + 1.5 * math.sin(x / 5) + 1.5 * math.sin(x / 13) + max(0, 24 - from_end) ** 2 / 18
        return abs(x - ladder + 0.5) < 9 or (from_end > 0 and y > roof)

    def letter_at(x: int, y: int) -> str:
        if not hollow(x, y):
            lip = y < 2 or hollow(x, y + 1) or hollow(x - 1, y) or hollow(x + 1, y)
            return TONES[6 if y == 0 else 4] if lip else rock(theme, x, y)
        if abs(x - ladder + 0.5) == 5.5:
            return "o" if x < ladder else "c"
        if abs(x - ladder + 0.5) < 5 and y % 5 == 1:
            return "d"
        shaded = not hollow(x, y - 3) or relief(theme.face, x, y) < 0
        return TONES[0 if shaded else 1 + (chance(theme.face(x, y)) < 0.25)]
    return Picture.paint(WIDTH, STOREY, letter_at)


def storeys(props: Sprites) -> Sprites:
    """Each has the ground of the one above at its top. The last is solid."""
    by_name = {theme.name: theme for theme in themes()}
    made = {}
    for depth, (name, lamp) in enumerate(FLOORS.items(), 1):
        theme, side = by_name[name], 1 if depth % 2 else -1
        picture = tunnel(theme, WIDTH // 2 + side * REACH)
        for x, ornament in zip((92, 134, 222), props[f"{name}-ornaments"].frames):
            picture = standing(picture, ornament, x, 32)
        for x in (112, 204):
            picture = standing(picture, props[f"lamp-{lamp}"].frames[0], x, 32)
        for x, thing in ((-118, "rock"), (118, "other-rock"), (-26, "other-rock"), (70, "rock")):
            picture = standing(picture, props[f"{name}-{thing}"].frames[0],
                               WIDTH // 2 + side * x, STOREY + 1)
        stone = toned(theme.stone_tones)
        palette = PALETTE | {tone: stone[str(index)] for index, tone in enumerate(TONES, 1)}
        made[f"storey-{depth}"] = Sprite((picture,), palette=palette)
    bedrock = Picture.paint(WIDTH, STOREY, lambda x, y: TONES[6] if y == 0 else rock(theme, x, y))
    return made | {f"storey-{len(FLOORS) + 1}": Sprite((bedrock,), palette=palette)}


def night_sky() -> Picture:
    def letter_at(x: int, y: int) -> str:
        if math.hypot(x - 262, y - 26) < 11 and math.hypot(x - 256, y - 23) > 9.5:
            return "Y" if math.hypot(x - 256, y - 23) < 11.5 else "7"
        if chance(x, y) < 0.004 and y < 80:
            return "7" if chance(y, x) < 0.3 else "4"
        return shade("01e2", y / 30 + max(0.0, 1.6 - math.hypot(x - 262, y - 26) / 18), x, y)
    return Picture.paint(WIDTH, SKY, letter_at)


def dawn_sky() -> Picture:
    clouds = ((46, 24, 30), (70, 29, 22), (232, 36, 34), (270, 18, 24), (128, 14, 16))

    def letter_at(x: int, y: int) -> str:
        for middle, base, half in clouds:
            height = (1 - ((x - middle) / half) ** 2) * (5 + 2 * abs(math.sin(x / 4)))
            if 0 <= base - y < height:
                return "R" if y == base else "Y" if base - y < 3 else "7"
        return shade("bBVRayY", 7.2 - math.hypot((x - WIDTH / 2) / 3.2, y - 92) / 14, x, y)
    return Picture.paint(WIDTH, SKY, letter_at)


def sun() -> Picture:
    def letter_at(x: int, y: int) -> str:
        out = math.hypot(x - 19.5, y - 19.5)
        return "7" if out < 16 else "Y" if out < 18 or (out < 20 and (x + y) % 2) else CLEAR
    return Picture.paint(40, 40, letter_at)


def oak() -> Picture:
    dice = random.Random(4)
    clumps = [(36 + dice.uniform(-23, 23), 26 + dice.uniform(-13, 13), dice.uniform(8, 12))
              for _ in range(22)]

    def letter_at(x: int, y: int) -> str:
        for left, top, radius in sorted(clumps, key=lambda clump: -clump[1]):
            if math.hypot(x - left, y - top) < radius - chance(x // 2, y // 2):
                return shade("nmgG", 3.4 - math.hypot(x - left - 3, y - top + 5) / 5, x, y)
        across = (x - 36 - 2 * math.sin(y / 9)) / (4 + max(0, y - 64) ** 2 / 24)
        if y > 30 and abs(across) < 1:
            furrow = chance(x, y // 4) < 0.15
            return "s" if across < -0.4 or furrow else "c" if across < 0.5 else "o"
        return CLEAR
    return Picture.paint(72, 76, letter_at).outlined("n")


def meadow(parts: Sprites) -> Picture:
    """Its last two rows lie on the first storey."""
    def letter_at(x: int, y: int) -> str:
        up = SKY - y
        mound = 40 - (x - 272) ** 2 / 90
        if up < 2 + 3 * chance(x):
            return "G" if up > 0 else "g"
        if up < mound:
            return shade("mgG", 2.2 - (mound - up) / 9, x, y) if chance(x, y) > 0.03 else "m"
        if up < 20 + 5 * math.sin(x / 31) + 2 * math.sin(x / 11):
            return "m" if chance(x // 2, y) > 0.04 else "g"
        if up < 36 + 7 * math.sin(x / 42 + 1) + 2 * math.sin(x / 9):
            return "b"
        return CLEAR
    picture = Picture.paint(WIDTH, SKY + 2, letter_at)
    things = ((oak(), 40, 2), (parts["_chimney"].frames[0], 290, -33),
              (parts["_door"].frames[0], 260, 1), (parts["_window"].frames[0], 288, -9),
              (parts["_fence"].frames[0], 86, 0), (parts["_fence"].frames[0], 104, 0))
    for thing, x, ground in things:
        picture = standing(picture, thing, x, SKY + ground)
    for index, x in enumerate((9, 66, 122, 137, 188, 203, 226, 241, 279, 306)):
        picture = standing(picture, parts["_flowers"].frames[index % 4], x, SKY)
    return picture


def make() -> None:
    parts = read_sprites("dungeon/props.art", "dungeon/lamps.art", "dungeon/home.art")
    land = meadow(parts)
    write_sheet("sprites/ending", storeys(parts) | {
        "sky-night": Sprite((night_sky(),)), "sky-dawn": Sprite((dawn_sky(),)),
        "meadow-night": Sprite((land.recolored(*BY_NIGHT),)), "meadow-dawn": Sprite((land,)),
        "sun": Sprite((sun(),), (20, 20))})
