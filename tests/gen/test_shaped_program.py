"""warren-gen's shapes, masks, tables, sheets and keys, as a teacher would use them.

WARREN_GEN is the program, and WITHOUT_HARU the same built where there is no libharu.
"""

import json
import math
import os
import re
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from PIL import Image

from program import ProgramTest

INK, WAY = (0x1A, 0x17, 0x30), (0xE8, 0x55, 0x3F)
MASK = ["#...#", ".....", "..#..", "....#"]
CELLS = [[x, y] for y, row in enumerate(MASK) for x, sign in enumerate(row) if sign == "."]
RINGS = [1, 6, 12, 24, 24, 24, 48]


def centre(grid, cell):
    """In cells from the top left of a picture's margin, for a polar grid of 7 rings."""
    x, y = cell
    turn, radius = 2 * math.pi * (x + 0.5) / RINGS[y], y + 0.5 if y else 0
    x, y = {"square": (x + 0.5, y + 0.5),
            "hex": (x + 0.5 + y % 2 / 2, (3 * y + 2) / 12 ** 0.5),
            "triangle": ((x + 1) * 0.75 ** 0.5, 1.5 * y + 1 - (x + y) % 2 / 2),
            "polar": (7 + radius * math.sin(turn), 7 - radius * math.cos(turn))}[grid]
    return x + 0.75, y + 0.75


