"""Writes `licences.txt` from the files that went into the site."""

import json
import re
from pathlib import Path

# Built into micropython.wasm and micropython.mjs, whose package has no licence file. Both use the MIT licence.
INTERPRETER = {"MicroPython": "Damien P. George and contributors", "Emscripten": "the Emscripten authors"}
COURT_FIGURES = "By Adrian Kennard (https://www.me.uk/cards/), under CC0."
# For a package that names this licence and leaves its text out.
ISC = """ISC License

Copyright (c) {holder}

Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted, provided that the above
copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY
AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM
LOSS OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE
OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
PERFORMANCE OF THIS SOFTWARE."""


def packages(inputs: list[str]) -> list[str]:
    """The npm packages that these paths are in."""
    paths = (path.rpartition("node_modules/") for path in inputs)
    return sorted({"/".join(rest.split("/")[: 2 if rest[0] == "@" else 1]) for _, found, rest in paths if found})


def _licence(package: Path) -> str:
    for file in sorted(package.glob("LICEN[CS]E*")):
        return file.read_text("utf-8")
    about = json.loads((package / "package.json").read_text("utf-8"))
    if about["license"] != "ISC":
        raise ValueError(f"{package.name} has no licence file, and the text of {about['license']} is not at hand")
    return ISC.format(holder=about["author"])


def text(root: Path, inputs: list[str]) -> str:
    own = (root / "LICENSE").read_text("utf-8")
    texts = {"Golf": own}
    for name, holders in INTERPRETER.items():
        texts[name] = re.sub("Copyright .*", f"Copyright (c) {holders}", own, count=1)
    texts |= {name: _licence(root / "node_modules" / name) for name in packages(inputs)}
    texts["Court figures"] = COURT_FIGURES
    return "\n\n".join(f"== {name} ==\n\n{licence.strip()}\n" for name, licence in texts.items())
