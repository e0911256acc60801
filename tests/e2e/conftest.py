import re

import pytest
from playwright.sync_api import expect

from tests import chromium
from tests.support import watching
from tests.support.sites import DIST, serving
from tests.support.table import SPY, Table
from tests.support.warm_browser import ONE_PROCESS, WarmContext, leave_unpainted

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


@pytest.fixture(scope="session")
def warm_browser(launch_browser, browser_type_launch_args):
    with launch_browser(args=[*browser_type_launch_args["args"], ONE_PROCESS]) as browser:
        yield browser


@pytest.fixture(scope="session")
def spare_contexts():
    """By site."""
    return {}


@pytest.fixture
def warm(request, pytestconfig, site, spare_contexts, browser_context_args):
    """The context that the test before left, or None for a test that needs a new one."""
    is_watched = pytestconfig.getoption("--headed") or pytestconfig.getoption("--tracing") != "off"
    if is_watched or any(map(request.node.get_closest_marker, ("new_browser", "browser_context_args"))):
        yield None
        return
    warm, failures = spare_contexts.pop(site, None), request.session.testsfailed
    if not warm:
        warm = WarmContext(request.getfixturevalue("warm_browser").new_context(**browser_context_args), site)
        watch(warm.context, warm.errors)
    yield warm
    if request.session.testsfailed == failures and warm.wipe():
        spare_contexts[site] = warm
    else:
        warm.context.close()


@pytest.fixture
def context(warm, new_context):
    return warm.context if warm else new_context()


@pytest.fixture
def new_page(request, pytestconfig):
    def make(context):
        page = context.new_page()
        if not pytestconfig.getoption("--headed") and not request.node.get_closest_marker("painted"):
            leave_unpainted(page)
        return page

    return make


@pytest.fixture
def page(context, errors, new_page):
    return new_page(context)


@pytest.fixture(autouse=True)
def errors(context, warm):
    """Every test fails on an error in the console, or a request or socket that would leave this machine."""
    found = warm.errors if warm else []
    if not warm:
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
def another_device(new_context, new_page, errors, site):
    def make():
        context = new_context()
        watch(context, errors)
        return Table(new_page(context), site)

    return make
