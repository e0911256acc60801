"""Scorepads for tests. It runs on MicroPython too."""

from golf.engine.errors import GolfError
from golf.features.scorepad import sentences, typed
from golf.features.scorepad.reading import read_pad


def pad_data(*written, names=("Ann", "Bo"), **rules):
    """A hole is its entries, or a pair of those and who went out."""
    holes = [{"entries": h[0], "out": h[1]} if isinstance(h, tuple) else {"entries": h} for h in written]
    return {"format": "golf-scorepad/1", "names": list(names), "rules": rules, "holes": holes}


def pad_of(*written, **terms):
    return read_pad(pad_data(*written, **terms))


def outcome(data):
    pad = read_pad(data)
    return [pad.scores(), sentences.standing(pad), sentences.left_out(pad)]


def typed_score(text):
    try:
        return typed.score(text)
    except GolfError as error:
        return str(error)


def keyed(text, keys):
    keypad = typed.Keypad()
    for key in keys.split():
        text = keypad.press(text, key)
    return text
