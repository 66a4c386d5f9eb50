"""What Meson knows of a project's programs, for make_site.py and make_zip.py."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

WARREN = Path(__file__).resolve().parents[2]


@dataclass
class Program:
    name: str
    built: Path
    source: Path  # the first
    declared_in: Path  # a folder
    copies: list[Path]  # the files that its meson.build copies, or makes, beside it

    def assets(self) -> dict[str, Path]:
        """The `assets` folder beside its source or its meson.build, or else its copies."""
        for folder in (self.source.parent, self.declared_in):
            found = sorted(path for path in folder.glob("assets/**/*") if path.is_file())
            if found:
                return {path.relative_to(folder).as_posix(): path for path in found}
        return {path.name: path for path in self.copies}


class Project:
    def __init__(self, port_folder: Path) -> None:
        self.source = port_folder.parent.resolve()
        self.build = port_folder.resolve() / "programs"
        info = self.build / "meson-info"
        about = json.loads((info / "intro-projectinfo.json").read_text())
        self.name: str = about["descriptive_name"]
        targets = json.loads((info / "intro-targets.json").read_text())
        made = [(t["defined_in"], Path(t["filename"][0])) for t in targets if t["type"] == "custom"]
        self.programs = [
            Program(
                target["name"],
                Path(target["filename"][0]),
                Path(target["target_sources"][0]["sources"][0]),
                Path(target["defined_in"]).parent.resolve(),
                [path for where, path in made if where == target["defined_in"]],
            )
            for target in targets
            if target["type"] == "executable" and not target["subproject"]
        ]
        if not self.programs:
            raise SystemExit(f"{self.source} builds no program")

    def own_programs(self) -> list[Program]:
        """Those of the topmost meson.build that has any: not the examples, tools or tests."""
        depth = min(len(program.declared_in.parts) for program in self.programs)
        return [program for program in self.programs if len(program.declared_in.parts) == depth]

    def examples(self) -> list[Program]:
        def is_example(program: Program) -> bool:
            parts = program.built.relative_to(self.build).parts
            return "examples" in parts and "tests" not in parts

        return list(filter(is_example, self.programs))

    def compile(self, programs: list[Program]) -> None:
        paths = [path for program in programs for path in (program.built, *program.copies)]
        targets = [path.relative_to(self.build) for path in paths]
        if subprocess.run(["ninja", "-C", self.build, *targets]).returncode != 0:
            raise SystemExit(1)

    def licences(self, port: str) -> dict[str, Path]:
        """Those of all that the programs are linked with."""
        found = {path.name: path for path in WARREN.glob(f"build-{port}/libraries/licences/*")}
        return dict(sorted(found.items())) | {"warren.txt": WARREN / "LICENSE"}
