"""The built-in games, and their names."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from ...errors import RulesError, quoted
from ...support.checks import suggestion
from .rules import Rules

GAMES: Mapping[str, Rules] = MappingProxyType(
    {
        "royal-cotillion": Rules(
            name="Royal Cotillion",
            decks=2,
            foundations=["A3579JK2468TQ", "2468TQA3579JK"],
            reserve=4,
            spaces=16,
        ),
        "contradance": Rules(
            name="Contradance",
            decks=2,
            foundations=["5432AK", "5432AK", "6789TJQ", "6789TJQ"],
            redeals=1,
        ),
        "odd-and-even": Rules(
            name="Odd and Even",
            decks=2,
            foundations=["A3579JK2468TQ", "2468TQA3579JK"],
            spaces=9,
            redeals=1,
            deal_starters=False,
        ),
        "captive-queens": Rules(
            name="Captive Queens",
            foundations=["5432AK", "Q", "6789TJ"],
            redeals=2,
            deal_starters=False,
        ),
        "sixes-and-sevens": Rules(
            name="Sixes and Sevens",
            decks=2,
            foundations=["65432A", "65432A", "789TJQK", "789TJQK"],
            spaces=9,
            refill=False,
        ),
        "double-dot": Rules(
            name="Double Dot",
            foundations=["A3579JK2468TQ"],
            red_foundations=["2468TQA3579JK"],
            columns=8,
            build="twos",
            deal_to_columns=True,
        ),
        "klondike": Rules(
            name="Klondike",
            foundations=["A23456789TJQK"],
            deal_starters=False,
            redeals=None,
            columns=7,
            face_down=True,
            kings_only=True,
            take_back=True,
        ),
        "freecell": Rules(
            name="FreeCell",
            deal_starters=False,
            columns=8,
            depths="all",
            cells=4,
            lift="room",
            microsoft_deals=True,
        ),
        "spider": Rules(
            name="Spider",
            decks=2,
            suits=2,
            deal_starters=False,
            columns=10,
            depths=[6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
            face_down=True,
            build="any",
            lift="suit",
            whole_suits=True,
            deal_to_columns=True,
            fill_before_draw=True,
        ),
        "yukon": Rules(
            name="Yukon",
            deal_starters=False,
            columns=7,
            depths=[1, 6, 7, 8, 9, 10, 11],
            face_down=[0, 1, 2, 3, 4, 5, 6],
            lift="any",
            kings_only=True,
        ),
        "forty-thieves": Rules(
            name="Forty Thieves",
            decks=2,
            deal_starters=False,
            columns=10,
            depths=4,
            build="suit",
            lift="room",
        ),
    }
)
"""The rules of each built-in game, by name."""

_OTHER_NAMES = {
    "40-thieves": "forty-thieves",
    "cotillion": "contradance",
    "lords-and-ladies": "royal-cotillion",
    "original-solitaire": "klondike",
    "patience": "klondike",
    "solitaire": "klondike",
    "spider-solitaire": "spider",
    "quadrille": "captive-queens",
}


def find_rules(rules: str | Rules, /, **options: Any) -> Rules:
    """Return the rules that a name or a `Rules` stands for, with options applied."""
    if not isinstance(rules, Rules):
        rules = _named(rules)
    return rules.replace(**options) if options else rules


def departures(rules: Rules) -> tuple[str, dict[str, Any]] | None:
    """Return the built-in game whose name these rules bear, and the options that differ from it."""
    for key, game in GAMES.items():
        if game.name == rules.name:
            return key, {name: new for name, new in vars(rules).items() if new != vars(game)[name]}
    return None


def is_altered(rules: Rules) -> bool:
    """Whether the rules bear a built-in game's name, but differ in more than a player chooses."""
    _, changes = departures(rules) or ("", {})
    chosen = {"redeals", "draw", "suits"} if rules.whole_suits else {"redeals", "draw"}
    return bool(changes.keys() - chosen)


def title_of(rules: Rules) -> str:
    """Return the rules' name, with any changes to the built-in game of that name."""
    _, changes = departures(rules) or ("", {})
    listing = ", ".join(f"{name}={quoted(value)}" for name, value in changes.items())
    return f"{rules.name} ({listing})" if changes else rules.name


def _named(name: object) -> Rules:
    if not isinstance(name, str):
        raise RulesError(
            f"The first argument is a game's name or a Rules, not {quoted(name)}. For a seed, "
            "write seed=...."
        )
    if name.lower().endswith(".json"):
        raise RulesError(f"{quoted(name)} looks like a saved game. Open it with Game.load(...).")
    if name.count("/") > 3:
        raise RulesError("That looks like a code. Open it with Position.from_code(...).")
    key = "-".join(re.findall(r"[^\W_]+", name.lower().replace("&", " and ")))
    names = {game: game for game in GAMES} | _OTHER_NAMES
    for known, game in names.items():
        if known.replace("-", "") == key.replace("-", ""):
            return GAMES[game]
    raise RulesError(f"There is no game {quoted(name)}. {suggestion(key, names)}")
