"""The sound effects: a recipe for each, and how loud it is.

Good news is in tune and rises; harm is low and rough; what happens many times a second is short
and faint, so that it never tires the ear.
"""
from typing import Iterator

import numpy as np

from synth import (Wave, after, at_level, bass, bell, drum, echoed, filtered, flute, harp, marimba,
                   mix, music_box, noise, notes, pad, reed, shaped, struck, swelled, tone,
                   trembling, wood)

Effects = dict[str, tuple[int, Wave]]

# Levels, in dB over an effect's loudest tenth of a second.
WHISPER, FAINT, SOFT, CLEAR, LOUD = -33, -27, -23, -19, -16
WINDOW = 0.1

HOLLOW = (1, 0, 0.25, 0, 0.08)
THROATY = (1, 0.7, 0.6, 0.45, 0.3, 0.2, 0.12, 0.08)


def blip(seconds: float, *pitches: float) -> Wave:
    return struck(tone(seconds, pitches, (1, 0.15, 0.05)))


def puff(seconds: float, low: float, high: float) -> Wave:
    return struck(noise(seconds, low, high))


def growl(seconds: float, *pitches: float) -> Wave:
    throat = tone(seconds, pitches, THROATY) + 0.35 * noise(seconds, 150, 700)
    return swelled(trembling(throat, 27, 0.6), 0.25)


def bubbles(gap: float, *pitches: float) -> Wave:
    """A bubble's pitch rises as it bursts."""
    return mix(*(0.8 ** place * after(place * gap, blip(0.07, pitch, 2.2 * pitch))
                 for place, pitch in enumerate(pitches)))


def clatter(gap: float, *pitches: float) -> Wave:
    """Pieces that land one after another, a little unevenly."""
    return mix(*(0.8 ** place * after(gap * place ** 1.15, wood(pitch, 0.06))
                 for place, pitch in enumerate(pitches)))


def boom(seconds: float) -> Wave:
    return mix(drum(70, 0.6 * seconds), puff(seconds, 50, 320), 0.5 * puff(seconds / 3, 200, 1500))


def shots() -> Effects:
    return {
        "shot": (FAINT, mix(blip(0.1, 880, 520, 400), 0.15 * puff(0.05, 1200, 3000))),
        "shot-ended": (WHISPER, mix(puff(0.06, 600, 1900), 0.4 * blip(0.04, 420, 300))),
        "shot-bounced": (WHISPER, blip(0.09, 380, 820, 700)),
        "shot-burst": (SOFT, mix(drum(130, 0.13), 0.7 * puff(0.2, 150, 1100))),
        "spark": (FAINT, struck(trembling(
            tone(0.13, [1500, 2300, 1300, 2000], HOLLOW) + noise(0.13, 1800, 3600), 70))),
        "enemy-shot": (FAINT, mix(struck(tone(0.14, [260, 430, 300], HOLLOW), 0.01),
                                  0.3 * puff(0.08, 400, 1200))),
        "fuse": (SOFT, mix(wood(240, 0.09),
                           0.22 * swelled(trembling(noise(0.45, 2200, 4200), 31, 0.5), 0.2))),
        "explosion": (LOUD, mix(boom(0.9), 0.1 * after(0.2, clatter(0.06, 700, 460, 900, 560)))),
        "rock": (SOFT, mix(0.7 * puff(0.2, 200, 1600), clatter(0.035, 420, 640, 350, 760, 500))),
    }


def weapons() -> Effects:
    """The spark's is "shot"."""
    return {
        "shot-beam": (WHISPER + 2, swelled(trembling(tone(0.15, [660, 700, 660], HOLLOW), 42, 0.4),
                                           0.2)),
        "shot-sling": (SOFT, mix(struck(tone(0.2, [150, 330, 210, 190], THROATY[:5])),
                                 0.5 * after(0.02, swelled(noise(0.14, 900, 2600), 0.2)))),
        "shot-swing": (FAINT, mix(swelled(noise(0.18, 350, 1100), 0.45),
                                  0.12 * after(0.05, clatter(0.03, 2100, 2500)))),
        "shot-fireflies": (FAINT - 3, swelled(trembling(tone(0.16, [900, 1400], HOLLOW), 55), 0.3)),
        "shot-scatter": (SOFT, mix(drum(160, 0.1), puff(0.14, 500, 2600),
                                   0.2 * after(0.05, clatter(0.015, 1500, 1900, 1300)))),
        "charged": (FAINT, notes(bell, "E6 B6", 0.035, 0.2)),
    }


