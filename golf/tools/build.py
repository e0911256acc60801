"""Builds the static site: `python -m golf.tools.build [FOLDER]`.

Everything but the entry points goes in one folder named for its contents, so that no cache can mix releases.
"""

import base64
import gzip
import hashlib
import html
import json
import re
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

from golf.features import declarations
from golf.tools import archives, catalogues, courts, fonts, interpreter, least_text, licences, messages, node, sources
from golf.tools.cache import cached

ROOT = Path(__file__).parents[2]
STATIC, PACKAGES = ROOT / "static", ROOT / "node_modules"
COURT_ART = PACKAGES / "@heruka_urgyen/react-playing-cards/src/images/2color"
WORDS = "words"  # the release's folder of catalogues
# Offline, the system's font can serve two rare capitals, and a home screen has its own copy of the icon.
ONLINE_ONLY = r"latin-ext|icon-\d+\.png"
START_UP = ("golf.css", "libraries.js", "core.js", "error.js", "micropython.mjs", "micropython.wasm", "golf.tar.gz")


def _bundle(entries: list[str], folder: Path, **constants: object) -> list[str]:
    """Returns the path of every file that went in."""
    options = {
        "entryPoints": [str(STATIC / entry) for entry in entries],
        "outdir": str(folder),
        "entryNames": "[name]",
        "assetNames": "[name]",
        "bundle": True,
        "minify": True,
        "metafile": True,
        "define": {name: json.dumps(value) for name, value in constants.items()},
        "target": ["chrome120", "firefox128", "safari17"],
        "loader": {".woff2": "file", ".svg": "dataurl"},
    }
    built = node.call("(options) => JSON.stringify(require('esbuild').buildSync(options).metafile)", options)
    return list(json.loads(built)["inputs"])


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8")


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _integrity(path: Path) -> str:
    """A host's `Content-Encoding: gzip` inflates an archive before it is checked, so that has two."""
    data = path.read_bytes()
    forms = [data, gzip.decompress(data)] if path.suffix == ".gz" else [data]
    return " ".join("sha256-" + base64.b64encode(hashlib.sha256(form).digest()).decode() for form in forms)


def _of_screens(suffix: str) -> list[Path]:
    """The widgets' files come first, so that a feature's styles can override them."""
    return [
        path for folder in ("widgets", "features") for path in _files(ROOT / "golf" / folder) if path.suffix == suffix
    ]


def _screen_styles() -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        sheet = Path(scratch, "all.css")
        _write(sheet, "".join(f"@import {json.dumps(str(path))};" for path in _of_screens(".css")))
        _bundle([str(sheet)], Path(scratch, "built"))
        return least_text.floored(Path(scratch, "built/all.css").read_text("utf-8")).encode()


def _write_python(release: Path) -> list[str]:
    """The archive that starts the game, and those that `shell/downloads.py` fetches. Returns their names."""
    modules = sources.modules(ROOT)
    first = {path: modules.pop(path) for path in sorted(sources.first_modules(modules))}
    bots = {path: modules.pop(path) for path in list(modules) if path.startswith("golf/bots/")}
    weights = _files(ROOT / "golf/bots/weights")
    templates = b"".join(path.read_bytes() for path in _of_screens(".html"))
    contents = {
        "golf.tar.gz": sources.compiled(first),
        "screens.tar.gz": sources.compiled(modules) | {"screens.html": templates, "screens.css": _screen_styles()},
        "bots.tar.gz": sources.compiled(bots),
        "weights.tar.gz": {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in weights},
    }
    for name, files in contents.items():
        (release / name).write_bytes(archives.archive(files))
    return list(contents)


def _write_release(release: Path) -> list[str]:
    """Returns the path of every file that went in."""
    inputs = _bundle(["css/golf.css", "css/courts.css", "live.js"], release)
    _write(release / "golf.css", least_text.floored((release / "golf.css").read_text("utf-8")))
    figures, frame = next(release.glob("barlow-*.woff2")), release / "courts.css"
    figures.write_bytes(cached(fonts.unhinted, figures.read_bytes()))
    court_styles = courts.stylesheet(COURT_ART, frame.read_text())
    (release / "courts.css.gz").write_bytes(archives.gzipped(court_styles.encode()))
    frame.unlink()
    shutil.copytree(STATIC / "icons", release / "icons", ignore=lambda _, names: [n for n in names if "icon" not in n])
    fetched = {name: _integrity(release / name) for name in ["courts.css.gz", "live.js", *_write_python(release)]}
    inputs += interpreter.copy(PACKAGES, release)
    size = (release / "micropython.wasm").stat().st_size
    inputs += _bundle(["libraries.js"], release, INTEGRITIES=fetched, INTERPRETER_SIZE=size)
    return [*inputs, COURT_ART.as_posix()]


