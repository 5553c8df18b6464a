"""The manual's recipes have the rules of the games that were recorded under their names."""

import json
import re
from pathlib import Path

import pytest

from cotillion_widget import Game, Rules

ROOT = Path(__file__).parents[3]
RECORDED = ROOT.parent / "shared/conformance/more-columns"


@pytest.mark.slow
@pytest.mark.shared
@pytest.mark.skipif(not RECORDED.exists(), reason="the recorded games were not found.")
def test_each_recipe_has_the_rules_of_its_recording():
    page, unrecorded = (ROOT / "docs/recipes.md").read_text("utf-8"), []
    for call in re.findall(r"^CardTable(\(.*?\))\n```", page, re.MULTILINE | re.DOTALL):
        rules = eval(f"Game{call}", {"Game": Game}).rules
        file = RECORDED / f"{rules.name.lower().replace(' ', '-').replace(chr(39), '')}.jsonl"
        if not file.exists():
            unrecorded.append(rules.name)
            continue
        recorded = json.loads(file.read_text("utf-8").splitlines()[0])["rules"]
        assert rules.replace(microsoft_deals=False) == Rules(**recorded | {"name": rules.name})
    assert unrecorded == ["Carpet", "Patriarchs", "Seahaven Towers"]
