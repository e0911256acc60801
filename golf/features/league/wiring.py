from golf.browser import guard, tasks
from golf.features.league.exported import LEAGUES
from golf.features.league.mode import memberships
from golf.shell.parts import Parts
from golf.shell.router import Router

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.view import View
    from golf.features.league.screens.navigation import LeagueScreens
    from golf.features.league.screens.upkeep import Upkeep
    from golf.shell.router import Routes
    from golf.store.summaries import Summary

IMPORT_ENDS_MS = 300


def wire(parts: Parts, router: Router) -> "Routes":
    """A player in no league loads nothing more than this until they ask."""
    made: list[tuple[LeagueScreens, Upkeep]] = []
    importing = tasks.OneAtATime()

    def make() -> "tuple[LeagueScreens, Upkeep]":
        from golf.features.league.leagues import Leagues
        from golf.features.league.nights import game_nights
        from golf.features.league.rule_choices import rule_choices
        from golf.features.league.screens.navigation import FromThePage, LeagueScreens
        from golf.features.league.screens.reach import RelayFinder
        from golf.features.league.screens.upkeep import Upkeep
        from golf.features.league.visits import Visits

        async def nights() -> "list[Summary]":
            for kind in parts.features.kinds():
                await parts.stores.of(kind).file_everything()
            return await game_nights(parts.keeper)

        leagues, finder = (
            Leagues(parts.settings, parts.database, parts.keeper, parts.device),
            RelayFinder(parts.downloads),
        )
        visits = Visits(leagues, parts.device, finder.find)
        upkeep = Upkeep(leagues, visits, parts.session, parts.presenter, router)
        rest = FromThePage(
            name=parts.settings.name,
            relays=parts.address.relays,
            rule_sets=lambda: rule_choices(parts.settings, parts.session.save),
            game_nights=nights,
            has_weights=parts.downloads.weights,
            replay=(lambda save: router.open("replay", save)) if router.has("replay") else None,
            celebrate=parts.animator.celebrate_win,
        )
        return LeagueScreens(leagues, visits, upkeep, finder, parts.session, rest), upkeep

    def screens() -> "LeagueScreens":
        if not made:
            made.append(make())
        return made[0][0]

    def upkeep() -> "Upkeep":
        screens()
        return made[0][1]

    def is_member() -> bool:
        return bool(memberships(parts.settings).value)

    def on_hole(view: "View") -> None:
        if view.over and is_member():
            tasks.spawn(upkeep().catch_up())

    async def after_import() -> None:
        await tasks.sleep(IMPORT_ENDS_MS)
        tasks.spawn(upkeep().catch_up())

    async def start_for_script(given: object) -> str:
        from golf.session.options import from_script
        from golf.store.rule_sets import RuleSet

        options = from_script(given, guard.parse_json)
        keys = options.of_game
        has_rules = "rules" in keys or keys.get("preset", "classic") != "classic"
        rules = RuleSet(name=keys.get("rules_name", ""), keys=options.rules().given()) if has_rules else None
        name, relays = keys.get("name") or parts.settings.name.value, options.relays.strip() or parts.address.relays
        return await screens().start_for_link(options.title, name, relays, rules)

    parts.listener.hole_finished.listen(on_hole)
    parts.stores.of(LEAGUES).edited.listen(lambda _record: importing.start(after_import()))
    if is_member():
        screens()
    return {
        "league": lambda: screens().show_latest(),
        "#league": lambda link: screens().follow_invitation(link),
        "#result": lambda link: screens().follow_result(link),
        "league-play": lambda: screens().play_offered(),
        "league-result": lambda *game: screens().show_result(*(game or (parts.session.save,))),
        "league-status": lambda: upkeep().menu_status() if is_member() else None,
        "golf.startLeague": start_for_script,
    }
