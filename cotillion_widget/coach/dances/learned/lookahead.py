"""Plan with a value network: search the plays that can be made, then look through the next draw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ...search.budget import Search, completed
from ..greedy import greedy_finish
from ..pruning import sensible
from ..state import CompactRules, DanceState
from ..tree import GameTree
from .network import chances, trained_weights

_WIDTH = 14  # States followed at each depth of plays.
_CHECKED = 5  # States whose draw is worked out card by card.
_TRUST_IN_A_CHECK = 0.75
_MOST_REMEMBERED = 40_000
_WORK_A_STATE = 25


class Lookahead:
    """A player that judges states by a network.

    It remembers its estimates. That changes no answer, since each depends on its state alone.
    """

    def __init__(self, compact: CompactRules, name: str) -> None:
        self._compact, self._weights = compact, trained_weights(name)
        self._estimates: dict[bytes, list[float]] = {}
        self._checks: dict[bytes, float] = {}
        self._locked: dict[tuple[object, ...], bool] = {}
        self._plays = lru_cache(_MOST_REMEMBERED // 8)(self._find_plays)

    def best_play(self, start: DanceState, brief: bool = False) -> Search[tuple[int | None, float]]:
        """Return which sensible move leads to the best state to draw from, and that state's worth.

        The move is `None` if that is the state itself. At least two cards must be unseen.
        """
        level: dict[bytes, tuple[DanceState, int | None]] = {start.key(): (start, None)}
        stops = []
        while level:
            yield _WORK_A_STATE * len(level)
            rated = list(zip(self._estimated(level), level, strict=True))
            stops += [(drawing, key, *level[key]) for (_, drawing), key in rated]
            above, level = level, {}
            for _, key in sorted(rated, reverse=True)[: _WIDTH // 4 if brief else _WIDTH]:
                state, first = above[key]
                for index, found, after in self._plays(state):
                    level.setdefault(found, (after, index if first is None else first))
        # Where a card is safe to play, drawing first is never better.
        stops.sort(key=lambda stop: stop[:2], reverse=True)
        best = []
        for _, _, state, first in stops:
            if len(self._plays(state)) < len(sensible(self._compact, state)) and not self._locks(
                start, state
            ):
                yield _WORK_A_STATE * len(set(state.stock))
                best.append((self.after_draw(state), first))
                if brief or len(best) == _CHECKED:
                    break
        worth, first = max(best, key=lambda pair: pair[0], default=(0.0, 0))
        return first, worth

    def after_draw(self, state: DanceState) -> float:
        """Return a state's worth if the player draws, averaged over each card that could turn."""
        if (worth := self._checks.get(key := state.key())) is None:
            unseen = Counter(state.stock)
            turned = [
                state._replace(waste=state.waste + card, stock=state.stock.replace(card, b"", 1))
                for card in (bytes([number]) for number in unseen)
            ]
            own, *values = chances(self._weights, self._compact, [state, *turned]).astype(float)
            checked = np.array(values)[:, 0] @ list(unseen.values()) / len(state.stock)
            worth = float(_TRUST_IN_A_CHECK * checked + (1 - _TRUST_IN_A_CHECK) * own[1])
            self._checks[key] = worth
        return worth

    def ratings(self, states: Sequence[DanceState]) -> list[float]:
        """Rate states for a search. They are rounded, so that no processor's last digit decides."""
        estimates = chances(self._weights, self._compact, states)[:, 0]
        odds = np.log(estimates / (1.0001 - estimates)).round(2).tolist()
        return [
            estimate if state.stock else 9.0 - greedy_finish(self._compact, state)
            for state, estimate in zip(states, odds, strict=True)
        ]

    def is_locked(self, state: DanceState) -> bool:
        """Whether the reserve can never be cleared, which the network is poor at seeing."""
        if (locked := self._locked.get(key := (state.wanted, state.reserve))) is None:
            self._locked[key] = locked = bool(completed(GameTree(self._compact).lock(state)))
        return locked

    def _locks(self, start: DanceState, stop: DanceState) -> bool:
        """Whether plays lock the reserve. It is checked if one took the place of a card there."""
        before, after = start.spaces + start.waste, stop.spaces + stop.waste
        risky = any(
            after.count(card) < before.count(card) for pile in start.reserve for card in pile
        )
        return risky and self.is_locked(stop) and not self.is_locked(start)

    def _find_plays(self, state: DanceState) -> list[tuple[int, bytes, DanceState]]:
        return [
            (index, after.key(), after)
            for index, (_, after) in enumerate(sensible(self._compact, state))
            if len(after.stock) == len(state.stock)
        ]

    def _estimated(self, level: dict[bytes, tuple[DanceState, int | None]]) -> list[list[float]]:
        if len(self._estimates) > _MOST_REMEMBERED:
            self._estimates, self._checks, self._locked = {}, {}, {}
        known = self._estimates
        if new := [key for key in level if key not in known]:
            found = chances(self._weights, self._compact, [level[key][0] for key in new])
            known.update(zip(new, found.tolist(), strict=True))
        return [known[key] for key in level]
