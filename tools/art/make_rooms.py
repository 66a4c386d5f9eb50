"""The dungeon's rooms, as Tiled maps, from the plans in rooms/*.rooms.

A plan has a heading, a line that says what the room is for, and then its floor without the ring of
wall: 13 or 28 tiles across, and 7 or 16 down.

    @low-wall min-depth=1 max-depth=3
    Cover that a bomb removes.
    ...ooooooo...

The heading's options are the map's properties, and the letters are those of GROUND and SPAWNS.
"""
from dataclasses import dataclass
from xml.etree import ElementTree

from pixels import ASSETS, SOURCES

GROUND = {".": "floor", "#": "wall", "o": "rock", "X": "block", "~": "pit", "^": "spikes",
          "F": "pit", "+": "door"}
SPAWNS = {"e": "enemy", "w": "walker", "f": "flyer", "F": "flyer", "s": "shooter", "B": "boss",
          "I": "item", "W": "ware", "C": "chest", "$": "pickup"}
CELL_WIDTH, CELL_HEIGHT = 15, 9


@dataclass
class Room:
    name: str
    properties: dict[str, str]
    rows: list[str]  # with the walls and doors


def with_walls(floor: list[str]) -> list[str]:
    end = "".join("+" if x % CELL_WIDTH == CELL_WIDTH // 2 else "#"
                  for x in range(len(floor[0]) + 2))
    sides = ["+" if y % CELL_HEIGHT == CELL_HEIGHT // 2 else "#" for y in range(1, len(floor) + 1)]
    return [end, *(side + row + side for side, row in zip(sides, floor)), end]


def read_room(text: str) -> Room:
    heading, _purpose, *floor = text.splitlines()
    name, *options = heading.removeprefix("@").split()
    if len(floor) not in (7, 16) or {len(row) for row in floor} not in ({13}, {28}):
        raise ValueError(f"{name} is not 13 or 28 tiles by 7 or 16")
    if unknown := set("".join(floor)) - {*GROUND, *SPAWNS}:
        raise ValueError(f"{name} has the unknown letters {sorted(unknown)}")
    given = dict(option.split("=") for option in options)
    return Room(name, {"kind": "normal", "min-depth": "1", **given}, with_walls(floor))


def read_rooms() -> list[Room]:
    return [read_room(text) for path in sorted(SOURCES.glob("rooms/*.rooms"))
            for text in path.read_text().strip().split("\n\n")]


def as_tmx(room: Room, gids: dict[str, int]) -> str:
    size = f'width="{len(room.rows[0])}" height="{len(room.rows)}"'
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<map version="1.8" orientation="orthogonal" renderorder="right-down" {size}'
             ' tilewidth="16" tileheight="16" infinite="0" nextlayerid="3" nextobjectid="1">',
             " <properties>"]
    for name, value in sorted(room.properties.items()):
        kind = ' type="int"' if value.isdigit() else ""
        lines.append(f'  <property name="{name}"{kind} value="{value}"/>')
    lines += [" </properties>", ' <tileset firstgid="1" source="room-kit.tsx"/>']
    layers = (("ground", GROUND, gids["floor"]), ("spawns", SPAWNS, 0))
    for number, (name, letters, otherwise) in enumerate(layers, 1):
        cells = (",".join(str(gids[letters[letter]] if letter in letters else otherwise)
                          for letter in row) for row in room.rows)
        lines += [f' <layer id="{number}" name="{name}" {size}>', '  <data encoding="csv">',
                  ",\n".join(cells), "</data>", " </layer>"]
    return "\n".join([*lines, "</map>", ""])


def make() -> None:
    kit = ElementTree.parse(ASSETS / "rooms/room-kit.tsx").getroot()
    gids = {tile.attrib["type"]: int(tile.attrib["id"]) + 1 for tile in kit.iter("tile")}
    for room in read_rooms():
        (ASSETS / f"rooms/{room.name}.tmx").write_text(as_tmx(room, gids))
