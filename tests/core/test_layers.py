"""Dependencies run one way. The compiler cannot tell: <SDL2/SDL.h> resolves from anywhere."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Where an include is looked for, after the including file's own folder.
INCLUDE_PATH = ["engine", "engine/include", "game", "game/gen", "game/gen/include"]

# What each module may include, and so whatever those may. A folder that is not named is part of
# the one above it. "SDL" stands for its headers.
USES = {
    "engine/core": "",
    "engine/platform": "engine/core",
    "engine/collision": "engine/core",
    "engine/tiled": "engine/platform engine/collision",
    "engine/assets": "engine/tiled SDL",
    "engine/graphics": "engine/assets",
    "engine/effects": "engine/graphics",
    "engine/tilemap": "engine/graphics",
    "engine/text": "engine/graphics",
    "engine/input": "engine/text",
    "engine/audio": "engine/assets",
    "engine/storage": "engine/input",
    "engine/ui": "engine/storage engine/audio",
    "engine/app": "engine/ui engine/tilemap engine/effects",
    "engine/examples": "engine/app",
    "game/gen": "engine/collision",
    "game/gen/examples": "game/gen engine/app",
    "game/pictures": "game/gen engine/platform",
    "game/content": "game/gen engine/tiled",
    "game/sim": "game/content",
    "game/actions.h": "engine/input",
    "game/replay": "game/sim engine/storage",
    "game/saves": "game/replay",
    "game/settings": "game/actions.h engine/app",
    "game/view": "game/sim game/actions.h engine/app",
    "game/scenes": "game/view game/saves game/settings game/pictures",
    "game/cli": "game/pictures",
    "game/cli/play": "game/cli game/scenes",
    "SDL": "",
}

# The module that each of the engine's public headers belongs to.
PUBLIC_HEADERS = {
    "engine/core": "base fixed grid name pool rng scene stream table",
    "engine/platform": "file page system",
    "engine/collision": "collide",
    "engine/tiled": "map world",
    "engine/assets": "assets",
    "engine/graphics": "anim camera draw",
    "engine/effects": "light particles",
    "engine/tilemap": "tilemap",
    "engine/text": "text",
    "engine/input": "input seat",
    "engine/audio": "audio",
    "engine/storage": "storage settings",
    "engine/ui": "dialogue menu rebind",
    "engine/app": "app touch warren",
}

INCLUDE = r'^\s*#\s*include\s*[<"](.*?)[>"]'
SYSTEM_HEADER = r"(sys/.*|unistd|fcntl|dirent|signal|x?locale|pthread|windows|io|emscripten.*)\.h"
SYSTEM_MACRO = r"\b(_WIN32|__APPLE__|__linux__|__unix__|__EMSCRIPTEN__)\b"


def module_of(path):
    name = path.relative_to(ROOT).as_posix()
    if name.startswith("engine/include/"):
        owners = [module for module, names in PUBLIC_HEADERS.items() if path.stem in names.split()]
    else:
        owners = [module for module in USES if f"{name}/".startswith(f"{module}/")]
    assert owners, f"{name} is in no module: add it to a table in {Path(__file__).name}"
    return max(owners, key=len)


def allowed(module):
    return {module}.union(*map(allowed, USES[module].split()))


def library_of(path):
    """The library whose private headers a file may see, if any."""
    libraries = [ROOT / "engine", ROOT / "game/gen"]
    inside = [] if "examples" in path.relative_to(ROOT).parts else libraries
    return next((library for library in inside if path.is_relative_to(library)), None)


def may_include(path, name):
    module = module_of(path)
    places = [path.parent / name] + [ROOT / folder / name for folder in INCLUDE_PATH]
    found = next((place.resolve() for place in places if place.is_file()), None)
    if not found:
        if re.fullmatch(SYSTEM_HEADER, name):
            return module == "engine/platform"
        return "SDL" not in name or "SDL" in allowed(module)
    private = library_of(found) and "include" not in found.parts[-3:]
    if private and library_of(found) != library_of(path):
        return False
    return module_of(found) in allowed(module)


def sources(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*.[ch]")]


def code_of(path):
    return re.sub(r'/\*.*?\*/|"(\\.|[^"\\\n])*"', "", path.read_text("utf-8"), flags=re.DOTALL)


class Layers(unittest.TestCase):
    def test_no_include_goes_the_wrong_way(self):
        wrong = [
            f"{path.relative_to(ROOT)}: {name}"
            for path in sources("engine", "game")
            for name in re.findall(INCLUDE, path.read_text("utf-8"), re.MULTILINE)
            if not may_include(path, name)
        ]
        self.assertEqual(wrong, [], "\n" + "\n".join(wrong))

    def test_wrong_includes_are_noticed(self):
        cases = [
            ("game/sim/x.c", "SDL2/SDL.h"),
            ("game/content/x.c", "sim/game.h"),
            ("game/gen/x.c", "warren/draw.h"),
            ("game/sim/x.c", "common/list.h"),
            ("game/view/x.c", "saves/store.h"),
            ("game/replay/x.c", "saves/store.h"),
            ("game/view/x.c", "graphics/canvas.h"),
            ("game/saves/x.c", "unistd.h"),
            ("engine/platform/x.c", "SDL.h"),
            ("engine/input/x.c", "warren/app.h"),
            ("engine/examples/x.c", "app/app.h"),
            ("engine/app/x.c", "warren-gen/maze.h"),
            ("engine/core/x.c", "../tiled/../graphics/canvas.h"),
        ]
        for path, name in cases:
            self.assertFalse(may_include(ROOT / path, name), f"{path}: {name}")
        self.assertRaisesRegex(AssertionError, "in no module", module_of, ROOT / "game/new/x.c")

    def test_only_the_platform_knows_the_system(self):
        for path in sources("engine", "game"):
            if module_of(path) != "engine/platform":
                self.assertIsNone(re.search(SYSTEM_MACRO, code_of(path)), path)

    def test_the_headers_give_the_projects_version(self):
        version = re.search(r" version: '(.*?)'", (ROOT / "meson.build").read_text())[1]
        header = (ROOT / "engine/include/warren/base.h").read_text()
        numbers = re.findall(r"#define WR_VERSION_[A-Z]+ (\d+)", header)
        self.assertEqual(".".join(numbers), version)
        self.assertIn(f'#define WR_VERSION "{version}"', header)

    def test_the_rules_use_nothing_that_varies_between_platforms(self):
        varying = r"\b(float\b|double\b|(rand|time|clock|qsort) *\()"
        for path in sources("game/gen", "game/sim", "engine/collision"):
            if module_of(path) != "game/gen/examples":
                self.assertIsNone(re.search(varying, code_of(path)), path)


if __name__ == "__main__":
    unittest.main()
