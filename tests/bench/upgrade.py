"""Plays each release in a real browser, puts today's build at its address, and comes back.

`python -m tests.bench.upgrade COMMIT FILE` instead writes down what that release stored, for tests/golden.
"""

import contextlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from golf.tools.serve import Handler
from tests.bench.parts import chosen
from tests.bench.released_names import OWNERS_PAGE, observed
from tests.bench.returning import LivePlayers, Player, PlayerWithProgress
from tests.bench.rig import DESKTOP, browsing, device
from tests.support.sites import DIST, ROOT, serving

PLAYERS = {"0c4d57f": Player, "5c2702b": PlayerWithProgress}
WITH_LIVE_PLAY = ("5c2702b",)


def upgrade():
    parts = [
        (release, check) for release in PLAYERS for check in CHECKS if check != "live" or release in WITH_LIVE_PLAY
    ]
    for release, check in chosen(parts):
        if subprocess.run(["git", "cat-file", "-e", release], cwd=ROOT, stderr=subprocess.DEVNULL).returncode:
            yield f"Skipped: this clone does not have commit {release}. `git fetch --unshallow` may bring it."
            continue
        with _hosting(release) as host:
            for line in CHECKS[check](host):
                yield f"{release}: {line}"
            assert not host.errors, host.errors


def built(release):
    """Kept, since a release never changes."""
    site = ROOT / "build/releases" / release
    if not site.exists():
        with tempfile.TemporaryDirectory() as folder:
            archive = subprocess.check_output(["git", "archive", release], cwd=ROOT)
            subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
            for command in ("npm ci --ignore-scripts --no-audit".split(), [sys.executable, "-m", "golf.tools.build"]):
                subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
            shutil.copytree(Path(folder, "dist"), site)
    return site


class Host:
    """One address, and the devices that visit it."""

    def __init__(self, release, browser):
        self.release, self._browser, self.errors = release, browser, []
        self.site = built(release)  # None while there is no network
        self.address = ""

    def visitor(self, **options):
        return device(self._browser, self.address, self.errors, **options)

    def regular(self):
        return self.visitor(service_workers="allow", timezone_id="UTC")


@contextlib.contextmanager
def _hosting(release):
    with browsing() as (browser, _):
        host = Host(release, browser)
        owners_page = host.site / "example.html"

        class Request(Handler):
            def handle(self):
                if host.site:
                    self.directory = str(host.site)
                    super().handle()

            def translate_path(self, path):
                return str(owners_page) if path == f"/{OWNERS_PAGE}" else super().translate_path(path)

        with serving(host.site, Request) as host.address:
            yield host


def _stored(host):
    player = PLAYERS[host.release](host.regular())
    player.use_the_release()
    yield f"its service worker is installed. Games: {len(player.games)}. Scorepads: {len(player.scorepads)}."
    host.site = DIST
    player.come_back()
    host.site = None
    player.go_offline()
    player.find_everything()
    yield "with no network, today's build opens all that it kept and each of its links, and plays on."
    host.site = DIST
    player.find_embedded_game()
    player.import_on(host.visitor().open())
    yield "its embedded game goes on, and its export opens whole on another device."


def _live(host):
    friends = LivePlayers(*[host.regular() for _ in range(3)])
    friends.use_the_release()
    host.site = DIST
    friends.come_back_one_by_one()
    friends.finish_the_game()
    yield "a live game goes on from mid-hole though its dealer upgrades before its guest, and both keep it whole."
    friends.accept_the_old_invitation(host.visitor())
    yield "an invitation that nobody had answered seats a newcomer."


def _names(host):
    def names():
        table = host.visitor(viewport=DESKTOP)
        with table.page.context:
            return observed(table)

    promised = names()
    host.site = DIST
    today = names()
    assert today == promised, {name: (was, today[name]) for name, was in promised.items() if today[name] != was}
    yield f"{len(promised)} observations of window.golf, the element and the DOM's names are the same today."


CHECKS = {"stored": _stored, "live": _live, "names": _names}


def _write_down(release, file):
    with _hosting(release) as host:
        player, friends = PLAYERS[release](host.regular()), LivePlayers(*[host.regular() for _ in range(3)])
        player.use_the_release()
        friends.use_the_release()
        written = {"player": player.written(), "live": friends.written()}
        assert not host.errors, host.errors
    with open(file, "x", encoding="utf-8") as new:
        print(json.dumps(written, indent=0, ensure_ascii=False), file=new)


if __name__ == "__main__":
    _write_down(*sys.argv[1:])