class Shapes(ProgramTest):
    def maze(self, words, *more):
        return json.loads(self.output(f"maze --seed 7 --format json {words}", *more))

    def test_json_is_a_tree_with_its_solution(self):
        counts = {"--grid hex": 49, "--grid triangle": 49, "--grid polar": sum(RINGS),
                  "--weave 90": 49, "--weave 0": 49}
        for words, count in counts.items():
            maze = self.maze(words + " --size 7")
            self.assertEqual(list(maze), ["seed", "algorithm", "grid", "cells", "links", "entrance",
                                          "exit", "solution"])
            self.assertEqual((len(maze["cells"]), len(maze["links"])), (count, count - 1))
            places = [maze["cells"].index(cell) for cell in maze["solution"]]
            self.assertTrue(all(sorted(step) in maze["links"] for step in zip(places, places[1:])))
            self.assertEqual(maze["solution"][::len(places) - 1], [maze["entrance"], maze["exit"]])
            self.assertIn(f"solution length: {len(places) - 1}.00",
                          self.output(f"maze --seed 7 --size 7 --format stats {words}"))

    def test_a_tunnel_links_the_cells_on_either_side(self):
        maze = self.maze("--weave 90")
        lengths = [math.dist(maze["cells"][a], maze["cells"][b]) for a, b in maze["links"]]
        self.assertEqual(set(lengths), {1, 2})
        self.assertIn(f"crossings: {lengths.count(2)}.00",
                      self.output("maze --seed 7 --weave 90 --format stats"))

    def test_what_is_left_unsaid(self):
        self.assertEqual(self.maze("--grid hex")["algorithm"], "backtracker")
        self.assertEqual(self.maze("--pick mixed")["algorithm"], "growing-tree")
        self.assertEqual(self.maze("--grid Square"), self.maze(""))
        self.assertEqual(self.maze("--pick random"), self.maze("--algo growing-tree"))

    def test_png_has_a_wall_between_neighbours_unless_they_are_linked(self):
        widths = {"hex": 7.5, "triangle": 8 * 0.75 ** 0.5, "polar": 14}
        for grid, width in widths.items():
            maze = self.maze(f"--grid {grid} --size 7")
            self.run_gen(f"maze --seed 7 --grid {grid} --size 7 --solve -o m.png")
            picture = Image.open(self.folder / "m.png")
            pitch, walls = picture.width / (width + 1.5), 0
            spots = [centre(grid, cell) for cell in maze["cells"]]
            for a, here in enumerate(spots):
                seen = picture.getpixel((here[0] * pitch, here[1] * pitch))
                self.assertEqual(seen == WAY, maze["cells"][a] in maze["solution"][1:-1])
                for b in range(a + 1, len(spots)):
                    there = spots[b]
                    same_ring = maze["cells"][a][1] == maze["cells"][b][1]
                    if math.dist(here, there) > 1.2 or (grid == "polar" and not same_ring):
                        continue
                    middle = [(p + q) / 2 * pitch for p, q in zip(here, there)]
                    walls += picture.getpixel(tuple(middle)) == INK
                    self.assertEqual(picture.getpixel(tuple(middle)) == INK,
                                     [a, b] not in maze["links"])
            self.assertGreater(walls, 10)

    def test_a_round_maze_is_round(self):
        self.run_gen("maze --seed 7 --grid polar --size 3 -o m.png")
        picture = Image.open(self.folder / "m.png")
        middle, pitch = picture.width / 2, picture.width / 7.5
        for degrees in range(360):
            for radius, inked in ((2.95, True), (3.05, True), (3.09, False)):
                spot = (middle + radius * pitch * math.cos(math.radians(degrees)),
                        middle + radius * pitch * math.sin(math.radians(degrees)))
                self.assertEqual(picture.getpixel(spot) == INK, inked)

    def test_svg_has_a_stroke_for_each_wall_and_step(self):
        maze = self.maze("--grid polar --size 7")
        svg = self.output("maze --seed 7 --grid polar --size 7 --solve --format svg")
        strokes = {group.get("id"): "".join(path.get("d", "") for path in group)
                   for group in ElementTree.fromstring(svg).iter()}
        walls = 2 * (sum(RINGS) - 1) + RINGS[-1] - len(maze["links"])
        self.assertEqual(len(re.findall("[LQ]", strokes["walls"])), walls)
        self.assertGreater(strokes["walls"].count("Q"), RINGS[-1])
        self.assertEqual(len(re.findall("[LQ]", strokes["solution"])), len(maze["solution"]) - 1)

    def test_text_masks_as_people_save_them(self):
        text = "\n".join(MASK) + "\n"
        forms = [text.encode(), text.strip().encode(),
                 text.replace("\n", "\r\n").encode("utf-8-sig"),
                 text.replace("\n", "\r").encode(), text.replace("\n", " \t\r\n").encode("utf-16"),
                 ("\ufeff" + text).encode("utf-16-be"), ("\n" + text + "\n \n").encode(),
                 text.replace("#\n", "\n").encode(), text.replace(".", " ").encode(),
                 text.replace(".", "█").encode(), text.replace(".", "😀").encode("utf-16")]
        for form in forms:
            (self.folder / "mask.txt").write_bytes(form)
            self.assertEqual(self.maze("--mask mask.txt")["cells"], CELLS, form)
        rows = self.output("maze --mask mask.txt").split()
        self.assertEqual([re.sub("[SE]", ".", row[1::2]) for row in rows[1::2]], MASK)

    def test_png_masks_of_every_kind(self):
        plain = Image.new("RGB", (5, 4), "white")
        clear = Image.new("RGBA", (5, 4), (0, 0, 0, 0))
        deep = Image.new("I;16", (5, 4), 50000)
        for cell in CELLS:
            plain.putpixel(cell, (160, 20, 30))
            clear.putpixel(cell, (20, 20, 90, 255))
            deep.putpixel(cell, 25000)
        forms = [plain, plain.convert("L"), plain.convert("1", dither=0), plain.convert("P"), clear,
                 clear.convert("LA"), clear.quantize(), deep]
        for form in forms:
            form.save(self.folder / "mask.png")
            self.assertEqual(self.maze("--mask mask.png")["cells"], CELLS, form.mode)
        plain.resize((503, 397), 0).save(self.folder / "mask.png")
        self.assertEqual(self.maze("--mask mask.png --size 5x4")["cells"], CELLS)
        self.assertEqual(len(self.maze("--mask mask.png --size 10x8")["cells"]), 4 * len(CELLS))

    def test_a_bad_mask_is_named_with_the_cause(self):
        Image.new("L", (4, 4), 255).save(self.folder / "white.png")
        Image.new("L", (4, 4), 0).save(self.folder / "photo.jpg")
        Image.new("1", (9000, 9000)).save(self.folder / "huge.png")
        (self.folder / "cut.png").write_bytes((self.folder / "white.png").read_bytes()[:50])
        for name, text in {"parts": "..#.\n..##", "solid": "##\n##", "nothing": ""}.items():
            (self.folder / name).write_text(text)
        causes = {"parts": "cell (3, 0) is cut off from cell (0, 0)", "solid": "empty",
                  "nothing": "empty", "white.png": "no pixel is dark", "photo.jpg": "PNG or a text",
                  "cut.png": "damaged", "huge.png": "past the limit", "missing": "No such file"}
        for name, cause in causes.items():
            message = self.run_gen(f"maze --mask {name} -o m.svg", status=1).stderr
            self.assertRegex(message, f"--mask: .*{name}.*{re.escape(cause)}")
        self.assertFalse((self.folder / "m.svg").exists())

    def test_the_table_has_what_each_algorithm_gives_alone(self):
        for grid, count in (("square", 11), ("hex", 7)):
            words = f"maze --seed 1 --count 3 --size 9 --grid {grid} --format stats --algo"
            result = self.run_gen(words, "all")
            rows = [line.split() for line in result.stdout.split("\n\n")[1].splitlines()[1:]]
            self.assertEqual(len(rows), count)
            self.assertEqual(result.stderr.count("needs whole rows"), 11 - count)
            for name, dead_ends, junctions, _, solution in rows:
                self.assertRegex(self.output(words, name), f"(?s)dead ends: .*{dead_ends}.*"
                                 f"junctions: .*{junctions}.*solution length: {solution}")

    def test_floors_show_their_keys(self):
        for style in ("sprawl", "branch", "bsp"):
            words = f"floor --seed 7 --style {style} --rooms 12 --keys 3"
            floor = json.loads(self.output(words + " --format json"))
            self.assertEqual([room["keys"] for room in floor["rooms"] if "keys" in room],
                             [[1], [2], [3]])
            locks = [(door["lock"], door["key"]) for door in floor["doors"] if "key" in door]
            self.assertEqual(locks, [("key", 1), ("key", 2), ("key", 3)])
            self.assertEqual(sorted(re.findall(r"k?\d", self.output(words))),
                             ["1", "2", "3", "k1", "k2", "k3"])
            yellow = self.output(words + " --format svg").count('<path fill="#ffd65a"')
            self.assertEqual(yellow, 3)


