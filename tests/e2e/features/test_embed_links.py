"""Which fragments of its host page's address an embedded game takes for its own links."""

from tests.support.sites import serving

TAKEN = {
    "#replay=1.a": ("", "daily"),
    "#Setup%3Dv=2": ("", "daily"),
    "#golf1:live=abc": ("", "daily"),
    "#daily).": ("daily",),
    "#league=1.a": ("daily",),
    "#result=1.a": ("daily",),
    "#golf2:replay=1.a": (),
    "#replay": (),
    "#daily-news": (),
    "#access_token=secret": (),
    "#constructor=1": (),
}
FRAGMENT_IN_FRAME = """([fragment, attribute]) => {
    history.replaceState(null, "", fragment);
    document.body.innerHTML = `<golf-game ${attribute}></golf-game>`;
    const { src } = document.body.firstChild.shadowRoot.querySelector("iframe");
    document.body.replaceChildren();
    return new URL(src).hash;
}"""


def test_it_takes_every_kind_of_link_that_it_offers_and_nothing_else(page, site, tmp_path):
    head = f'<!doctype html><link rel="icon" href="data:,"><script src="{site}embed.js"></script>'
    (tmp_path / "index.html").write_text(head + "<body>")
    with serving(tmp_path) as address:
        page.goto(address)
        for fragment, attributes in TAKEN.items():
            for attribute in ("", "daily"):
                wanted = fragment.replace("golf1:", "").rstrip(").") if attribute in attributes else ""
                assert page.evaluate(FRAGMENT_IN_FRAME, [fragment, attribute]) == wanted, (fragment, attribute)
