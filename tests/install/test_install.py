"""Warren from outside the checkout: installed and then moved, and as a Meson subproject."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["SOURCE"])
USER = Path(__file__).with_name("user.c").resolve()
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
ENV = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("WARREN", "GIT", "LD_"))
}


def run(*command, cwd="/", **env):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=dict(ENV, **env), capture_output=True, text=True
    )
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class Scratch(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)


class Installed(Scratch):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        staged = cls.folder / "staged"
        run("meson", "install", "-C", os.environ["BUILD"], "--no-rebuild", "--destdir", staged)
        cls.prefix = cls.folder / "moved"
        next(staged.rglob("warren-view")).parent.parent.rename(cls.prefix)
        cls.lib = next(cls.prefix.rglob("pkgconfig")).parent

    def flags(self, *packages):
        path = str(self.lib / "pkgconfig")
        return shlex.split(run("pkg-config", "--cflags", "--libs", *packages, PKG_CONFIG_PATH=path))

    def build(self, compiler, source, *packages):
        program = self.folder / "program"
        rpath = f"-Wl,-rpath,{self.lib}"
        run(*compiler, *STRICT, source, *self.flags(*packages), rpath, "-o", program)
        return program

    def test_the_game_runs_on_its_own_assets(self):
        game = [
            self.prefix / "bin/warren",
            "--headless",
            "--scene=dungeon",
            "--ticks=9",
            "--report",
        ]
        self.assertIn('"tick":9', run(*game, "--screenshot", self.folder / "picture.png"))
        font = self.prefix / "share/warren/font/warren.ttf"
        font.rename(font.with_suffix(".gone"))
        self.addCleanup(font.with_suffix(".gone").rename, font)
        with self.assertRaisesRegex(AssertionError, "moved.*warren.ttf"):
            run(*game)

    def test_c_and_cpp_programs_build_and_run(self):
        for compiler in [["cc", "-std=c11"], ["c++", "-std=c++11", "-x", "c++"]]:
            program = self.build(compiler, USER, "warren", "warren-gen")
            self.assertEqual(run(program), "exit 11,11\n")

    def test_the_examples_need_only_what_is_installed(self):
        examples = [*SOURCE.glob("engine/examples/**/*.c"), *SOURCE.glob("game/gen/examples/*.c")]
        examples = [path for path in examples if "int main(" in path.read_text("utf-8")]
        self.assertGreaterEqual(len(examples), 6)
        compiler = ["cc", "-std=c11", "-Wno-missing-field-initializers"]
        for example in examples:
            parts = example.parent.glob(f"{example.stem}_*.c")
            self.build([*compiler, *parts], example, "warren", "warren-gen")

    def test_each_header_stands_alone(self):
        headers = list(self.prefix.glob("include/*/*.h"))
        for language in ["c", "c++"]:
            run(
                "cc", "-x", language, *STRICT, "-fsyntax-only", f"-I{self.prefix}/include", *headers
            )

    @unittest.skipUnless(sys.platform == "linux", "reads ELF symbols")
    def test_the_public_functions_are_exported_and_nothing_else(self):
        headers = "".join(path.read_text() for path in self.prefix.glob("include/*/*.h"))
        # libwarren reaches the system through libwarren-core, whose headers for that stay private.
        headers += "".join(path.read_text() for path in SOURCE.glob("engine/platform/*.h"))
        declared = set(re.findall(r"^WR_API [^(;]*?(\w+)[(;]", headers, re.MULTILINE))
        symbols = run("nm", "-D", "--defined-only", *self.lib.glob("*.so"))
        self.assertEqual(
            set(re.findall(r" [A-Z] ((?!_end$|_edata$|__bss_start$)\w+)", symbols, re.MULTILINE)),
            declared,
        )

    @unittest.skipUnless(sys.platform == "linux", "reads ELF dependencies")
    def test_the_generator_needs_no_sdl(self):
        needed = run("ldd", self.lib / "libwarren-gen.so")
        self.assertIn(str(self.lib / "libwarren-core"), needed)
        self.assertNotIn("SDL", needed)

    def test_the_manual_pages_name_every_option(self):
        for program in ["warren", "warren-gen", "warren-view"]:
            page = (
                next(self.prefix.glob(f"share/man/*/{program}.[16]")).read_text().replace("\\", "")
            )
            options = set(re.findall(r"--[a-z-]+", run(self.prefix / "bin" / program, "--help")))
            self.assertEqual(set(re.findall(r"--[a-z-]+", page)), options)

    def test_the_desktop_entry_has_its_icon(self):
        entry = (self.prefix / "share/applications/warren.desktop").read_text()
        icon = re.search("^Icon=(.*)", entry, re.MULTILINE)[1]
        self.assertTrue(list(self.prefix.glob(f"share/icons/hicolor/*/apps/{icon}.png")))


class Subproject(Scratch):
    def test_the_manuals_project_builds_through_a_git_wrap(self):
        # A repository made afresh, because a release archive is none.
        repository = self.folder / "warren"
        ignore = shutil.ignore_patterns(".git", "build", "build-*", "*.tmx", "docs", "tests")
        shutil.copytree(SOURCE, repository, ignore=ignore)
        git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@invalid"]
        run(*git, "init")
        run(*git, "add", ".")
        run(*git, "commit", "--no-gpg-sign", "-m", "Copy")

        page = (SOURCE / "docs/new-game.md").read_text()
        wrap = re.search(r"```ini\n(.*?)```", page, re.DOTALL)[1]
        project = self.folder / "game"
        (project / "subprojects").mkdir(parents=True)
        (project / "subprojects/warren.wrap").write_text(
            re.sub("url = .*", f"url = {repository.as_uri()}", wrap)
        )
        (project / "meson.build").write_text(
            re.search(r"```meson\n(.*?)```", page, re.DOTALL)[1]
        )
        shutil.copy(USER, project / "main.c")
        run(
            "meson",
            "setup",
            "--wrap-mode=default",
            "--force-fallback-for=warren,warren-gen",
            "-Ddebug=false",
            "build",
            cwd=project,
        )
        run("meson", "compile", "-C", "build", cwd=project)
        self.assertEqual(run(project / "build/mygame"), "exit 11,11\n")

    @unittest.skipUnless(shutil.which("xvfb-run"), "needs an X server")
    def test_a_new_game_builds_and_is_played(self):
        project = self.folder / "my game"
        run(SOURCE / "tools/new-game", project, CFLAGS="-O0 -g0")
        keys = 'xdotool search --sync --onlyvisible --name "^My game$" windowfocus --sync'
        keys += " sleep 1 key Right Escape"
        play = f'"$0" & {keys}; wait $!'
        run("xvfb-run", "-a", "sh", "-c", play, project / "build/game", SDL_AUDIODRIVER="dummy")
        with self.assertRaisesRegex(AssertionError, "not an empty folder"):
            run(SOURCE / "tools/new-game", project)


if __name__ == "__main__":
    unittest.main()