def whoosh(seconds: float, low: float, high: float) -> Wave:
    """Air that rises in pitch, or falls if `high` is the lower."""
    bands = np.geomspace(low, high, 3)
    return mix(*(after(place * seconds / 4, swelled(noise(seconds / 2, band, 2 * band)))
                 for place, band in enumerate(bands)))


def tools() -> Effects:
    return {
        "tool": (SOFT, mix(wood(420, 0.08), 0.7 * notes(marimba, ". D5 A5", 0.05, 0.22))),
        "tool-flare": (CLEAR, mix(drum(120, 0.15), whoosh(0.4, 500, 2400),
                                  0.3 * swelled(trembling(noise(0.6, 2500, 5000), 37), 0.2))),
        "tool-dig": (SOFT, mix(*(after(0.11 * stroke, mix(puff(0.1, 200, 1300), wood(pitch, 0.07)))
                                 for stroke, pitch in enumerate((260, 220, 180))))),
        "tool-horn": (CLEAR, echoed(mix(notes(reed, "D4 A4", 0.16, 0.45),
                                        0.25 * after(0.3, notes(bell, "A6 E7 D7", 0.05, 0.25))))),
        "tool-bubble": (SOFT, mix(blip(0.22, 240, 420, 900), after(0.14, bubbles(0.06, 600, 800)))),
        "tool-rocket": (CLEAR, mix(0.4 * swelled(tone(0.22, [900, 2300]), 0.8),
                                   after(0.2, mix(drum(120, 0.2), puff(0.3, 600, 3200))))),
        "deed": (FAINT, mix(notes(harp, "A4 E5", 0.03, 0.16), 0.4 * whoosh(0.14, 600, 1500))),
    }


def risks() -> Effects:
    gong = mix(*(strength * bell(pitch, 1.6) for pitch, strength in ((98, 1), (151, 0.7),
                                                                     (233, 0.5), (367, 0.3))))
    return {
        "pair": (CLEAR, echoed(mix(notes(music_box, "D5 . A5 . D6", 0.07, 0.5),
                                   notes(harp, ". F#5 . C#6 F#6", 0.07, 0.5)))),
        "lamp-lit": (CLEAR, echoed(mix(0.5 * whoosh(0.4, 200, 1200),
                                       after(0.25, notes(bell, "D4 A4 D5 F#5 A5", 0.1, 0.9)),
                                       0.4 * after(0.25, notes(pad, "D3 A3 F#4", 0, 1.4))))),
        "sacrifice": (CLEAR, echoed(mix(drum(70, 0.3), after(0.2, drum(62, 0.4)),
                                        0.5 * notes(bell, ". C4 F#4", 0.18, 0.9)))),
        "gong": (LOUD, mix(gong, 0.3 * puff(0.5, 300, 1800))),
        "challenge-won": (CLEAR, echoed(mix(notes(reed, "G4 G4 C5 E5 G5", 0.1, 0.16),
                                            after(0.4, notes(bell, "C5 G5 C6", 0, 0.7))))),
        "flawless": (CLEAR, echoed(after(0.9, notes(bell, "E5 G#5 B5 E6 G#6 B6", 0.06, 0.5)))),
        "dice": (SOFT, clatter(0.045, 1100, 1400, 950, 1250, 1050, 1500)),
    }


def company() -> Effects:
    return {
        "joined": (SOFT, notes(marimba, "G4 C5 E5 G5", 0.06, 0.25)),
        "left": (SOFT, notes(marimba, "G5 E5 C5", 0.08, 0.25)),
        "fell": (CLEAR, mix(drum(90, 0.25), notes(flute, "B4 G4 E4", 0.14, 0.25))),
        "rose": (SOFT, echoed(notes(flute, "E4 G4 B4 E5", 0.09, 0.25))),
    }


