"""Who plays in the arena: a level such as "pro", or a class of one's own such as "mybot:Bot"."""

import importlib
import os
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

import golf
from golf.bots import bot
from golf.engine import GolfError, View


class Entrant(Protocol):
    def choose(self, view: View) -> str: ...


def entrant(name: str) -> Entrant:
    """A new player, for one seat of one hole."""
    return OwnBot(name) if ":" in name else bot(name)


class OwnBot:
    """A class from the working directory. Whatever goes wrong in it is put in one line, with the place."""

    def __init__(self, name: str) -> None:
        self._name = name
        module_name, _, class_name = name.partition(":")
        module = self._import(module_name.removesuffix(".py"))
        make = getattr(module, class_name, None)
        if not callable(make):
            raise GolfError(f"{module.__file__ or module_name} has no class called {class_name}")
        with self._blamed("when it was made, with no arguments"):
            self._bot = make()
        if not callable(getattr(self._bot, "choose", None)):
            raise GolfError(f"{name} has no method choose(view)")

    def choose(self, view: View) -> str:
        legal, situation = list(view.legal_moves), repr(view)  # as they were before the bot could change them
        with self._blamed(f"given {situation}"):
            move = self._bot.choose(view)
        if not isinstance(move, str) or move not in legal:
            raise GolfError(
                f"{self._name} chose {move!r:.40}, which is not one of the legal moves ({' '.join(legal)}),"
                f" given {situation}"
            )
        return move

    def _import(self, name: str) -> Any:
        if os.getcwd() not in sys.path:
            sys.path.insert(0, os.getcwd())
        with self._blamed("as it was imported"):
            try:
                return importlib.import_module(name)
            except ModuleNotFoundError as error:
                if not f"{name}.".startswith(f"{error.name}."):  # it is there, but imports one that is not
                    raise
        raise GolfError(f"There is no module called {name} in {os.getcwd()}")

    @contextmanager
    def _blamed(self, when: str) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            own = [frame for frame in traceback.extract_tb(error.__traceback__) if _is_own(frame.filename)]
            place = f" at {os.path.relpath(own[-1].filename)}, line {own[-1].lineno}" if own else ""
            raise GolfError(f"{self._name} raised {type(error).__name__} ({error}){place}, {when}") from None


def _is_own(file: str) -> bool:
    """Whether a file is the writer's, and not Golf's or a library's, which may lie in the same directory."""
    others = (os.path.dirname(golf.__file__) + os.sep, sysconfig.get_path("purelib"), sysconfig.get_path("stdlib"))
    return os.path.isfile(file) and not file.startswith(others)
