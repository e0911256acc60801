"""What a translator could not put right: prose that is not marked, and messages that code glues or cuts."""

import ast
import re

import pytest

from golf.tools import messages

MARKERS = ("_", "ngettext", "pgettext")
# These speak only to programmers, or give the page a code.
ENGLISH_ONLY = (
    "golf/engine/",
    "golf/bots/",
    "golf/tools/",
    "golf/browser/",
    "golf/features/scorepad/reading.py",
    "golf/features/scorepad/hands.py",
)
PROSE = re.compile(r"\b[A-Z][a-z’]+ [a-z’]+\b|[a-z’]{2,} [a-z’]{2,}[.!?…](?: |$)")
WORD_BESIDE_A_VALUE = re.compile(r"\{\}[,.:’s]* [a-z]{2,}(?: |[.,!?]|$)|(?:^| )[A-Za-z][a-z]+:? \{\}")
RESHAPING = ("lower", "upper", "capitalize", "title", "rstrip", "partition", "split", "replace")


def is_marked(node):
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in MARKERS


def is_for_programmers(node):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    name = getattr(getattr(node, "func", None), "id", "")
    return (
        is_docstring or isinstance(node, ast.Assert) or name in ("AssertionError", "NotImplementedError", "Malformed")
    )


def faults(node):
    if is_for_programmers(node):
        return
    children = list(ast.iter_child_nodes(node))
    if is_marked(node):
        texts = [text for text in node.args if isinstance(text, ast.Constant) and isinstance(text.value, str)]
        children = [child for child in children if child not in texts]
        if any(text.value != text.value.strip() for text in texts):
            yield node, "is part of a sentence"
    elif isinstance(node, ast.JoinedStr):
        shape = "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
        children = [part for part in node.values if not isinstance(part, ast.Constant)]
        if PROSE.search(shape) or WORD_BESIDE_A_VALUE.search(shape):
            yield node, "is glued"
    elif isinstance(node, ast.Constant) and isinstance(node.value, str) and PROSE.search(node.value):
        yield node, "is not marked"
    elif isinstance(node, ast.BinOp) and any(map(is_marked, children)):
        words = [side for side in (node.left, node.right) if isinstance(side, ast.Constant)]
        if any(re.search(r"[\w.,:!?]", str(side.value)) for side in words) or all(
            map(is_marked, (node.left, node.right))
        ):
            yield node, "is glued"
    elif (isinstance(node, ast.Subscript) or getattr(node, "attr", "") in RESHAPING) and is_marked(node.value):
        yield node, "is cut or reshaped"
    for child in children:
        yield from faults(child)


def test_every_sentence_is_whole_and_marked():
    found = []
    for path in sorted(messages.ROOT.glob("golf/**/*.py")):
        name = path.relative_to(messages.ROOT).as_posix()
        if not name.startswith(ENGLISH_ONLY):
            lines = path.read_text("utf-8").split("\n")
            for node, fault in faults(ast.parse("\n".join(lines))):
                if "# not for reading" not in lines[node.lineno - 1]:
                    found.append(f"{name}:{node.lineno}: {ast.unparse(node)[:90]} {fault}")
    assert not found, "\n".join(found)


def test_every_message_can_be_gathered():
    gathered = messages.template()
    assert all(text in gathered for text in ("{name} dealt.", "Golf has stopped", "Next hole"))


@pytest.mark.parametrize(
    "code",
    [
        'say("The game is over")',
        'f"{name} wins"',
        'f"Hole {number}"',
        '_("It was") + " good"',
        '_("It was") + _("good")',
        '_("Best: ")',
        '_("Pair").lower()',
        '_("Pairs")[:-1]',
        '_("{a} wins", a="Your best friend")',
    ],
)
def test_the_check_finds(code):
    assert list(faults(ast.parse(code)))


def test_the_check_lets_whole_sentences_be_joined():
    assert not list(faults(ast.parse('say(" ".join([_("Yes!"), why]), f"{one} {two}", f"#{name}-dialog .start")')))
