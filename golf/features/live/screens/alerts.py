"""How a live table gets a player's attention: notes, the tab's title, a sound, a screen reader, and reactions."""

from golf.browser import dom, guard, tasks
from golf.browser.attention import Attention
from golf.features.live import status
from golf.features.live.member import Member
from golf.features.live.status import Notice
from golf.table.drawing.table import Table
from golf.table.motion.sounds import Sounds
from golf.table.presenter import Presenter
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

REACTION_MS = 2600
REACTIONS = {
    "nice": _("Nice one!"),
    "ouch": _("Ouch!"),
    "lucky": _("Lucky!"),
    "laugh": _("Ha ha!"),
    "good-game": _("Good game!"),
}
YOUR_TURN = _("It is your turn in the live game.")


class Alerts:
    def __init__(self, table: Table, presenter: Presenter, sounds: Sounds) -> None:
        self._table, self._presenter, self._sounds, self._attention = table, presenter, sounds, Attention()
        self._notes: list[str] = []
        self._call, self._was_own_turn = "", False
        self._people: dict[str, tuple[str, bool]] | None = None

    def keep_awake(self) -> None:
        """Call on each tap too, since WebKit refuses a page's first wake lock without one."""
        tasks.spawn(self._attention.keep_awake(True))

    def end(self) -> None:
        self.show_notes([], lambda _notice: None)
        self._attention.mark_title("")
        tasks.spawn(self._attention.keep_awake(False))

    def call_to_player(self, member: Member) -> None:
        """In sight, the table itself marks a turn."""
        call, is_hidden = status.call_to_player(member), dom.is_hidden()
        self._attention.mark_title("● " + call if call and is_hidden else "")
        if call and call != self._call and (is_hidden or not member.view):
            self._sounds.play("turn")
        self._call = call

    def call_from_dialog(self, is_own_turn: bool, go_back: "Callable[[], object]") -> None:
        """A dialog hides the table and its notes, so the turn that comes while one is open is told in it."""
        if is_own_turn == self._was_own_turn:
            return
        self._was_own_turn = is_own_turn
        head, call = dom.find("dialog.sheet[open] .head"), dom.find(".your-turn")
        if call:
            call.remove()
        if head and is_own_turn:
            call = dom.fill(dom.clone("your-turn"), text=YOUR_TURN)
            guard.call_on(head, "after", call)
            dialogs.on(call, "button", go_back)

    def announce_arrivals(self, member: Member) -> None:
        """Behind an open dialog the page is inert, so the lobby has a live region of its own."""
        if not member.roster:
            return
        before, self._people = self._people, status.other_people(member)
        said = "" if before is None else status.comings_and_goings(before, self._people)
        region = dom.find("#lobby-dialog[open] .arrivals") if said else None
        if region:
            dom.make("p", "", said, region)
        elif said:
            self._presenter.speak(said)

    def show_reaction(self, seat: int, reaction: str) -> None:
        if seat >= len(self._table.seats):
            return
        text = REACTIONS[reaction]
        bubble = dom.make("span", "reaction", text, self._table.seats[seat].element)
        dom.mark(bubble, "aria-hidden", "true")
        tasks.later(REACTION_MS, lambda: bubble.remove())
        self._presenter.speak(_("{name} says: {reaction}", name=self._table.seats[seat].name, reaction=text))

    def show_notes(self, notices: list[Notice], apply: "Callable[[Notice], object]") -> None:
        """One that was dismissed stays away for as long as it stays true."""
        texts = [notice.text for notice in notices]
        for text in self._notes:
            if text not in texts:
                withdraw(text)
        for notice in notices:
            if notice.text not in self._notes:
                _note(notice, apply)
        self._notes = texts


def _note(notice: Notice, apply: "Callable[[Notice], object]") -> None:
    note(notice.text, notice.offer, (lambda: apply(notice)) if notice.offer else None)
    if notice.remedy == "carry on":
        dom.find("#notes .note:last-child .action").id = "carry-on"
