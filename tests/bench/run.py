"""The benchmark: what is measured beside what, and the targets. tools/bench runs it."""

import argparse
import functools
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, Iterator, Optional

from contest import (Failed, Figures, Result, Skipped, check_not_skipped, check_same, contest,
                     medians, need)
from table import HEADING, Row, costs, duration, faster, number, verdict

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build-bench"
WARREN = str(BUILD / "warren")

ALGORITHMS = ["binary-tree", "sidewinder", "backtracker", "hunt-and-kill", "kruskal", "prim",
              "wilson", "aldous-broder", "eller", "growing-tree", "division"]
NOT_LINEAR = ["kruskal", "wilson", "aldous-broder"]

Rows = Iterator[Row]


def bench(work: str, side: str = "warren", size: int = 0) -> list[str]:
    return [str(BUILD / "tests/bench/warren-bench"), work, side, str(size)]


def love(work: str) -> list[str]:
    return [need("love"), str(HERE / "love/draw"), work]


def output(command: list[str], **environment: str) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, env={**os.environ, **environment})
    if done.returncode != 0:
        raise Failed(f"{' '.join(command)} failed")
    return check_not_skipped(done.stdout).decode()


def tilemap() -> Rows:
    sides = [bench("tiles-software", side, 1024) for side in ("warren", "one-copy", "each-tile")]
    ours, one_copy, each_tile = contest(*sides, rounds=9)
    check_same(ours, each_tile)
    yield costs("Tilemap, software", ours.ms, "one full-screen copy", one_copy.ms, 1.3)
    yield faster("Tilemap, software", ours.ms, "a copy per tile", each_tile.ms, 4)


def map_size() -> Rows:
    large, small = contest(*(bench("tiles-software", size=side) for side in (4096, 256)), rounds=21)
    check_same(large, small)
    yield costs("A 4096² map", large.ms, "256²", small.ms, 1.1)
    yield costs("Its chunks", large.figures["mb"], "256²", small.figures["mb"], 1, memory=True)


@functools.cache
def opengl_device() -> tuple[bool, str]:
    """Whether it is a real GPU, and its name."""
    kind, name = output(bench("gl-name")).split(" ", 1)
    return kind == "gpu", name.split(" (")[0]


def beside_love(work: str, title: str, least: Optional[float]) -> Row:
    name = opengl_device()[1]
    ours, theirs = contest(bench(work, size=1024), love(work), rounds=9)
    check_same(ours, theirs)
    return faster(f"{title}, OpenGL on {name}", ours.ms, "LÖVE", theirs.ms, least)


def isometric() -> Rows:
    ours, plain = contest(bench("tiles-tiled", "isometric"), bench("tiles-tiled", "orthogonal"),
                          rounds=15)
    check_same(ours, plain)
    yield costs("An isometric map, software", ours.ms, "orthogonal", plain.ms, 1.5)


def opengl() -> Rows:
    yield beside_love("tiles-opengl", "Tilemap", 2)
    yield beside_love("tiles-window", "Tilemap through to the window", None)


def sprites() -> Rows:
    real = opengl_device()[0]
    yield beside_love("sprites", "10,000 sprites", 1.5 if real else 1)
    if not real:
        yield Row("10,000 sprites, OpenGL on a GPU", target="≥ 1.5×", result="not measured: no GPU")


def particles() -> Rows:
    name = opengl_device()[1]
    *ours, theirs = contest(bench("particles"), bench("particles", "software"), love("particles"),
                            rounds=9)
    for result, how in zip(ours, [f"OpenGL on {name}", "software"]):
        check_same(result, theirs)
        yield faster(f"10,000 particles, {how}", result.ms, "LÖVE's ParticleSystem", theirs.ms, 1)


def pool() -> Rows:
    for work, title, most in ("pool-pass", "iteration", 1.1), ("pool-lookup", "look-up", 3):
        ours, array = contest(bench(work), bench(work, "array"), rounds=41)
        check_same(ours, array)
        yield costs(f"Pool of 100,000: {title}", ours.ms, "a plain array", array.ms, most)


def binary_tree() -> Rows:
    ours, classic = contest(bench("maze", "binary-tree", 1000), bench("maze-classic", size=1000),
                            rounds=15)
    check_same(ours, classic)
    yield faster("binary-tree, 1000²", ours.ms, "two passes with `rand()`", classic.ms, 100)


