import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_no_two_templates_share_an_id():
    """They are kept in many files, and all end up in one page."""
    pages = [ROOT / "index.html", *(ROOT / "golf").rglob("*.html")]
    ids = Counter(name for page in pages for name in re.findall('<template id="([^"]+)"', page.read_text("utf-8")))
    assert [name for name, count in ids.items() if count > 1] == []
