#!/usr/bin/env python3
"""Remakes the sounds of the example games and the starter project."""
from effects import CLEAR, SOFT, blip, finished, puff
from make_sounds import EFFECT_QUALITY, MUSIC_QUALITY, SOURCES, save
from score import play_score
from synth import mix, music_box, noise, notes, swelled

ROOT = SOURCES.parents[1]
ADVENTURE = ROOT / "engine/examples/adventure/assets"
PLATFORMER = ROOT / "engine/examples/platformer/assets"


def main() -> None:
    gem = notes(music_box, "E6 B6", 0.06, 0.35)
    for folder, name, level, wave in (
        (ADVENTURE, "swing", SOFT, swelled(noise(0.14, 900, 5000), 0.35)),
        (ADVENTURE, "hit", CLEAR, mix(blip(0.12, 260, 90), 0.6 * puff(0.08, 400, 2500))),
        (PLATFORMER, "jump", SOFT, blip(0.14, 260, 620)),
        (PLATFORMER, "gem", SOFT, gem),
        (ROOT / "install/starter/assets", "gem", SOFT, gem),
    ):
        save(name, finished(wave, level), EFFECT_QUALITY, folder)
    for score in sorted(SOURCES.glob("examples/*.score")):
        save(score.stem, play_score(score), MUSIC_QUALITY, ADVENTURE)


if __name__ == "__main__":
    main()
