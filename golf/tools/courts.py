"""Cuts Adrian Kennard's court figures (CC0) out of their cards, as one stylesheet."""

import json
import re
from pathlib import Path
from urllib.parse import quote

from golf.tools import node
from golf.tools.cache import cached

# His inks, and the quieter ones that suit cream cards.
_INKS = {'"red"': '"#c0212b"', '"#44F"': '"#27457e"', '"#FC4"': '"#e6bd5a"', '"black"': '"#1b1d22"'}
# A figure is 1,300 units wide. It is halved and then rounded, which is still finer than a card on any screen.
_HALVING = {
    r"translate\(-1300,0\)": "translate(-650,0)",
    "<path ": '<path transform="scale(.5)" ',
    '(<use [^>]*transform=")': r"\1scale(.5)",
}
_ROUNDING = """(figures) => JSON.stringify(figures.map((svg) => require("svgo").optimize(svg, {
    plugins: [{name: "convertPathData", params: {floatPrecision: 0}}],
}).data))"""


def _layer(name: str, drawing: str) -> str:
    """Both ways up. As a symbol, used twice, it would take a browser a third longer to read."""
    for full, half in _HALVING.items():
        drawing = re.sub(full, half, drawing)
    return f'<g id="{name}">{drawing}</g><use href="#{name}" transform="rotate(180 325 500)"/>'


def _figure(card: str) -> str:
    suit = "".join(re.findall(r'<symbol [^>]*viewBox="-600 .*?</symbol>', card))
    drawings = re.findall(r'<symbol id="(\w+)"[^>]*viewBox="0 0 1300 2000">(.*?)</symbol>', card)
    layers = "".join(_layer(name, drawing) for name, drawing in drawings)
    frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 650 1000" preserveAspectRatio="none"'
    svg = f"<svg {frame}>{suit}{layers}</svg>"
    for ink, ours in _INKS.items():
        svg = svg.replace(ink, ours)
    return svg.replace("xlink:", "")


def _address(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.replace('"', "'"), safe="' =/:,()<>")


def stylesheet(art: Path, frame_css: str) -> str:
    cards = sorted(art.glob("[JQK][SHDC].svg"))
    figures = json.loads(cached(node.call, _ROUNDING, [_figure(card.read_text()) for card in cards]))
    # Not through a custom property, whose text would be parsed again for each card at each restyling.
    rules = [
        f'[data-face="{card.stem}"] .pips,[data-court="{number}"]{{background-image:url("{_address(svg)}")}}'
        for number, (card, svg) in enumerate(zip(cards, figures))
    ]
    return "\n".join([frame_css, "@container card (width >= 76px){", *rules, "}"])
