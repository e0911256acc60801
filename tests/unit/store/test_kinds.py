"""A feature's own kind of record is kept, exported and imported, with nothing but its description."""

import json

from golf.session.feature import Feature
from golf.store.kinds import Kind
from tests.support.tabs import Browser, asynchronous


class Club:
    def __init__(self, data):
        self.id, self.started, self.members = data["id"], data.get("started", ""), data["members"]

    def text(self):
        return json.dumps(vars(self))

    def under(self, record_id):
        return Club(vars(self) | {"id": record_id})

    def version(self):
        return self

    def includes(self, other):
        return set(self.members) >= set(other.members)

    def is_ahead_of(self, other):
        return set(self.members) > set(other.members)


def opening(data):
    yield
    return Club(data)


CLUBS = Kind(
    name="club",
    prefix="club:",
    export_list="clubs",
    file_format="golf-club/",
    opening=opening,
    version=Club,
    summarise=None,
    imported=lambda count: f"{count} in.",
    exported=lambda count: f"{count} out.",
)


async def member_of(*members):
    tab = await Browser().open()
    tab.features.declared.append(Feature(name="club", records=lambda: CLUBS))
    tab.stores.of(CLUBS).write(Club({"id": "ours", "members": list(members)}))
    return tab


@asynchronous
async def test_a_declared_kind_travels_in_an_export_and_branches_as_games_do():
    here, ahead, apart = await member_of("Ann"), await member_of("Ann", "Bo"), await member_of("Cy")
    await here.export()
    reports = [await here.take_in(*await other.export()) for other in (ahead, apart, ahead)]
    assert reports == ["1 in.", "1 in.", "0 in. 1 was already here."]
    clubs = json.loads(*await here.export())["clubs"]
    assert {club["id"]: club["members"] for club in clubs} == {"ours": ["Ann", "Bo"], "ours+": ["Cy"]}
    assert await here.history() == []


@asynchronous
async def test_a_build_without_a_feature_leaves_its_records_alone():
    browser = Browser()
    browser.local["club:a"] = browser.database.entries["club:b"] = "{}"
    tab = await browser.open()
    await tab.take_in(*await tab.export())
    assert (browser.local["club:a"], browser.database.entries["club:b"]) == ("{}", "{}")
