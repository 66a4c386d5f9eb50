#!/usr/bin/env python3
"""Remakes the art in assets/ from its sources: `tools/art/make.py [PART...]`.

Each file here named make_PART.py makes one part, in its `make` function. With no PART, all run.
"""
import argparse
import importlib

from pixels import SOURCES


def main() -> None:
    parts = sorted(path.stem.removeprefix("make_") for path in SOURCES.glob("make_*.py"))
    parser = argparse.ArgumentParser(description="Remakes the art in assets/ from its sources.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"one of {', '.join(parts)}")
    chosen = parser.parse_args().parts or parts
    for part in chosen:
        if part not in parts:
            parser.error(f"no part is called {part}")
        importlib.import_module(f"make_{part}").make()


if __name__ == "__main__":
    main()
