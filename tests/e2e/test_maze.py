"""The maze through the command line: levels, shapes and lessons."""

import json
import subprocess
import unittest

from program import ASSETS, WARREN_GEN, ProgramTest

PLAY = ["--headless", "--autoplay"]


class Shapes(ProgramTest):
    def test_the_game_and_the_generator_make_the_same_maze(self):
        heart = str(ASSETS / "masks" / "heart.txt")
        for options in (
            ["--grid", "hex", "--size", "9x7"],
            ["--grid", "triangle", "--pick", "mixed"],
            ["--grid", "polar", "--size", "9", "--weave", "60", "--mask", heart],
            ["--mask", heart, "--algo", "wilson"],
            ["--mask", heart, "--size", "25x18", "--weave", "40", "--fog"],
        ):
            with self.subTest(options):
                command = [WARREN_GEN, "maze", "--seed", "7", "--format", "json"]
                command += [option for option in options if option != "--fog"]
                made = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
                game = ["--scene", "maze", "--seed", "7", *options, *PLAY]
                report = self.report(*game, "--record", "walk.replay")
                self.assertEqual(report["outcome"], "won")
                self.assertIn("ticks match", self.warren("--verify", "walk.replay")[0])
                steps = len(made["solution"]) - 1
                if "--weave" not in options:
                    self.assertEqual(report["tick"], 12 * steps)
                if "--grid" not in options:
                    centre = [2 * place + 1.5 for place in made["exit"]]
                    self.assertEqual([report["player"]["x"], report["player"]["y"]], centre)

    def test_rings_count_on_both_sides_toward_the_limit(self):
        polar = ["--scene", "maze", "--grid", "polar", "--headless", "--ticks", 0, "--size"]
        self.warren(*polar, 250)
        self.assertIn("250 rings", self.warren(*polar, 251, status=1)[1])

    def test_a_mask_is_found_by_name_and_a_missing_one_is_named(self):
        maze = ["--scene", "maze", "--seed", "7", *PLAY, "--mask"]
        by_path = self.report(*maze, str(ASSETS / "masks" / "star.txt"))
        self.assertEqual(self.report(*maze, "star"), by_path)
        self.assertIn("absent.png", self.warren(*maze, "absent.png", status=1)[1])


class Levels(ProgramTest):
    def test_a_level_is_saved_continued_counted_and_watched(self):
        data = ["--data-dir", "data"]
        whole = self.report("--scene", "maze", "--level", "24", *PLAY)
        self.report("--level", "24", *PLAY, *data, "--ticks", "700")
        self.assertEqual(self.report("--continue", *PLAY, *data, "--record", "a.replay"), whole)
        self.assertEqual(json.loads(self.warren("--profile", *data)[0])["stars"], {"last-light": 3})
        watched = self.report("--replay", "a.replay", "--headless", "--screenshot", "end.png")
        self.assertEqual(watched["hash"], whole["hash"])

    def test_a_mods_level_is_listed_and_its_replay_outlives_the_mod(self):
        level = json.loads((ASSETS / "levels" / "02-two-gates.json").read_text())
        folder = self.folder / "mod" / "levels"
        folder.mkdir(parents=True)
        (folder / "mine.json").write_text(json.dumps(level | {"name": "mine"}), encoding="utf-16")
        listed = json.loads(self.warren("--mod", "mod", "--content")[0])["levels"]
        self.assertEqual((len(listed), listed[-1]["name"]), (25, "mine"))
        self.report("--mod", "mod", "--level", "25", *PLAY, "--record", "a.replay")
        self.assertIn("ticks match", self.warren("--verify", "a.replay")[0])

        (folder / "mine.json").write_text(json.dumps(level | {"width": 2, "height": 2}))
        errors = self.warren("--mod", "mod", "--content", status=1)[1]
        self.assertRegex(errors, "mine.json: the way out is too short for 2 keys.*left out")

    def mod_with(self, level):
        (self.folder / "mod" / "levels").mkdir(parents=True)
        (self.folder / "mod" / "levels" / "mine.json").write_text(json.dumps(level))
        return ["--mod", "mod"]

    def test_a_mods_level_earns_stars_but_no_record(self):
        level = json.loads((ASSETS / "levels" / "02-two-gates.json").read_text())
        mod, data = self.mod_with(level | {"seed": "another"}), ["--data-dir", "data"]
        self.assertNotIn("marks", self.report(*mod, "--level", 1, *PLAY))
        self.report(*mod, "--level", 2, *PLAY, *data, "--ticks", 60)
        self.assertEqual(self.report("--continue", *PLAY, *data)["marks"], ["modded"])
        profile = json.loads(self.warren("--profile", *data)[0])
        self.assertEqual((profile["stars"], profile["best_ticks"]), ({"two-gates": 3}, {}))

    def test_a_masks_name_gives_the_maze_that_it_gives_in_the_game(self):
        """Or a copied link would lead to another."""
        words = dict.fromkeys(["name", "title", "chapter", "advice"], "mine")
        maze = {"algorithm": "prim", "seed": "7", "mask": "heart", "width": 23, "height": 17}
        level = self.report(*self.mod_with(words | maze), "--level", 25, *PLAY)
        options = ["--algo", "prim", "--seed", 7, "--mask", "heart", "--size", "23x17"]
        linked = self.report("--scene", "maze", *options, *PLAY)
        self.assertEqual((linked["tick"], linked["player"]), (level["tick"], level["player"]))


class Lessons(ProgramTest):
    def test_options_lead_straight_to_a_lesson(self):
        for scene, options in (
            ("watch", ["--scene", "watch", "--grid", "polar"]),
            ("watch", ["--solver", "A_Star"]),
            ("watch", ["--compare", "prim, Hunt and kill,eller"]),
            ("watch", ["--scene", "watch", "--style", "bsp", "--keys", "8"]),
            ("minimap", ["--keys", "3"]),
            ("journey", ["--scene", "journey"]),
        ):
            with self.subTest(options):
                report = self.report(*options, "--ticks", "9", "--screenshot", "a.png")
                self.assertEqual(report, {"scene": scene})

    def test_wrong_usage_names_the_option(self):
        for option, args in (
            ("--level", ["--level", "25"]),
            ("--level", ["--level", "1", "--fog"]),
            ("--compare", ["--compare", "prim"]),
            ("--compare", ["--compare", "prim,a-star"]),
            ("--compare", ["--compare", "prim,prim,prim,prim,prim"]),
            ("--solver", ["--solver", "tremaux", "--scene", "maze"]),
            ("--keys", ["--keys", "2", "--scene", "dungeon"]),
            ("--algo", ["--scene", "maze", "--grid", "hex", "--algo", "eller"]),
        ):
            with self.subTest(args):
                self.assertIn(option, self.warren(*args, "--headless", "--ticks", "1", status=2)[1])


if __name__ == "__main__":
    unittest.main()
