"""The Windows zip, unpacked in a Korean folder and run under Wine. It needs an X display."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NATIVE = ROOT / "build"
PROGRAMS = ["warren.exe", "warren-gen.exe", "warren-view.exe"]
SYSTEM_DLLS = "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 " \
    "version winmm dinput8"
RUN = ["--scene", "dungeon", "--seed", "7", "--autoplay", "--headless", "--report"]


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def output_of(*command, **settings):
    return subprocess.check_output(command, timeout=240, **settings)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)


def focus(title):
    window = output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", title).split()[0]
    output_of("xdotool", "windowfocus", "--sync", window, "sleep", "2")


class Zip(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.top = Path(tempfile.mkdtemp(prefix="토끼 굴 "))
        cls.addClassCleanup(shutil.rmtree, cls.top)
        with zipfile.ZipFile(ROOT / "build-windows/warren-windows.zip") as archive:
            archive.extractall(cls.top)
        cls.folder = cls.top / "warren"

    def setUp(self):
        self.work = Path(tempfile.mkdtemp(prefix="저장 ", dir=self.top))

    def wine(self, program, *options):
        return subprocess.run(["wine", self.folder / program, *options], cwd=self.work,
                              capture_output=True, timeout=240)

    def succeeds(self, program, *options):
        done = self.wine(program, *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def start(self, *options):
        game = subprocess.Popen(["wine", self.folder / "warren.exe", "--mute", *options],
                                cwd=self.work, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(game.communicate)
        self.addCleanup(game.kill)
        return game

    def test_it_holds_the_assets_and_each_librarys_licence(self):
        assets = {path.relative_to(ROOT) for path in (ROOT / "assets").rglob("*")}
        packed = {path.relative_to(self.folder) for path in self.folder.glob("assets/**/*")}
        self.assertEqual(packed, assets)
        libraries = {path.name for path in (ROOT / "build-sources").glob("[a-z]*")} - {"cmocka"}
        licensed = {path.stem for path in self.folder.glob("licences/*")}
        self.assertLessEqual(libraries | {"warren"}, licensed)

    def test_the_programs_need_only_the_systems_dlls_and_the_game_has_no_console(self):
        for name in PROGRAMS:
            headers = output_of("x86_64-w64-mingw32-objdump", "-p", self.folder / name, text=True)
            dlls = re.findall(r"DLL Name: (\w+)\.dll", headers)
            self.assertLessEqual({dll.lower() for dll in dlls}, set(SYSTEM_DLLS.split()))
            self.assertIn("Windows GUI" if name == "warren.exe" else "Windows CUI", headers)

    def test_the_game_has_its_icon(self):
        largest = (ROOT / "install/warren.ico").read_bytes()[-500:]
        self.assertTrue(largest in (self.folder / "warren.exe").read_bytes())

    def test_a_run_with_a_korean_seed_ends_as_on_linux(self):
        options = [*RUN, "--seed", "토끼", "--ticks", "3000"]
        self.assertEqual(self.succeeds("warren.exe", *options),
                         output_of(NATIVE / "warren", *options))

    def test_the_game_prints_in_the_terminal_that_started_it(self):
        # `script` gives Wine a terminal, and so its command prompt a console.
        command = f"wine cmd /c '{self.folder.name}\\warren.exe --version'"
        shown = output_of("script", "-qec", command, "/dev/null", cwd=self.top, text=True)
        self.assertRegex(re.sub(r"\x1b\[[?\d]*\w", "", shown), r"warren ?\d+\.\d+\.\d+")

    def test_wrong_usage_and_bad_files_have_their_message_and_status(self):
        done = self.wine("warren.exe", "--algo", "없음")
        self.assertEqual(done.returncode, 2)
        self.assertIn("없음", done.stderr.decode())
        done = self.wine("warren.exe", "--verify", "없음.replay")
        self.assertEqual(done.returncode, 1)
        self.assertIn("없음.replay: No such file", done.stderr.decode())

    def test_standard_output_is_binary(self):
        options = ["maze", "--seed", "7", "--format"]
        for kind in ["text", "svg"]:
            self.assertEqual(self.succeeds("warren-gen.exe", *options, kind),
                             output_of(NATIVE / "warren-gen", *options, kind))
        self.succeeds("warren-gen.exe", *options, "png", "-o", "미로.png")
        piped = self.succeeds("warren-gen.exe", *options, "png")
        self.assertTrue(piped.startswith(b"\x89PNG\r\n\x1a\n"))
        self.assertEqual(piped, (self.work / "미로.png").read_bytes())

    def test_a_sheet_is_a_pdf(self):
        self.succeeds("warren-gen.exe", "sheet", "--seed", "7", "--answers", "-o", "숙제.pdf")
        self.assertRegex((self.work / "숙제.pdf").read_bytes(), rb"(?s)^%PDF-.*/Count 2.*%%EOF")

    def test_the_viewer_finds_a_maps_tileset_through_a_windows_path(self):
        path = windows_path(self.work / "지도.tmx")
        self.succeeds("warren-gen.exe", "maze", "--seed", "7", "-o", path)
        self.assertTrue((self.work / "warren-maze-tiles.png").exists())
        output_of("wine", self.folder / "warren-view.exe", path, "--screenshot",
                  windows_path(self.work / "지도.png"))
        self.assertGreater((self.work / "지도.png").stat().st_size, 500)

    def test_a_record_may_go_to_a_device(self):
        self.succeeds("warren.exe", *RUN, "--ticks", "60", "--record", "NUL")
        self.assertEqual(list(self.work.iterdir()), [])

    def test_a_second_copy_cannot_save_and_a_kill_loses_neither_save_nor_lock(self):
        data = ["--data-dir", windows_path(self.work)]
        game = self.start("--scene", "dungeon", "--seed", "7", "--autoplay", *data)
        wait_until((self.work / "dungeon.save.bak").exists)
        second = self.wine("warren.exe", *RUN, "--scene", "maze", "--ticks", "5", *data)
        self.assertIn(b"already running", second.stderr)
        self.assertFalse((self.work / "maze.save").exists())
        game.kill()
        game.wait()

        done = self.wine("warren.exe", "--continue", "--headless", "--ticks=1", "--report", *data)
        self.assertEqual(done.stderr, b"")
        self.assertGreater(json.loads(done.stdout)["tick"], 1)

    def test_the_real_window_takes_keys_and_saves_in_the_users_folder(self):
        saves = list(Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Roaming"))[0]
        shutil.rmtree(saves / "warren", ignore_errors=True)
        shot = ROOT / "build-web/screenshots/wine.png"
        shot.parent.mkdir(parents=True, exist_ok=True)
        game = self.start("--report", "--screenshot", windows_path(shot))
        focus("^Warren$")
        for key in ["Down", "Return", "Return"]:
            output_of("xdotool", "key", key, "sleep", "1")
        wait_until((saves / "warren/dungeon.save").exists)
        for _ in range(4):  # a key that is held as a scene starts is ignored
            output_of("xdotool", "keydown", "Left", "sleep", "0.5", "keyup", "Left", "sleep", "0.1")
        output_of("xdotool", "key", "alt+F4")

        report = json.loads(game.communicate(timeout=120)[0])
        self.assertEqual((game.returncode, report["scene"]), (0, "dungeon"))
        self.assertNotEqual((report["room"], report["player"]["x"]), (0, 7.5))

    def test_a_game_with_the_engine_as_its_subproject_builds_and_runs(self):
        project = ROOT / "build-windows/starter"
        shutil.copytree(ROOT / "install/starter", project, dirs_exist_ok=True)
        (project / "subprojects").mkdir(exist_ok=True)
        if not (project / "subprojects/warren").exists():
            (project / "subprojects/warren").symlink_to(ROOT)
        subprocess.run([ROOT / "tools/windows", project], check=True, stdout=subprocess.DEVNULL)
        with zipfile.ZipFile(project / "build-windows/game-windows.zip") as archive:
            archive.extractall(self.work)
        game = subprocess.Popen(["wine", self.work / "game/game.exe"])
        self.addCleanup(game.kill)
        title = re.search(r'\.title = "(.*?)"', (project / "main.c").read_text())[1]
        focus(title)
        output_of("xdotool", "key", "alt+F4")
        self.assertEqual(game.wait(120), 0)


if __name__ == "__main__":
    result = unittest.main(exit=False, verbosity=2).result
    failed = len(result.failures) + len(result.errors)
    print(f"{result.testsRun - failed} passed, {failed} failed")
    raise SystemExit(failed > 0)
