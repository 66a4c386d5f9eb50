#!/usr/bin/env python3
"""Usage: make_sounds.py [NAME...]

Remakes assets/sounds, or only the sounds named, and prints each file's levels. The effects of
effects.py and the scores in music/ become Ogg Vorbis, for which it needs oggenc.
"""
import subprocess
import sys
from pathlib import Path

import numpy as np

from effects import WINDOW, all_effects
from score import play_score
from synth import RATE, Wave, loudness

SOURCES = Path(__file__).resolve().parent
SOUNDS = SOURCES.parents[1] / "assets" / "sounds"
EFFECT_QUALITY, MUSIC_QUALITY = 6, 2  # the music is most of what a browser has to fetch


def save(name: str, samples: Wave, quality: int, folder: Path = SOUNDS) -> None:
    """With a fixed serial number, the same samples give the same file."""
    peak = float(np.max(np.abs(samples)))
    if peak >= 1:
        raise ValueError(f"{name} would clip")
    print(f"{name:22} {len(samples) / RATE:6.2f} s   loudest {loudness(samples, WINDOW):5.1f} dB"
          f"   peak {20 * np.log10(peak):5.1f} dB")
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}",
                    f"--quality={quality}", "--serial=1", f"--output={folder / name}.ogg", "-"],
                   input=np.round(samples * 32767).astype("<i2").tobytes(), check=True)


def main() -> None:
    wanted = sys.argv[1:]
    effects = dict(all_effects())
    scores = {f"music-{path.stem}": path for path in sorted(SOURCES.glob("music/*.score"))}
    SOUNDS.mkdir(exist_ok=True)
    for name in wanted or [*effects, *scores]:
        if name in effects:
            save(name, effects[name], EFFECT_QUALITY)
        elif name in scores:
            save(name, play_score(scores[name]), MUSIC_QUALITY)
        else:
            sys.exit(f"make_sounds.py: there is no effect or score named {name}")


if __name__ == "__main__":
    main()
