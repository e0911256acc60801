"""Functions of plain data that run on CPython and on MicroPython, so that tests can compare the two."""

import json
import time

from golf.bots import bot
from golf.engine import Game, GolfError, View, jsontext
from golf.engine.steps import finish
from golf.features.challenge import challenges
from golf.features.replay import link
from golf.session import fragments, links
from golf.store.saves import About, Save


def scores(record):
    return Game(record).scores()


def reopened(record):
    try:
        return Game(record).record()
    except GolfError:
        return "refused"


def choice(level, record):
    game = Game(record)
    return bot(level, "Fern").choose(game.view(game.turn))


def thinking(record, clock=time.time_ns):
    """Milliseconds for Pro's move: in all, and in its longest step."""
    game, pro = Game(record), bot("pro")  # which compiles its source here, where a page has bytecode
    times = [clock()]
    for _ in pro.think(game.view(game.turn)):
        times.append(clock())
    times.append(clock())
    return (times[-1] - times[0]) / 1e6, max([after - before for before, after in zip(times, times[1:])]) / 1e6


def thinking_in_processor_time(record):
    """Under Node only."""
    import js

    start = js.process.cpuUsage()

    def clock():
        used = js.process.cpuUsage(start)
        return (used.user + used.system) * 1000

    return thinking(record, clock)


def replay_link(record):
    return finish(link.replay_link(Save(Game(record), About())))


def unpacked(fragment):
    kind, rest = fragments.read(fragment)
    sent = links.unpack(rest, str)
    return kind, sent.data, sent.turns


def read_link(kind, data, turns):
    return (finish(link.read_replay(data, turns)) if kind == "replay" else challenges.read_challenge(data)).data()


def linked(fragment):
    """The game that a link opens, as it would be kept, or why it cannot be opened."""
    try:
        kind, text, turns = unpacked(fragment)
        return read_link(kind, jsontext.loads(text), turns)
    except GolfError as error:
        return str(error)


def through_json(record):
    """The mover's view as data, and whether the view made from that is equal and gets the same move."""
    game = Game(record)
    view = game.view(game.turn)
    other = View.from_data(json.loads(json.dumps(view.data())))
    return view.data(), other == view, bot("pro").choose(other) == bot("pro").choose(view)


def printed(record):
    game = Game(record)
    events = game.copy().play(game.legal_moves()[0])
    return [repr(thing) for thing in (game, game.view(0), game.rules, events[0], game.view(0).lines(0)[0])]


def through_text(data):
    text = jsontext.dumps(data)
    return len(text), jsontext.loads(text)


def padded_and_reopened(record, field, length, moves):
    """The moves of a record with one long field, once it is played on and opened again. Or why it was refused."""
    record[field] = "é" * 1000 + "x" * (length - 1000)
    try:
        game = Game(record)
    except GolfError as error:
        return str(error)
    for move in moves.split():
        game.play(move)
    return Game(game.record()).record()["holes"][0]["moves"]


def position(record, moves, seat):
    """After so many moves of the first hole: what a seat knows and sees held, and the mover's legal moves."""
    first = record["holes"][0]
    game = Game(dict(record, holes=[dict(first, moves=" ".join(first["moves"].split()[:moves]))]))
    view = game.view(seat)
    return [[" ".join([card or "??" for card in hand]) for hand in view.known], view.held, sorted(game.legal_moves())]
