"""The menus' sheet, and the program's icon."""
import math

from PIL import Image

from earth import backdrop, fringe
from logo import logo, shade
from pixels import ASSETS, CLEAR, Picture, Sprite, read_sprites, save_image, write_sheet

ICON_SIDE, ICON_PIXELS = 32, 256


def icon(parts: dict[str, Sprite]) -> Image.Image:
    """Wick, in the lantern's glow."""
    def hollow(x: int, y: int) -> str:
        past_corner = math.hypot(max(0, abs(x - 15.5) - 10), max(0, abs(y - 15.5) - 10))
        if past_corner > 5.2:
            return CLEAR
        return shade("1uwk", 7.4 - math.hypot(x - 15.5, y - 20) / 2.8, x, y)

    face = parts["_icon-face"].frames[0].outlined()
    picture = Picture.paint(ICON_SIDE, ICON_SIDE, hollow).with_layer(face, -1, 2)
    picture = picture.outlined().cropped(1, 1, ICON_SIDE, ICON_SIDE)
    return picture.image().resize((ICON_PIXELS, ICON_PIXELS), Image.Resampling.NEAREST)


def make() -> None:
    sprites = read_sprites("ui/sprites.art")
    sprites["logo"] = logo(sprites)
    sprites["backdrop"] = Sprite((backdrop(),))
    sprites["roots"] = Sprite((fringe(),))
    write_sheet("sprites/ui", sprites)
    picture = icon(sprites)
    save_image(picture, "icon.png")
    picture.save(ASSETS.parent / "install/warren.ico", sizes=[(n, n) for n in (16, 32, 48, 256)])
