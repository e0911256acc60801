"""A league through the page."""

import datetime
import json
import random

from golf.engine import Game
from golf.features.league import rounds
from golf.features.league.exchange import KIND, page_name
from golf.features.league.facts import JOINED, PORTRAIT, Fact, page_text
from golf.features.league.league import read_league
from golf.features.league.periods import shifted
from golf.text.players import PORTRAITS
from tests.support.leagues import play_out, played

_PUBLISH = """async ([url, secret, pages]) => {
    const socket = new WebSocket(url), bytes = nostr.hexToBytes, refusals = [];
    await new Promise(opened => socket.onopen = opened);
    for (const [key, text, unsigned] of pages) {
        const content = nostr.nip44.encrypt(text, bytes(secret));
        socket.send(JSON.stringify(["EVENT", nostr.finalizeEvent({...unsigned, content}, bytes(key))]));
        const answer = JSON.parse((await new Promise(heard => socket.onmessage = heard)).data);
        if (!answer[2]) refusals.push(answer);
    }
    socket.close();
    return refusals;
}"""
_FILL = """async ([leagues, entries]) => {
    const upgrade = database => database.createObjectStore("entries");
    const { store, done } = (await idb.openDB("golf", 1, {upgrade})).transaction("entries", "readwrite");
    for (const [key, text] of Object.entries(JSON.parse(entries))) store.put(text, key);
    await done;
    localStorage["golf:setting:leagues"] = leagues;
}"""


def without_relays(table):
    table.page.context.route("**/relays.json", lambda route: route.fulfill(body="[]"))
    return table


def copy_onto(table, phone):
    """The page has the phone's leagues once it is loaded again."""
    table.page.evaluate(_FILL, [phone.local["setting:leagues"], json.dumps(phone.database.entries)])


def query(relays):
    return "speed=instant" + ("&relays=" + ",".join(relay.url for relay in relays) if relays else "")


def start(table, relays, name="Ann", title="The Family Cup", **options):
    table.open(query(relays))
    return table.page.evaluate("options => golf.startLeague(options)", {"title": title, "name": name} | options)


def follow(table, link):
    table.page.goto("about:blank")
    table.page.goto(link.replace("#", "?speed=instant#"))
    return table.ready()


def join(table, link, name):
    follow(table, link).page.fill("#join-name", name)
    table.page.click("#join")
    table.page.wait_for_selector("#league-dialog [data-member]")
    return table


def finish_round(table, seed):
    """The round on the table: its first and last moves by hand, and the rest by script. Returns the score."""
    table.awaiting("flip")
    table.play("f0").awaiting("flip")
    record = play_out(Game(table.record()), random.Random(seed)).record()
    moves = record["holes"][-1]["moves"].split()
    while Game(record).turn != 0:
        moves.pop()
        record["holes"][-1]["moves"] = " ".join(moves)
    game = table.load(record).play_out()
    table.page.wait_for_selector("#league-dialog [data-sent]")
    return game.totals()[0]


def play_round(table, seed):
    table.screen("league").locator(".play").click()
    table.page.wait_for_selector("#league-dialog", state="detached")
    return finish_round(table, seed)


def row(table, name, score=None):
    wanted = f'[data-member="{name}"]' + ("" if score is None else f'[data-score="{score}"]')
    return table.page.locator("#league-dialog " + wanted)


def until_sent(table):
    table.page.wait_for_selector("#league-dialog [data-sent=true]")


def league_on(table):
    return read_league(table.page.evaluate("JSON.parse(localStorage['golf:setting:leagues'])[0]"))


def past_pages(league, names, today, days, turnout=1.0):
    """Each member's pages for so many days up to `today`: a key, a text and an unsigned event."""
    chance, pages = random.Random(0), {}
    for place, name in enumerate(names):
        first = shifted(today, 1 - days)
        pages[name, first[:7]] = [Fact(JOINED, first, "", f"{place:02d}", "", name)]
        pages[name, first[:7]].append(Fact(PORTRAIT, first, "", "000001", PORTRAITS[place * 3 % len(PORTRAITS)], name))
        for date in [shifted(today, -back) for back in range(days)][::-1]:
            if chance.random() < turnout:
                pages.setdefault((name, date[:7]), []).append(rounds.entry(league, name, played(league, date, chance)))
    signed = []
    for (name, month), facts in pages.items():
        place, midnight = names.index(name), datetime.datetime.fromisoformat(facts[-1].date + "T00:00Z").timestamp()
        tags = [["t", league.tag], ["d", f"{league.tag}:{page_name(league.secret, facts[0].member, month, 0)}"]]
        event = {"kind": KIND, "created_at": int(midnight) + place, "tags": tags}
        signed.append([f"{place + 1:064x}", page_text(0, facts), event])
    return signed


def publish(table, relay, league, pages):
    """From a member's page, which has the ciphers."""
    table.page.wait_for_function("window.nostr")
    assert table.page.evaluate(_PUBLISH, [relay.url, league.secret, pages]) == []
