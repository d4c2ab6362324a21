"""What we import is declared, and not just brought along by something else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
OURS = {"gm", "engine", "tests", "benchmarks", *(path.stem for path in ROOT.glob("benchmarks/*.py"))}
NOT_INSTALLED = {"pyspiel": "open-spiel"}


def canonical(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported_by(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folder", "extras"),
    [("gm", ["postgres"]), ("engine", []), ("tests", ["dev"]), ("benchmarks", ["dev", "fuzz", "peers"])],
)
@pytest.mark.slow
def test_every_imported_package_is_declared(folder, extras):
    optional = (each for extra in extras for each in PROJECT["optional-dependencies"][extra])
    declared, providers = set(map(canonical, [*PROJECT["dependencies"], *optional])), packages_distributions()

    undeclared = [
        module
        for module in set(imported_by(folder)) - OURS - sys.stdlib_module_names
        if declared.isdisjoint(map(canonical, providers.get(module, [NOT_INSTALLED.get(module, module)])))
    ]

    assert undeclared == []
