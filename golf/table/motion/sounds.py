"""What each moment sounds and feels like."""

import random

from golf.browser import haptics, tasks
from golf.browser.sound import Synth, Voice
from golf.store.settings import Settings

REPEAT_MS = 60  # at speed, like sounds would otherwise pile up into a roar


def _notes(wave: str, pitches: tuple[float, ...], gap: float, gain: float, length: float) -> list[Voice]:
    return [Voice(wave=wave, pitch=pitch, gain=gain, length=length, delay=n * gap) for n, pitch in enumerate(pitches)]


def _rap(delay: float) -> list[Voice]:
    return [
        Voice(wave="sine", pitch=170, glide=((0.08, 70),), gain=0.4, length=0.12, delay=delay),
        Voice(wave="noise", pitch=800, gain=0.25, length=0.04, delay=delay),
    ]


SOUNDS = {
    "pair": _notes("sine", (880, 1108), 0, 0.1, 0.3),
    "deck": [Voice(wave="triangle", pitch=300, glide=((0.1, 500), (0.15, 350)), gain=0.08, length=0.2)],
    "discard": [Voice(wave="square", pitch=600, glide=((0.05, 300),), gain=0.08, length=0.06)],
    "flip": [Voice(wave="noise", pitch=1800, glide=((0.07, 4200),), gain=0.16, length=0.09)],
    "place": [Voice(wave="noise", pitch=900, glide=((0.06, 380),), gain=0.3, length=0.08)],
    "shuffle": _notes("noise", (2600, 3100, 2400, 3300, 2800, 3500, 2500, 3000, 2200), 0.042, 0.12, 0.04),
    "knock": _rap(0) + _rap(0.17),
    "turn": _notes("sine", (523, 698), 0.08, 0.04, 0.18),
    "count": [Voice(wave="noise", pitch=2400, gain=0.09, length=0.03)],
    "bonus": _notes("triangle", (587, 784), 0.07, 0.06, 0.14),
    "penalty": _notes("triangle", (262, 196), 0.09, 0.08, 0.18),
    "score": _notes("triangle", (392,), 0, 0.08, 0.24),
    "low score": _notes("triangle", (784, 988, 1319), 0.06, 0.08, 0.26),
    "loss": _notes("triangle", (523, 440, 392), 0.16, 0.05, 0.36),
    "win": _notes("triangle", (523, 659, 784, 1047, 784, 1047, 1319), 0.12, 0.09, 0.42),
}
# By an event's kind: milliseconds on and off, in turn.
VIBRATIONS = {
    "drew": [8],
    "took": [8],
    "flipped": [8],
    "swapped": [12],
    "matched": [14, 60, 22],
    "went_out": [25, 140, 25],
    "win": [20, 100, 20, 100, 20, 100, 70],
}
_VARIED = ("flip", "place", "shuffle", "knock", "count")


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._synth = Synth()
        self._last: dict[str, float] = {}

    def wake(self) -> None:
        if self._settings.sound.value:
            self._synth.wake()

    def play(self, name: str) -> None:
        now = tasks.now()
        if self._settings.sound.value and now - self._last.get(name, -REPEAT_MS) >= REPEAT_MS:
            self._last[name] = now
            detune = random.uniform(0.9, 1.1) if name in _VARIED else 1.0
            self._synth.play(SOUNDS[name], self._settings.volume.value / 100, detune)

    def vibrate(self, name: str) -> None:
        if name in VIBRATIONS and self._settings.haptics.value:
            haptics.vibrate(VIBRATIONS[name])
