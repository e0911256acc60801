"""Compiles the Python that the browser runs: as bytecode, without what only a type checker needs."""

import ast
import re
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from golf.tools.cache import cached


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


def _strip(source: str) -> bytes:
    bare = ast.unparse(_Strip().visit(ast.parse(source)))
    return re.sub("(?m)^(    )+", lambda indent: " " * (len(indent[0]) // 4), bare).encode()


def stripped(source: str) -> str:
    return cached(_strip, source).decode()


def modules(root: Path) -> dict[str, str]:
    """The stripped source of every module that the browser runs, by path."""
    paths = [path for path in sorted((root / "golf").rglob("*.py")) if "tools" not in path.relative_to(root).parts]
    return {path.relative_to(root).as_posix(): stripped(path.read_text("utf-8")) for path in paths}


def first_modules(modules: dict[str, str]) -> set[str]:
    """The paths that the first deal needs: `main`, and what it imports at once."""
    needed: set[str] = set()
    waiting = ["golf/main.py"]
    while waiting:
        path = waiting.pop()
        if path in modules and path not in needed:
            needed.add(path)
            waiting += [f"{folder.as_posix()}/__init__.py" for folder in Path(path).parents]
            for node in ast.parse(modules[path]).body:
                if isinstance(node, ast.ImportFrom) and node.module:
                    for name in [node.module] + [f"{node.module}.{alias.name}" for alias in node.names]:
                        waiting += [name.replace(".", "/") + ending for ending in (".py", "/__init__.py")]
    return needed


def _compile(path: str, text: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        source, bytecode = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        source.write_text(text, "utf-8")
        # A traceback names the module as its importers do, which saves keeping a second name.
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        subprocess.run([mpy_cross.mpy_cross, "-O3", "-s", name, "-o", bytecode, source], check=True)
        return bytecode.read_bytes()


def compiled(modules: dict[str, str]) -> dict[str, bytes]:
    """Each module's bytecode, by the path from which MicroPython imports it."""
    return {path.removesuffix(".py") + ".mpy": cached(_compile, path, text) for path, text in modules.items()}
