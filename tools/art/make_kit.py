"""The picture of the room kit, laid out as assets/rooms/room-kit.tsx says."""
from xml.etree import ElementTree

from pixels import ASSETS, Picture, read_sprites, save_image

BACKGROUNDS = {"door": "wall", "rock": "floor", "block": "floor", "spikes": "floor"}


def make() -> None:
    tileset = ElementTree.parse(ASSETS / "rooms/room-kit.tsx").getroot()
    side, columns, count = (int(tileset.attrib[key])
                            for key in ("tilewidth", "columns", "tilecount"))
    drawings = {name: sprite.frames[0] for name, sprite in read_sprites("rooms/kit.art").items()}
    kit = Picture.filled(columns * side, count // columns * side)
    for tile in tileset.iter("tile"):
        name = tile.attrib["type"]
        row, column = divmod(int(tile.attrib["id"]), columns)
        for layer in filter(None, (BACKGROUNDS.get(name), name)):
            drawing = drawings[layer]
            kit = kit.with_layer(drawing, column * side + (side - drawing.width) // 2,
                                 row * side + (side - drawing.height + 1) // 2)
    save_image(kit.image(), "rooms/room-kit.png")
