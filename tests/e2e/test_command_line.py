"""The options of `warren`, its report, and what it does in bad conditions."""

import os
import shutil
import signal
import struct
import time
import unittest

from program import ASSETS, PATIENCE, ProgramTest

RUN = ["--scene", "dungeon", "--seed", "7", "--autoplay"]
MAZE = ["--scene", "maze", "--seed", "7", "--autoplay", "--algo", "prim", "--size", "40x30"]


class Usage(ProgramTest):
    def test_help_and_version(self):
        self.assertIn("--room-dir", self.warren("--help")[0])
        self.assertRegex(self.warren("--version")[0], r"^warren \d+\.\d+")

    def test_wrong_usage_names_the_option(self):
        cases = [
            ("--nonsense", ["--nonsense"]),
            ("--scene", ["--scene", "cellar"]),
            ("--scene", ["--scene"]),
            ("--ticks", ["--ticks", "-1"]),
            ("--ticks", ["--ticks", "12x"]),
            ("--size", ["--scene", "maze", "--size", "501"]),
            ("--depth", ["--depth", "6"]),
            ("--renderer", ["--renderer", "%s%n"]),
            ("--headless", ["--headless"]),
            ("--headless", ["--headless", "--autoplay"]),
            ("--headless", ["--headless", "--scene", "maze"]),
            ("--headless", ["--headless", "--scene", "minimap", "--autoplay"]),
            ("--continue", ["--continue", "--replay", "a"]),
            ("--continue", ["--continue", "--seed", "1"]),
            ("--continue", ["--continue", "--ticks", "1"]),
            ("--record", ["--record", "a", "--replay", "b"]),
            ("--screenshot", ["--verify", "a", "--screenshot", "b.png"]),
            ("--ticks", ["--verify", "a", "--ticks", "5"]),
            ("--windowed", ["--fullscreen", "--windowed"]),
        ]
        for option, args in cases:
            with self.subTest(args):
                out, err = self.warren(*args, status=2)
                self.assertEqual(out, "")
                self.assertIn(option, err)


class Report(ProgramTest):
    def test_scenes_without_a_game_report_their_name_alone(self):
        for scene in ["title", "minimap"]:
            self.assertEqual(self.report("--scene", scene, "--ticks", 30), {"scene": scene})

    def test_the_classic_maze_starts_at_its_entrance(self):
        report = self.report("--scene=MAZE", "--seed=7", "--ticks=0")
        self.assertRegex(report.pop("hash"), "^[0-9a-f]{16}$")
        expected = {"scene": "maze", "seed": "7", "tick": 0, "outcome": "playing"}
        self.assertEqual(report, dict(expected, player={"x": 1.5, "y": 1.5}))

    def test_a_run_reports_its_floor_and_room(self):
        report = self.report("--scene", "dungeon", "--depth", 3, "--ticks", 100)
        self.assertEqual((report["tick"], report["floor"], report["room"]), (100, 3, 0))

    def test_a_fresh_seed_is_shown_and_gives_the_same_game_again(self):
        play = ["--scene", "dungeon", "--autoplay", "--ticks", 300]
        first = self.report(*play)
        self.assertEqual(self.report(*play, "--seed", first["seed"]), first)
        self.assertNotEqual(self.report(*play)["seed"], first["seed"])

    def test_text_seeds_ignore_case_and_space_and_stay_text(self):
        play = ["--scene", "maze", "--ticks", 1, "--seed"]
        for text in ['a "b" \\ %s\n<é>', "long " * 40 + "end"]:
            report = self.report(*play, text)
            other = self.report(*play, " " + text.replace("a", "A").replace("l", "L") + " ")
            self.assertEqual(other["hash"], report["hash"])
            self.assertEqual(self.report(*play, report["seed"])["hash"], report["hash"])

    def test_the_game_and_the_generator_make_the_same_maze(self):
        for algorithm in ["Hunt_and kill", "wilson", "division"]:
            maze = ["--algo", algorithm, "--size", "14×9", "--braid", 30, "--seed", "same"]
            entrance, way_out = self.maze_ends(*maze)
            self.assertEqual(
                self.report("--scene", "maze", *maze, "--ticks", 0)["player"], entrance
            )
            end = self.report("--scene", "maze", *maze, "--autoplay")
            self.assertEqual(end["outcome"], "won")
            self.assert_on_tile(end["player"], way_out)

    def test_a_headless_run_ends_in_a_win_or_a_death(self):
        self.assertIn(self.report(*RUN, "--depth", 5)["outcome"], ["won", "lost"])

    def test_every_scene_has_a_screenshot_of_its_own(self):
        pictures = set()
        for scene in ["title", "maze", "dungeon", "minimap"]:
            self.report("--scene", scene, "--ticks", 90, "--screenshot", "é.png")
            picture = (self.folder / "é.png").read_bytes()
            self.assertEqual(struct.unpack(">II", picture[16:24]), (640, 360))
            pictures.add(picture)
        self.assertEqual(len(pictures), 4)


