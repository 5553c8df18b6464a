"""The code that "Copy as Python" starts with."""

import json

import pytest

from cotillion_widget import Game
from cotillion_widget.session.dealing import true_seed
from cotillion_widget.table.recipe import recipe

MISLABELLED = json.dumps(json.loads(Game(seed=1).to_json()) | {"seed": 2})


@pytest.mark.parametrize(
    ("game", "seeded"),
    [
        (Game("contradance", 3, redeals=2), True),
        (Game(seed=3, name="'''\"\"\"); raise SystemExit  # \\"), True),
        (Game.from_position(Game(seed=3, spaces=2).position.after("draw")), False),
        (Game.from_json(MISLABELLED), False),
    ],
)
def test_the_recipe_deals_the_same_game(game, seeded):
    names = {}
    exec(recipe(game), names)
    assert names["table"].position == game.position
    assert (true_seed(game) is not None) == seeded
