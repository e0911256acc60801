import pytest

from tests.support.samples import first

ANDROID = "Mozilla/5.0 (Android 14; Mobile) "


@pytest.mark.parametrize(
    ("name", "is_offered"), first(1, [("Chrome/130.0", True), ("Gecko/130.0 Firefox/130.0", False)])
)
def test_vibration_is_offered_only_where_it_works(table, name, is_offered):
    session = table.page.context.new_cdp_session(table.page)
    session.send("Emulation.setUserAgentOverride", {"userAgent": ANDROID + name})
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    with table.open().settings() as menu:
        assert menu.locator(".haptics").is_visible() == is_offered
