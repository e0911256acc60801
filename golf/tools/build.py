"""Builds the static site: `python -m golf.tools.build [FOLDER]`.

Everything but the entry points goes in one folder named for its contents, so that no cache can mix releases.
"""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from golf.tools import courts, sources

ROOT = Path(__file__).parents[2]
STATIC, PACKAGES = ROOT / "static", ROOT / "node_modules"
PYSCRIPT = PACKAGES / "@pyscript/core/dist"
MICROPYTHON = PACKAGES / "@micropython/micropython-webassembly-pyscript"
COURT_ART = PACKAGES / "@heruka_urgyen/react-playing-cards/src/images/2color"
SHIPPED = (
    "@pyscript/core",
    "animejs",
    "idb",
    "workbox-precaching",
    "@fontsource/atkinson-hyperlegible-next",
    "@fontsource/barlow-condensed",
    "@heruka_urgyen/react-playing-cards",
)


def _bundle(entries: list[str], folder: Path, **constants: str) -> None:
    options = {
        "entryPoints": [str(STATIC / entry) for entry in entries],
        "outdir": str(folder),
        "entryNames": "[name]",
        "assetNames": "[name]",
        "bundle": True,
        "minify": True,
        "define": constants,
        "target": ["chrome120", "firefox128", "safari17"],
        "loader": {".woff2": "file", ".svg": "dataurl"},
    }
    script = "require('esbuild').buildSync(JSON.parse(process.argv[1]))"
    subprocess.run(["node", "-e", script, json.dumps(options)], cwd=ROOT, check=True)


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8")


def _write_release(release: Path) -> None:
    _bundle(["css/golf.css", "css/courts.css", "failure.js", "libraries.js"], release)
    _write(release / "courts.css", courts.stylesheet(COURT_ART, (release / "courts.css").read_text()))
    shutil.copytree(STATIC / "icons", release / "icons", ignore=lambda _, names: [n for n in names if "icon" not in n])
    # The two chunks that PyScript always loads, under plain names. Its own core.js would only cost a request.
    for name in ("core", "error"):
        chunk = re.sub(r"//# sourceMappingURL=.*", "", next(PYSCRIPT.glob(f"{name}-*.js")).read_text("utf-8"))
        _write(release / f"{name}.js", re.sub(r'"\./(core|error)-[\w-]+\.js"', r'"./\1.js"', chunk))
    for name in ("micropython.mjs", "micropython.wasm"):
        shutil.copy(MICROPYTHON / name, release)

    modules = sources.modules(ROOT)
    late = {path: modules.pop(path) for path in list(modules) if path.startswith(sources.LATE)}
    late["screens.html"] = (STATIC / "screens.html").read_text("utf-8")
    weights = {f"golf/bots/weights/{path.name}": path.read_text() for path in (ROOT / "golf/bots/weights").glob("*")}
    (release / "golf.tar.gz").write_bytes(sources.archive(modules))
    _write(release / "screens.json", json.dumps(late, ensure_ascii=False))
    _write(release / "weights.json", json.dumps(weights, sort_keys=True))


def _config() -> str:
    config = tomllib.loads((ROOT / "pyscript.toml").read_text())
    # PyScript loads every plugin that either interpreter's element leaves on.
    plugins = {"plugins": config["plugins"]}
    return f"<py-config>{json.dumps(plugins)}</py-config>\n<mpy-config>{json.dumps(config)}</mpy-config>"


def _page() -> str:
    page = (ROOT / "index.html").read_text("utf-8")
    card = page.split('<template id="card-template">')[1].split("</template>")[0]
    parts = {"card": card, "sprite": (STATIC / "sprite.svg").read_text()}
    for name, part in (parts | {"config": _config()}).items():
        page = page.replace(f"<!-- {name} -->", part)
    return page


def _service_worker(site: Path) -> None:
    """Workbox's precache, bundled with the list of this release's files."""
    files = sorted(path for path in site.rglob("*") if path.is_file())
    entries = [{"url": path.relative_to(site).as_posix(), "revision": _digest([path])} for path in files]
    _bundle(["sw.js"], site, RELEASE_FILES=json.dumps(entries), **{"process.env.NODE_ENV": '"production"'})


def _digest(files: list[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


def _licences() -> str:
    licence = (ROOT / "LICENSE").read_text()
    texts = {
        "Golf": licence,
        "MicroPython": re.sub("Copyright .*", "Copyright (c) Damien P. George and contributors", licence, count=1),
    }
    texts |= {name: next((PACKAGES / name).glob("LICENSE*")).read_text("utf-8") for name in SHIPPED}
    texts["Court figures"] = "By Adrian Kennard (https://www.me.uk/cards/), under CC0."
    return "\n\n".join(f"== {name} ==\n\n{text}" for name, text in texts.items())


def _assemble(site: Path) -> None:
    release = site / "static"
    _write_release(release)
    name = "release-" + _digest(sorted(path for path in release.rglob("*") if path.is_file()))
    release = release.rename(site / name)

    for path, text in {
        site / "index.html": _page(),
        site / "manifest.webmanifest": (STATIC / "manifest.webmanifest").read_text(),
    }.items():
        _write(path, text.replace('"static/', f'"{name}/'))
    _bundle(["embed.js"], site)
    _service_worker(site)
    for extra in ("example.html", "preview.png"):
        shutil.copy(STATIC / extra, site)
    _write(site / "licences.txt", _licences())


def build(target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch) / "site"
        _assemble(site)
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(site, target)


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
