"""The discs under patches on the ground. Each is a tile in radius; the view stretches it."""
import math
from typing import Callable

from pixels import CLEAR, PALETTE, Picture, Sprite

SIZE = 31
SEE_THROUGH = {"(": 70, ")": 130}  # the disc's own colour, by its alpha

Paint = Callable[[float, float], str]  # from how far out a pixel is (0 to 1) and its angle


def puddle(rim: str, lobes: int = 5, depth: float = 0.05) -> Paint:
    def letter_at(out: float, angle: float) -> str:
        out /= 1 - depth * (1 + math.sin(lobes * angle) * math.cos(2 * angle + 1))
        return ")" if out < 0.6 else "(" if out < 0.92 else rim if out < 1 else CLEAR
    return letter_at


def web(out: float, angle: float) -> str:
    between = abs((angle * 8 / math.tau) % 1 - 0.5) * 2  # 1 on a spoke
    sagging = out * (1.14 - 0.14 * between ** 2)
    on_spoke = (1 - between) * out < 0.075
    on_thread = any(abs(sagging - ring) < 0.035 for ring in (0.34, 0.62, 0.92))
    return CLEAR if out >= 1 else "6" if on_spoke else "5" if on_thread else CLEAR


def prism(out: float, angle: float) -> str:
    facet = angle * 6 / math.tau
    out *= math.cos((facet % 1 - 0.5) * math.tau / 6) / math.cos(math.tau / 12)
    if out >= 1:
        return CLEAR
    if out > 0.92 or abs(out - 0.45) < 0.04:
        return "V" if math.sin(angle + 0.8) > 0 else "6"
    return ")" if out < 0.45 or math.floor(facet) % 2 else "("


def ripples(out: float, angle: float) -> str:
    letter = puddle("b", 7)(out, angle)
    return ")" if letter == "(" and math.sin(out * 22) > 0.3 else letter


DISCS: dict[str, tuple[str, Paint]] = {
    "rockfall": ("0", puddle("-", depth=0)), "spore-vent": ("g", puddle("(", 7)),
    "thorn-root": ("p", puddle("(", 9, 0.08)), "current": ("B", ripples), "web": ("6", web),
    "prism": ("V", prism), "ice": ("i", puddle("i", 3)), "wildfire": ("r", puddle("(")),
    "fire": ("k", puddle("(")), "tar": ("0", puddle("1", 4, 0.08)), "spores": ("g", puddle("(", 6)),
    "steam": ("5", puddle("(", 6)), "frost": ("B", puddle("(", 8)),
}


def disc(color: str, paint: Paint) -> Sprite:
    def letter_at(x: int, y: int) -> str:
        across, down = (2 * x + 1) / SIZE - 1, (2 * y + 1) / SIZE - 1
        return paint(math.hypot(across, down), math.atan2(down, across))
    shades = {letter: (*PALETTE[color][:3], alpha) for letter, alpha in SEE_THROUGH.items()}
    return Sprite((Picture.paint(SIZE, SIZE, letter_at),), (SIZE // 2, SIZE // 2),
                  palette=PALETTE | shades)


def discs() -> dict[str, Sprite]:
    return {f"{name}-disc": disc(*how) for name, how in DISCS.items()}
