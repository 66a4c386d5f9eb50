"""Dependencies run one way. The compiler cannot tell: <SDL2/SDL.h> resolves from anywhere."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Where a quoted include is looked for, after the including file's own folder.
INCLUDE_PATH = ["engine", "engine/include", "game", "game/gen", "game/gen/include"]

PUBLIC_HEADERS = {
    "core": "base fixed grid pool rng scene stream table",
    "tiled": "map",
    "sdl": "app audio draw file input text tilemap",
    "ui": "menu warren",
}

# What each layer may use directly; it may use whatever those use, too.
USES = {
    "core": [],
    "tiled": ["core"],
    "sdl": ["tiled", "SDL"],
    "ui": ["sdl"],
    "gen": ["core"],
    "sim": ["gen"],
    "actions.h": ["sdl"],
    "view": ["sim", "ui", "actions.h"],
    "store": ["sim", "ui", "actions.h"],
    "scenes": ["view", "store"],
    "cli": ["scenes"],
    "SDL": [],
}


def layer_of(path):
    parts = path.relative_to(ROOT).parts
    if parts[:2] == ("engine", "include"):
        return next(layer for layer, names in PUBLIC_HEADERS.items() if path.stem in names.split())
    return parts[1]


def allowed(layer):
    return {layer}.union(*map(allowed, USES[layer]))


def faults(path, text):
    """The includes of one file that go the wrong way."""
    for name in re.findall(r'^\s*#\s*include\s*[<"](.*?)[>"]', text, re.MULTILINE):
        places = [path.parent / name] + [ROOT / folder / name for folder in INCLUDE_PATH]
        found = next((place.resolve() for place in places if place.is_file()), None)
        if not found:
            if "SDL" in name and "SDL" not in allowed(layer_of(path)):
                yield name
            continue
        private = found.is_relative_to(ROOT / "engine") and "include" not in found.parts[-3:]
        if layer_of(found) not in allowed(layer_of(path)) or (
            private and path.is_relative_to(ROOT / "game")
        ):
            yield name


def sources(*folders):
    found = [path for folder in folders for path in (ROOT / folder).rglob("*.[ch]")]
    return [path for path in found if path.parent.name != "examples"]


class Layers(unittest.TestCase):
    def test_no_include_goes_the_wrong_way(self):
        for path in sources("engine", "game"):
            with self.subTest(str(path)):
                self.assertEqual(list(faults(path, path.read_text())), [])

    def test_wrong_includes_are_noticed(self):
        cases = [
            ("game/sim/x.c", "SDL2/SDL.h"),
            ("game/gen/x.c", "warren/draw.h"),
            ("engine/tiled/x.c", "warren/file.h"),
            ("game/view/x.c", "store/store.h"),
            ("game/view/x.c", "sdl/state.h"),
            ("engine/sdl/x.c", "warren-gen/maze.h"),
            ("engine/core/x.c", "../tiled/../sdl/state.h"),
        ]
        for path, name in cases:
            self.assertEqual(list(faults(ROOT / path, f'#include "{name}"')), [name])

    def test_the_headers_give_the_projects_version(self):
        version = re.search(r" version: '(.*?)'", (ROOT / "meson.build").read_text())[1]
        header = (ROOT / "engine/include/warren/base.h").read_text()
        numbers = re.findall(r"#define WR_VERSION_[A-Z]+ (\d+)", header)
        self.assertEqual(".".join(numbers), version)
        self.assertIn(f'#define WR_VERSION "{version}"', header)

    def test_the_rules_use_nothing_that_varies_between_platforms(self):
        for path in sources("game/gen", "game/sim"):
            code = re.sub(r'/\*.*?\*/|"(\\.|[^"\\\n])*"', "", path.read_text(), flags=re.DOTALL)
            with self.subTest(str(path)):
                self.assertNotRegex(code, r"\b(float\b|double\b|(rand|time|clock|qsort) *\()")


if __name__ == "__main__":
    unittest.main()
