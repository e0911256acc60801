"""Monkeys whose bouts begin in the screens around the table, with links to paste."""

import json

from golf.engine import Game, house
from tests.support import sent_links
from tests.support.files import imported
from tests.support.monkey import UNCOVER, Monkey
from tests.support.tables import finished, fresh, random_numbered_table, random_play

TWELVE_CARD_TILE = [name for name, _ in house.PRESETS].index("twelve-card")


class ScreenMonkey(Monkey):
    SCENES = (
        "menu_page",
        "lesson",
        "link_field",
        "numbered_cards",
        "pack_editor",
        "portraits",
        "challenge_result",
        "challenge_answer",
        "shared_rules",
    )

    def __init__(self, table, seed):
        super().__init__(table, seed)
        sent = sent_links.Sent(str(seed))
        self.fragments = [sent.challenge, sent.answer, sent.replay, sent_links.RULES, "daily"]

    def text(self):
        """The field for links gets one, which is sometimes cut short."""
        if self.page.evaluate("document.activeElement.id") != "open-link":
            return super().text()
        link = f"{self.table.site}#{self.chance.choice(self.fragments)}"
        return self.chance.choice([link, link, f"({link}).", link[: self.chance.randrange(len(link))], super().text()])

    def check(self):
        """The move that it makes may end the game, whose result would come up over the next bout's first screen."""
        super().check()
        self.page.wait_for_function(f"({UNCOVER})() && table.dataset.awaiting")
        if Game(self.table.record()).over:
            self.house_rules()

    def menu_page(self):
        self.table.screen(self.chance.choice(["friends", "progress", "settings"]))

    def lesson(self):
        self.table.screen("help").locator("[data-screen=lesson]").press("Enter")
        self.page.wait_for_selector(".finger")

    def link_field(self):
        self.table.screen("friends")
        self.type()

    def numbered_cards(self):
        self.load(random_numbered_table(self.chance.random(), holes=self.chance.randint(1, 2)))

    def pack_editor(self):
        setup = self.table.screen("setup")
        setup.locator(".preset input").nth(TWELVE_CARD_TILE).press("Space")
        setup.locator("[data-opens=rules]").press("Enter")
        setup.locator("[data-question=cards] summary").press("Enter")
        for _ in range(8):
            self.tap(".pack-editor button")

    def portraits(self):
        self.table.screen("setup").locator("[data-opens=players]").press("Enter")
        for selector in (".own-face", ".gallery .choice") * 2:
            self.tap(selector)

    def challenge_result(self):
        """A challenge with one move of the player's to go."""
        sent = sent_links.Sent(str(self.chance.random()), holes=self.chance.randint(1, 2))
        sent_links.paste(self.table, sent.challenge)
        self.page.press("#invitation-dialog .accept", "Enter")
        self.page.wait_for_selector("#invitation-dialog", state="detached")
        self.finish_but_for_a_move()

    def finish_but_for_a_move(self):
        """The game on the table, which stays the same game."""
        game = self.table.check()
        if not game.over:
            self.move(game)
        record = self.table.check().record()
        turns = [game.record() for game in random_play(Game(record), self.chance.random()) if game.turn == 0]
        self.table.load(turns[-1] if turns else record)

    def challenge_answer(self):
        sent_links.paste(self.table, sent_links.Sent(str(self.chance.random())).answer)
        self.page.wait_for_selector("#challenge-dialog")

    def shared_rules(self):
        sent_links.paste(self.table, sent_links.RULES)
        self.page.wait_for_selector("#shared-rules-dialog")


class LeagueMonkey(ScreenMonkey):
    """A member of a league that others have played in, who also starts leagues. It may leave any, and joins again."""

    SCENES = ("board", "league_round", "members", "game_night", "anothers_round", "own_league")

    def __init__(self, table, seed, invitation):
        super().__init__(table, seed)
        self.invitation = invitation.partition("#")[2]
        self.fragments.append(self.invitation)

    def board(self):
        sent_links.paste(self.table, self.invitation)
        self.page.wait_for_selector("#league-dialog, #join-name")
        if self.page.locator("#join-name").count():
            self.page.fill("#join-name", f"Bo {self.chance.randrange(1000)}")
            self.page.press("#join", "Enter")
        self.page.wait_for_selector("#league-dialog .league-standings:not([aria-busy])")

    def league_round(self):
        self.board()
        play = self.page.locator("#league-dialog .play:visible")
        if play.count():
            play.press("Enter")
            self.page.wait_for_function("!document.querySelector('#league-dialog .problem:empty')")
            if not self.page.locator("#league-dialog").count():
                self.finish_but_for_a_move()

    def members(self):
        self.board()
        self.page.press("#league-dialog .members", "Enter")

    def game_night(self):
        night = finished(fresh(3, str(self.chance.random()), holes=1))
        imported(self.table, json.dumps(night.record()).encode())
        self.board()
        self.page.press("#league-dialog .add-night", "Enter")

    def anothers_round(self):
        self.board()
        for _ in range(2):
            self.page.press("#league-dialog .earlier", "Enter")
        self.tap("[data-score] button")

    def own_league(self):
        preset = self.chance.choice(["four-card", "nine-card", "twelve-card"])
        self.page.evaluate("preset => golf.startLeague({title: '<i>Cup', name: 'Zoë', preset})", preset)
        self.table.screen("league")
