"""Usage: make_zip.py PROJECT/build-windows. Builds the programs, and packs them."""

import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from project import WARREN, Project

# The C runtime is linked in too. Debian keeps the terms of its parts here.
RUNTIME_LICENCE = Path("/usr/share/doc/mingw-w64-common/copyright")


def main(folder: Path) -> None:
    project = Project(folder)
    programs = project.own_programs()
    project.compile(programs)

    files = {program.built.name: program.built for program in programs} | programs[0].assets()
    files |= {f"licences/{name}": path for name, path in project.licences("windows").items()}
    if RUNTIME_LICENCE.exists():
        files["licences/mingw-w64.txt"] = RUNTIME_LICENCE
    if project.source == WARREN:
        files["README.txt"] = WARREN / "install/windows.txt"

    path = folder / f"{project.name}-windows.zip"
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, source in files.items():
            archive.write(source, f"{project.name}/{name}")
    print(f"{path}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
