"""Packs the Python that the browser runs: as bytecode, without what only a type checker needs."""

import ast
import gzip
import io
import re
import subprocess
import tarfile
import tempfile
from pathlib import Path

import mpy_cross

# Sent after the table is up.
LATE = (
    "golf/ui/screens/",
    *(f"golf/ui/{name}.py" for name in ("motion/ceremony", "motion/remarks", "review_ahead")),
    "golf/play/scorepad/",
    "golf/play/ending/",
    "golf/play/profiles.py",
    "golf/play/remarks.py",
    "golf/browser/attention.py",
    "golf/browser/canvas.py",
    "golf/browser/files.py",
    "golf/play/progress/",
    "golf/bots/coach.py",
    *(
        f"golf/play/{name}.py"
        for name in "daily help moments months typed_numbers drivers/replay drivers/retry".split()
    ),
    *(f"golf/play/setup/{name}.py" for name in "controls draft obstacles parameters presets questions seating".split()),
    *(f"golf/play/coaching/{name}.py" for name in "advice claims effects habits lesson practice reasons".split()),
    *(f"golf/play/coaching/{name}.py" for name in ("review", "strategy")),
    *(f"golf/play/keeping/{name}.py" for name in ("challenges", "exports", "imports", "links")),
    *(f"golf/play/keeping/{name}.py" for name in ("rule_links", "rule_sets")),
    *(f"golf/play/keeping/{name}.py" for name in ("accounts", "results", "stats", "turns")),
)
# Sent when a player invites or joins.
LIVE = ("golf/play/live/", "golf/ui/live/", "golf/browser/relays.py")


class _Strip(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Constant) else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            return node.orelse
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.Assign([node.target], node.value, lineno=0) if node.value else ast.Pass()

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            node.body = [line for line in node.body if not isinstance(line, ast.Pass)] or [ast.Pass()]
        return node


def stripped(source: str) -> str:
    bare = ast.unparse(_Strip().visit(ast.parse(source)))
    return re.sub("(?m)^(    )+", lambda indent: " " * (len(indent[0]) // 4), bare)


def modules(root: Path) -> dict[str, str]:
    """The stripped source of every module that the browser runs, by path."""
    paths = [path for path in sorted((root / "golf").rglob("*.py")) if "tools" not in path.relative_to(root).parts]
    return {path.relative_to(root).as_posix(): stripped(path.read_text("utf-8")) for path in paths}


def compiled(modules: dict[str, str]) -> dict[str, bytes]:
    """Each module's bytecode, by the path from which MicroPython imports it."""
    files = {}
    with tempfile.TemporaryDirectory() as scratch:
        source, bytecode = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        for path, text in modules.items():
            source.write_text(text, "utf-8")
            subprocess.run([mpy_cross.mpy_cross, "-O3", "-s", path, "-o", bytecode, source], check=True)
            files[path.removesuffix(".py") + ".mpy"] = bytecode.read_bytes()
    return files


def archive(files: dict[str, bytes]) -> bytes:
    """A .tar.gz that is the same bytes for the same files."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for path, data in files.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), mtime=0)
