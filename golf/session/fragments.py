"""What follows the `#` in a link, as chat and mail programs leave it. Every kind of link is read through `read`."""

OF_RULES = ("preset", "holes", "rules", "rules_name")  # the parameters that a rules link has
# Punctuation that a sentence may put after a link. A browser escapes some of it, and the rest arrives bare.
_PUNCTUATION = ".,;:!?)]>'\"*`…。、）」』】”’»"
_ESCAPED = "%20 %22 %3e %5d %60 %c2%bb %e2%80%99 %e2%80%9d %e2%80%a6 %e3%80%81 %e3%80%82 %e3%80%8d %ef%bc%89".split()
_MOST_MARKS = 20
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def read(fragment: str) -> tuple[str, str]:
    """Its kind and its data. The kind is "" if it is not shaped like ours, and the data if it was cut off.

    >>> read("Kind%3d12.abcz)."), read("kind!"), read("kind"), read("kind-of")
    (('kind', '12.abcz'), ('kind', ''), ('kind', ''), ('', ''))
    """
    rest = fragment.lstrip(_LETTERS + _LETTERS.upper())
    kind = fragment[: len(fragment) - len(rest)].lower()
    for equals in ("=", "%3d", "%253d"):
        if rest[: len(equals)].lower() == equals:
            return kind, without_tail(rest[len(equals) :].partition("?")[0])
    return (kind, "") if rest[:1] in _PUNCTUATION + "%" else ("", "")


def without_tail(text: str) -> str:
    """Less the end of the sentence that a link stood in."""
    for _ in range(_MOST_MARKS):
        end = text[-9:].lower()
        marks = [end[-1]] if end and end[-1] in _PUNCTUATION else [mark for mark in _ESCAPED if end.endswith(mark)]
        if not marks:
            break
        text = text[: -len(marks[0])]
    return text


def mended_parameters(pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A query whose last value ends a sentence, as in the rules links of earlier releases. Names stay as typed.

    >>> mended_parameters([("holes", "3"), ("rules", '{"jokers":2}).')])
    [('holes', '3'), ('rules', '{"jokers":2}')]
    """
    if not pairs or pairs[-1][0] not in ("preset", "holes", "rules"):
        return pairs
    return pairs[:-1] + [(pairs[-1][0], without_tail(pairs[-1][1]))]
