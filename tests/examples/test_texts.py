"""The examples stay short, and the pages that teach from them stay true."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def lines_of(text):
    return [line.strip() for line in text.splitlines() if line.strip()]


def source(name):
    return lines_of((ROOT / "engine/examples" / name / "main.c").read_text("utf-8"))


class Texts(unittest.TestCase):
    def test_the_games_are_short(self):
        self.assertLessEqual(len(source("adventure")), 300)
        self.assertLessEqual(len(source("platformer")), 180)
        self.assertLess((ROOT / "game/gen/examples/rooms.c").read_text("utf-8").count("\n"), 250)

    def test_the_tutorial_quotes_the_adventure(self):
        tutorial = (ROOT / "docs/tutorial.md").read_text("utf-8")
        quoted = lines_of("".join(re.findall(r"```c\n(.*?)```", tutorial, re.DOTALL)))
        self.assertGreater(len(quoted), 50)
        known = set(source("adventure")) | {"..."}
        self.assertEqual([line for line in quoted if line not in known], [])

    def test_the_cheat_sheet_has_every_function_and_no_other(self):
        headers = "".join(path.read_text("utf-8") for path in ROOT.glob("engine/include/*/*.h"))
        declared = re.findall(r"^(?:WR_API|static inline) [^(;]*?(wr_\w+)\(", headers, re.MULTILINE)
        sheet = (ROOT / "docs/cheat-sheet.md").read_text("utf-8")
        # `wr_pool_` init, free stands for wr_pool_init and wr_pool_free.
        listed = set(re.findall(r"`(wr_\w*[^\W_])`", sheet))
        for stem, endings in re.findall(r"`(wr_\w*)` (\w+(?:, \w+)*)", sheet):
            listed |= {stem + ending for ending in endings.split(", ") if stem.endswith("_")}
        self.assertEqual(listed, set(declared))


if __name__ == "__main__":
    unittest.main()
