"""A small synthesiser on Web Audio. Where there is no audio, it is silent."""

from golf.browser import guard, tasks
from golf.browser.guard import BrowserError, call_on
from golf.engine.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FADED = 0.01
WAKING_MS = 200  # a sound may wait so long for audio to start, and still belong to its moment
NOISE_RATE, NOISE_SAMPLES = 22050, 3000
NOISE_PEAK = 128  # its samples are random bytes, which the browser makes far faster than Python makes fractions


class Voice(Fields):
    """An oscillator, or noise through a band-pass filter, that fades from `gain` over `length` seconds."""

    wave: str
    pitch: float
    gain: float
    length: float
    glide: tuple[tuple[float, float], ...] = ()  # (seconds, pitch)
    delay: float = 0.0


class Synth:
    def __init__(self) -> None:
        self._context: Any = None
        self._output: Any = None
        self._noise: Any = None
        self._waiting: tuple[float, Callable[[], None]] | None = None  # the latest sound asked for, and when

    def wake(self) -> None:
        """Call on a gesture: browsers start no audio before one, and suspend it while the tab is away."""
        try:
            if not self._context:
                context = guard.construct("AudioContext")
                self._output = call_on(context, "createGain")
                call_on(self._output, "connect", context.destination)
                call_on(context, "addEventListener", "statechange", tasks.guarded(lambda _: self._play_waiting()))
                self._context = context
            if self._context.state != "running":
                call_on(self._context, "resume")
        except BrowserError:
            return

    def play(self, voices: list[Voice], volume: float, detune: float = 1.0) -> None:
        # Suspended audio has a stopped clock, so all that it was given would sound at once when it woke.
        self._waiting = (tasks.now(), lambda: self._start(voices, volume, detune))
        self._play_waiting()

    def _play_waiting(self) -> None:
        if self._waiting and self._context and self._context.state == "running":
            (asked, start), self._waiting = self._waiting, None
            if tasks.now() - asked < WAKING_MS:
                start()

    def _start(self, voices: list[Voice], volume: float, detune: float) -> None:
        try:
            start = self._context.currentTime
            call_on(self._output, "gain.setValueAtTime", volume, start)
            for voice in voices:
                self._start_voice(voice, start + voice.delay, detune)
        except BrowserError:
            return

    def _start_voice(self, voice: Voice, start: float, detune: float) -> None:
        if voice.wave == "noise":
            source, tuned, peak = self._noise_source(), call_on(self._context, "createBiquadFilter"), NOISE_PEAK
            tuned.type = "bandpass"
            call_on(source, "connect", tuned)
        else:
            source = tuned = call_on(self._context, "createOscillator")
            source.type, peak = voice.wave, 1
        call_on(tuned, "frequency.setValueAtTime", voice.pitch * detune, start)
        for seconds, pitch in voice.glide:
            call_on(tuned, "frequency.exponentialRampToValueAtTime", pitch * detune, start + seconds)
        fade = call_on(self._context, "createGain")
        call_on(fade, "gain.setValueAtTime", voice.gain / peak, start)
        call_on(fade, "gain.exponentialRampToValueAtTime", FADED / peak, start + voice.length)
        call_on(tuned, "connect", fade)
        call_on(fade, "connect", self._output)
        call_on(source, "start", start)
        call_on(source, "stop", start + voice.length)

    def _noise_source(self) -> "Any":
        if not self._noise:
            self._noise = call_on(self._context, "createBuffer", 1, NOISE_SAMPLES, NOISE_RATE)
            samples = guard.call("crypto.getRandomValues", guard.construct("Int8Array", NOISE_SAMPLES))
            call_on(call_on(self._noise, "getChannelData", 0), "set", samples)
        source = call_on(self._context, "createBufferSource")
        source.buffer, source.loop = self._noise, True
        return source
