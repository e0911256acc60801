from golf.tools import sources
from tests.support import portable
from tests.support.micropython import ROOT, on_micropython


def test_micropython_can_compile_every_module_as_it_is_sent():
    modules = sources.modules(ROOT)
    errors = on_micropython(portable.syntax_error, [[source] for source in modules.values()])
    assert dict(zip(modules, errors)) == dict.fromkeys(modules)
    assert not any("/tools/" in path for path in modules)