def creatures() -> Effects:
    return {
        "windup": (FAINT, swelled(trembling(tone(0.26, [300, 360, 560], HOLLOW), 24, 0.5), 0.75)),
        "windup-boss": (SOFT, swelled(trembling(tone(0.38, [120, 140, 230], THROATY), 18), 0.75)),
        "hit": (FAINT, mix(blip(0.07, 420, 220), 0.6 * puff(0.04, 700, 2400))),
        "hit-wet": (FAINT, mix(bubbles(0.03, 260, 380), 0.3 * puff(0.05, 500, 1500))),
        "hit-shell": (FAINT, clatter(0.018, 760, 560)),
        "hit-boss": (FAINT, mix(drum(150, 0.1), 0.6 * puff(0.06, 300, 1300))),
        "died": (SOFT, mix(blip(0.22, 620, 700, 330, 180), 0.5 * puff(0.24, 300, 1500))),
        "died-small": (SOFT, mix(blip(0.15, 1100, 1500, 700), 0.3 * puff(0.12, 800, 2400))),
        "died-wet": (SOFT, mix(bubbles(0.045, 330, 210, 420, 280, 520),
                               0.4 * puff(0.2, 250, 1100))),
        "blocked": (FAINT, mix(notes(bell, "F#6", 0, 0.1), wood(1250, 0.04))),
        "mended": (FAINT, swelled(trembling(tone(0.3, [520, 620, 780]), 16, 0.6), 0.6)),
        "stolen": (SOFT, mix(notes(music_box, "E6 B5 F5", 0.05, 0.14),
                             0.4 * after(0.1, growl(0.14, 900, 700)))),
        "spawned": (FAINT, swelled(trembling(tone(0.18, [240, 520], THROATY[:4]), 40), 0.4)),
        "landed": (SOFT, mix(drum(105, 0.18), 0.4 * puff(0.12, 150, 700))),
        "landed-wet": (FAINT, mix(drum(140, 0.1), 0.7 * after(0.02, bubbles(0.04, 200, 300)))),
        "landed-boss": (CLEAR, mix(drum(75, 0.35), 0.6 * puff(0.3, 70, 450),
                                   0.15 * after(0.08, clatter(0.05, 380, 520, 300)))),
        "boss-appeared": (LOUD, mix(notes(bell, "E3 Bb3", 0.02, 1.3), drum(65, 0.5),
                                    0.7 * after(0.15, growl(0.9, 80, 115, 100, 70)))),
        "boss-enraged": (LOUD, mix(growl(0.8, 95, 170, 185, 120),
                                   0.6 * growl(0.8, 134, 240, 262, 170))),
        "boss-died": (LOUD, mix(boom(0.5), 0.7 * after(0.22, boom(0.45)), after(0.45, boom(0.9)),
                                0.7 * growl(1.0, 190, 150, 90, 55),
                                0.3 * after(0.8, notes(music_box, "E5 B5 E6", 0.09, 0.6)))),
    }


def player() -> Effects:
    return {
        "step": (WHISPER - 4, mix(puff(0.05, 200, 900), 0.7 * blip(0.045, 210, 150))),
        "hop": (FAINT, mix(blip(0.13, 250, 330, 620), 0.4 * whoosh(0.16, 500, 1500))),
        "chalk": (FAINT, mix(swelled(noise(0.07, 1800, 4500)),
                             after(0.1, swelled(noise(0.09, 2200, 5200))))),
        "oil": (SOFT, mix(bubbles(0.06, 380, 470), 0.3 * after(0.1, notes(harp, "G5", 0, 0.2)))),
        "hurt": (LOUD, mix(struck(trembling(tone(0.3, [760, 900, 480, 330], HOLLOW), 33, 0.5)),
                           drum(110, 0.18), 0.4 * puff(0.1, 400, 1800))),
        "coin": (SOFT, mix(0.6 * notes(music_box, "B5", 0, 0.12),
                           notes(music_box, ". E6", 0.06, 0.32))),
        "key": (SOFT, notes(bell, "A6 E6 C7 A6", 0.04, 0.2)),
        "bomb": (SOFT, notes(marimba, "A3 E4", 0.07, 0.22)),
        "heart": (SOFT, notes(harp, "C5 E5 G5 C6", 0.06, 0.35)),
        "half-heart": (SOFT, notes(harp, "C5 G5", 0.07, 0.3)),
        "item": (CLEAR, echoed(mix(notes(music_box, "A4 C#5 E5 A5 . C#6", 0.075, 0.5),
                                   0.3 * notes(pad, "A3 E4", 0, 0.8)))),
        "bought": (SOFT, mix(0.7 * clatter(0.035, 1900, 2300, 1700),
                             after(0.12, notes(bell, "G5 C6", 0.02, 0.4)))),
        "refused": (SOFT, notes(reed, "Eb3 C3", 0.11, 0.11)),
        "locked": (SOFT, mix(clatter(0.04, 900, 320), after(0.13, clatter(0.04, 850, 290)))),
        "hint": (SOFT, echoed(notes(music_box, "G5 A5 B5 C#6 D6 G6", 0.045, 0.25), 0.25)),
    }


