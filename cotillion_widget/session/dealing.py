"""The deals that a player can ask for."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from ..engine.laws.deal import MAX_SEED
from ..engine.positions.position import Position
from ..engine.rules.rules import Rules
from ..errors import RulesError, quoted
from ..game import Game, history_of

_SEED = re.compile(r"(?:seed)?[:=#]?(\d{1,20}|\d{1,3}(?:[,._'\u2019]\d{3}){1,6})")


class DealRequest(NamedTuple):
    """The game that a cell asks for. It is dealt only if no saved game answers the request."""

    rules: Rules
    deal: Callable[[], Game]
    exact: Game | None = None
    """The deal, if the cell leaves no choice of cards."""
    given: Game | None = None
    """The caller's own `Game`."""
    any_rules: bool = False
    daily: bool = False


def typed_seed(text: str) -> int:
    """Read a seed as people type or paste it: "1234", " 1,234 " or "Seed 1234"."""
    typed = _SEED.fullmatch("".join(unicodedata.normalize("NFKC", text[:99]).lower().split()))
    if not typed:
        raise RulesError(f"A seed is a whole number from 0 to {MAX_SEED}, not {quoted(text)}.")
    return int(re.sub(r"\D", "", typed[1]))


def true_seed(game: Game) -> int | None:
    """Return the game's seed if it gives these cards. In an edited record it may not."""
    if game.seed is None or Game(game.rules, game.seed).position != history_of(game).start:
        return None
    return game.seed


def same_cards(game: Game, rules: Rules) -> Game:
    """Return a game's deal again, under rules that differ in their draw or redeals."""
    start, old = history_of(game).start, game.rules.redeals
    if (seed := true_seed(game)) is not None:
        return Game(rules, seed)
    used = (old or 0) - (start.redeals_left or 0)
    left = None if rules.redeals is None else max(rules.redeals - used, 0)
    return Game.from_position(Position.from_piles(rules, start.to_piles(), left, start.stock_seen))
