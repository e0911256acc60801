"""Names as people type them and see them. MicroPython knows no Unicode beyond ASCII, hence the tables."""

from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SHORT = 14
_ALWAYS_SEEN = 2  # characters, on the narrowest name plate

# Ranges of code points: the first and last of each, in rising order.
# fmt: off
_SPACES = (0, 0x20, 0x7F, 0xA0, 0x115F, 0x1160, 0x1680, 0x1680, 0x2000, 0x200A, 0x2028, 0x2029, 0x202F, 0x202F,
           0x205F, 0x205F, 0x2800, 0x2800, 0x3000, 0x3000, 0x3164, 0x3164, 0xFFA0, 0xFFA0)
_UNSEEN = (0xAD, 0xAD, 0x61C, 0x61C, 0x17B4, 0x17B5, 0x200B, 0x200B, 0x200E, 0x200F, 0x202A, 0x202E, 0x2060, 0x206F,
           0xD800, 0xDFFF, 0xFEFF, 0xFEFF, 0xFFF0, 0xFFFC, 0x1BCA0, 0x1BCA3, 0x1D173, 0x1D17A, 0xE0000, 0xE001F,
           0xE0080, 0xE00FF, 0xE01F0, 0xE0FFF)
# Unseen too, but they shape what they follow: joiners, variation selectors and the tags of a flag.
_SHAPING = (0x34F, 0x34F, 0x180B, 0x180F, 0x200C, 0x200D, 0xFE00, 0xFE0F, 0xE0020, 0xE007F, 0xE0100, 0xE01EF)
_MARKS = (0x300, 0x36F, 0x483, 0x489, 0x591, 0x5C7, 0x610, 0x61A, 0x64B, 0x65F, 0x670, 0x670, 0x6D6, 0x6ED,
          0x711, 0x711, 0x730, 0x74A, 0x7A6, 0x7B0, 0x7EB, 0x7F3, 0x8CA, 0x8FF, 0xD81, 0xD83, 0xDCA, 0xDDF,
          0xDF2, 0xDF3, 0xE31, 0xE31, 0xE33, 0xE3A, 0xE47, 0xE4E, 0xEB1, 0xEB1, 0xEB3, 0xEBC, 0xEC8, 0xECE,
          0xF71, 0xF87, 0xF8D, 0xFBC, 0x102B, 0x103E, 0x1056, 0x1059, 0x1161, 0x11FF, 0x135D, 0x135F, 0x17B6, 0x17D3,
          0x1AB0, 0x1AFF, 0x1DC0, 0x1DFF, 0x20D0, 0x20FF, 0x302A, 0x302F, 0x3099, 0x309A, 0xFE20, 0xFE2F,
          0xFF9E, 0xFF9F, 0x1F3FB, 0x1F3FF)
# The scripts of India share one plan, so these are places within each script's block.
_INDIC_MARKS = (0, 3, 0x3A, 0x3C, 0x3E, 0x4F, 0x51, 0x57, 0x62, 0x63, 0x70, 0x71, 0x75, 0x75)
# Capitals: the first, the last, the step between them, and how far on the small letter is.
_CAPITALS = ((0xC0, 0xD6, 1, 32), (0xD8, 0xDE, 1, 32), (0x100, 0x12E, 2, 1), (0x132, 0x136, 2, 1),
             (0x139, 0x147, 2, 1), (0x14A, 0x176, 2, 1), (0x179, 0x17D, 2, 1), (0x1A0, 0x1A4, 2, 1),
             (0x1CD, 0x1DB, 2, 1), (0x1F8, 0x21E, 2, 1), (0x388, 0x38A, 1, 37), (0x391, 0x3AB, 1, 32),
             (0x400, 0x40F, 1, 80), (0x410, 0x42F, 1, 32), (0x48A, 0x4BE, 2, 1), (0x4D0, 0x52E, 2, 1),
             (0x531, 0x556, 1, 48), (0x1E00, 0x1E94, 2, 1), (0x1EA0, 0x1EFE, 2, 1))
