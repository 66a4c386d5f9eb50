"""The benchmark: what is measured beside what, and the targets. tools/bench runs it."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, Iterator

from contest import Failed, Figures, Skipped, check_not_skipped, check_same, contest, medians, need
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


def opengl() -> Rows:
    kind, name = output(bench("gl-name")).split(" ", 1)
    name = name.split(" (")[0]
    for work, title, least in [("tiles-opengl", "Tilemap", 2),
                               ("tiles-window", "Tilemap through to the window", None),
                               ("sprites", "10,000 sprites", 1.5 if kind == "gpu" else 1)]:
        ours, theirs = contest(bench(work, size=1024), love(work), rounds=9)
        check_same(ours, theirs)
        yield faster(f"{title}, OpenGL on {name}", ours.ms, "LÖVE", theirs.ms, least)
    if kind != "gpu":
        yield Row("10,000 sprites, OpenGL on a GPU", target="≥ 1.5×", result="not measured: no GPU")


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
    targets = {"sidewinder": 150, "backtracker": 15, "wilson": 12, "kruskal": 5}
    theirs, farthest, *results = contest(
        [need("node"), str(HERE / "eller.js"), "1000"], bench("maze-farthest", "backtracker", 1000),
        *(bench("maze", name, 1000) for name in targets), rounds=11)
    for (name, least), ours in zip(targets.items(), results):
        check_same(ours, theirs)
        yield faster(f"{name}, 1000²", ours.ms, "rot-js's Eller", theirs.ms, least)
    check_same(farthest, theirs)
    yield faster("backtracker and farthest ends", farthest.ms, "rot-js's Eller", theirs.ms, None)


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
    yield faster("Launch to the title's first frame", ours["ms"], "empty LÖVE", theirs["ms"], 3)
    yield costs("Its peak memory", ours["mb"], "empty LÖVE", theirs["mb"], 0.25, memory=True)
    yield costs("The same by frame 120, with the demo", later[0], "empty LÖVE", later[1], None,
                memory=True)


def pacing() -> Rows:
    figures = contest(bench("pacing"), rounds=3, warm_ups=0)[0].figures
    rate, load = figures["hz"], figures["percent"]
    yield Row("Pacing", f"{rate:.3f} Hz", target="60.00 ± 0.05",
              result=verdict(abs(rate - 60) <= 0.05))
    yield Row("The wait", f"{load:.2f}% of a core", target="< 1%", result=verdict(load < 1))


def boss() -> Rows:
    figures = contest(bench("boss", size=30), rounds=3, warm_ups=0)[0].figures
    budget = 1000 / 60 / 4
    work = ("Busiest boss fight ({sprites:.0f} sprites, {frames:,.0f} frames), "
            "software at {height:.0f}p").format(**figures)
    yield Row(work, f"p99 {duration(figures['ms'])}, median {duration(figures['median'])}",
              target=f"p99 < {duration(budget)}", result=verdict(figures["ms"] < budget))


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
    for group in (tilemap, map_size, opengl, pool, binary_tree, mazes, scaling, paths, routes,
                  pairs, sight, launch, pacing, boss, headless)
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
                      NODE_PATH=str(BUILD / "node_modules"),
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
