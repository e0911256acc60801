"""Both scorecards of a challenge, side by side."""

from golf.browser import dom
from golf.play import links, words
from golf.play.saves import Save, home_seat
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.scorecard import scorecard


async def show(app: App, save: Save) -> None:
    game, challenge = save.game, save.about["challenge"]
    if not links.is_challenge(challenge, game):
        return
    seat, friend = home_seat(game), "Friend" if challenge["name"] == "You" else challenge["name"]
    ours, theirs = game.totals()[seat], sum([hole[seat] for hole in challenge["scores"]])
    outcome = "You win the challenge" if ours < theirs else "The challenger wins" if theirs < ours else "A tie"
    dialog = dialogs.show("challenge", "The challenge")
    dom.fill(dialog, outcome=f"{outcome}: {words.number(min(ours, theirs))} against {words.number(max(ours, theirs))}.")
    names = [other.name for other in game.seats]
    for name, scores in ((names[seat], game.scores()), (friend, challenge["scores"])):
        card = scorecard(names[:seat] + [name] + names[seat + 1 :], scores, game.rules.holes)
        dom.make("div", "scores-frame", parent=dialog.querySelector(".side-by-side")).append(card)
