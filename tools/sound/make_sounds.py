#!/usr/bin/env python3
"""Usage: make_sounds.py [NAME...]

Remakes assets/sounds, or only the sounds named, and prints each file's levels. The effects of
effects.py become WAV files, and the scores in music/ Ogg Vorbis, for which it needs oggenc.
"""
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np

from effects import WINDOW, all_effects
from score import play_score
from synth import RATE, Wave, loudness

SOURCES = Path(__file__).resolve().parent
SOUNDS = SOURCES.parents[1] / "assets" / "sounds"
QUALITY = 4


def checked_bytes(name: str, samples: Wave) -> bytes:
    peak = float(np.max(np.abs(samples)))
    if peak >= 1:
        raise ValueError(f"{name} would clip")
    print(f"{name:16} {len(samples) / RATE:6.2f} s   loudest {loudness(samples, WINDOW):5.1f} dB"
          f"   peak {20 * np.log10(peak):5.1f} dB")
    return bytes(np.round(samples * 32767).astype("<i2").tobytes())


def save_effect(name: str, samples: Wave) -> None:
    data = checked_bytes(name, samples)
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(data)


def save_music(name: str, samples: Wave) -> None:
    """With a fixed serial number, the same score gives the same file."""
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}",
                    f"--quality={QUALITY}", "--serial=1", f"--output={SOUNDS / name}.ogg", "-"],
                   input=checked_bytes(name, samples), check=True)


def main() -> None:
    wanted = sys.argv[1:]
    effects = dict(all_effects())
    scores = {f"music-{path.stem}": path for path in sorted(SOURCES.glob("music/*.score"))}
    SOUNDS.mkdir(exist_ok=True)
    for name in wanted or [*effects, *scores]:
        if name in effects:
            save_effect(name, effects[name])
        elif name in scores:
            save_music(name, play_score(scores[name]))
        else:
            sys.exit(f"make_sounds.py: there is no effect or score named {name}")


if __name__ == "__main__":
    main()
