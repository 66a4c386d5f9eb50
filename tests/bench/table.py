"""The rows of the benchmark's table, as Markdown."""

from dataclasses import astuple, dataclass
from typing import Optional

HEADING = "| Work | Warren | Beside | Ratio | Target | Result |\n|---|---|---|---|---|---|"


@dataclass
class Row:
    work: str
    ours: str = ""
    beside: str = ""
    ratio: str = ""
    target: str = ""
    result: str = ""

    def __str__(self) -> str:
        return "| " + " | ".join(astuple(self)) + " |"


def number(value: float) -> str:
    """Three significant digits, or all of a larger number's."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def duration(milliseconds: float) -> str:
    for unit, size in ("s", 1e3), ("ms", 1), ("µs", 1e-3):
        if milliseconds >= size:
            return f"{number(milliseconds / size)} {unit}"
    return f"{number(milliseconds * 1e6)} ns"


def megabytes(amount: float) -> str:
    return f"{number(amount)} MB"


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def faster(work: str, ours: float, peer: str, theirs: float, least: Optional[float]) -> Row:
    """Two times, of which ours should be the shorter by a factor of `least`."""
    row = Row(work, duration(ours), f"{peer}: {duration(theirs)}")
    row.ratio = f"{number(theirs / ours)}× as fast"
    if least:
        row.target, row.result = f"≥ {least:g}×", verdict(theirs / ours >= least)
    return row


def costs(work: str, ours: float, base: str, theirs: float, most: Optional[float],
          memory: bool = False) -> Row:
    """Two times or amounts of memory, of which ours may be `most` times the other."""
    show, noun = (megabytes, "memory") if memory else (duration, "time")
    row = Row(work, show(ours), f"{base}: {show(theirs)}", f"{number(ours / theirs)}× the {noun}")
    if most:
        row.target, row.result = f"≤ {most:g}×", verdict(ours / theirs <= most)
    return row
