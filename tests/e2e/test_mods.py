"""Mods, and the options that choose a run or list what there is."""

import json
import shutil
import unittest
from datetime import datetime, timezone
from pathlib import Path

from program import ASSETS, ProgramTest

SAMPLES = Path(__file__).resolve().parents[1] / "store/samples"
RUN = ["--scene", "dungeon", "--ticks", 60]


def names(entries):
    return [entry["name"] for entry in entries]


def explorer(name):
    hero = {"name": name, "title": "Zoë", "sprite": "wick", "weapon": "spark", "max_health": 10}
    return json.dumps({"characters": [hero]}, ensure_ascii=False, indent=1)


class Listing(ProgramTest):
    def listing(self, *args, status=0):
        out, self.err = self.warren(*args, status=status)
        self.assertEqual(out.count("\n"), 1)
        return json.loads(out)

    def mod(self, folder, files):
        for name, data in files.items():
            path = self.folder / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return folder


class Mods(Listing):
    def test_the_content_is_listed_without_a_window_or_a_data_folder(self):
        content = self.listing("--content")
        for kind in ["items", "enemies", "bosses", "characters", "floors", "rooms"]:
            self.assertTrue(all(names(content[kind])) and content[kind], kind)
        self.assertIn("ember", names(content["items"]))
        self.assertEqual(len(content["rooms"]), len(list(ASSETS.glob("rooms/*.tmx"))))
        self.assertEqual((self.err, list(self.home.iterdir())), ("", []))

    def test_a_mod_adds_content_however_its_files_were_saved(self):
        text = explorer("zoe")
        for data in [text, "\ufeff" + text.replace("\n", "\r\n"), text.encode("utf-16")]:
            self.mod("my mod %s", {"content/zoe.json": data})
            content = self.listing("--content", "--mod", "my mod %s/")
            self.assertEqual(content["characters"][-1]["title"], "Zoë")
            self.assertEqual(names(content["mods"]), ["my mod %s"])

    def test_a_mod_replaces_art(self):
        self.mod("art", {"tiles/burrows.png": (ASSETS / "tiles/frozen-mere.png").read_bytes()})
        self.mod("same", {"tiles/burrows.png": (ASSETS / "tiles/burrows.png").read_bytes()})
        for mod in ["art", "same"]:
            self.report(*RUN, "--seed", 7, "--mod", mod, "--screenshot", mod + ".png")
        self.assertNotEqual(*[(self.folder / n).read_bytes() for n in ["art.png", "same.png"]])

    def test_a_mod_with_a_fault_in_any_part_is_named_and_left_out_whole(self):
        good = self.mod("good", {"content/zoe.json": explorer("zoe")})
        faults = {
            "content/z.json": '{"items": [{"name": "odd", "title": "Odd", "effects": ["peirce"]}]}',
            "rooms/hall.tmx": "<map",
            "sprites/dungeon.png": (ASSETS / "icon.png").read_bytes(),
            "tiles/burrows.png": "not a picture",
            "tiles/mossworks.png": (ASSETS / "sprites/ui.png").read_bytes(),
            "sounds/coin.ogg": "not a sound",
        }
        for file, data in faults.items():
            with self.subTest(file):
                shutil.rmtree(self.folder / "bad", ignore_errors=True)
                bad = self.mod("bad", {"content/max.json": explorer("max"), file: data})
                content = self.listing("--content", "--mod", bad, "--mod", good, status=1)
                self.assertIn(Path(file).stem + ".", self.err)
                self.assertEqual(self.err.count("The mod bad is left out"), 1)
                self.assertEqual(names(content["mods"]), ["good"])
                self.assertNotIn("max", names(content["characters"]))
                self.assertNotIn("marks", self.report(*RUN, "--mod", bad))

    def test_a_floors_tiles_and_music_are_tried_before_a_run_gets_there(self):
        for field, file, status in [
            ("tiles", "tiles/mossworks.png", 0),
            ("tiles", "content/cave.json", 1),
            ("tiles", "sprites/ui.png", 1),
            ("music", "tiles/burrows.png", 1),
        ]:
            with self.subTest(file):
                floor = {"name": "burrows", "depth": 1, field: file}
                mod = self.mod("cave", {"content/cave.json": json.dumps({"floors": [floor]})})
                self.listing("--content", "--mod", mod, status=status)
                self.assertEqual('cave.json: floors, "burrows"' in self.err, status == 1)
                run = self.report(*RUN, "--mod", mod, "--screenshot", "run.png")
                self.assertEqual("marks" in run, status == 0)

    def test_the_listing_is_utf8_even_if_a_mods_file_is_not(self):
        mod = self.mod("old", {"content/zoe.json": explorer("zoe").encode("latin-1")})
        title = self.listing("--content", "--mod", mod)["characters"][-1]["title"]
        self.assertIn(title, ["Zo", "Zo\ufffd"])

    def test_a_folder_of_the_data_folder_counts_once_it_is_switched_on(self):
        for name in ["one", "two", "three"]:
            self.mod(f"data/mods/{name}", {"content/hero.json": explorer(name)})
        self.assertEqual(self.listing("--content", "--data-dir", self.data)["mods"], [])
        (self.data / "settings.ini").write_text("[mods]\nenabled = two ,gone, one\n")
        given = self.mod("extra", {"content/hero.json": explorer("extra")})
        content = self.listing("--content", "--data-dir", self.data, "--mod", given)
        self.assertEqual(names(content["mods"]), ["one", "two", "extra"])

    def test_a_save_waits_for_its_mod_and_a_replay_does_without(self):
        mod = ["--mod", self.mod("zoe-mod", {"content/zoe.json": explorer("zoe")})]
        stored = ["--data-dir", self.data]
        left = self.report(*RUN, *stored, *mod, "--character", "Zoe", "--record", "run.replay")
        self.assertEqual(left["marks"], ["modded"])
        files = {path: path.read_bytes() for path in self.data.glob("dungeon.*")}
        resume = ["--continue", "--ticks", 0, *stored]
        self.assertIn('needs the mod "zoe-mod"', self.warren("--headless", *resume, status=1)[1])
        self.assertEqual({path: path.read_bytes() for path in self.data.glob("dungeon.*")}, files)
        self.assertEqual(self.report(*resume, *mod), left)

        seen = self.report("--replay", "run.replay", "--screenshot", "seen.png")
        self.assertEqual((seen["hash"], seen["marks"]), (left["hash"], ["modded"]))
        self.warren("--verify", "run.replay", *mod)

    def test_a_save_is_left_alone_when_its_mod_has_renamed_what_it_holds(self):
        stored = ["--data-dir", self.data, "--mod", "hero"]
        self.mod("hero", {"content/hero.json": explorer("zoe")})
        self.report(*RUN, *stored, "--character", "zoe")
        files = {path: path.read_bytes() for path in self.data.glob("dungeon.*")}
        self.mod("hero", {"content/hero.json": explorer("zoey")})
        _, err = self.warren("--headless", "--continue", "--ticks", 0, *stored, status=1)
        self.assertIn('needs "zoe"', err)
        self.assertEqual({path: path.read_bytes() for path in self.data.glob("dungeon.*")}, files)

    def test_a_run_that_goes_on_under_a_mod_is_marked_for_good(self):
        mod = ["--mod", self.mod("zoe-mod", {"content/zoe.json": explorer("zoe")})]
        resume = ["--continue", "--ticks", 5, "--data-dir", self.data]
        self.assertNotIn("marks", self.report(*RUN, "--data-dir", self.data))
        self.assertEqual(self.report(*resume, *mod)["marks"], ["modded"])
        self.assertEqual(self.report(*resume)["marks"], ["modded"])


