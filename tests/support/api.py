"""What the released Python API shows of a game, as plain data. It runs on both interpreters."""

import golf.engine
from golf.bots import bot
from golf.engine import BadRecord, Game, GolfError, IllegalMove, Rules, View

VIEW = (
    "seat hole dealer turn phase turns_played hands discards recycled deck_size held taken knocker legal_moves scores"
)
EVENT = "kind seat card other rule blind"
LAYOUT = "name height width size"
RULE_KEYS = (
    "holes layout lines decks jokers values opening_flips flip_after_discard flip_as_turn knock_early last_turn"
    " negative_pairs joker_pair four_of_a_kind wolfpack blackjack knock_penalty knock_bonus low_bonus tie_penalty"
)


def _fields(thing, names):
    return [getattr(thing, name) for name in names.split()]


def _lines(lines):
    return [[line.seat, line.reason, list(line.slots), line.points, line.worth] for line in lines]


def _events(events):
    return [_fields(e, EVENT) + [list(e.slots), list(e.cards), _lines(e.lines)] for e in events]


def _view(view):
    seats = range(len(view.hands))
    methods = [view.totals(), [view.face_down(n) for n in seats], [_lines(view.lines(n)) for n in seats]]
    after_discard = list(view.rules.after_discard(view.hands, view.seat))
    return _fields(view, VIEW) + methods + [[_lines(sheet) for sheet in view.sheets], after_discard]


def _rules(rules):
    layout = rules.layout
    lines = [[list(line) for line in group] for group in (layout.columns, layout.crossing, layout.lines)]
    return [
        [rules[key] for key in RULE_KEYS.split()],
        [rules.given(), rules.changed(), rules.pack, rules.points, rules.decks_needed(6)],
        _fields(layout, LAYOUT) + lines + [list(layout.position(4)), layout.place(4)],
    ]


def _refusal(call):
    try:
        call()
    except GolfError as error:
        return [isinstance(error, kind) for kind in (ValueError, BadRecord, IllegalMove)]
    return None


def _finished(steps):
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return done.value


def playthrough(record):
    """Every event of a record, a view now and then, and all else that a program can read."""
    game = _finished(Game.opening(dict(record, holes=[])))
    seen = [_rules(Rules(record["rules"])), [[s.name, s.bot, s.data()] for s in game.seats], game.seed]
    seen.append([hasattr(golf.engine, name) for name in ("BadRecord", "Game", "GolfError", "Rules", "View")])
    seen.append([_refusal(call) for call in (lambda: Game({}), lambda: game.play("?"), game.next_hole, game.put_back)])
    for hole in record["holes"]:
        seen.append(_events(game.next_hole() if game.turn is None else game.deal_events()))
        for number, move in enumerate(hole["moves"].split()):
            if number % 9 == 0:
                view, player = game.view(game.turn), bot("club", "Fern")
                assert isinstance(view, View) and player.choose(view) == _finished(player.think(view))
                seen.append([_view(view), _view(game.view(0)), game.legal_moves()])
            if move == "t":
                seen.append(_events(game.play("t") + game.put_back()))
            seen.append(_events(game.play(move)))
        seen.append([_view(game.view(1)), game.turn, game.over, game.scores(), game.totals(), game.winners()])
    return seen + [game.record()]
