"""Makes sprites/dungeon: the drawn sprites, put together from their parts, and the round ones."""
from __future__ import annotations

import math
import random
import string
from dataclasses import replace

from patches import discs
from pixels import CLEAR, PALETTE, Picture, Sprite, read_sprites, write_sheet

BOSS_OUTLINES = {"mole-king": "0", "brood-mother": "0", "bog-toad": "0", "gloom-moth": "0",
                 "lamp-eater": "v"}  # which is fought in the dark
DOOR_FRAMES = ("plain", "boss", "treasure", "shop", "secret")
DOOR_LEAVES = ("open", "shut", "locked")
LANTERN_AT = {"down": (12, 10), "up": (0, 9), "side": (12, 11)}
FEET_COLORS = {"wick": "67", "bramble": "od", "flick": "rR", "tallow": "34", "thistle": "co"}
SHOT_SHAPES = ("ball", "stone", "pellet", "firefly", "crescent", "heavy", "needle")
SHOT_COLORS = {"plain": "ayY7", "burning": "rRaY", "frozen": "Bii7", "poison": "gGGY",
               "ghost": "vVV7", "wave": "bBBi"}  # from the rim to the core

Sprites = dict[str, Sprite]


def standing(frames: list[Picture], ticks: int, ink: str = "0") -> Sprite:
    return Sprite(tuple(frames), (frames[0].width // 2, frames[0].height), ticks).outlined(ink)


def character(parts: Sprites, name: str) -> Sprites:
    """A walk in each direction, and the same standing still."""
    made = {}
    for way, (lantern_x, lantern_y) in LANTERN_AT.items():
        body = parts[f"_{name}-{way}"].frames[0]
        feet = parts["_feet-side" if way == "side" else "_feet-front"].frames

        def pose(step: int, sink: int) -> Picture:
            picture = Picture.filled(body.width, body.height + 2)
            picture = picture.with_layer(feet[step].recolored("67", FEET_COLORS[name]), 0,
                                         body.height)
            lantern = parts["_lantern"].frames[sink]
            picture = picture.with_layer(body, 0, sink)
            return picture.with_layer(lantern, lantern_x, lantern_y + sink)

        made[f"{name}-{way}"] = standing([pose(step, 1 - step % 2) for step in range(4)], 6)
        made[f"{name}-{way}-still"] = standing([pose(0, 0), pose(0, 1)], 30)
    made[name] = made[f"{name}-down-still"]
    return made


def boss(parts: Sprites, name: str) -> Sprites:
    body = parts[f"_{name}-body"].frames[0]
    waist = body.height * 2 // 3
    breathing_out = Picture((CLEAR * body.width, *body.rows[:waist], *body.rows[waist + 1:]))
    calm = [(breathing_out if index % 2 else body).with_layer(limbs).mirrored()
            for index, limbs in enumerate(parts[f"_{name}-limbs"].frames)]
    threat = [body.with_layer(limbs).mirrored() for limbs in parts[f"_{name}-threat"].frames]
    ink = BOSS_OUTLINES[name]
    return {name: standing(calm, 24 // len(calm), ink), f"{name}-windup": standing(threat, 4, ink)}


def four_ways(picture: Picture) -> dict[str, Sprite]:
    """Something in the top wall, turned for each wall. The origin is its tile's centre."""
    x, y = picture.width // 2, 8
    turned = picture.turned()
    return {"up": Sprite((picture,), (x, y)),
            "down": Sprite((picture.upside_down(),), (x, picture.height - y)),
            "right": Sprite((turned,), (picture.height - y, x)),
            "left": Sprite((turned.flipped(),), (y, x))}


def doors(parts: Sprites) -> Sprites:
    """Each has a frame for each leaf."""
    made = {f"crack-{way}": sprite for way, sprite in four_ways(parts["_crack"].frames[0]).items()}
    for kind in DOOR_FRAMES:
        frame = parts[f"_frame-{kind}"].frames[0]
        states = [four_ways(parts[f"_leaf-{leaf}"].frames[0].with_layer(frame).mirrored())
                  for leaf in DOOR_LEAVES]
        for way, first in states[0].items():
            made[f"door-{kind}-{way}"] = replace(
                first, frames=tuple(state[way].frames[0] for state in states))
    return made


def shots(parts: Sprites) -> Sprites:
    def colored(shape: Sprite, colors: str) -> Sprite:
        return shape.each(lambda frame: frame.recolored(SHOT_COLORS["plain"], colors))
    shapes = {shape: parts[f"_shot-{shape}"] for shape in SHOT_SHAPES}
    shapes["giant"] = oval(20, 20, "77YYyyaa.a")
    return {f"shot-{shape}-{name}": colored(sprite, colors)
            for shape, sprite in shapes.items() for name, colors in SHOT_COLORS.items()}


def oval(width: int, height: int, letters: str) -> Sprite:
    """Rings of `letters`, from the middle out."""
    def letter_at(x: int, y: int) -> str:
        out = math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1)
        return letters[int(out * len(letters))] if out < 1 else CLEAR
    return Sprite((Picture.paint(width, height, letter_at),), (width // 2, height // 2))


def halo(size: int) -> Sprite:
    """A white haze round a light, which thins out in rings. The view tints it."""
    rings = string.ascii_letters[:20]
    palette = {ring: (255, 255, 255, round(128 * (1 - (index / len(rings)) ** 2) ** 4))
               for index, ring in enumerate(rings)}
    return replace(oval(size, size, rings), palette=palette | {CLEAR: PALETTE[CLEAR]})


def wave(size: int, count: int) -> Sprite:
    """A ring that spreads to the whole size."""
    def frame(radius: float) -> Picture:
        def letter_at(x: int, y: int) -> str:
            inside = radius - math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2)
            return "7" if 0 <= inside < 1 else CLEAR
        return Picture.paint(size, size, letter_at)
    frames = tuple(frame(size / 2 * math.sqrt((index + 1) / count)) for index in range(count))
    return Sprite(frames, (size // 2, size // 2), 3)


def scorch(width: int, height: int) -> Sprite:
    def letter_at(x: int, y: int) -> str:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        angle = math.atan2(down, across)
        reach = 0.72 + 0.12 * math.sin(11 * angle) + 0.08 * math.sin(4 * angle)
        out = math.hypot(across, down) / reach
        return "=" if out < 0.5 else "-" if out < 0.8 or (out < 1.1 and (x + y) % 2) else CLEAR
    return Sprite((Picture.paint(width, height, letter_at),), (width // 2, height // 2))


def cloud(size: int, ramps: list[str], seed: int) -> Sprite:
    """Puffs that fly apart and shrink. Each frame has a ramp, from a puff's light to its shade."""
    rng = random.Random(seed)
    puffs = [(index * math.tau / 9 + rng.random() / 2, 0.6 + 0.4 * rng.random())
             for index in range(9)] + [(0, 0.0), (2, 0.3), (5, 0.35)]

    def frame(age: float, ramp: str) -> Picture:
        spread = size * (0.14 + 0.25 * math.sqrt(age))
        radius = size * 0.24 * (1 - age ** 1.5) + 0.6

        def letter_at(x: int, y: int) -> str:
            for angle, reach in reversed(puffs):
                own = radius * (1 - age * (1 - reach))
                dx = x + 0.5 - size / 2 - math.cos(angle) * reach * spread
                dy = y + 0.5 - size / 2 - math.sin(angle) * reach * spread
                if math.hypot(dx, dy) < own:
                    shade = math.hypot(dx + own / 4, dy + own / 3) / (1.3 * own)
                    return ramp[min(int(shade * len(ramp)), len(ramp) - 1)]
            return CLEAR
        return Picture.paint(size, size, letter_at)

    frames = tuple(frame(index / len(ramps), ramp) for index, ramp in enumerate(ramps))
    return Sprite(frames, (size // 2, size // 2), 3)


def clouds() -> Sprites:
    """Each has a calm twin, which is never bright, for those who have turned flashes off."""
    fire = ["777Y", "77Yy", "7YyaR", "YyaRr", "yaRrk", "Rrk32", "4332", "332"]
    embers = ["rkw", "rrkw", "rrkkw", "rkkw3", "kkw32", "kw332", "4332", "332"]
    dust, smoke = ["777", "7765", "765", "654", "54"], ["443", "443", "433", "432", "32"]
    made: Sprites = {}
    for ending, hot, cold in (("", fire, dust), ("-calm", embers, smoke)):
        made |= {f"explosion{ending}": cloud(48, hot, 1), f"poof{ending}": cloud(19, cold, 3),
                 f"blast{ending}": replace(cloud(24, hot, 2), ticks=2)}
    return made


def round_things() -> Sprites:
    return {"shadow-small": oval(6, 3, "=="), "shadow": oval(14, 6, "===-"),
            "shadow-large": oval(32, 10, "====-"), "scorch": scorch(36, 28),
            "halo": halo(44), "halo-large": halo(96), "wave": wave(64, 7)}


def make() -> None:
    files = ("characters", "creatures", "bosses", "items", "things", "doors", "lamps",
             "fixtures", "patches")
    sprites = read_sprites(*(f"dungeon/{name}.art" for name in files))
    for name in FEET_COLORS:
        sprites |= character(sprites, name)
    for name in BOSS_OUTLINES:
        sprites |= boss(sprites, name)
    sprites |= doors(sprites) | shots(sprites) | clouds() | round_things() | discs()
    write_sheet("sprites/dungeon", sprites, width=512)