# fmt: on
_SAME = dict(zip("ŸƯƏΆΌΎΏςİıẞ’‘ʼ‐‑–", "ÿưəάόύώσiiß'''---"))
_ACCENTS = (
    ("\u0300", "àèìòù", "aeiou"),
    ("\u0301", "áéíóúýćńśźάέήίόύώ", "aeiouycnszαεηιουω"),
    ("\u0302", "âêîôû", "aeiou"),
    ("\u0303", "ãñõ", "ano"),
    ("\u0306", "ăğй", "agи"),
    ("\u0308", "äëïöüÿёї", "aeiouyеі"),
    ("\u030a", "åů", "au"),
    ("\u030c", "čěňřšž", "cenrsz"),
    ("\u0327", "çş", "cs"),
)
_JOINER = "\u200d"
_MOST_REMEMBERED = 48
_remembered: dict[str, list[str]] = {}  # every sentence at a table asks about the same names


def tidy(text: str) -> str:
    """A name as typed, with single spaces and nothing that is unseen and idle. "" if it shows nothing."""
    kept = [" "]
    for letter in text:
        code = ord(letter)
        if _is_in(_SPACES, code):
            kept.append(" ")
        elif not _is_in(_UNSEEN, code) and not (kept[-1] == " " and _is_in(_SHAPING, code)):
            kept.append(letter)
    return " ".join("".join(kept).split())


def are_alike(a: str, b: str) -> bool:
    """Whether a person would take them for one name."""
    return _look(a) == _look(b)


def characters(text: str) -> list[str]:
    """As a person counts them: a flag, a family emoji and a letter with its accents are one each."""
    found: list[str] = []
    for letter in text:
        if found and _continues(found[-1], ord(letter)):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def within(name: str, most: int) -> str:
    """The whole characters that fit in `most` code points, which is how a record limits a name."""
    kept = ""
    for character in characters(name):
        if len(kept) + len(character) > most:
            break
        kept += character
    return kept.rstrip()


def short(name: str, most: int = SHORT) -> str:
    """One name that leaves room for the rest of a sentence. Among others, use `short_names`."""
    seen = characters(name) if len(name) > most else []
    return name if len(seen) <= most else _start(seen, most - 1) + "…"


def distinct_names(names: list[str]) -> list[str]:
    """Each in full, with a number after any that is like an earlier one. One that shows nothing is given its seat."""
    return _recalled(
        repr(names),
        lambda: _numbered([tidy(name) or _("Player {number}", number=n + 1) for n, name in enumerate(names)]),
    )


def short_names(names: list[str], most: int = SHORT) -> list[str]:
    """Each in about `most` characters, and no two alike. Pass the whole table's, so that a seat has one name.

    >>> short_names(["Grandma Margaret", "Grandma Margaret", "Jo"])
    ['Grandma Marga…', 'Grandma… 2', 'Jo']
    >>> short_names(["Michael A", "Michael B"], 6)
    ['Mic… A', 'Mic… B']
    """
    return _recalled(repr((names, most)), lambda: _shortened(distinct_names(names), most))


def pieces(names: list[str], seat: int) -> list[str]:
    """One of `distinct_names` in parts: by turns one that may be clipped, and one that tells it from another name.

    >>> pieces(["Michael A", "Michael B", "Mo"], 1), pieces(["Michael A", "Michael B", "Mo"], 2)
    (['Michael', ' B', ''], ['Mo'])
    """
    return _recalled(repr((seat, names)), lambda: _pieces(distinct_names(names), seat))


def _recalled(key: str, work: "Callable[[], list[str]]") -> list[str]:
    if key not in _remembered:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = work()
    return list(_remembered[key])


def _pieces(names: list[str], seat: int) -> list[str]:
    seen = characters(names[seat])
    telling: set[int] = set()
    for other in names:
        at = _shared(seen, _look(other))
        if _ALWAYS_SEEN <= at < len(seen):
            start, end = at - (seen[at - 1] == " "), at + 1
            if "\u0600" <= seen[at] < "\u0900":  # a word of joined letters cannot be drawn in parts
                start = max([n for n in range(at) if seen[n] == " "] + [0])
                end = (seen + [" "]).index(" ", at)
            telling.update(range(start, end))
    found = [""]
    for at, character in enumerate(seen):
        if (at in telling) == (len(found) % 2 == 1):
            found.append("")
        found[-1] += character
    return found + [""] * (1 - len(found) % 2)


