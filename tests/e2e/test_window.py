"""Real key presses in a real window, under Xvfb. The report on exit says where they led."""

import json
import shutil
import subprocess
import sys
import time
import unittest

from program import PATIENCE, ProgramTest

SKIPPED = 77  # Meson's exit status for it
KEY_GAP = 0.4  # longer than a fade, with room for a busy machine


class Window(ProgramTest):
    def setUp(self):
        super().setUp()
        self.start_x_server()

    def x(self, *command):
        done = subprocess.run(
            command, env=self.env, timeout=PATIENCE, capture_output=True, check=True
        )
        return done.stdout.decode()

    def open(self, *args):
        self.game = self.start("--report", "--seed", 7, *args)
        window = self.x("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Warren$")
        self.window = window.split()[0]
        time.sleep(2 * KEY_GAP)
        self.x("xdotool", "windowfocus", "--sync", self.window)
        time.sleep(KEY_GAP)

    def press(self, keys):
        for key in keys.split():
            self.x("xdotool", "key", key)
            time.sleep(KEY_GAP)

    def hold(self, key, seconds):
        self.x("xdotool", "keydown", key, "sleep", str(seconds), "keyup", key)

    def close(self):
        self.game.terminate()
        return json.loads(self.finish(self.game)[0])

    def test_from_the_title_to_the_mazes_exit(self):
        self.open()
        self.press("Return Up Return")
        # Every cell of the classic board opens right or down, so these two keys reach the exit.
        self.x("xdotool", "keydown", "Right", "keydown", "Down")
        deadline = time.monotonic() + PATIENCE
        while not list(self.home.rglob("*.profile")) and time.monotonic() < deadline:
            time.sleep(0.1)
        report = self.close()
        self.assertEqual(report["outcome"], "won")
        self.assert_on_tile(report["player"], {"x": 23.5, "y": 23.5})

    def test_into_the_dungeon_its_map_and_back_through_continue(self):
        self.open()
        self.press("Down Return Return")
        self.hold("Left", 0.3)
        self.press("Tab")
        left = self.close()
        self.assertEqual((left["scene"], left["floor"]), ("minimap", 1))
        self.assertLess(left["player"]["x"], 7.5)

        self.open()
        self.press("Return")
        self.assertEqual(self.close(), dict(left, scene="pause"))

    def test_into_the_minimap_and_out_again(self):
        self.open()
        self.press("Down Down Return")
        self.assertEqual(self.close(), {"scene": "minimap"})
        self.open("--scene", "minimap")
        self.press("Escape Up Return")
        self.assertEqual(json.loads(self.finish(self.game)[0]), {"scene": "title"})

    def test_keys_go_by_place_on_a_french_keyboard(self):
        self.x("setxkbmap", "fr")
        self.open()
        self.press("39 39 25 Return")  # the keys where S, S and W are on a US keyboard
        self.assertEqual(self.close(), {"scene": "dungeon-setup"})

    def click(self, x, y):
        """At a point of the canvas."""
        self.x("xdotool", "windowsize", self.window, "640", "360", "sleep", str(KEY_GAP))
        self.x("xdotool", "mousemove", "--window", self.window, str(x), str(y), "click", "1")
        time.sleep(KEY_GAP)

    def test_a_key_is_rebound_by_mouse_and_keyboard_and_holds_at_the_next_launch(self):
        self.open()
        self.press("Up Up Return")
        self.click(150, 60)  # Controls
        self.click(150, 60)  # Keyboard
        self.click(150, 252)  # Pause
        self.press("Return Return q Escape")
        self.assertEqual(self.close(), {"scene": "settings"})
        self.open("--scene", "maze")
        self.press("Escape")
        self.assertEqual(self.close()["scene"], "maze")
        self.open("--scene", "maze")
        self.press("q")
        self.assertEqual(self.close()["scene"], "pause")

    def test_f12_saves_a_screenshot(self):
        self.open("--data-dir", self.data)
        self.press("F12")
        self.close()
        (picture,) = self.data.glob("screenshot-*.png")
        self.assertEqual(picture.read_bytes()[1:4], b"PNG")


if __name__ == "__main__":
    if not all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"])):
        sys.exit(SKIPPED)
    unittest.main()
