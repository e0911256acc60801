"""Finds the messages in Python. Unlike Babel's own search, it refuses one that could not be translated."""

import ast
import re
from collections.abc import Iterator

TAG = "Translators:"
_TEXTS = {"_": 1, "pgettext": 2, "ngettext": 2}  # how many of each function's arguments are text

Found = tuple[int, str, tuple[str, ...], list[str]]  # a line, a function, its texts, and comments for translators


def messages(source: str) -> list[Found]:
    return list(_within(ast.parse(source), source.split("\n"), []))


def _within(node: ast.AST, lines: list[str], comments: list[str]) -> Iterator[Found]:
    """A comment serves every message in the statement or the expression below it."""
    if isinstance(node, ast.stmt | ast.expr):
        comments = _comment_above(node.lineno, lines) or comments
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _TEXTS:
        yield node.lineno, node.func.id, _texts(node, node.func.id), comments
    for child in ast.iter_child_nodes(node):
        yield from _within(child, lines, comments)


def _comment_above(line: int, lines: list[str]) -> list[str]:
    comment: list[str] = []
    for text in (lines[number].strip() for number in range(line - 2, -1, -1)):
        if not text.startswith("#"):
            break
        comment.insert(0, text.lstrip("# "))
        if comment[0].startswith(TAG):
            return [" ".join(comment).removeprefix(TAG).strip()]
    return []


def _texts(call: ast.Call, function: str) -> tuple[str, ...]:
    given = call.args[: _TEXTS[function]]
    texts = tuple(text.value for text in given if isinstance(text, ast.Constant) and isinstance(text.value, str))
    if len(texts) != _TEXTS[function]:
        raise ValueError(f"line {call.lineno}: a message must be written out, whole")
    filled = {keyword.arg for keyword in call.keywords} | ({"count"} if function == "ngettext" else set())
    wanted = set(re.findall(r"\{([^{}]*)\}", " ".join(texts)))
    # With no values at all, it is a pattern that is filled in later.
    if "" in wanted or (filled and None not in filled and not wanted <= filled):
        raise ValueError(f"line {call.lineno}: each placeholder needs a name, and a keyword of that name")
    return texts
