"""warren-gen, run as its users run it. WARREN_GEN is the program."""

import json
import os
import pty
import select
import shutil
import struct
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree
import zlib
from pathlib import Path

from program import GEN, ProgramTest

MAZE = "maze --algo wilson --size 9x6 --seed 5"
INK, WAY = (0x1A, 0x17, 0x30), (0xE8, 0x55, 0x3F)


def read_png(path):
    """The width, the height and a function from (x, y) to a colour, for a 4-bit palette image."""
    data, chunks, at = Path(path).read_bytes(), {}, 8
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        chunks[kind] = chunks.get(kind, b"") + data[at + 8:at + 8 + size]
        at += size + 12
    width, height = struct.unpack_from(">II", chunks[b"IHDR"])
    pixels = zlib.decompress(chunks[b"IDAT"])

    def colour(x, y):
        index = pixels[y * (len(pixels) // height) + 1 + x // 2] >> (0 if x % 2 else 4) & 15
        return tuple(chunks[b"PLTE"][3 * index:3 * index + 3])

    return width, height, colour


class Program(ProgramTest):
    def test_spellings_agree(self):
        plain = self.output("maze --algo hunt-and-kill --size 7x7 --seed fox")
        for size in ("7", "7X7", "7×7"):
            self.assertEqual(plain, self.output(f"maze --size={size}", "--algo", "Hunt and_KILL",
                                                "--seed= FOX "))

    def test_count_goes_on_from_the_seed(self):
        first = int(json.loads(self.output("maze --seed fox --format json"))["seed"])
        singles = [self.output(f"maze --seed {first + i}") for i in range(3)]
        self.assertEqual(self.output("maze --seed fox --count 3"), "\n".join(singles))

    def test_a_fresh_seed_is_shown(self):
        result = self.run_gen("floor")
        self.assertEqual(result.stdout, self.output("floor --seed", result.stderr.split()[-1]))

    def test_json_and_stats_describe_the_text(self):
        rows = self.output(MAZE + " --solve").split()
        maze = json.loads(self.output(MAZE + " --solve --format json"))
        self.assertEqual(maze["rows"], rows)
        signs = "".join(rows[2 * y + 1][2 * x + 1] for x, y in maze["solution"])
        self.assertRegex(signs, r"^S\*+E$")
        walls = [(rows[y - 1][x] + rows[y + 1][x] + rows[y][x - 1] + rows[y][x + 1]).count("#")
                 for x in range(1, 19, 2) for y in range(1, 13, 2)]
        stats = self.output(MAZE + " --format stats")
        self.assertIn(f"dead ends: {walls.count(3)}.00", stats)
        self.assertIn(f"junctions: {walls.count(1) + walls.count(0)}.00", stats)
        self.assertIn(f"solution length: {len(signs) - 1}.00", stats)

    def test_floor_json_and_stats(self):
        words = "floor --seed 1 --depth 2 --count 4 --format"
        floors = [json.loads(line) for line in self.output(words, "json").splitlines()]
        self.assertEqual(list(floors[0]), ["seed", "depth", "style", "width", "height", "rooms",
                                           "doors"])
        self.assertEqual([floor["seed"] for floor in floors], ["1", "2", "3", "4"])
        rooms = sum(len(floor["rooms"]) for floor in floors)
        doors = sum(door["lock"] != "bomb" for floor in floors for door in floor["doors"])
        stats = self.output(words, "stats")
        self.assertIn(f"\nrooms: {rooms / 4:.2f}", stats)
        self.assertIn(f"loops: {(doors - rooms + 8) / 4:.2f}", stats)

    def test_png_shows_the_maze(self):
        for solve in ("", " --solve"):
            self.run_gen(MAZE + solve + " -o maze.PNG")
            width, height, colour = read_png(self.folder / "maze.PNG")
            pitch = (width - height) // 3
            margin = (width - 9 * pitch) // 2
            for y, row in enumerate(self.output(MAZE + solve).split()):
                for x, sign in enumerate(row):
                    seen = colour(margin + x * pitch // 2, margin + y * pitch // 2)
                    self.assertEqual((seen == INK, seen == WAY), (sign == "#", sign == "*"))

    def test_svg_shows_the_maze(self):
        groups = {group.get("id"): group for group in
                  ElementTree.fromstring(self.output(MAZE + " --solve --format svg")).iter()}
        points = groups["solution"][0].get("points").split()
        self.assertEqual(2 * len(points) - 3, self.output(MAZE + " --solve").count("*"))
        self.assertEqual(len(groups["walls"]), 10 + 7)
        self.assertNotIn("solution", self.output(MAZE + " --format svg"))

    def test_pictures_go_to_numbered_files(self):
        self.run_gen("floor --seed 1 --count 10 -o f.svg")
        self.assertEqual(len(list(self.folder.glob("f-??.svg"))), 10)
        third = (self.folder / "f-03.svg").read_text()
        self.assertEqual(third, self.output("floor --seed 3 --format svg"))
        self.assertGreater(len(ElementTree.fromstring(third)), 20)
        self.run_gen("floor --seed 1 --rooms 300 -o f.png")
        self.assertGreater(read_png(self.folder / "f.png")[1], 256)

    def test_tmx_holds_the_maze(self):
        self.run_gen(MAZE + " --solve -o", "a <&> b.tmx")
        tmx = ElementTree.parse(self.folder / "a <&> b.tmx")
        signs = "".join(" #.*SE"[int(tile)] for tile in tmx.find("layer/data").text.split(","))
        self.assertEqual(signs, self.output(MAZE + " --solve").replace("\n", ""))
        self.assertEqual(read_png(self.folder / tmx.find("tileset/image").get("source"))[0], 80)

    def test_a_map_is_refused_unless_the_engine_would_load_it(self):
        largest = [(32767, 1), (1, 32767)] + ([] if os.getenv("WARREN_QUICK") else [(4095, 4095)])
        for width, height in largest:
            self.run_gen(f"maze --seed 1 --ends corners --size {width}x{height} -o w.tmx")
            for larger in (f"{width + 1}x{height + 1}", "40000x1"):
                result = self.run_gen(f"maze --size {larger} -o w.tmx", status=2)
                self.assertIn(f"--size: {larger} is past the limit for a Tiled map", result.stderr)
            loaded = subprocess.run([os.environ["LOAD_MAP"], self.folder / "w.tmx"],
                                    stdout=subprocess.PIPE, text=True)
            self.assertEqual(loaded.stdout, f"{2 * width + 1}x{2 * height + 1}\n")

    @unittest.skipUnless(shutil.which("tmxrasterizer"), "needs Tiled")
    def test_tiled_draws_both_kinds_of_tileset_alike(self):
        self.run_gen(MAZE + " -o beside.tmx")
        (self.folder / "embedded.tmx").write_text(self.output(MAZE + " --format tmx"))
        for name in ("beside", "embedded"):
            subprocess.run(["tmxrasterizer", name + ".tmx", name + ".png"], cwd=self.folder,
                           env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, check=True,
                           capture_output=True)
        self.assertEqual((self.folder / "beside.png").read_bytes(),
                         (self.folder / "embedded.png").read_bytes())

    def test_wrong_usage_names_the_cause(self):
        cases = {
            "": "maze, sheet or floor", "cave": "cave",
            "maze extra": "extra", "maze --nope": "--nope",
            "maze --size": "--size needs", "maze --seed --solve": "--seed needs",
            "maze --solve=1": "no value", "maze --algo %s": "--algo: '%s' is not one of binary",
            "maze --size 0x5": "--size", "maze --size 5x": "--size", "maze --braid 101": "--braid",
            "maze --size 99999999999999999999": "1000000", "maze --size 20000": "225000000",
            "maze --algo aldous-broder --size 5000": "4000000", "maze --count 0": "--count",
            "maze --ends middle": "--ends", "maze --depth 2": "--depth", "floor --solve": "--solve",
            "floor --rooms 1": "2 to 100000", "floor --format tmx": "tmx", "maze -o m.jpg": "m.jpg",
            "maze --count 2 --format svg": "-o", "maze --seed=": "--seed",
            "maze --grid cube": "hex, triangle", "maze --grid hex": "-o FILE.png",
            "maze --grid hex --algo eller": "--algo: eller needs whole rows",
            "maze --mask m.txt --algo division": "--algo: division needs whole rows",
            "maze --grid triangle --weave 5": "--weave", "maze --weave 5 -o m.tmx": "woven",
            "maze --grid polar --size 5x6": "--size: a polar",
            "maze --algo prim --pick newest": "--pick",
            "maze --grid hex --size 5000": "16000000", "maze --algo all -o m.png": "stats",
            "maze --answers": "for a sheet", "maze -o m.pdf": "sheet", "sheet": "-o FILE.pdf",
            "sheet -o s.png": ".pdf", "sheet --per-page 3": "1, 2, 4, 6", "sheet --size 301": "300",
            "sheet --keys 1": "for a floor", "sheet --count 1001 -o s.pdf": "1000",
            "floor --keys 9": "0 to 8", "floor --keys 3 --rooms 11": "at least 12",
            "floor --keys 2": "at least 9", "floor --grid hex": "for a maze",
        }
        for words, cause in cases.items():
            with self.subTest(words):
                result = self.run_gen(words, status=2)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_help_and_version(self):
        self.assertIn("--braid PERCENT", self.output("floor --help"))
        self.assertRegex(self.output("--version"), r"^warren-gen \d+\.\d+\.\d+\n$")

    def test_a_missing_folder_is_an_error(self):
        self.assertIn("no/m.txt", self.run_gen("maze -o no/m.txt", status=1).stderr)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_failed_write_is_an_error(self):
        for form in ("text", "json", "png", "svg", "tmx", "stats"):
            for size in (2, 90) + (("9 --grid hex",) if form[0] != "t" else ()):
                with open("/dev/full", "w") as full:
                    result = self.run_gen(f"maze --size {size} --format {form}", status=1,
                                          stdout=full)
                self.assertIn("No space", result.stderr)

    def test_a_closed_pipe_ends_quietly(self):
        with subprocess.Popen([GEN, "maze", "--seed=1", "--count=2000000000"],
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.readline()
            process.stdout.close()
            self.assertEqual((process.stderr.read(), process.wait()), (b"", 0))

    def watch_until(self, text, *options):
        """What a job that would run for hours has shown on a terminal, up to `text`."""
        screen, terminal = pty.openpty()
        seen = b""
        with subprocess.Popen([GEN, *options, "--seed=1", "--count=2000000000", "--format=stats"],
                              stdout=terminal, stderr=terminal) as process:
            while text not in seen and select.select([screen], [], [], 120)[0]:
                seen += os.read(screen, 100)
            process.kill()
        os.close(screen)
        os.close(terminal)
        return seen

    def test_a_long_job_shows_progress_on_a_terminal(self):
        self.assertIn(b" of 2000000000 (0%", self.watch_until(b"%", "floor"))

    def test_solving_claims_no_percentage(self):
        seen = self.watch_until(b"solving", "maze", "--size=600")
        self.assertIn(b"solving", seen)
        self.assertNotIn(b"solving:", seen)


if __name__ == "__main__":
    unittest.main()
