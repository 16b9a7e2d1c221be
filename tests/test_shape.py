"""Two rules of the design that import-linter cannot see."""

import ast
import importlib
import pkgutil
from pathlib import Path

import hitblow

MODULES = [
    importlib.import_module(found.name)
    for found in pkgutil.walk_packages(hitblow.__path__, "hitblow.")
    if not found.name.endswith("__main__")
]


def test_no_class_stands_more_than_three_of_our_own_deep():
    classes = {value for m in MODULES for value in vars(m).values() if isinstance(value, type)}
    depths = {
        kind: sum(c.__module__.startswith("hitblow") for c in kind.__mro__) for kind in classes
    }
    assert max(depths.values()) <= 3


def test_the_window_reads_no_private_part_of_another_object():
    """A match keeps its Game, and Arcade its Run, under a private name."""
    for path in (Path(hitblow.__file__).parent / "ui" / "screens").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Attribute) and node.attr.startswith("_"):
                allowed = node.attr.startswith("__") or node.attr in ("_replace", "_asdict")
                assert allowed or ast.unparse(node.value) == "self", f"{path}:{node.lineno}"
