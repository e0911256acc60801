from golf.tools import sources
from tests.support.sites import ROOT


def test_nothing_of_the_league_arrives_before_the_first_deal():
    early = sources.first_modules(sources.modules(ROOT))
    assert "golf/main.py" in early and [path for path in early if "league" in path or "relays" in path] == []
