"""Links between two people: an answer to a challenge, and rules."""

import json

import pytest
from playwright.sync_api import expect

from golf.engine import Game
from golf.features.challenge.link import challenge_link
from golf.session.options import Options
from tests.support.files import imported
from tests.support.tables import finished, fresh, saved

GAME = finished(Options([("holes", "1"), ("players", "2")], json.loads).record("links"))
RULES = "holes=2&rules=%7B%22jokers%22%3A2%7D&rules_name=Gran"
CORNER = """async image => {
    await image.decode();
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(image, 0, 1 - image.naturalHeight);
    return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
}"""


def first_link(page):
    return page.locator("#share-dialog textarea").first.input_value()


@pytest.mark.slow
def test_a_challenge_is_answered_with_both_scorecards_and_remembers_the_first_go(table, another_device):
    page, name = table.page, table.page.locator("#share-dialog [name=sender]")
    table.open().load(GAME.record()).page.click("#share")
    name.fill(" Ann ")
    challenge = first_link(page)
    table.reload().page.click("#share")
    expect(page.locator("#share-dialog .sender")).to_have_text("From Ann")
    expect(name).to_be_hidden()
    assert first_link(page) == challenge

    sender, table = table, another_device()  # which has not seen these deals
    page, name = table.page, table.page.locator("#share-dialog [name=sender]")
    page.goto(challenge.replace("#challenge=", "?speed=instant#challenge%3d") + ").")
    page.click("#invitation-dialog .accept")
    game = table.play_out(make=table.press)
    ann, jo = GAME.totals()[0], game.totals()[0]
    assert jo < ann
    page.press("#challenge-dialog", "Escape")
    expect(page.locator("#results .duel bdi")).to_have_text(["You", "Ann"])
    expect(page.locator("#results .duel b")).to_have_text([str(total).replace("-", "−") for total in (jo, ann)])
    page.click("#results .go")
    name.fill("Jo")
    expect(page.locator("#share-dialog .headline")).to_have_text(f"You beat Ann by {ann - jo}!")
    assert page.get_attribute(".result-picture img", "alt").startswith(f"I beat Ann by {ann - jo}.")
    answer = first_link(page)

    page.goto(challenge)
    expect(page.locator("#invitation-dialog .first-go")).to_contain_text(f"won by {ann - jo}")
    page.click("#invitation-dialog .compare")
    expect(page.locator("#challenge-dialog .outcome")).to_contain_text("You beat Ann")

    table, page = sender, sender.page
    playing = table.open("").load(fresh()).play("f0").record()
    page.goto(answer)
    expect(page.locator("#challenge-dialog .outcome")).to_have_text(f"Jo wins by {ann - jo}.")
    totals = [str(total).replace("-", "−") for total in GAME.totals() + game.totals()]
    expect(page.locator("#challenge-dialog .side-by-side tbody .grand")).to_have_text(totals)
    page.press("#challenge-dialog", "Escape")
    page.wait_for_function("!location.hash")
    assert table.record() == playing


def test_a_rules_link_leaves_the_table_alone_and_can_be_kept_played_and_shared_again(table):
    page, playing = table.page, table.open().load(fresh()).play("f0").record()
    page.goto(f"{table.site}#setup={RULES}.")
    page.click("#shared-rules-dialog .keep")
    expect(page.locator("#shared-rules-dialog .kept")).to_contain_text("“Gran”")
    assert table.record() == playing
    page.click("#shared-rules-dialog .play")
    page.wait_for_function("golf.record().rules_name == 'Gran' && !location.hash")
    setup = table.screen("setup")
    expect(setup.locator(".preset .name", has_text="Gran")).to_have_count(1)
    link = setup.locator(".rules-link textarea").input_value()
    assert link.startswith(f"{table.site}#setup=")
    page.goto(link[:-12])
    expect(page.locator("#notes")).to_contain_text("cut off")
    page.goto(link + ").")
    table.tap_again("#shared-rules-dialog .play")
    rules = Game(table.record()).rules
    assert (rules.jokers, rules.holes) == (2, 2)


@pytest.mark.slow
def test_a_query_deals_its_game_says_so_and_displaces_a_game_only_once(table):
    page, playing = table.page, table.open("").load(fresh()).play("f0").record()
    assert table.open(RULES).record()["rules_name"] == "Gran"
    page.locator("#notes .note", has_text="rules").locator(".action").click()
    page.press("#shared-rules-dialog", "Escape")
    page.locator("#notes .note", has_text="History").locator(".action").click()
    page.wait_for_function("!golf.record().rules_name")
    for query in (RULES, "", RULES):
        page.goto("about:blank")
        assert table.open(query).record() == playing
    page.click("#notes .action")
    page.wait_for_function("golf.record().rules_name == 'Gran'")


def test_a_locked_page_refuses_a_challenge_at_another_game(table):
    table.page.goto(f"{table.site}?lock&holes=3#{challenge_link(saved(GAME))}")
    expect(table.page.locator("#notes")).to_contain_text("its own rules")
    expect(table.page.locator("#invitation-dialog")).to_have_count(0)


@pytest.mark.slow
def test_the_results_card_and_its_picture_take_the_sites_colours_and_title(table):
    page = table.open("speed=instant&felt=14335c&accent=coral&title=Harbour+Cup").load(GAME.record()).page
    expect(page.locator("#results .site-title")).to_have_text("Harbour Cup")
    assert "rgb(20, 51, 92)" in page.locator("#results .podium").evaluate("part => getComputedStyle(part).background")
    page.click("#share")
    corner = page.locator(".result-picture img[src]").evaluate(CORNER)
    assert all(abs(drawn - felt) < 20 for drawn, felt in zip(corner, (20, 51, 92)))


@pytest.mark.slow
def test_a_deeply_nested_import_is_refused_in_plain_words(table):
    table.open()
    for depth in (200, 3000, 100_000):
        deep = "[" * depth + "]" * depth
        for text in (
            f'{{"format": {deep}}}',
            json.dumps(fresh())[:-1] + f', "note": {deep}}}',
            f'{{"format": "golf-history/1", "games": [], "settings": {deep}}}',
        ):
            assert "not written in a way that Golf can read" in imported(table, text.encode(), "deep.json")
