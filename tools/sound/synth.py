"""A very small synthesiser. A wave is an array of samples; times are in seconds, pitches in Hz."""
import re
from typing import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Instrument = Callable[[float, float], Wave]  # plays a pitch for a time

RATE = 22050
HIGHEST_PARTIAL = 7500  # nothing above this, for a soft edge and no aliasing
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def key_of(name: str) -> int:
    """The MIDI number of a note such as C4 (60), F#5 or Bb2."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name} is not a note")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def pitch_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(wave: Wave, attack: float = 0.003, release: float = 0.02) -> Wave:
    """Eases a wave in and out, so that it starts and ends at zero."""
    time = np.arange(len(wave)) / RATE
    rise, fall = np.minimum(time / attack, 1), np.minimum(time[::-1] / release, 1)
    return np.asarray(wave * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2)


def struck(wave: Wave, attack: float = 0.003) -> Wave:
    """Makes a wave die away over its length."""
    return shaped(wave * np.exp(-np.linspace(0, 4, len(wave))), attack, len(wave) / RATE / 4)


def swelled(wave: Wave, peak: float = 0.5) -> Wave:
    """Makes a wave grow for the share `peak` of its length, and fade for the rest."""
    seconds = len(wave) / RATE
    return shaped(wave, seconds * peak, seconds * (1 - peak))


def trembling(wave: Wave, rate: float, depth: float = 0.8) -> Wave:
    time = np.arange(len(wave)) / RATE
    return np.asarray(wave * (1 - depth * np.sin(np.pi * rate * time) ** 2))


def mix(*layers: Wave) -> Wave:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[:len(layer)] += layer
    return total


def after(seconds: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(round(seconds * RATE)), wave])


def tone(seconds: float, pitches: Sequence[float], harmonics: Sequence[float] = (1,),
         vibrato: float = 0) -> Wave:
    """Glides through `pitches`. `harmonics` are the strengths of the first, the second..."""
    time = clock(seconds)
    pitch = np.exp(np.interp(time, np.linspace(0, seconds, len(pitches)), np.log(pitches)))
    pitch *= 1 + vibrato * np.sin(2 * np.pi * 5.2 * time) * np.minimum(time / 0.3, 1)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return mix(*(strength * np.sin(number * phase) for number, strength in enumerate(harmonics, 1)
                 if number * max(pitches) < HIGHEST_PARTIAL))


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """Keeps what lies between two pitches. The wave is taken to go round, as a loop does."""
    pitches = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    response = 1 / np.sqrt((1 + (low / pitches) ** 4) * (1 + (pitches / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def noise(seconds: float, low: float, high: float) -> Wave:
    """A band of noise, about as loud as a tone. The same arguments give the same noise."""
    random = np.random.RandomState(round(seconds * 1000 + low + high))
    band = filtered(random.standard_normal(round(seconds * RATE)), low, high)
    return np.asarray(band / np.std(band) / 2)


def ringing(pitch: float, seconds: float, partials: Sequence[tuple[float, float]],
            attack: float = 0.003) -> Wave:
    """Something struck. A partial is a ratio to `pitch` and a strength; high ones die first."""
    return mix(*(strength * struck(tone(seconds / max(ratio, 1) ** 0.7, [pitch * ratio]), attack)
                 for ratio, strength in partials if pitch * ratio < HIGHEST_PARTIAL))


def music_box(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds, [(1, 1), (2, 0.18), (3.01, 0.08), (5.4, 0.04)])


def bell(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds, [(1, 1), (1.004, 0.4), (2, 0.3), (2.76, 0.2), (4.07, 0.08)])


def marimba(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds, [(1, 1), (2, 0.06), (4, 0.16), (9.2, 0.03)])


def harp(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds, [(n, n ** -1.9) for n in range(1, 8)], attack=0.005)


def bass(pitch: float, seconds: float) -> Wave:
    """Rich enough in overtones to be heard on small speakers."""
    return ringing(pitch, seconds, [(1, 1), (2, 0.65), (3, 0.35), (4, 0.18), (5, 0.08)], 0.008)


def flute(pitch: float, seconds: float) -> Wave:
    body = tone(seconds, [pitch], (1, 0.2, 0.09, 0.02), vibrato=0.004)
    return shaped(body + 0.03 * noise(seconds, pitch, 2.5 * pitch), 0.05, min(0.2, seconds / 2))


def reed(pitch: float, seconds: float) -> Wave:
    body = tone(seconds, [pitch], (1, 0.12, 0.36, 0.06, 0.13, 0.02, 0.04), vibrato=0.005)
    return shaped(body * np.exp(-clock(seconds)), 0.02, min(0.12, seconds / 2))


def pad(pitch: float, seconds: float) -> Wave:
    """Three voices, slightly apart, that beat slowly against each other."""
    voices = [strength * tone(seconds, [pitch * detune], (1, 0.3, 0.12, 0.04))
              for detune, strength in ((1, 0.6), (0.9972, 0.2), (1.0035, 0.2))]
    return shaped(mix(*voices), seconds / 4, seconds / 3)


def drum(pitch: float, seconds: float) -> Wave:
    skin = tone(seconds, [1.7 * pitch, pitch, 0.9 * pitch, 0.85 * pitch], (1, 0.25))
    return mix(struck(skin), 0.2 * struck(noise(seconds / 5, 2 * pitch, 10 * pitch)))


def wood(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds, [(1, 1), (1.58, 0.45), (2.63, 0.25)], attack=0.0015)


def shaker(pitch: float, seconds: float) -> Wave:
    return struck(noise(seconds, pitch, 1.6 * pitch), attack=0.012)


def notes(instrument: Instrument, names: str, gap: float, seconds: float) -> Wave:
    """Plays the notes `gap` apart, each for `seconds`. A dot is a rest."""
    return mix(*(after(place * gap, instrument(pitch_of(key_of(name)), seconds))
                 for place, name in enumerate(names.split()) if name != "."))


def cavern(echo: float, seconds: float) -> Wave:
    """How a cave answers a click: the click, three echoes `echo` apart, and a soft wash."""
    wash = after(0.02, struck(noise(seconds, 250, 2400), attack=0.03))
    answer = mix(0.25 * wash / np.linalg.norm(wash), np.zeros(round(3 * echo * RATE) + 1))
    for number in range(4):
        answer[round(number * echo * RATE)] += 0.22 ** number
    return answer


def echoed(wave: Wave, seconds: float = 0.3) -> Wave:
    """An effect, with a cave's answer that lasts `seconds` after it."""
    return np.asarray(np.convolve(wave, cavern(seconds / 3, seconds)))


def loudness(wave: Wave, window: float) -> float:
    """The level of the loudest `window` seconds, in dB below full scale. Bass counts for less."""
    size = round(window * RATE)
    heard = filtered(np.pad(wave, size), 100, RATE)
    energy = np.cumsum(heard ** 2)
    return float(10 * np.log10(np.max(energy[size:] - energy[:-size]) / size))


def at_level(wave: Wave, decibels: float, window: float) -> Wave:
    return np.asarray(wave * 10 ** ((decibels - loudness(wave, window)) / 20))
