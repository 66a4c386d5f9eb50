#!/usr/bin/env python3
"""Remakes assets/sounds from effects.py and the scores in music/, and prints each file's levels."""
import wave
from pathlib import Path

import numpy as np

from effects import WINDOW, all_effects
from score import play_score
from synth import RATE, Wave, loudness

SOURCES = Path(__file__).resolve().parent
SOUNDS = SOURCES.parents[1] / "assets" / "sounds"


def save(name: str, samples: Wave) -> None:
    peak = float(np.max(np.abs(samples)))
    if peak >= 1:
        raise ValueError(f"{name} would clip")
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())
    print(f"{name:16} {len(samples) / RATE:6.2f} s   loudest {loudness(samples, WINDOW):5.1f} dB"
          f"   peak {20 * np.log10(peak):5.1f} dB")


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name, samples in all_effects():
        save(name, samples)
    for path in sorted(SOURCES.glob("music/*.score")):
        save(f"music-{path.stem}", play_score(path))


if __name__ == "__main__":
    main()
