"""The code in the manual and in docstrings runs."""

import doctest
import importlib
import pkgutil
import re
from functools import cached_property
from pathlib import Path
from types import FunctionType

import pytest
from traitlets import TraitType

import cotillion_widget
from cotillion_widget.coach.odds import WIN_RATES
from tests.coach.laws import title
from tests.processes import run_script

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CODE = re.compile(r"^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)


def blocks(page):
    return CODE.findall(page.read_text("utf-8"))


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.name)
def test_a_pages_code_runs_top_to_bottom_as_a_script_and_exits(page, tmp_path):
    assert run_script("\n".join([*blocks(page), "print('done')"]), tmp_path).endswith("done\n")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_docstring_examples_are_true():
    found = pkgutil.walk_packages(cotillion_widget.__path__, "cotillion_widget.")
    modules = [cotillion_widget, *(importlib.import_module(module.name) for module in found)]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 0


def test_every_public_name_has_a_docstring_of_its_own():
    things = {name: getattr(cotillion_widget, name) for name in cotillion_widget.__all__}
    for name, thing in list(things.items()):
        for owner in getattr(thing, "__mro__", ()):
            if owner.__module__.startswith("cotillion_widget"):
                members = vars(owner).items()
                things |= {f"{name}.{key}": value for key, value in members if key[0] != "_"}
    kinds = (type, FunctionType, property, classmethod, cached_property, TraitType)
    documented = {name: thing.__doc__ for name, thing in things.items() if isinstance(thing, kinds)}
    assert [name for name, text in documented.items() if not text or "trait" in text[:15]] == []


def test_the_choosers_win_rates_are_the_best_that_the_manual_measured():
    figures = (ROOT / "docs" / "figures.md").read_text("utf-8")
    assert WIN_RATES.keys() == cotillion_widget.GAMES.keys()
    for key, rates in WIN_RATES.items():
        for rate, draw, suits in rates:
            rules = cotillion_widget.GAMES[key].replace(draw=draw, suits=suits)
            row = re.search(rf"^\| {title(rules)} \|.*", figures, re.MULTILINE)[0]
            _, greedy, expert, *_ = map(float, re.findall(r"([\d.]+)% \(", row))
            assert rate == pytest.approx(max(greedy, expert) / 100)
