"""Plays a `.score` file as a seamless loop.

    tempo 84                    beats a minute
    beats 3                     in a bar
    level -27                   in dB, over the loudest three seconds
    section Dm | Bb | F | A7    starts a section, with a chord for each bar
    flute 0.8 -: A4 - D5 | ...  a part: its instrument, volume, lowest note and bars

A part's bars repeat until the section ends, and may go on over indented lines. The steps of a bar
share its time equally. A step is a note (F#5); a degree of the bar's chord (1, 3, 5, 8 or 10),
whose root is the first from the lowest note up; `*`, the whole chord within an octave of the
lowest note; `-`, which holds the step before; or `.`, a rest. `#` at the start of a line makes it
a comment.
"""
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Iterator

import numpy as np

import synth
from synth import RATE, Instrument, Wave

# Each instrument, and for how long it sounds when a note is held for a given time.
INSTRUMENTS: dict[str, tuple[Instrument, Callable[[float], float]]] = {
    "music-box": (synth.music_box, lambda held: held + 1.2),
    "bell": (synth.bell, lambda held: held + 1.5),
    "marimba": (synth.marimba, lambda held: held + 0.4),
    "harp": (synth.harp, lambda held: held + 0.7),
    "bass": (synth.bass, lambda held: held + 0.25),
    "flute": (synth.flute, lambda held: held + 0.08),
    "reed": (synth.reed, lambda held: held + 0.04),
    "pad": (synth.pad, lambda held: held * 1.25),
    "drum": (synth.drum, lambda held: 0.28),
    "wood": (synth.wood, lambda held: 0.07),
    "shaker": (synth.shaker, lambda held: 0.09),
}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
ECHO_BEATS, WASH_SECONDS, LEVEL_WINDOW = 0.75, 2.2, 3


@dataclass
class Part:
    instrument: str
    volume: float
    lowest: str
    bars: list[list[str]]


@dataclass
class Section:
    chords: list[str]
    parts: list[Part] = field(default_factory=list)


@dataclass
class Note:
    key: int
    start: float  # in bars, from the start of the section
    length: float


def read_score(path: Path) -> tuple[dict[str, float], list[Section]]:
    settings: dict[str, float] = {}
    sections: list[Section] = []
    for line in re.sub(r"\n +", " ", path.read_text(encoding="utf-8")).splitlines():
        word, _, rest = line.partition(" ")
        if word in ("tempo", "beats", "level"):
            settings[word] = float(rest)
        elif word == "section":
            sections.append(Section([chord.strip() for chord in rest.split("|")]))
        elif word in INSTRUMENTS and sections:
            heading, _, steps = rest.partition(":")
            volume, lowest = heading.split()
            bars = [bar.split() for bar in steps.split("|")]
            if len(sections[-1].chords) % len(bars) or len({len(bar) for bar in bars}) > 1:
                raise ValueError(f"{path}: the bars of a {word} part do not fit")
            sections[-1].parts.append(Part(word, float(volume), lowest, bars))
        elif word not in ("", "#"):
            raise ValueError(f"{path}: cannot read {line!r}")
    return settings, sections


def keys_of(step: str, chord: str, lowest_note: str) -> list[int]:
    if step[0].isalpha():
        return [synth.key_of(step)]
    root_name = chord.rstrip("m7")
    shape = CHORDS[chord.removeprefix(root_name)]
    lowest = synth.key_of(lowest_note)
    rise = (synth.key_of(root_name + "0") - lowest) % 12
    if step == "*":
        return [lowest + (rise + interval) % 12 for interval in shape]
    degrees = {"1": 0, "3": shape[1], "5": shape[2], "8": 12, "10": 12 + shape[1]}
    return [lowest + rise + degrees[step]]


def notes_of(part: Part, chords: list[str]) -> Iterator[Note]:
    held: list[Note] = []
    for number, chord in enumerate(chords):
        bar = part.bars[number % len(part.bars)]
        for place, step in enumerate(bar):
            if step != "-":
                yield from held
                keys = [] if step == "." else keys_of(step, chord, part.lowest)
                held = [Note(key, number + place / len(bar), 0) for key in keys]
            for note in held:
                note.length += 1 / len(bar)
    yield from held


def play_part(loop: Wave, part: Part, chords: list[str], first_bar: int, bar: float) -> None:
    """Adds a part to the loop. What rings past the end comes round to the start."""
    instrument, duration = INSTRUMENTS[part.instrument]
    hand = np.random.RandomState(first_bar)  # no player strikes twice alike
    for note in notes_of(part, chords):
        accent = 1 if note.start % 1 == 0 else 0.82
        force = part.volume * accent * hand.uniform(0.88, 1)
        wave = instrument(synth.pitch_of(note.key), duration(note.length * bar))
        start = round(((first_bar + note.start) * bar + hand.uniform(0, 0.006)) * RATE)
        loop[(start + np.arange(len(wave))) % len(loop)] += force * wave


def play_score(path: Path) -> Wave:
    settings, sections = read_score(path)
    beat = 60 / settings["tempo"]
    bar = beat * settings["beats"]
    size = round(sum(len(section.chords) for section in sections) * bar * RATE)
    dry, wet = np.zeros(size), np.zeros(size)
    first_bar = 0
    for section in sections:
        for part in section.parts:
            muddy = part.instrument in ("bass", "drum")  # if they had an echo
            play_part(dry if muddy else wet, part, section.chords, first_bar, bar)
        first_bar += len(section.chords)

    # Multiplying spectra convolves in a circle, so the echoes come round too.
    cave = np.fft.rfft(synth.cavern(ECHO_BEATS * beat, WASH_SECONDS), size)
    loop = dry + np.fft.irfft(np.fft.rfft(wet) * cave, size)
    return synth.at_level(synth.filtered(loop, 40, 6000), settings["level"], LEVEL_WINDOW)