def _shared(seen: list[str], look: str) -> int:
    """How many of these characters another name starts with."""
    so_far = ""
    for at, character in enumerate(seen):
        so_far += _look(character)
        if not look.startswith(so_far):
            return at
    return len(seen)


def _shortened(names: list[str], most: int) -> list[str]:
    cut = [short(name, most) for name in names]
    if cut == names:
        return cut
    starts, looks, shown = [_look(name) for name in cut], [_look(name) for name in names], []
    for seat, name in enumerate(names):
        rivals = [
            other
            for n, other in enumerate(names)
            if cut[seat] != name and n != seat and looks[n].startswith(starts[seat])
        ]
        shown.append(_told_apart(name, rivals, most) if rivals else cut[seat])
    return _numbered(shown)


def _told_apart(name: str, rivals: list[str], most: int) -> str:
    """Its start, and then the part where it differs from names that start as it does."""
    seen = characters(name)
    differs = max([_shared(seen, _look(rival)) for rival in rivals])
    if differs == len(seen):
        return short(name, most)
    room, start = max(most - 5, most // 2), differs
    while start and seen[start - 1] != " ":
        start -= 1
    if differs - start >= room or not start:
        start = min(differs, len(seen) - room)
    end = seen[start : start + room]
    tail = ("… " if seen[start - 1] == " " else "…") + "".join(end).strip() + "…" * (start + room < len(seen))
    return _start(seen[:start], max(most - len(characters(tail)), 1)) + tail


def _start(seen: list[str], most: int) -> str:
    """Up to the end of a word, unless that wastes half the room."""
    ends = [at for at, character in enumerate(seen[: most + 1]) if character == " " and at > (most + 1) // 2]
    return "".join(seen[: ends[-1] if ends else most]).rstrip()


def _numbered(names: list[str]) -> list[str]:
    looks, shown = [_look(name) for name in names], list(names)
    for seat, name in enumerate(names):
        if looks[seat] in looks[:seat]:
            count = 2
            while _look(f"{name} {count}") in looks:
                count += 1
            shown[seat] = f"{name} {count}"
            looks[seat] = _look(shown[seat])
    return shown


def _look(name: str) -> str:
    if len(name.encode()) == len(name):  # ASCII, which needs no table
        return "".join([letter for letter in name.lower() if " " < letter <= "~"])
    return "".join([_plain(letter) for letter in name.replace("…", "")]).replace("ß", "ss")


def _plain(letter: str) -> str:
    """Small, at ordinary width and with its accent apart, or "" if it is not seen."""
    code = ord(_SAME.get(letter, letter))
    code -= 0xFEE0 if 0xFF01 <= code <= 0xFF5E else 0
    if 0x20 < code < 0x7F:
        return chr(code).lower()
    is_in_a_flag = 0xE0020 <= code <= 0xE007F
    if _is_in(_SPACES, code) or _is_in(_UNSEEN, code) or (_is_in(_SHAPING, code) and not is_in_a_flag):
        return ""
    for first, last, step, onward in _CAPITALS:
        if first <= code <= last and (code - first) % step == 0:
            code += onward
            break
    for accent, accented, bare in _ACCENTS:
        if chr(code) in accented:
            return bare[accented.index(chr(code))] + accent
    return chr(code)


def _continues(character: str, code: int) -> bool:
    last = ord(character[-1])
    if code == 0x20 or (code < 0x300 and last != ord(_JOINER)):
        return False
    if 0x1F1E6 <= code <= 0x1F1FF:  # two of these make a flag
        return len(character) == 1 and 0x1F1E6 <= last <= 0x1F1FF
    joins_consonants = last in (0xDCA, 0x1039, 0x17D2) or (0x900 <= last < 0xD80 and last % 0x80 == 0x4D)
    is_mark = _is_in(_INDIC_MARKS, code % 0x80) if 0x900 <= code < 0xD80 else _is_in(_MARKS, code)
    return last == ord(_JOINER) or joins_consonants or is_mark or _is_in(_SHAPING, code)


def _is_in(ranges: tuple[int, ...], code: int) -> bool:
    for at in range(0, len(ranges), 2):
        if code <= ranges[at + 1]:
            return code >= ranges[at]
    return False