def places() -> Effects:
    creak = swelled(trembling(tone(0.2, [170, 200, 290], THROATY), 45))
    return {
        "chest": (SOFT, mix(wood(330, 0.08), 0.3 * after(0.03, creak),
                            0.6 * after(0.2, notes(music_box, "E5 A5 E6", 0.05, 0.3)))),
        "doors-shut": (CLEAR, mix(0.3 * swelled(noise(0.12, 200, 800), 0.8),
                                  after(0.09, mix(drum(85, 0.3), 0.6 * clatter(0.06, 210, 180))))),
        "door-unlocked": (SOFT, mix(0.7 * clatter(0.06, 1300, 950), after(0.15, wood(300, 0.14)),
                                    0.4 * after(0.17, notes(bell, "E5", 0, 0.3)))),
        "secret": (CLEAR, echoed(notes(bell, "D5 E5 G#5 A#5 . D6", 0.09, 0.45))),
        "room-entered": (WHISPER, mix(swelled(noise(0.2, 250, 700)),
                                      0.6 * after(0.07, swelled(noise(0.2, 500, 1300))))),
        "room-cleared": (SOFT, mix(0.5 * wood(260, 0.1), notes(marimba, ". E5 A5 B5", 0.08, 0.4))),
        "floor-entered": (SOFT, echoed(mix(notes(harp, "A5 E5 C5 B4 A4", 0.11, 0.45),
                                           0.6 * after(0.44, notes(bass, "A2", 0, 0.6))))),
    }


def jingles() -> Effects:
    return {
        "menu-move": (FAINT - 2, marimba(587.3, 0.07)),
        "menu-choose": (SOFT - 2, notes(marimba, "D5 A5", 0.055, 0.18)),
        "won": (CLEAR, echoed(mix(notes(music_box, "G4 B4 D5 G5 . E5 F#5 G5", 0.11, 0.7),
                                  0.4 * after(0.77, notes(flute, "B4 D5 B5", 0, 0.7)),
                                  0.6 * notes(bass, "G2 D3 G3", 0.385, 0.7)))),
        "lost": (CLEAR, echoed(mix(notes(music_box, "E5 C5 B4 G#4 A4", 0.21, 0.7),
                                   0.35 * after(0.7, notes(pad, "A2 E3 C4", 0, 0.9))))),
        "unlock": (CLEAR, echoed(mix(notes(bell, "D5 G5 B5 D6 . B5 G6", 0.08, 0.55),
                                     0.3 * notes(pad, "G3 D4 B4", 0, 1.0)))),
    }


def finished(wave: Wave, level: int) -> Wave:
    """Takes out rumble and hiss, sets the level, and cuts the tail where it falls silent."""
    wave = at_level(filtered(np.pad(wave, (0, 1000)), 45, 6500), level, WINDOW)
    audible = np.flatnonzero(np.abs(wave[:-1000]) > np.max(np.abs(wave)) / 300)
    wave = shaped(wave[:audible[-1]], attack=0.001, release=0.01)
    bump = np.hanning(len(wave))  # takes away any DC, and leaves the ends at zero
    return np.asarray(wave - bump * np.sum(wave) / np.sum(bump))


def all_effects() -> Iterator[tuple[str, Wave]]:
    for family in (shots, weapons, tools, creatures, player, company, places, risks, jingles):
        for name, (level, wave) in family().items():
            yield name, finished(wave, level)
