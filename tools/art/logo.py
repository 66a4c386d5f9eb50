"""The word mark: carved letters under moss, whose A is a burrow with ears and a lantern."""
import math
import random

from PIL import Image, ImageDraw

from earth import Pixels, grow_root, picture_of
from pixels import Picture, Sprite

Point = tuple[int, int]

WIDTH, HEIGHT = 300, 90
TOP, LETTER_HEIGHT, THICKNESS = 23, 44, 4

# Outlines, of which any after the first is a hole. A point marked ~ bends the line around it.
LETTERS = {
    "W": ["0,0 17,0 ~14,3 16,9 20,27 27,5 35,5 42,27 46,9 ~48,3 45,0 62,0 ~59,3 57,10 48,44 37,44 "
          "31,26 25,44 14,44 5,10 ~3,3 0,0"],
    "A": ["0,44 ~3,41 3,35 3,21 ~3,0 24,0 ~45,0 45,21 45,35 ~45,41 48,44 32,44 ~35,41 35,36 13,36 "
          "~13,41 16,44",
          "13,29 13,20 ~13,8 24,8 ~35,8 35,20 35,29"],
    "R": ["0,0 24,0 ~40,0 40,14 ~40,22 32,25 ~36,28 38,35 ~40,41 45,44 31,44 ~28,41 26,35 ~24,28 "
          "18,28 14,28 14,35 ~14,41 17,44 0,44 ~3,41 3,35 3,9 ~3,3 0,0",
          "14,8 22,8 ~29,8 29,14 ~29,20 22,20 14,20"],
    "E": ["0,0 35,0 35,13 ~31,9 25,9 14,9 14,17 23,17 ~27,17 29,15 29,28 ~27,26 23,26 14,26 14,35 "
          "26,35 ~32,35 36,30 36,44 0,44 ~3,41 3,35 3,9 ~3,3 0,0"],
    "N": ["0,0 15,0 33,24 33,9 ~33,3 30,0 46,0 ~43,3 43,9 43,44 33,44 13,18 13,35 ~13,41 16,44 "
          "0,44 ~3,41 3,35 3,9 ~3,3 0,0"],
}
WORD = (("W", 4), ("A", 61), ("R", 112), ("R", 160), ("E", 208), ("N", 248))
LAMP = (85, TOP + 19)

WOOD = "scoayY7"  # from dark to light
FLICKER = (0.0, 0.22, -0.12, 0.14)
CRACKS = ((14, 17, 6), (52, 25, 7), (119, 27, 6), (145, 9, 5), (168, 12, 7), (193, 32, 6),
          (216, 20, 7), (254, 28, 6), (272, 21, 5), (286, 11, 7), (100, 27, 5))  # x, y, length
MOSS = ((4, 21), (50, 62), (112, 141), (172, 190), (208, 236), (248, 261), (280, 294))
ROOTS = ((22, 17), (26, 9), (46, 12), (68, 18), (102, 13), (120, 16), (150, 10), (168, 18),
         (198, 14), (216, 9), (226, 18), (238, 12), (256, 15), (286, 18))  # x, length
PLANTS = (("_toadstool", 122), ("_button-cap", 132), ("_sprout", 11), ("_sprout", 181),
          ("_glow-cap", 228), ("_toadstool", 286), ("_button-cap", 254))


def trace(outline: str) -> list[tuple[float, float]]:
    words = outline.split()
    knots = [complex(*map(int, word.lstrip("~").split(","))) for word in words]
    points = []
    for index, (word, knot) in enumerate(zip(words, knots)):
        if word.startswith("~"):
            before, after = knots[index - 1], knots[index + 1]
            points += [before * (1 - t) ** 2 + 2 * knot * t * (1 - t) + after * t ** 2
                       for t in (step / 12 for step in range(1, 12))]
        else:
            points.append(knot)
    return [(point.real, point.imag) for point in points]