class Sheets(ProgramTest):
    def setUp(self):
        super().setUp()
        if os.environ["HAS_HARU"] != "true" or not shutil.which("pdftotext"):
            self.skipTest("needs libharu and Poppler")

    def poppler(self, *command):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_puzzles_are_numbered_and_answers_follow(self):
        self.run_gen("sheet --algo prim --seed 7 --count 5 --per-page 4 --answers -o s.pdf")
        pages = self.poppler("pdftotext", "s.pdf", "-").split("\f")[:-1]
        self.assertEqual([sorted(re.findall(r"(?:Puzzle|Answer) \d", page)) for page in pages],
                         [[f"{word} {number}" for number in numbers]
                          for word in ("Puzzle", "Answer") for numbers in ((1, 2, 3, 4), (5,))])
        self.assertIn("Prim maze, 12x12, seed 11", pages[1])
        self.assertIn("(A4)", self.poppler("pdfinfo", "s.pdf"))
        self.run_gen("sheet --grid polar --per-page 6 --paper letter -o s.pdf")
        self.assertRegex(self.poppler("pdfinfo", "s.pdf"), r"(?s)Pages: +1\n.*\(letter\)")
        self.assertIn("Puzzle 6", self.poppler("pdftotext", "s.pdf", "-"))

    def test_a_seed_stays_text(self):
        for seed in (r") Tj (\n%s %n <&>", "Björn", "한글", "x" * 5000, "a\nb"):
            self.run_gen("sheet -o s.pdf --seed", seed)
            number = json.loads(self.output("maze --format json --seed", seed))["seed"]
            shown = seed if seed[0] in ")B" else number
            self.assertIn(f"seed {shown}\n", self.poppler("pdftotext", "s.pdf", "-"))

    def test_the_border_has_two_openings_and_only_answers_show_the_way(self):
        self.run_gen("sheet --algo wilson --size 8 --seed 3 --answers -o s.pdf")
        self.poppler("pdftoppm", "-r", "72", "-y", "90", "-H", "600", "-png", "s.pdf", "page")
        puzzle, answer = (Image.open(self.folder / f"page-{page}.png") for page in (1, 2))
        self.assertEqual([WAY in page.getdata() for page in (puzzle, answer)], [False, True])
        inked = [divmod(at, puzzle.width) for at, dot in enumerate(puzzle.getdata()) if dot == INK]
        (top, bottom), (left, right) = ((min(ends) + 2, max(ends) - 2) for ends in zip(*inked))
        along = [(cell + 0.5) * (right - left) / 8 for cell in range(8)]
        border = ([(left + step, y) for step in along for y in (top, bottom)] +
                  [(x, top + step) for step in along for x in (left, right)])
        self.assertEqual(sum(puzzle.getpixel(spot) != INK for spot in border), 2)


class WithoutHaru(ProgramTest):
    program = os.environ["WITHOUT_HARU"]

    def test_sheet_says_why_it_cannot(self):
        self.assertIn("libharu", self.run_gen("sheet -o s.pdf", status=1).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
