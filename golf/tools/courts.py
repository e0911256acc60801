"""Cuts Adrian Kennard's court figures (CC0) out of their cards, as one stylesheet."""

import re
from pathlib import Path
from urllib.parse import quote

# His inks, and the quieter ones that suit cream cards.
_INKS = {'"red"': '"#c0212b"', '"#44F"': '"#27457e"', '"#FC4"': '"#e6bd5a"', '"black"': '"#1b1d22"'}


def _figure(card: str) -> str:
    symbols = "".join(re.findall(r"<symbol .*?</symbol>", card))
    layers = "".join(re.findall(r'<use (?:transform="rotate\(180\)" )?width="164\.8"[^>]*></use>', card))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8">{symbols}{layers}</svg>'
    for ink, ours in _INKS.items():
        svg = svg.replace(ink, ours)
    return quote(svg.replace("xlink:", "").replace('"', "'"), safe="' =/:,()<>")


def stylesheet(art: Path, frame_css: str) -> str:
    rules = [
        f'[data-face="{path.stem}"]{{--court:url("data:image/svg+xml,{_figure(path.read_text())}")}}'
        for path in sorted(art.glob("[JQK][SHDC].svg"))
    ]
    return "\n".join([frame_css, *rules])
