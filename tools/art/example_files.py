"""Writes the examples' maps as Tiled saves them, and their sprites as Aseprite exports them."""
import json
from pathlib import Path
from typing import Sequence
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from PIL import Image

from pixels import Picture, Sprite, shelve, with_palette

SIDE = 16
COLUMNS = 8
CELL = 48  # the side of an Aseprite frame before it is trimmed, with the pivot in its middle

Points = Sequence[tuple[int, int]]


def child(parent: Element, tag: str, **values: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in values.items()})


def save_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def save_picture(picture: Picture, path: Path) -> None:
    with_palette(picture.image()).save(path, optimize=True)


def add_image(parent: Element, picture: Picture, path: Path) -> None:
    save_picture(picture, path)
    child(parent, "image", source=path.name, width=picture.width, height=picture.height)


def add_polygon(tile: Element, points: Points) -> None:
    """As Tiled's collision editor stores it."""
    shape = child(child(tile, "objectgroup", draworder="index"), "object", id=1, x=0, y=0)
    child(shape, "polygon", points=" ".join(f"{x},{y}" for x, y in points))


def new_tileset(tiles: Sequence[Picture], image: Path) -> Element:
    rows = -(-len(tiles) // COLUMNS)
    sheet = Picture.filled(COLUMNS * SIDE, rows * SIDE)
    for place, tile in enumerate(tiles):
        sheet = sheet.with_layer(tile, place % COLUMNS * SIDE, place // COLUMNS * SIDE)
    root = Element("tileset", version="1.8", name=image.stem, tilewidth=str(SIDE),
                   tileheight=str(SIDE), tilecount=str(rows * COLUMNS), columns=str(COLUMNS))
    add_image(root, sheet, image)
    return root


class Map:
    """A map that numbers its layers and objects."""

    def __init__(self, width: int, height: int, **values: str) -> None:
        self.width, self.height = width, height
        self.layers = self.objects = 0
        self.root = Element("map", values, version="1.8", orientation="orthogonal",
                            renderorder="right-down", width=str(width), height=str(height),
                            tilewidth=str(SIDE), tileheight=str(SIDE))

    def layer(self, tag: str, name: str, **values: object) -> Element:
        self.layers += 1
        return child(self.root, tag, id=self.layers, name=name, **values)

    def tiles(self, name: str, rows: Sequence[Sequence[int]]) -> None:
        layer = self.layer("layer", name, width=self.width, height=self.height)
        lines = ",\n".join(",".join(map(str, row)) for row in rows)
        child(layer, "data", encoding="csv").text = f"\n{lines}\n"

    def put(self, layer: Element, x: int, y: int, **values: object) -> Element:
        self.objects += 1
        return child(layer, "object", id=self.objects, x=x, y=y, **values)

    def point(self, layer: Element, x: int, y: int, **values: object) -> None:
        child(self.put(layer, x, y, **values), "point")

    def save(self, path: Path) -> None:
        self.root.set("nextlayerid", str(self.layers + 1))
        self.root.set("nextobjectid", str(self.objects + 1))
        save_xml(self.root, path)


def save_aseprite(sprites: dict[str, Sprite], path: Path, width: int = 128) -> None:
    """A trimmed sheet with a tag for each sprite."""
    shown = {name: sprite for name, sprite in sprites.items() if not name.startswith("_")}
    pictures = [(sprite, frame) for sprite in shown.values() for frame in sprite.frames]
    places = list(shelve([(frame.width, frame.height) for _, frame in pictures], width))
    height = max(y + frame.height for (_, y), (_, frame) in zip(places, pictures))
    sheet = Image.new("RGBA", (width, height))
    frames = []
    for number, ((sprite, frame), (x, y)) in enumerate(zip(pictures, places)):
        sheet.paste(frame.image(), (x, y))
        size = {"w": frame.width, "h": frame.height}
        inset = {"x": CELL // 2 - sprite.origin[0], "y": CELL // 2 - sprite.origin[1]}
        frames.append({"filename": f"{path.stem} {number}", "frame": {"x": x, "y": y} | size,
                       "rotated": False, "trimmed": True, "spriteSourceSize": inset | size,
                       "sourceSize": {"w": CELL, "h": CELL},
                       "duration": round(sprite.ticks * 1000 / 60)})
    tags, first = [], 0
    for name, sprite in shown.items():
        tags.append({"name": name, "from": first, "to": first + len(sprite.frames) - 1,
                     "direction": "forward"})
        first += len(sprite.frames)
    key = {"frame": 0, "bounds": {"x": 0, "y": 0, "w": CELL, "h": CELL},
           "pivot": {"x": CELL // 2, "y": CELL // 2}}
    meta = {"image": path.with_suffix(".png").name, "size": {"w": width, "h": sheet.height},
            "frameTags": tags, "slices": [{"name": "pivot", "keys": [key]}]}
    with_palette(sheet).save(path.with_suffix(".png"), optimize=True)
    lines = ",\n ".join(map(json.dumps, frames))
    path.write_text(f'{{"frames": [\n {lines}],\n"meta": {json.dumps(meta, indent=1)}}}\n', "utf-8")
