"""The faces that a person can choose, by id."""

from golf.text.language import _

# Translators: each names a small picture of a face, for a screen reader.
FACE_NAMES = {
    "": _("Plain"),
    "cap": _("Green cap"),
    "curls": _("Curly hair"),
    "plaits": _("Red plaits"),
    "beard": _("Beard"),
    "bun": _("White hair and glasses"),
    "spikes": _("Spiky hair"),
    "scarf": _("Headscarf"),
    "moustache": _("White moustache"),
    "bob": _("Black hair with a flower"),
    "visor": _("Sun visor"),
    "shades": _("Hat and sunglasses"),
}