def mazes() -> Rows:
    names = [f"{name}, 1000²" for name in ALGORITHMS] + ["backtracker and farthest ends, 1000²"]
    results = contest(*(bench("maze", name, 1000) for name in ALGORITHMS),
                      bench("maze-farthest", "backtracker", 1000), rounds=7)
    for name, result in zip(names, results):
        check_same(result, Result({}, b"1000000 cells, 999999 passages"))
        yield Row(name, f"{duration(result.ms / 1e6)} a cell")


def hex_maze() -> Rows:
    ours, square = contest(*(bench(work, "backtracker", 1000) for work in ("maze-hex", "maze")),
                           rounds=11)
    check_same(ours, square)
    yield costs("backtracker, 1000² hexagons", ours.ms, "squares", square.ms, 4)


def scaling() -> Rows:
    cases = [("maze", name, 3162, 1000) for name in ALGORITHMS if name != "aldous-broder"]
    cases += [("maze", "aldous-broder", 1000, 317)]
    cases += [("floor", style, 100000, 10000) for style in ("sprawl", "branch")]
    memory = []
    for work, name, large, small in cases:
        more, fewer = contest(bench(work, name, large), bench(work, name, small), rounds=5)
        size = "{}²" if work == "maze" else "{:,} rooms"
        title, base = f"{name}, {size.format(large)}", size.format(small)
        yield costs(title, more.ms, base, fewer.ms, None if name in NOT_LINEAR else 13)
        memory.append((more.figures["mb"], fewer.figures["mb"], title, base))
    most, least, title, base = max(memory, key=lambda case: case[0] / case[1])
    yield costs(f"Memory at its steepest: {title}", most, base, least, 10, memory=True)


def paths() -> Rows:
    for place, least in ("maze", 8), ("cave", 50):
        ours, theirs = contest(bench(f"path-{place}"), bench(f"path-{place}", "libtcod"), rounds=7)
        check_same(ours, theirs)
        yield faster(f"A\\*, 1001² {place}", ours.ms, "libtcod", theirs.ms, least)


def routes() -> Rows:
    folder = os.environ.get("GRID_MAPS")
    if not folder:
        raise Skipped("GRID_MAPS is not set")
    for path in sorted(Path(folder).glob("*.map")):
        four, eight, their_four, their_eight = contest(
            *(["env", f"GRID_MAP={path}", *bench("route", side, ways)]
              for side in ("warren", "libtcod") for ways in (4, 8)), rounds=3)
        check_same(four, their_four)
        check_same(eight, their_eight)
        yield faster(f"Four-way paths, {path.stem}", four.ms, "libtcod", their_four.ms, None)
        work = f"Eight-way paths, {path.stem}"
        yield faster(work, eight.ms, "libtcod", their_eight.ms, 30)
        yield faster(work, eight.ms, "four-way", four.ms, 3.5 if "maze" in path.stem else 1)


def pairs() -> Rows:
    ours, more, theirs = contest(bench("pairs", size=10000), bench("pairs", size=100000),
                                 [need("love"), str(HERE / "love/pairs"), "10000"], rounds=10)
    check_same(ours, theirs)
    yield faster("Overlapping pairs among 10,000 bodies", ours.ms, "LÖVE's sensors", theirs.ms, 10)
    yield costs("The same among 100,000", more.ms, "10,000", ours.ms, 13)


def sight() -> Rows:
    ours, theirs = contest(bench("sight"), bench("sight", "libtcod"), rounds=21)
    equal = check_same(ours, theirs, share=0.99)
    yield faster(f"Field of view ({equal:.2%} of tiles agree)", ours.ms, "libtcod", theirs.ms, 3)


def run_to_frame(command: list[str], frame: int) -> Figures:
    start = time.monotonic()
    said = output(command, LD_PRELOAD=str(BUILD / "tests/bench/libfirst-frame.so"),
                  LAST_FRAME=str(frame))
    shown, kibibytes = said.split()
    return {"ms": (float(shown) - start) * 1000, "mb": int(kibibytes) * 1024 / 1e6}


