"""Usage: run_units.py BUILD [--without-sdl]

Runs the tests of a cross build that are programs, through its cross file's wrapper. Those that are
scripts drive Linux programs, and are left out.
"""

import json
import subprocess
import sys
from pathlib import Path

build = Path(sys.argv[1]).resolve()
subprocess.run(["meson", "configure", build, "-Dtests=enabled"], check=True)
subprocess.run(["ninja", "-C", build, "build.ninja"], check=True)


def is_wanted(test):
    program = Path(test["cmd"][0])
    if not program.is_relative_to(build):
        return False
    query = ["ninja", "-C", build, "-t", "query", program.relative_to(build)]
    return "--without-sdl" not in sys.argv or b"libsdl2.a" not in subprocess.check_output(query)


tests = json.loads((build / "meson-info/intro-tests.json").read_text())
names = [test["name"] for test in tests if is_wanted(test)]
assert "hashes" in names

log = build / "meson-logs/testlog.json"
log.unlink(missing_ok=True)
status = subprocess.run(["meson", "test", "-C", build, "--print-errorlogs", *names]).returncode
results = [json.loads(line)["result"] for line in log.read_text().splitlines()]
passed = results.count("OK")
print(f"{passed} passed, {len(results) - passed - results.count('SKIP')} failed")
sys.exit(status)
