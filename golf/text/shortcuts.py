"""The letters that play the game from a keyboard. The build refuses a language in which two of them clash."""

from golf.text.language import pgettext

# Translators: a keyboard shortcut: one capital from A to Z, best the first of your word for it. All must differ.
AT_THE_TABLE = {
    "draw": pgettext("shortcut: draw from the deck", "D"),
    "take": pgettext("shortcut: take the discard", "T"),
    "discard": pgettext("shortcut: discard", "X"),
    "back": pgettext("shortcut: put the discard back", "U"),
    "pass": pgettext("shortcut: pass", "P"),
    "knock": pgettext("shortcut: knock", "K"),
    "next": pgettext("shortcut: next hole", "N"),
    "hint": pgettext("shortcut: hint", "H"),
    "review": pgettext("shortcut: review", "R"),
    "log": pgettext("shortcut: moves so far", "L"),
    "mute": pgettext("shortcut: sound on or off", "M"),
}