class Storage(ProgramTest):
    def resume(self, ticks):
        return self.report("--continue", "--autoplay", "--ticks", ticks, "--data-dir", self.data)

    def test_scripted_launches_leave_the_players_data_alone(self):
        self.report(*RUN, "--ticks", 600)
        self.assertEqual(list(self.home.iterdir()), [])

    def test_continuing_gives_the_same_game_as_playing_on(self):
        for game in [RUN, MAZE]:
            self.report(*game, "--ticks", 431, "--data-dir", self.data)
            self.assertEqual(self.resume(300), self.report(*game, "--ticks", 731))

    def test_the_titles_demo_stores_nothing(self):
        self.report("--ticks", 900, "--data-dir", self.data)
        self.assertEqual([path.name for path in self.data.iterdir()], ["settings.ini"])

    def test_a_maze_and_a_run_each_have_a_slot_in_a_folder_of_any_name(self):
        data = ["--data-dir", 'new/%s é;"x/']
        maze, run = (self.report(*game, "--ticks", 50, *data) for game in [MAZE, RUN])
        resume = ["--continue", "--ticks", 0, *data]
        self.assertEqual(self.report(*resume), run)
        self.assertEqual(self.report(*resume, "--scene", "maze"), maze)
        self.assertEqual(self.report(*resume), maze)

    def test_a_replays_screenshot_shows_the_tick_that_it_stops_at(self):
        def picture(length, *args):
            self.report(*RUN, "--ticks", length, "--record", "r")
            self.report("--replay", "r", "--screenshot", "r.png", *args)
            return (self.folder / "r.png").read_bytes()

        at_the_end = picture(300)
        self.assertTrue(picture(400, "--ticks", 300) == at_the_end)
        self.assertTrue(picture(300, "--ticks", 0) != at_the_end)

    def test_a_finished_game_cannot_be_continued(self):
        self.report(*MAZE, "--ticks", 10, "--data-dir", self.data)
        self.assertEqual(self.resume(100000)["outcome"], "won")
        _, err = self.warren(
            "--continue", "--headless", "--autoplay", "--data-dir", self.data, status=1
        )
        self.assertIn("no saved game", err)

    def test_a_new_run_keeps_the_old_save_and_says_where(self):
        self.report(*RUN, "--ticks", 50, "--data-dir", self.data)
        before = set(self.data.rglob("*"))
        _, err = self.warren("--headless", *RUN, "--ticks", 5, "--data-dir", self.data)
        self.assertTrue(
            [path for path in set(self.data.rglob("*")) - before if path.name in err], err
        )

    def test_signals_save_the_game(self):
        for number in [signal.SIGINT, signal.SIGTERM]:
            shutil.rmtree(self.data, ignore_errors=True)
            endless = [
                "--scene",
                "dungeon",
                "--seed",
                1,
                "--data-dir",
                self.data,
                "--record",
                "begun",
            ]
            process = self.start(*endless, "--report", SDL_VIDEODRIVER="dummy")
            deadline = time.monotonic() + PATIENCE
            while not (self.folder / "begun").exists() and time.monotonic() < deadline:
                time.sleep(0.02)
            time.sleep(0.3)
            process.send_signal(number)
            out, _ = self.finish(process)
            self.assertIn(self.resume(0)["hash"], out)
            (self.folder / "begun").unlink()

    def test_a_recording_verifies_and_plays_to_the_same_end(self):
        for game in [RUN, MAZE]:
            played = self.report(*game, "--ticks", 700, "--record", "game.replay")
            self.warren("--verify", "game.replay")
            watched = self.report("--replay", "game.replay")
            self.assertEqual(self.report("--verify", "game.replay"), watched)
            self.assertEqual(dict(watched, scene=played["scene"]), played)
            self.assertEqual(self.report("--replay", "game.replay", "--ticks", 123)["tick"], 123)

    def test_a_continued_runs_replay_is_whole(self):
        self.report(*RUN, "--ticks", 400, "--data-dir", self.data)
        self.report(
            "--continue", "--autoplay", "--ticks", 200, "--data-dir", self.data, "--record", "r"
        )
        self.warren("--verify", "r")
        self.assertEqual(self.report("--replay", "r", "--ticks", 9)["tick"], 9)
        self.assertEqual(self.report("--replay", "r")["tick"], 600)


