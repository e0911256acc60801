from urllib.parse import parse_qsl, quote

import pytest

from golf.features.menu import pasted_links
from golf.session import fragments

LINK = "https://golf.example/games/#challenge=12.abc_-z"


def found(text):
    links = pasted_links.addresses(text, parse_qsl)
    fragment = pasted_links.fragment_in(links, lambda kind: kind in ("challenge", "daily"))
    return fragments.read(fragment) if fragment else pasted_links.game_in(links, parse_qsl)


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"Golf #359 #daily: can you beat my 12?\n{LINK}\nSent from my phone",
        f"Try this ({LINK}).",
        f"Try this:<{LINK}>now",
        f"[my game]({LINK})",
        f"“{LINK}”",
        f"https://news.example/#top and then {LINK}",
        "golf.example/#Challenge%3D12.abc_-z",
        "#challenge=12.abc_-z",
        "https://club.example/page?name=1&holes=2#golf2:challenge=12.abc_-z",
        "https://club.example/page#golf2%3Achallenge=12.abc_-z",
        f"https://mail.example/?url={quote(LINK, safe='')}&data=05",
    ],
)
def test_a_link_is_found_in_whatever_came_with_it(text):
    assert found(text) == ("challenge", "12.abc_-z")


def test_a_link_needs_no_data():
    assert found("Today’s: https://golf.example/#daily.") == ("daily", "")


def test_a_query_describes_a_game_and_cannot_lock_the_page():
    assert found("https://golf.example/?Players=2&lock=on&utm=x&holes=3.") == [("players", "2"), ("holes", "3")]


@pytest.mark.parametrize("text", ["", "hello", "#daily", "#", "a=b", "https://shop.example/?name=Ann#basket", "?=&#:"])
def test_other_text_has_none(text):
    assert found(text) == []
