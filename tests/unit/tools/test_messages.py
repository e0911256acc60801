import pytest

from golf.tools import catalogues, html_messages, messages, python_messages
from tests.support import pseudo

SOURCE = """
# Translators: on a button.
LABELS = [
    _("Deal"),
    pgettext("verb", "Pass"),
]
wins = _("{name} wins.", name=name)
holes = ngettext("{count} hole", "{count} holes", count)
"""
GERMAN = {
    "Press <1>Go</1>.": "<1>Los</1> drücken.",
    "Deal": "Geben",
    "Pass": "Passen",
    "{name} wins.": "{name} gewinnt.",
    ("{count} hole", "{count} holes"): ("Ein Loch", "{count} Löcher"),
    "Reload": "Neu laden",
}


@pytest.fixture
def project(tmp_path):
    for name, text in [
        ("golf/a.py", SOURCE),
        ("static/a.js", 'show(_("Reload"));'),
        ("index.html", "<p data-sentence>Press <b>Go</b>.</p>"),
    ]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    messages.update(messages.template(tmp_path), tmp_path / "locales", ["de"])
    translate(tmp_path, GERMAN)
    return tmp_path


def translate(project, texts):
    catalogue = messages.read(project / "locales/de.po")
    for message in list(catalogue)[1:]:
        message.string = texts.get(message.id, message.string)
    messages.write(project / "locales/de.po", catalogue)


def compiled(project):
    return catalogues.compile_all(project / "locales", messages.template(project))


def test_a_language_is_started_translated_and_compiled(project):
    german = compiled(project)["de"]
    assert german["messages"]["verb\x04Pass"] == ["Passen"] and len(german["messages"]) == len(GERMAN)
    assert german["plurals"][:3] == "101"
    assert (project / "locales/de.po").read_text().count("#. on a button.") == 2


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ({"Deal": ""}, "missing: Deal"),
        ({("{count} hole", "{count} holes"): ("Ein Loch", "")}, "missing"),
        ({("{count} hole", "{count} holes"): ("Ein Loch", "Löcher")}, "placeholders differ"),
        ({"{name} wins.": "{Name} gewinnt."}, "placeholders differ"),
        ({"{name} wins.": "{name} gewinnt }."}, "placeholders differ"),
        ({"Press <1>Go</1>.": "Los drücken."}, "placeholders differ"),
        ({"Press <1>Go</1>.": "</1>Los<1> drücken."}, "placeholders differ"),
    ],
)
def test_a_bad_translation_is_refused(project, texts, fault):
    translate(project, texts)
    with pytest.raises(catalogues.BadCatalogue, match=f"de.po: {fault}"):
        compiled(project)


def test_changed_english_is_stale_and_after_an_update_is_fuzzy(project):
    (project / "golf/a.py").write_text(SOURCE.replace("wins.", "wins!"))
    with pytest.raises(catalogues.BadCatalogue, match=r"missing: \{name\} wins!\n.*stale: \{name\} wins\."):
        compiled(project)
    messages.update(messages.template(project), project / "locales", [])
    with pytest.raises(catalogues.BadCatalogue, match=r"^de.po: fuzzy: \{name\} wins!\nRun"):
        compiled(project)


@pytest.mark.parametrize("call", ['_(f"{a} wins.")', '_("A" + b)', "_(text)", '_("{a} and {b}", a=1)', '_("{} wins")'])
def test_a_message_that_could_not_be_translated_is_refused(call):
    with pytest.raises(ValueError, match="line 1"):
        python_messages.messages(call)


def test_what_html_holds():
    html = """<template><p title="Tip">Two
      lines <b>bold</b> 3</p><i translate="no" aria-label="Own">Ann</i><script>code</script>
      <p data-sentence data-context="keys">Hi <bdi translate="no">Bo</bdi>,
      <a title="Go">go <b>on</b></a><br></p></template>"""
    assert [found[1:] for found in html_messages.messages(html)] == [
        (None, "Tip"), (None, "Two lines"), (None, "bold"), (None, "Own"),
        ("keys", "Hi <1/>, <2>go <3>on</3></2><4/>"), ("keys", "Go"),
    ]  # fmt: skip


def test_the_pseudo_language_is_longer_and_keeps_its_placeholders():
    assert pseudo.translated("{name} won the hole") == "{name} wóón thééé hóólééé"


@pytest.mark.parametrize(
    ("context", "letter", "fault"),
    [
        ("shortcut: knock", "E", "E is both “shortcut: draw from the deck” and “shortcut: knock”"),
        ("card letter: joker", "K", "K is both"),
        ("suit key: clubs", "T", "T is both"),
        *[("shortcut: hint", letter, "not one capital") for letter in ("z", "Ä", "7", "Tipp")],
    ],
)
def test_letters_that_clash_or_cannot_be_typed_are_refused(tmp_path, context, letter, fault):
    for name in ("golf/text/shortcuts.py", "golf/text/words.py", "golf/features/scorepad/card_keys.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes((messages.ROOT / name).read_bytes())
    template = messages.template(tmp_path)
    catalogue = pseudo.catalogue(template)
    next(message for message in catalogue if message.context == context).string = letter
    messages.write(tmp_path / "de.po", catalogue)
    with pytest.raises(catalogues.BadCatalogue, match=f"^de.po: {fault}.*\nRun"):
        catalogues.compile_all(tmp_path, template)
