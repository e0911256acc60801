"""Six-Card Golf: serve or export the game, score a record, or play the computer levels against each other."""

import argparse
import io
import itertools
import json
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

import golf
from golf.bots.skills import SKILLS
from golf.engine import GolfError, house
from golf.engine.seats import LEVELS, MAX_SEATS, MIN_SEATS
from golf.tools.serve import serve
from golf.tools.terminal import printable

PACKAGE = Path(golf.__file__).parent
PLAYERS = f"{', '.join(SKILLS)}, or MODULE:CLASS for a bot of your own in this directory"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _site() -> Path:
    """The site inside an installed package, or the one built in a checkout."""
    for site in (PACKAGE / "site", PACKAGE.parent / "dist"):
        if (site / "index.html").exists():
            return site
    raise GolfError("The site is not built: run `make dist`")


def _serve(options: argparse.Namespace) -> None:
    site = _site()
    try:
        serve(site, options.port)
    except OSError as error:
        raise GolfError(f"Cannot listen on port {options.port}: {error.strerror}. Choose another port") from None


def _export(options: argparse.Namespace) -> None:
    folder: Path = options.folder
    if (folder / "index.html").exists() and not any(folder.glob("release-*/golf.tar.gz")):
        raise GolfError(f"{folder} already holds another site's index.html")
    owners = ["relays.json"] if (folder / "relays.json").exists() else []  # which they may have edited
    shutil.copytree(_site(), folder, ignore=shutil.ignore_patterns(*owners), dirs_exist_ok=True)
    print(f"Wrote the site to {folder}")


def _score(options: argparse.Namespace) -> None:
    from golf.tools import score

    cards, many = score.read_cards(options.file)
    if options.json:
        results = [score.as_data(card) for card in cards]
        print(json.dumps(results if many else results[0]))
    else:
        print("\n\n".join(score.as_text(card) for card in cards))


def _arena(options: argparse.Namespace) -> None:
    from golf.tools import arena, entrants

    levels = options.levels or LEVELS[::-1]
    if len(levels) < 2:
        raise GolfError("Name at least two levels or bots")
    for level in levels:
        entrants.entrant(level)  # one that cannot be made is refused before any match is played
    rules = house.with_enough_decks(house.preset(options.preset) | options.rules, options.players)
    print(f"{options.preset}, {options.players} seats, {options.deals} deals, each played from every seat")
    for level, rivals in itertools.pairwise(levels):
        print(arena.report(arena.Match(level, rivals, options.players, rules, options.seed), options.deals), flush=True)


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return read


def _level(text: str) -> str:
    if re.fullmatch(r"\w[\w.-]*:\w+", text):
        return text
    if text.lower() not in SKILLS:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {PLAYERS}")
    return text.lower()


def json_object(text: str) -> dict[str, object]:
    return dict(json.loads(text))


def _parser() -> Parser:
    parser = Parser(prog="golf", description=__doc__)
    parser.add_argument("--version", action="version", version=f"golf {golf.__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], says: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=says, description=says)
        subparser.set_defaults(run=run)
        return subparser

    serving = command("serve", _serve, "serve the game on this machine")
    serving.add_argument("--port", type=_whole(0, 65535), default=8000, help="default 8000; 0 picks a free one")
    command("export", _export, "write the static site to a folder").add_argument("folder", type=Path, metavar="DIR")
    scoring = command("score", _score, "print the scorecard of a record or an exported history")
    scoring.add_argument("file", type=Path, metavar="FILE")
    scoring.add_argument("--json", action="store_true", help="print JSON")
    arena = command("arena", _arena, "play each level against the next on duplicate deals")
    arena.add_argument("levels", nargs="*", type=_level, metavar="LEVEL", help=f"of {PLAYERS}")
    arena.add_argument("--players", type=_whole(MIN_SEATS, MAX_SEATS), default=2, help="default 2")
    arena.add_argument("--preset", type=str.lower, choices=[name for name, _ in house.PRESETS], default="classic")
    arena.add_argument("--rules", type=json_object, default={}, help="rule keys as JSON, on top of the preset")
    arena.add_argument("--deals", type=_whole(2, 1_000_000), default=500, help="default 500")
    arena.add_argument("--seed", default="arena")
    return parser


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An ASCII locale is nearly always one that was never set. Any other gets escapes for what it lacks.
            stream.reconfigure(encoding="utf-8" if stream.encoding == "ascii" else None, errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (GolfError, OSError) as error:
        reason = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        print(printable(f"golf: {reason}"), file=sys.stderr)
        return 1
    except MemoryError:
        print("golf: There is not enough memory for this", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
