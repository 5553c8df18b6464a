"""The games of an experiment: seeds to deal, or positions to start from."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..engine.laws.deal import checked_seed
from ..engine.positions.position import PlayerView, Position, dealt
from ..engine.rules.catalogue import find_rules
from ..engine.rules.rules import Rules
from ..errors import RulesError, quoted
from ..game import Game

_USUAL_SEEDS = range(1000)


class Deals(NamedTuple):
    """Games under one set of rules. If they start from `positions`, their indexes are the seeds."""

    rules: Rules
    seeds: Sequence[int]
    positions: Sequence[Position] | None = None

    def starts(self) -> Iterable[Position]:
        """Return the first position of each game."""
        return self.positions or (dealt(self.rules, seed) for seed in self.seeds)

    def game(self, index: int) -> Game:
        """Return one of the games, unplayed."""
        if self.positions:
            return Game.from_position(self.positions[index])
        return Game(self.rules, self.seeds[index])

    def part(self, start: int, stop: int | None = None) -> Deals:
        """Return the games from one index up to another."""
        positions = self.positions and self.positions[start:stop]
        return Deals(self.rules, self.seeds[start:stop], positions)

    def in_batches(self, least: int, most: int, growth: float = 1 / 8) -> Iterator[Deals]:
        """Begin with small batches, so that slow games too are shared out and soon counted."""
        done = 0
        while done < len(self.seeds):
            size = min(max(int(done * growth), least), most)
            yield self.part(done, done + size)
            done += size


def find_deals(rules: Any, seeds: object, options: Mapping[str, Any]) -> Deals:
    """Return the games that the arguments of `simulate` or `compare` ask for."""
    if isinstance(rules, Position | PlayerView | Game):
        raise RulesError(
            "Give a list of positions, such as [game.position] or "
            "[view.sample() for _ in range(20)]."
        )
    if isinstance(rules, str) or not isinstance(rules, Iterable):
        found = find_rules(rules, **options)
        return Deals(found, _USUAL_SEEDS if seeds is None else checked_seeds(seeds))
    if seeds is not None or options:
        raise RulesError("Positions have their own cards and rules, so give no seeds or options.")
    if not (positions := tuple(rules)):
        raise RulesError("The list of positions is empty, so there is no game to play.")
    for index, position in enumerate(positions):
        if not isinstance(position, Position):
            raise RulesError(
                f"Item {index} is {quoted(position)}, and not a Position. Get one from "
                "game.position or view.sample()."
            )
        if position.rules is not positions[0].rules and position.rules != positions[0].rules:
            raise RulesError(f"Position {index} has other rules than position 0.")
    return Deals(positions[0].rules, range(len(positions)), positions)


def checked_seeds(seeds: object) -> Sequence[int]:
    """Check the seeds, and keep them in little memory."""
    if not isinstance(seeds, Iterable):
        raise RulesError(f"seeds must list the deals, such as range(1000), not {quoted(seeds)}.")
    deals = seeds if isinstance(seeds, range) else array("q", map(checked_seed, seeds))
    if not deals:
        raise RulesError("seeds is empty, so there is no game to play.")
    checked_seed(deals[0])
    checked_seed(deals[-1])
    return deals