class Runs(Listing):
    def veteran(self):
        self.data.mkdir()
        shutil.copy(SAMPLES / "1.0-runs/unlocks.profile", self.data / "player.profile")
        return ["--data-dir", self.data]

    def test_wrong_usage_names_the_option(self):
        for args in [
            ["--players", 3],
            ["--character", "nobody"],
            ["--tier", 11],
            ["--tier", -1],
            ["--daily", "2026-02-29"],
            ["--daily", "25/12/2026"],
            ["--daily", "2026-12-255"],
            ["--daily", "today", "--seed", 1],
            ["--daily", "today", "--scene", "maze"],
            ["--content", "--profile"],
            ["--profile", "--scene", "maze"],
        ]:
            with self.subTest(args):
                self.assertIn(args[0], self.warren(*args, status=2)[1])

    def test_what_is_locked_makes_a_practice_run(self):
        self.assertEqual(self.report(*RUN, "--character", "BRAMBLE")["marks"], ["practice"])
        self.assertEqual(self.report(*RUN, "--tier", 1)["marks"], ["practice"])
        stored = self.veteran()
        earned = self.report(*RUN, *stored, "--character", "bramble", "--tier", 1)
        self.assertEqual((earned["players"][0]["character"], earned["tier"]), ("bramble", 1))
        self.assertNotIn("marks", earned)
        self.assertEqual(self.report(*RUN, *stored, "--tier", 2)["marks"], ["practice"])

    def test_a_typed_seed_and_the_daily_run_are_the_same_for_everyone(self):
        stored = self.veteran()
        for game in [["--scene", "dungeon", "--seed", "shared"], ["--daily", "2028-02-29"]]:
            play = [*game, "--autoplay", "--ticks", 6000]
            first = self.report(*play, "--data-dir", self.folder / "novice")
            self.assertEqual(self.report(*play, *stored), first)
            self.assertNotIn("marks", first)

    def test_a_report_tells_of_the_run_in_the_contents_names(self):
        content = self.listing("--content")
        play = ["--scene", "dungeon", "--seed", 7, "--players", 2, "--autoplay", "--ticks", 9000]
        run = self.report(*play, "--record", "run.replay")
        for field, kinds in [("items", ["items"]), ("met", ["enemies", "bosses"])]:
            known = {name for kind in kinds for name in names(content[kind])}
            self.assertTrue(run[field] and set(run[field]) <= known, run[field])
        normal = {room["name"] for room in content["rooms"] if room["kind"] == "normal"}
        self.assertTrue(run["layouts"] and set(run["layouts"]) <= normal, run["layouts"])
        first, second = run["players"]
        self.assertEqual(run["player"], {"x": first["x"], "y": first["y"]})
        self.assertEqual(run["health"], first["health"])
        self.assertNotEqual((first["x"], first["y"]), (second["x"], second["y"]))
        self.assertEqual(self.report("--replay", "run.replay"), dict(run, scene="replay"))

    def test_each_day_has_its_own_run(self):
        def daily(date):
            return self.report("--daily", date, "--ticks", 0)

        runs = [daily(f"2026-12-{day:02}") for day in range(1, 9)]
        self.assertEqual(len({run["seed"] for run in runs}), len(runs))
        self.assertGreater(len({run["players"][0]["character"] for run in runs}), 1)
        self.assertEqual([run for run in runs if "marks" in run], [])
        before = datetime.now(timezone.utc)
        today = daily("today")
        self.assertIn(today, [daily(time.date()) for time in [before, datetime.now(timezone.utc)]])

    def test_a_first_releases_profile_keeps_every_total_and_unlock(self):
        stored = self.veteran()
        old = self.listing("--profile", *stored)
        self.assertEqual([old["totals"][key] for key in ["runs", "wins", "kills"]], [3, 2, 1043])
        self.assertLessEqual({"storm-jar", "bramble", "old-map"}, set(old["unlocks"]))

        self.report("--scene", "maze", "--seed", 1, "--size", 2, "--autoplay", *stored)
        self.assertEqual((self.data / "player.profile").read_bytes()[8], 2)
        new = self.listing("--profile", *stored)
        self.assertEqual(new["totals"].pop("mazes"), old["totals"].pop("mazes") + 1)
        self.assertGreaterEqual(new["totals"].pop("seconds"), old["totals"].pop("seconds"))
        self.assertEqual(new["totals"], old["totals"])
        self.assertLessEqual(set(old["unlocks"]), set(new["unlocks"]))
        self.assertLessEqual(old["best_ticks"].items(), new["best_ticks"].items())


if __name__ == "__main__":
    unittest.main()
