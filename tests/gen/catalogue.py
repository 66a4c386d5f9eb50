"""Runs each command in catalogue.txt and compares what it prints with what stands below it.

WARREN_GEN is the program. To add an entry, add its command and run this with --fill, which fills in
empty entries only: what a seed gives must never change.
"""

import difflib
import hashlib
import os
import shlex
import subprocess
import sys
from pathlib import Path

CATALOGUE = Path(__file__).with_name("catalogue.txt")
ROOT = Path(__file__).resolve().parents[2]
PROMPT = "\n$ warren-gen "


def run(command: str) -> str:
    options, hashed, _ = command.partition(" | sha256sum")
    words = [str(ROOT / word) if "/" in word else word for word in shlex.split(options)]
    output = subprocess.check_output([os.environ["WARREN_GEN"], *words])
    return hashlib.sha256(output).hexdigest() + "  -\n" if hashed else output.decode()


def main() -> int:
    preface, *entries = CATALOGUE.read_text(encoding="utf-8").split(PROMPT)
    filling = sys.argv[1:] == ["--fill"]
    wrong = 0
    for index, entry in enumerate(entries):
        command, _, expected = entry.partition("\n")
        actual = run(command)
        if filling and not expected:
            entries[index] = f"{command}\n{actual}"
        elif actual != expected:
            wrong += 1
            print(command)
            print(*difflib.ndiff(expected.splitlines(), actual.splitlines()), sep="\n")
    if filling:
        CATALOGUE.write_text(PROMPT.join([preface, *entries]), encoding="utf-8")
    print(f"{len(entries) - wrong} of {len(entries)} entries are as recorded")
    return 1 if wrong or not entries else 0


if __name__ == "__main__":
    sys.exit(main())