def launch() -> Rows:
    with tempfile.TemporaryDirectory() as folder:
        commands = ([WARREN, "--renderer=software", f"--data-dir={folder}"],
                    [need("love"), str(HERE / "love/empty")])
        rounds = [[run_to_frame(command, 1) for command in commands] for _ in range(16)]
        later = [run_to_frame(command, 120)["mb"] for command in commands]
    ours, theirs = (medians(list(samples[1:])) for samples in zip(*rounds))
    yield faster("Launch to the title's first frame", ours["ms"], "empty LÖVE", theirs["ms"], 3.5)
    yield costs("Its peak memory", ours["mb"], "empty LÖVE", theirs["mb"], 0.25, memory=True)
    yield costs("The same by frame 120, with the demo", later[0], "empty LÖVE", later[1], None,
                memory=True)


def pacing() -> Rows:
    figures = contest(bench("pacing"), rounds=3, warm_ups=0)[0].figures
    rate, load = figures["hz"], figures["percent"]
    yield Row("Pacing", f"{rate:.3f} Hz", target="60.00 ± 0.05",
              result=verdict(abs(rate - 60) <= 0.05))
    yield Row("The wait", f"{load:.2f}% of a core", target="< 1%", result=verdict(load < 1))


@functools.cache
def busiest_fight() -> list[str]:
    """Where it starts, and its most sprites."""
    return output(bench("busiest-fight", size=30)).split()


def boss() -> Rows:
    start, most = busiest_fight()
    results = contest(bench("boss", start, 720), bench("boss", start, 1017), rounds=3, warm_ups=0)
    for result, window, budget in zip(results, ["at 1280×720", "fitted to 1920×1017"], [4, 8]):
        figures = result.figures
        yield Row(f"Busiest boss fight ({most} sprites, {figures['frames']:,.0f} frames), "
                  f"software {window}",
                  f"p99 {duration(result.ms)}, median {duration(figures['median'])}",
                  target=f"p99 < {budget} ms", result=verdict(result.ms < budget))


def boss_instructions() -> Rows:
    profile = BUILD / "boss.callgrind"
    frames = int(output([need("valgrind"), "-q", "--tool=callgrind", "--instr-atstart=no",
                         "--collect-atstart=no", f"--callgrind-out-file={profile}",
                         *bench("boss-counted", busiest_fight()[0], 720)]))
    total = re.search(r"^totals: (\d+)", profile.read_text(), re.MULTILINE)
    if not total:
        raise Failed(f"{profile} has no total")
    millions, most = int(total[1]) / frames / 1e6, 17.1 / 2
    yield Row("A frame of that fight at 1280×720", f"{number(millions)}M instructions",
              target=f"≤ {most}M", result=verdict(millions <= most))


def headless() -> Rows:
    samples = []
    for seed in range(1, 16):
        start = time.monotonic()
        report = output([WARREN, "--scene=dungeon", "--autoplay", "--headless", "--report",
                         f"--seed={seed}"])
        samples.append({"speed": json.loads(report)["tick"] / 60 / (time.monotonic() - start)})
    speed = medians(samples)["speed"]
    yield Row("Headless dungeon with the autoplayer", f"{number(speed)}× real time",
              target="≥ 1,000×", result=verdict(speed >= 1000))


GROUPS: dict[str, Callable[[], Rows]] = {
    group.__name__.replace("_", "-"): group
    for group in (tilemap, map_size, isometric, opengl, sprites, particles, pool, binary_tree,
                  mazes, hex_maze, scaling, paths, routes, pairs, sight, launch, pacing, boss,
                  boss_instructions, headless)
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/bench", description="Prints the table.")
    parser.add_argument("groups", nargs="*", metavar="ROWS", help=f"any of: {', '.join(GROUPS)}")
    chosen = parser.parse_args().groups or list(GROUPS)
    for name in chosen:
        if name not in GROUPS:
            parser.error(f"there are no rows named {name}; choose from {', '.join(GROUPS)}")

    # Neither side waits for a sound card, or complains that there is none.
    os.environ.update(SDL_AUDIODRIVER="dummy", ALSOFT_DRIVERS="null",
                      WARREN_ASSETS=str(HERE.parents[1] / "assets"))
    print(HEADING)
    status = 0
    for name in chosen:
        try:
            for row in GROUPS[name]():
                print(row, flush=True)
        except Skipped as reason:
            print(Row(name, result=f"skipped: {reason}"), flush=True)
        except Failed as reason:
            print(Row(name, result=f"**failed**: {reason}"), flush=True)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
