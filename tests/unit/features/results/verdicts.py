"""What the results say of a game of one hole."""

from golf.features.results.standings import Standings
from golf.features.results.verdict import verdict_on
from golf.store.saves import About
from tests.support.tables import ending, played

GOOD = "A K K 3 K K"


def verdict(tab, hands, level="club", **about):
    record = ending(hands, holes=1) | {"seats": [{"name": "You"}, {"name": "Fern", "bot": level}]}
    tab.session.deal(played(record, "k")[0].record(), About(**about))
    return verdict_on(Standings.of(tab.session.save.view(), is_remote=False), tab.driver, tab.address.is_locked)
