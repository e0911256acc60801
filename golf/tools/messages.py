"""Gathers every marked message, and updates the catalogues: `python -m golf.tools.messages [NEW_LANGUAGE]`."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, extract, pofile

from golf import __version__
from golf.tools import html_messages, python_messages

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "static/locales"
_SOURCES = ("index.html", "golf/**/*.html", "golf/**/*.py", "static/*.js")

Found = tuple[str | None, str | tuple[str, ...], list[str]]  # a context, a message or its two forms, and comments


def _in_file(path: Path) -> Iterator[Found]:
    text = path.read_text("utf-8")
    if path.suffix == ".html":
        for _, context, message in html_messages.messages(text):
            yield context, message, []
    elif path.suffix == ".py":
        for _, function, texts, comments in python_messages.messages(text):
            context = texts[0] if function == "pgettext" else None
            yield context, texts if function == "ngettext" else texts[-1], comments
    else:
        script = io.BytesIO(text.encode())
        tags = [python_messages.TAG]
        for _, forms, comments, context in extract.extract(
            "javascript", script, comment_tags=tags, strip_comment_tags=True
        ):
            yield context, forms, comments


def template(root: Path = ROOT) -> Catalog:
    found = Catalog(
        project="Golf", version=__version__, charset="utf-8", header_comment="# Golf's messages.", fuzzy=False
    )
    for path in [path for pattern in _SOURCES for path in sorted(root.glob(pattern))]:
        name = path.relative_to(root).as_posix()
        if not name.startswith(("golf/tools/", "golf/site/")):
            try:
                for context, message, comments in _in_file(path):
                    _add(found, name, context, message, comments)
            except ValueError as error:
                raise ValueError(f"{name}, {error}") from None
    return found


def _add(found: Catalog, name: str, context: str | None, message: str | tuple[str, ...], comments: list[str]) -> None:
    earlier = found.get(message, context)
    if earlier and earlier.pluralizable and not isinstance(message, str) and tuple(earlier.id) != message:
        raise ValueError(f"“{message[0]}” has another plural in {earlier.locations[0][0]}")
    added = found.add(message, locations=[(name, 0)], auto_comments=comments, context=context)
    added.flags.discard("python-format")  # which Babel guesses from any per cent sign


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, include_lineno=False, ignore_obsolete=True)


def update(found: Catalog, folder: Path, new_languages: list[str]) -> None:
    """A message whose English has changed keeps its translation, marked as fuzzy."""
    folder.mkdir(exist_ok=True)
    write(folder / "golf.pot", found)
    catalogues = {path: read(path) for path in folder.glob("*.po")}
    for code in new_languages:
        new = Catalog(code, project="Golf", charset="utf-8", header_comment="# Golf's messages.", fuzzy=False)
        catalogues.setdefault(folder / f"{code}.po", new)
    for path, catalogue in catalogues.items():
        catalogue.update(found, update_creation_date=False)
        write(path, catalogue)


if __name__ == "__main__":
    update(template(), LOCALES, sys.argv[1:])