def letter_pixels() -> set[Point]:
    """Drawn large and then reduced, so that curves step evenly."""
    zoom = 8
    image = Image.new("L", (WIDTH * zoom, HEIGHT * zoom))
    for letter, left in WORD:
        for index, outline in enumerate(LETTERS[letter]):
            corners = [((left + x) * zoom, (TOP + y) * zoom) for x, y in trace(outline)]
            ImageDraw.Draw(image).polygon(corners, fill=0 if index else 255)
    cover = image.reduce(zoom).tobytes()
    return {(i % WIDTH, i // WIDTH) for i, amount in enumerate(cover) if amount >= 128}


def shade(ramp: str, level: float, x: int, y: int) -> str:
    """A colour of a ramp, with a narrow chequered band between one and the next."""
    return ramp[max(0, min(len(ramp) - 1, round(level + (0.09 if (x + y) % 2 else -0.09))))]


def lamp_distance(x: int, y: int) -> float:
    return math.hypot(x + 0.5 - LAMP[0], y + 0.5 - LAMP[1])


def carve(shape: set[Point], flicker: float) -> Pixels:
    pixels: Pixels = {}
    for depth in range(THICKNESS, 0, -1):
        for x, y in shape:
            pixels[x, y + depth] = "k" if depth <= 2 else "w"
    for x, y in shape:
        glow = max(0.0, 1 - lamp_distance(x, y) / 60) * (0.8 + flicker)
        level = 4.9 - 2.1 * (y - TOP) / LETTER_HEIGHT + glow
        if (x, y - 1) not in shape or (x - 1, y) not in shape:
            pixels[x, y] = WOOD[min(6, round(level) + 1)]
        elif (x, y + 1) not in shape or (x + 1, y) not in shape:
            pixels[x, y] = "o" if level > 3.5 else "c"
        elif (x, y + 2) not in shape or (x + 2, y) not in shape:
            pixels[x, y] = "a" if level > 3.5 else "o"
        else:
            pixels[x, y] = shade(WOOD, min(level, 5.2), x, y)
    for left, top, length in CRACKS:
        for step in range(length):
            x, y = left + step // 3, TOP + top + step
            if (x, y) in shape and (x + 1, y) in shape:
                pixels[x, y], pixels[x + 1, y] = "o", "Y"
    return pixels


def burrow(flicker: float) -> Pixels:
    """The lit hollow of the A."""
    return {(x, y): shade("0wkr", 4.3 + 2 * flicker - lamp_distance(x, y) / 3.6, x, y)
            for x in range(LAMP[0] - 12, LAMP[0] + 12) for y in range(TOP + 7, TOP + 30)}


def moss(shape: set[Point]) -> Pixels:
    pixels: Pixels = {}
    for left, right in MOSS:
        for x in range(left, right):
            top = min(y for y in range(HEIGHT) if (x, y) in shape)
            taper = min(x - left + 1, right - x)
            depth = min(taper + 1, round(3.4 + 1.6 * math.sin(x * 0.9) + 1.3 * math.sin(x * 0.37)))
            rise = 1 + (taper > 2 and math.sin(x * 1.3) > 0.2)
            for y in range(top - rise, top + depth):
                pixels[x, y] = "G" if y <= top - (x % 3 == 0) else "g"
            pixels[x, top + depth] = "m"
            if (x, top + depth + 1) in shape:
                pixels[x, top + depth + 1] = "a"
    return pixels


def roots() -> Picture:
    dice = random.Random(3)
    pixels: Pixels = {}
    for x, length in ROOTS:
        grow_root(pixels, dice, x, TOP + LETTER_HEIGHT + THICKNESS, length, 2 + length / 8, "ocs")
    return picture_of(pixels, WIDTH, HEIGHT)


def logo(parts: dict[str, Sprite]) -> Sprite:
    shape = letter_pixels()
    behind = roots().with_layer(parts["_ear-up"].frames[0], LAMP[0] - 15, 1)
    behind = behind.with_layer(parts["_ear-bent"].frames[0], LAMP[0] + 2, 4)
    frames = []
    for flicker, lantern in zip(FLICKER, parts["lantern"].frames):
        letters = picture_of(carve(shape, flicker) | moss(shape), WIDTH, HEIGHT).outlined()
        frame = behind.with_layer(picture_of(burrow(flicker), WIDTH, HEIGHT))
        frame = frame.with_layer(letters, -1, -1).with_layer(lantern, LAMP[0] - 6, LAMP[1] - 8)
        for name, x in PLANTS:
            plant = parts[name].frames[0]
            rooted = plant.cropped(0, 0, plant.width, plant.height - 1)
            frame = frame.with_layer(rooted, x - plant.width // 2, TOP - plant.height)
        frames.append(frame)
    return Sprite(tuple(frames), (WIDTH // 2, HEIGHT // 2), parts["lantern"].ticks)