def _write_catalogues(release: Path, locales: Path) -> dict[str, dict[str, str]]:
    """Returns each language's messages of `embed.js`, which fetches nothing and so carries its own."""
    if not any(locales.glob("*.po")):
        return {}
    template = messages.template(ROOT)
    of_embed = [catalogues.key(message) for message in template if ("static/embed.js", 0) in message.locations]
    compiled = catalogues.compile_all(locales, template)
    for code, catalogue in compiled.items():
        (release / WORDS).mkdir(exist_ok=True)
        _write(release / WORDS / f"{code}.json", json.dumps(catalogue, ensure_ascii=False, separators=(",", ":")))
    return {code: {key: catalogue["messages"][key][0] for key in of_embed} for code, catalogue in compiled.items()}


def _config() -> str:
    config = tomllib.loads((ROOT / "pyscript.toml").read_text())
    # PyScript loads every plugin that either interpreter's element leaves on.
    plugins = {"plugins": config["plugins"]}
    return f"<py-config>{json.dumps(plugins)}</py-config>\n<mpy-config>{json.dumps(config)}</mpy-config>"


def _page(release: Path) -> str:
    page = (ROOT / "index.html").read_text("utf-8")
    start_up = {f"static/{name}": _integrity(release / name) for name in START_UP}
    languages = {
        path.stem: {
            "name": catalogues.own_name(path.stem),
            "url": f"static/{WORDS}/{path.name}",
            "integrity": _integrity(path),
        }
        for path in _files(release / WORDS)
    }
    parts = {
        "languages": html.escape(json.dumps(languages)),
        "card": page.split('<template id="card-template">')[1].split("</template>")[0],
        "sprite": (STATIC / "sprite.svg").read_text(),
        "config": _config(),
        "start": sources.stripped((STATIC / "start.py").read_text()),
        "start-up files": html.escape(json.dumps(start_up)),
    }
    for name, part in parts.items():
        page = page.replace(f"<!-- {name} -->", part)
    return page


def _write_service_worker(site: Path, release: str) -> None:
    """It keeps the site so far. The page goes last, so it is never kept without the rest."""
    phrases = {"manifest.webmanifest": [release], "index.html": [release, "import golf.main"]}
    names = [path.relative_to(site).as_posix() for path in _files(site) if not re.search(ONLINE_ONLY, path.name)]
    exact = [{"url": name, "integrity": _integrity(site / name)} for name in names if name not in phrases]
    editable = [{"url": name, "phrases": phrases[name]} for name in phrases]
    words = [file for file in exact if file["url"].startswith(f"{release}/{WORDS}/")]
    shared = [file for file in exact if file not in words]
    _bundle(["sw.js"], site, RELEASE=release, FILES=[*shared, *editable], CATALOGUES=words)


def _assemble(site: Path, locales: Path) -> None:
    inputs = _write_release(site / "static") + _bundle(["failure.js"], site)
    words_of_embed = _write_catalogues(site / "static", locales)
    _write(site / "licences.txt", licences.text(ROOT, inputs))
    _write(site / "index.html", _page(site / "static"))
    shutil.copy(STATIC / "manifest.webmanifest", site)

    release = "release-" + hashlib.sha256(b"".join(path.read_bytes() for path in _files(site))).hexdigest()[:10]
    (site / "static").rename(site / release)
    for path in (site / "index.html", site / "manifest.webmanifest"):
        _write(path, re.sub('("|&quot;)static/', rf"\1{release}/", path.read_text("utf-8")))
    _write_service_worker(site, release)

    links = {route[1:]: feature.switch for feature in declarations() for route in feature.routes if route[0] == "#"}
    _bundle(["embed.js"], site, TRANSLATIONS=words_of_embed, LINKS=links)
    for extra in ("example.html", "preview.png", "relays.json"):
        shutil.copy(STATIC / extra, site)


def build(target: Path, locales: Path = messages.LOCALES) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch) / "site"
        _assemble(site, locales)
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(site, target)


if __name__ == "__main__":
    try:
        build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
    except catalogues.BadCatalogue as error:
        sys.exit(str(error))