class BadConditions(ProgramTest):
    def assert_fails_naming(self, name, *args, **env):
        _, err = self.warren(*args, status=1, **env)
        self.assertIn(name, err.splitlines()[-1])

    @unittest.skipIf(os.path.exists("/dev/dri"), "SDL may find a display through KMS")
    def test_no_display(self):
        self.assert_fails_naming("display", "--scene", "dungeon")

    def test_missing_and_damaged_assets(self):
        assets = shutil.copytree(ASSETS, self.folder / "assets")
        room = sorted(assets.glob("rooms/*.tmx"))[0]
        files = ["font/warren.ttf", "sprites/ui.json", "sprites/dungeon.png"]
        for path in [assets / name for name in files] + [room]:
            good = path.read_bytes()
            for damaged in [good[:40], b""] + ([None] if path != room else []):
                with self.subTest(path=path.name, damaged=damaged):
                    path.unlink() if damaged is None else path.write_bytes(damaged)
                    self.assert_fails_naming(
                        path.name, "--headless", "--ticks", 1, WARREN_ASSETS=str(assets)
                    )
            path.write_bytes(good)

    def test_a_plain_launch_reports_a_damaged_room_after_its_first_frame(self):
        assets = shutil.copytree(ASSETS, self.folder / "assets")
        room = sorted(assets.glob("rooms/*.tmx"))[0]
        room.write_text("<map")
        self.assert_fails_naming(room.name, WARREN_ASSETS=str(assets), SDL_VIDEODRIVER="dummy")

    def test_failed_writes(self):
        for option in ["--screenshot", "--record"]:
            for path in ["no/such/folder.png"] + ["/dev/full"] * os.path.exists("/dev/full"):
                self.assert_fails_naming(path, "--headless", *RUN, "--ticks", 5, option, path)

    def test_the_game_goes_on_when_the_data_folder_is_a_file(self):
        self.data.write_text("mine")
        out, err = self.warren(
            "--headless", "--report", *RUN, "--ticks", 5, "--data-dir", self.data
        )
        self.assertIn('"tick":5,', out)
        self.assertIn(f"Cannot save in {self.data}", err)
        self.assertEqual(self.data.read_text(), "mine")

    def test_bad_files(self):
        (self.folder / "junk").write_text("not a replay")
        for option in ["--replay", "--verify"]:
            for name in ["junk", "absent"]:
                self.assert_fails_naming(name, "--headless", option, name)
        self.assert_fails_naming("absent", "--headless", "--ticks", 1, "--room-dir", "absent")

    def test_a_bad_added_room_is_reported_and_left_out(self):
        (self.folder / "rooms").mkdir()
        (self.folder / "rooms/broken.tmx").write_text("<map")
        out, err = self.warren(
            "--headless", "--report", *RUN, "--ticks", 200, "--room-dir", "rooms"
        )
        self.assertIn("broken.tmx", err)
        self.assertIn(self.report(*RUN, "--ticks", 200)["hash"], out)


if __name__ == "__main__":
    unittest.main()
