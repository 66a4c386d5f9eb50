"""The tileset of the `walk` example: engine/examples/meadow/meadow.png."""
import math

from pixels import CLEAR, ROOT, Picture

SIDE = 16
COLUMNS = 8


def speck(x: int, y: int, salt: int) -> int:
    """A number from 0 to 99 that looks random."""
    return ((x + 3) * (y + 5) * 7919 + x * x * 131 + y * 613 + salt * 977) * 2654435761 % 1009 % 100


def grass(salt: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        blade = speck(x, y, salt) < 2 or speck(x, y + 1, salt) < 2
        return "m" if blade else "G" if speck(x, y, salt) > 98 else "g"
    return Picture.paint(SIDE, SIDE, letter_at)


def path() -> Picture:
    return Picture.paint(SIDE, SIDE, lambda x, y: "c" if speck(x // 2, y, 4) < 4 else "o")


def water(frame: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        return "B" if y % 8 == 3 and (x + y // 8 * 7 + frame * 2) % SIDE < 4 - frame % 2 else "b"
    return Picture.paint(SIDE, SIDE, letter_at)


def verge() -> Picture:
    """Grass hanging over the top of a path or a pond. Turned, it serves for every side."""
    def letter_at(x: int, y: int) -> str:
        depth = 1 + (x // 2 * 5 % 3 > 0)
        return "g" if y < depth else "m" if y == depth else "-" if y == depth + 1 else CLEAR
    return Picture.paint(SIDE, SIDE, letter_at)


def flowers() -> Picture:
    picture = Picture.filled(SIDE, SIDE)
    for petal, left, top in (("7", 2, 2), ("R", 10, 5), ("7", 5, 10)):
        flower = Picture((".P.", "PyP", ".P.", ".m.")).recolored("P", petal)
        picture = picture.with_layer(flower, left, top)
    return picture


def ball(width: int, height: int, shades: str, ruffle: float) -> Picture:
    """A round thing lit from the top left, with an outline."""
    def letter_at(x: int, y: int) -> str:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        if math.hypot(across, down) > 1 - ruffle * (1 + math.sin(9 * math.atan2(down, across))):
            return CLEAR
        dapple = ruffle * speck(x // 2, y // 2, 1) / 12
        dark = math.hypot(across + 0.35, down + 0.45) / 1.45 + dapple - ruffle * 3
        return shades[max(0, min(int(dark * len(shades)), len(shades) - 1))]
    return Picture.paint(width, height, letter_at).outlined()


def standing(thing: Picture) -> Picture:
    """In a tile, on its shadow."""
    shadow = Picture((".." + "-" * 12 + "..", "-" * 16, "-" * 16, ".." + "-" * 12 + ".."))
    tile = Picture.filled(SIDE, SIDE).with_layer(shadow, 0, 12)
    return tile.with_layer(thing, (SIDE - thing.width) // 2, 15 - thing.height)


def fence() -> Picture:
    rail = Picture(("0" * 16, "d" * 16, "c" * 16, "0" * 16, "-" * 16))
    post = Picture(("dddo",) + ("doos",) * 10).outlined()
    return Picture.filled(SIDE, SIDE).with_layer(rail, 0, 6).with_layer(post, 5, 2)


def make() -> None:
    trunk = Picture(("sssspp",) * 4 + ("scccsp",) * 9 + ("sccssp", "ssp.sp")).outlined()
    tiles = [grass(1), grass(2), path(), verge(), *(water(frame) for frame in range(4)),
             flowers(), standing(ball(12, 10, "6543", 0)), standing(ball(14, 12, "Ggmn", 0.04)),
             fence(), standing(trunk)]
    sheet = Picture.filled(COLUMNS * SIDE, 4 * SIDE)
    for place, tile in enumerate(tiles):
        sheet = sheet.with_layer(tile, place % COLUMNS * SIDE, place // COLUMNS * SIDE)
    sheet = sheet.with_layer(ball(40, 31, "Ggmmn", 0.04), 3, 2 * SIDE)  # a crown, 3 by 2 tiles
    sheet.image().save(ROOT / "engine/examples/meadow/meadow.png", optimize=True)
