import re

import pytest
from playwright.sync_api import expect

from tests import chromium
from tests.support import watching
from tests.support.sites import DIST, serving
from tests.support.table import SPY, Table

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    return browser_type_launch_args | chromium.launch_options(playwright)


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {"viewport": {"width": 600, "height": 760}, "service_workers": "block"}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, on a sub-path."""
    root = tmp_path_factory.mktemp("site")
    (root / "games").mkdir()
    (root / "games/golf").symlink_to(DIST)
    with serving(root) as address:
        yield address + "games/golf/"


def watch(context, found):
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(path=SPY)
    watching.watch(context, found)


@pytest.fixture(autouse=True)
def errors(context):
    """Every test fails on an error in the console, or a request or socket that would leave this machine."""
    found = []
    watch(context, found)
    yield found
    assert found == []
    assert not any(
        frame.locator("#failure[data-reason=stopped][open]").count()
        for page in context.pages
        for frame in page.frames[:1]
    )


@pytest.fixture
def expecting(errors):
    """Call at the end of a test with patterns for the errors that it meant to cause."""

    def forgive(*patterns):
        errors[:] = [error for error in errors if not re.fullmatch("|".join(patterns), error, re.DOTALL)]

    return forgive


@pytest.fixture
def table(page, site):
    return Table(page, site)


@pytest.fixture
def another_device(new_context, errors, site):
    def make():
        context = new_context()
        watch(context, errors)
        return Table(context.new_page(), site)

    return make
