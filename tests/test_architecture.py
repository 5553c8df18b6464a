"""What import-linter cannot check."""

import ast
import re
from collections import defaultdict
from pathlib import Path

from tests.processes import run_script
from tools import protocol

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "cotillion_widget"
SOURCES = sorted(PACKAGE.rglob("*.py"))
PYTHONS_OWN = {"_asdict", "_exit", "_fields", "_replace"}
TRAITLETS_OWN = {"_trait_notifiers", "_cross_validate"}


def private_names(file):
    """The private names that a file defines, and those that it takes from something else."""
    defined, taken = set(), set()
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        match node:
            case ast.Attribute(ast.Name("self" | "cls"), name, ast.Store()):
                defined.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                defined.add(name)
            case ast.Attribute(_, name):
                taken.add(name)
            case ast.ImportFrom(_, names):
                taken |= {alias.name for alias in names}
    return defined, {
        name for name in taken if re.fullmatch("_.*[^_]", name)
    } - PYTHONS_OWN - TRAITLETS_OWN


def test_no_private_name_is_used_across_folders():
    defined, taken = defaultdict(set), defaultdict(set)
    folders = [PACKAGE, *(ROOT / name for name in ("benchmarks", "tests", "tools", "training"))]
    for file in (file for folder in folders for file in folder.rglob("*.py")):
        own, others = private_names(file)
        defined[file.parent] |= own
        taken[file.parent] |= others
    strays = {folder: names - defined[folder] for folder, names in taken.items()}
    assert {folder: names for folder, names in strays.items() if names} == {}


def asks_the_family(source):
    """Whether code tests if a game has columns, or looks at the type of its family or coach."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.If(test) | ast.IfExp(test) | ast.UnaryOp(ast.Not(), test):
                tested = test.values if isinstance(test, ast.BoolOp) else [test]
            case ast.BoolOp(_, [*tested, _]) | ast.Call(ast.Name("bool"), tested):
                pass
            case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.Gt() | ast.Is()]):
                tested = [left]
            case ast.Call(ast.Name("isinstance" | "type"), [subject, *_]):
                if re.search("family|coach", ast.unparse(subject)):
                    return True
                continue
            case _:
                continue
        if any(re.fullmatch(r"(len\()?\S+\.columns\)?", ast.unparse(t)) for t in tested):
            return True
    return False


def test_only_the_chooser_asks_which_family_a_game_is_of():
    for question in ["1 if a.rules.columns else 2", "not f.columns", "isinstance(family, A)"]:
        assert asks_the_family(question)
    assert not asks_the_family("pile in family.columns")
    sources = {file.relative_to(PACKAGE).as_posix(): file.read_text("utf-8") for file in SOURCES}
    assert [name for name in sources if asks_the_family(sources[name])] == [
        "engine/laws/families.py"
    ]
    choosers = sorted(name for name in sources if "family_type(" in sources[name])
    assert choosers == ["coach/coaches.py", "engine/laws/families.py", "engine/rules/rules.py"]


def test_no_two_types_have_one_name():
    homes = defaultdict(list)
    for file in SOURCES:
        for node in ast.parse(file.read_text("utf-8")).body:
            match node:
                case ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                    if re.match("[A-Z][a-z]", name):
                        homes[name].append(file.name)
    assert len(homes) > 100
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_the_typescript_protocol_is_the_python_one():
    assert protocol.TARGET.read_text("utf-8") == protocol.typescript()


def test_the_architecture_page_names_only_files_that_exist():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    names = re.findall(r"`([\w/]+(?:/|\.(?:py|ts|npz)))`", page)
    assert len(names) > 20
    assert [n for n in names if not (ROOT / n).exists() and not (PACKAGE / n).exists()] == []


def test_slow_packages_load_only_when_they_are_needed(tmp_path):
    script = """
import sys
from cotillion_widget import *
loaded = lambda: print(*sorted({"joblib", "numpy", "tqdm"} & sys.modules.keys()))
table = CardTable(seed=1, autosave="game.json")
table.play("3S")
loaded()
hint(table)
loaded()
simulate(seeds=[1])
loaded()
"""
    assert run_script(script, tmp_path).splitlines() == ["", "numpy", "joblib numpy tqdm"]
