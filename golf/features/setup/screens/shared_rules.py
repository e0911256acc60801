"""The rules that a link brings, to play or to keep. The game on the table stays until the player chooses."""

from golf.browser import dom, page
from golf.engine.errors import GolfError
from golf.features.setup import presets, rule_links
from golf.session.options import Options
from golf.session.session import Session
from golf.store.rule_sets import RuleSet
from golf.store.settings import Settings
from golf.text import errors, help, names, words
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def show(shared: Options, session: Session, settings: Settings, on_closed: "Callable[[], None]") -> None:
    rules, given_name = shared.rules(), shared.of_game.get("rules_name", "")
    dialog = dom.fill(
        dialogs.show("shared-rules", _("Rules from a friend")),
        headline=words.rules_title(rules, given_name),
        departures=presets.offers([RuleSet(name=given_name, keys=rules.given())])[-1].line,
        if_replaced=session.if_replaced(),
    )
    for term, meaning in help.house_rules(rules):
        entry = dom.make("div", parent=dialog.querySelector(".in-force"))
        dom.make("dt", "", term, entry)
        dom.make("dd", "", meaning, entry)
    for step in help.steps(rules):
        dom.make("li", "", step, dialog.querySelector(".steps"))
    field = dialog.querySelector("input")
    field.value = given_name

    def keep() -> None:
        name = names.tidy(field.value)
        if not name:
            dom.fill(dialog, kept=_("Give these rules a name to keep them."))
            dom.focus(field)
            return
        try:
            kept = rule_links.keep(settings, RuleSet(name=name, keys=rules.given()))
        except GolfError as error:
            dom.fill(dialog, kept=errors.say(error))
        else:
            dom.fill(dialog, kept=_("Kept as “{name}”. You will find them under New game.", name=kept))

    def play() -> None:
        record = shared.record(page.random_text())
        if names.tidy(field.value):
            record["rules_name"] = names.tidy(field.value)
        dialogs.close_all()
        on_closed()
        session.deal(record)

    dialogs.on(dialog, ".keep", keep)
    dom.listen(field, "keydown", lambda event: keep() if dom.key_pressed(event) == "Enter" else None)
    dom.listen(dialog, "close", lambda _event: on_closed())
    dom.focus(dialogs.on(dialog, ".play", play))
