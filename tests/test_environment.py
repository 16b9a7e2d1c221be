"""What the project declares, and the guards that every other test runs under."""

import ast
import re
import subprocess
import sys
import tomllib
import warnings
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from scripts.bench.trials.processes import environment

ROOT = Path(__file__).parents[1]
SOURCES = [ROOT / "hitblow", ROOT / "server" / "hitblow_server"]


def imported_packages():
    for path in (path for folder in SOURCES for path in folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_every_imported_library_is_declared_with_a_lower_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = project["dependencies"] + project["optional-dependencies"]["redis"]
    libraries = set(imported_packages()) - sys.stdlib_module_names - {s.name for s in SOURCES}
    providers = packages_distributions()
    assert {providers[name][0] for name in libraries} == {
        re.match(r"([\w-]+)>=", requirement)[1] for requirement in declared
    }


OURS = ["hitblow.profile.database", "hitblow_server.cli", "scripts.driver"]


@pytest.mark.parametrize("module", OURS)
def test_a_deprecation_in_our_code_is_an_error(module):
    with pytest.raises(DeprecationWarning):
        warnings.warn_explicit("old", DeprecationWarning, "file.py", 1, module)


@pytest.mark.parametrize(("module", "status"), [*((name, 1) for name in OURS), ("aiohttp", 0)])
def test_in_a_child_process_too_but_not_in_a_library(module, status):
    code = f"import warnings; warnings.warn_explicit('old', DeprecationWarning, '', 1, {module!r})"
    child = subprocess.run([sys.executable, "-c", code], env=environment(), capture_output=True)
    assert child.returncode == status


def test_a_child_process_is_kept_from_the_users_data(tmp_path):
    code = "import platformdirs; print(platformdirs.user_data_dir('hitblow'))"
    folder = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True)
    assert Path(folder.strip()).is_relative_to(tmp_path)
