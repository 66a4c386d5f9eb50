"""The sheet of the example mod."""
from pixels import read_sprites, write_sheet


def make() -> None:
    write_sheet("../mods/wasps/sprites/wasps", read_sprites("wasps/sprites.art"))
