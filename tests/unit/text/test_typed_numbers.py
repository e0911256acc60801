import pytest

from golf.text import formats, typed_numbers
from tests.support.babel_locale import BabelLocale

ANYWHERE = {"1 000": 1000, "1\u202f000": 1000, "1’000": 1000, "12,0": 12, "‑3": -3, "1 00": None, "1000 000": None}
OWN = {
    "en_GB": {"1,000": 1000, "1.000": 1, "12.00": 12, "1,000.0": 1000, "1.5": None, "0,500": None},
    "de": {"1.000": 1000, "1,000": 1, "12,00": 12, "−1.000,0": -1000, "1,5": None, "1.5": None},
    "es": {"1.000": 1000, "12,00": 12, "1,500": None},
    "fr": {"1\u00a0000,00": 1000, "12,00": 12, "1,500": None},
}


@pytest.mark.parametrize("language", OWN)
def test_numbers_are_read_as_each_language_writes_them(language, monkeypatch):
    monkeypatch.setattr(formats, "_locale", [BabelLocale(language)])
    wanted = ANYWHERE | OWN[language] | {formats.number(-12345): -12345}
    assert {text: typed_numbers.total(text) for text in wanted} == wanted
