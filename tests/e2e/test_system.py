"""What the system can do to the programs: fill the disk, hang up, take the display away."""

import json
import resource
import shutil
import signal
import subprocess
import time
import unittest

from program import PATIENCE, WARREN, WARREN_GEN, ProgramTest


class System(ProgramTest):
    def run_on_a_full_disk(self, *command):
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            timeout=PATIENCE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16)),
        )
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"File too large", done.stderr)

    def test_a_full_disk_leaves_the_file_that_was_there(self):
        game = [WARREN, "--headless", "--scene", "maze", "--ticks", "5"]
        file = self.folder / "file.png"
        for command in [game + ["--record"], game + ["--screenshot"], [WARREN_GEN, "maze", "-o"]]:
            with self.subTest(command):
                file.write_text("precious")
                self.run_on_a_full_disk(*command, file.name)
                self.assertEqual(file.read_text(), "precious")
                self.assertEqual(sorted(self.folder.iterdir()), [file, self.home])

    def test_a_replay_can_go_to_a_device(self):
        self.assertEqual(
            self.report("--scene", "maze", "--ticks", 5, "--record", "/dev/null")["tick"], 5
        )

    def start_a_maze(self, **env):
        """With an empty XDG_DATA_HOME, which means unset. Returns once the loop is running."""
        game = self.start("--scene", "maze", "--report", "--mute", XDG_DATA_HOME="", **env)
        self.saves = self.home / ".local/share/warren"
        deadline = time.monotonic() + PATIENCE
        while not (self.saves / "maze.save").exists():
            self.assertIsNone(game.poll())
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
        time.sleep(1)
        return game

    def assert_saved_as_reported(self, out):
        last = json.loads(out)
        saved = self.report("--data-dir", self.saves, "--continue", "--ticks", 0)
        self.assertGreater(last["tick"], 0)
        self.assertEqual((saved["tick"], saved["hash"]), (last["tick"], last["hash"]))

    def test_a_hangup_saves_the_game(self):
        game = self.start_a_maze(SDL_VIDEODRIVER="dummy")
        game.send_signal(signal.SIGHUP)
        self.assert_saved_as_reported(self.finish(game)[0])

    @unittest.skipUnless(shutil.which("Xvfb"), "needs Xvfb")
    def test_a_lost_x_server_saves_the_game(self):
        server = self.start_x_server()
        game = self.start_a_maze()
        server.terminate()
        out, err = self.finish(game, status=1)
        self.assertIn("the connection to the display was lost", err)
        self.assert_saved_as_reported(out)


if __name__ == "__main__":
    unittest.main()
