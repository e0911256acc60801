"""Copies PyScript and MicroPython into a release."""

import json
import re
import shutil
from pathlib import Path

from golf.tools import node
from golf.tools.cache import cached

PYSCRIPT = "@pyscript/core/dist"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_CHUNKS = ("core", "error")  # the two that PyScript always loads. Its own core.js would only cost a request
_PATCHES = {
    # MicroPython is published with Emscripten's debugging checks. These run at nearly every step of a program.
    'assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),': "",
    "assert(runtimeInitialized,`native function \\`${name}\\` called before runtime initialization`),": "",
    "assert(args.length<=nargs,"
    "`native function \\`${name}\\` called with ${args.length} args but expects ${nargs}`),": "",
    # libraries.js has asked for it already, to see how much has arrived.
    "var response=fetch(binaryFile,": "var response=globalThis.golfInterpreter??fetch(binaryFile,",
}
_MINIFYING = "(script) => require('esbuild').transformSync(script, {minify: true, format: 'esm'}).code"


def _patched(script: str) -> str:
    for old, new in _PATCHES.items():
        if script.count(old) != 1:
            raise ValueError(f"micropython.mjs has changed, and no longer has {old}")
        script = script.replace(old, new)
    return script


def copy(packages: Path, release: Path) -> list[str]:
    """Returns the path of every file that PyScript's makers bundled into it."""
    inputs = []
    for name in _CHUNKS:
        path = next((packages / PYSCRIPT).glob(f"{name}-*.js"))
        chunk = re.sub(r"//# sourceMappingURL=.*", "", path.read_text("utf-8"))
        (release / f"{name}.js").write_text(re.sub(r'"\./(core|error)-[\w-]+\.js"', r'"./\1.js"', chunk), "utf-8")
        inputs += [path.as_posix(), *json.loads(path.with_suffix(".js.map").read_text("utf-8"))["sources"]]
    script = (packages / MICROPYTHON / "micropython.mjs").read_text("utf-8")
    (release / "micropython.mjs").write_bytes(cached(node.call, _MINIFYING, _patched(script)))
    shutil.copy(packages / MICROPYTHON / "micropython.wasm", release)
    return inputs
