"""Usage: make_site.py PROJECT/build-web. Builds the programs, and gives each its page."""

import gzip
import hashlib
import json
import re
import shutil
import sys
from html import escape
from pathlib import Path
from string import Template

from project import WARREN, Program, Project

PAGE = WARREN / "engine/platform/page"
PLAIN_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{top}icon.png">
<link rel="stylesheet" href="{top}page/page.css">
<body class="{style}">
{body}
"""
COMMENT = re.compile(r"(/\*.*?\*/)", re.DOTALL)


def put(path: Path, data: bytes) -> tuple[str, int]:
    """Writes a file. Its address changes with it, so that no cache pairs it with older ones."""
    path.write_bytes(data)
    return f"{path.name}?{hashlib.sha256(data).hexdigest()[:8]}", len(data)


def write_player(site: Path, page: str, program: Program, links: str = "") -> None:
    folder = (site / page).parent
    folder.mkdir(parents=True, exist_ok=True)
    assets = {name: path.read_bytes() for name, path in program.assets().items()}
    built = program.built
    manifest = {
        "name": program.name,
        "script": put(folder / "program.js", built.read_bytes())[0],
        "code": put(folder / "program.wasm", built.with_suffix(".wasm").read_bytes()),
        "data": put(folder / "program.data", b"".join(assets.values())),
        "files": [("/" + name, len(data)) for name, data in assets.items()],
    }
    top = "../" * page.count("/")
    text = Template((PAGE / "play.html").read_text("utf-8")).substitute(
        title=escape(program.name.capitalize()),
        top=top,
        icon=top + "icon.png" if (site / "icon.png").exists() else "data:,",
        links=links,
        program=json.dumps(manifest, separators=(",", ":")).replace("<", "\\u003c"),
    )
    (site / page).write_text(text, "utf-8")


def write_plain(site: Path, page: str, title: str, style: str, body: str) -> None:
    top = "../" * page.count("/")
    text = PLAIN_PAGE.format(title=escape(title), top=top, style=style, body=body)
    (site / page).write_text(text, "utf-8")


def write_example(site: Path, example: Program) -> str:
    """Its page has the running program beside its source. Returns its entry for the list."""
    name, source = escape(example.name), example.source.read_text("utf-8")
    write_player(site, f"examples/{example.name}/play.html", example)
    parts = COMMENT.split(source)
    code = "".join(f"<i>{escape(p)}</i>" if i % 2 else escape(p) for i, p in enumerate(parts))
    body = (
        f'<nav><a href="../index.html">Examples</a> / {name} · '
        '<a href="play.html">In the whole window</a></nav>\n'
        f'<iframe src="play.html" title="{name}" allow="fullscreen; gamepad" '
        'onload="this.contentWindow.focus()"></iframe>\n'
        f'<pre tabindex="0">{code}</pre>'
    )
    write_plain(site, f"examples/{example.name}/index.html", example.name, "beside", body)
    about = " ".join(parts[1][2:-2].split("\n *\n")[0].replace("\n *", " ").split())
    return f'<dt><a href="{name}/index.html">{name}</a></dt><dd>{escape(about)}</dd>'


def write_examples(site: Path, examples: list[Program]) -> None:
    entries = "\n".join(write_example(site, example) for example in examples)
    body = (
        "<h1>Examples</h1>\n<p>Small programs on Warren's engine, each running beside its source. "
        f'<a href="../index.html">Play the game</a>.</p>\n<dl>\n{entries}\n</dl>'
    )
    write_plain(site, "examples/index.html", "Warren's examples", "list", body)


def main(folder: Path) -> None:
    project = Project(folder)
    game = project.own_programs()[0]
    examples = project.examples()
    project.compile([game, *examples])

    site = folder / "site"
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(PAGE, site / "page", ignore=shutil.ignore_patterns("*.html", "*.ts", "*.json"))
    if icon := game.assets().get("assets/icon.png"):
        shutil.copy(icon, site / "icon.png")
    links = '<a href="examples/index.html">Engine examples</a>' if examples else ""
    write_player(site, "index.html", game, links)
    size = sum(len(gzip.compress(path.read_bytes())) for path in site.rglob("*") if path.is_file())

    if examples:
        write_examples(site, examples)
    licences = project.licences("web").items()
    texts = [f"== {name}\n\n".encode() + path.read_bytes() for name, path in licences]
    (site / "licences.txt").write_bytes(b"\n\n".join(texts))
    print(f"{site}: the game's page is {size / 1e6:.2f} MB gzipped")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
