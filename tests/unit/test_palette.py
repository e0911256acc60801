"""Whatever colours a site's owner gives, all text can be read, in every theme."""

import json
import random
import re
import subprocess

import pytest

from tests.support.sites import ROOT

CSS = (ROOT / "static/css/theme.css").read_text()
SCRIPT = """
const palette = require("esbuild").buildSync({entryPoints: ["static/palette.js"], format: "cjs", write: false});
eval(palette.outputFiles[0].text);
console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0)).map(module.exports.palette)));
"""
ON_FELT = ("felt", "striped", "felt-edge", "rail", "plate")
ON_PODIUM = ("podium", "podium-glow", "podium-edge")
TEXT_ON = {
    "ink": ON_FELT,
    "ink-soft": ON_FELT,
    "accent": ON_FELT,
    "on-brass": ("brass", "brass-hover"),
    "paper-accent": ("paper", "paper-shade"),
    "card-back-ink": ("cream",),
    "podium-ink": ON_PODIUM,
    "podium-accent": ON_PODIUM,
}


def palettes(choices):
    ran = subprocess.run(["node", "-e", SCRIPT], cwd=ROOT, input=json.dumps(choices), capture_output=True, text=True)
    return [dict(pairs) for pairs in json.loads(ran.stdout)]


def declared(selector, css=CSS):
    return dict(re.findall(r"(--[\w-]+): ([^;]+);", css.split(f"\n{selector} {{")[1].split("\n}")[0]))


def colour(variables, name):
    """Red, green, blue and opacity."""
    value = variables["--" + name]
    if reference := re.fullmatch(r"var\(--([\w-]+)(?:, (.+))?\)", value):
        if "--" + reference[1] in variables:
            return colour(variables, reference[1])
        value = reference[2]
    if value.startswith("rgb"):
        *parts, percent = map(int, re.findall(r"\d+", value))
        return [*parts, percent / 100]
    *parts, opacity = bytes.fromhex((value[1:] + "ff")[:8])
    return [*parts, opacity / 255]


def over(top, under):
    return [one * top[3] + other * (1 - top[3]) for one, other in zip(top[:3], under)]


def contrast(*colours):
    def luminance(parts):
        linear = [p / 255 / 12.92 if p / 255 <= 0.04045 else ((p / 255 + 0.055) / 1.055) ** 2.4 for p in parts[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted(map(luminance, colours))
    return high / low


@pytest.mark.parametrize("theme", ["green", "night", "light"])
def test_text_keeps_its_contrast(theme):
    rng = random.Random(theme)
    choices = [dict.fromkeys(("felt", "accent", "card_back"), [grey] * 3) for grey in range(256)]
    choices += [
        {name: list(rng.randbytes(3)) for name in ("felt", "accent", "card_back") if rng.random() < 0.7}
        for _ in range(500)
    ]
    own = declared(":root") | (declared(f':root[data-theme="{theme}"]') if theme != "green" else {})
    own |= declared(":root", (ROOT / "golf/features/results/screens/results.css").read_text())
    for choice, palette in zip(choices, palettes(choices), strict=True):
        variables = own | palette
        felt = colour(variables, "felt")
        mixed = {"striped": over([255, 255, 255, 0.032], felt), "plate": over(colour(variables, "shade"), felt)}
        for text, surfaces in TEXT_ON.items():
            for surface in surfaces:
                under = mixed.get(surface) or colour(variables, surface)
                assert contrast(colour(variables, text), under) >= 4.5, (choice, text, surface)
        for name, variable in (("felt", "felt"), ("accent", "brass"), ("card_back", "card-back")):
            if name in choice:
                shift = max(abs(a - b) for a, b in zip(choice[name], colour(variables, variable)))
                assert shift <= (20 if name == "felt" else 0), (choice, name)
