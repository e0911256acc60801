"""Takes the hinting out of a font. It is two fifths of Barlow, and the text's own font has none."""

import io

from fontTools import subset
from fontTools.ttLib import TTFont


def unhinted(woff2: bytes) -> bytes:
    font, saved = TTFont(io.BytesIO(woff2), recalcTimestamp=False), io.BytesIO()
    cutter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"]))
    cutter.populate(unicodes=font.getBestCmap())
    cutter.subset(font)
    font.save(saved)
    return saved.getvalue()
