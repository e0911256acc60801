import gzip

from tests.support.sites import DIST


def test_the_script_is_small():
    assert len(gzip.compress((DIST / "embed.js").read_bytes())) < 3000
