"""Plan with a value network: search the plays that can be made, then look through the next draw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...search.budget import Search, completed
from ..flaws import locked_reserve
from ..greedy import greedy_finish
from ..guesses import Guesses
from ..pruning import sensible
from ..state import CompactRules, DanceState
from .network import chances, trained_weights

_WIDTH, _ROUGH_WIDTH = 14, 3  # States followed at each depth of plays.
_CHECKED = 5  # States whose draw is worked out card by card.
_TRUST_IN_A_CHECK = 0.75
_MOST_REMEMBERED = 40_000
_WORK_A_STATE = 25

Level = dict[bytes, tuple[DanceState, int | None]]
"""The states at one depth of plays by their keys, each with the first play towards it."""


class Stop(NamedTuple):
    """A state to draw from, with the network's figure for that and the first play towards it."""

    worth: float
    key: bytes
    state: DanceState
    first_move: int | None


class Lookahead:
    """A player that judges states by a network.

    It remembers its estimates. That changes no answer, since each depends on its state alone.
    """

    def __init__(self, compact: CompactRules, name: str) -> None:
        self._compact, self._weights = compact, trained_weights(name)
        self._estimates: dict[bytes, list[float]] = {}
        self._checks: dict[bytes, float] = {}
        self._best_plays: dict[DanceState, int | None] = {}
        self._locked: dict[tuple[object, ...], bool] = {}
        self._plays = lru_cache(_MOST_REMEMBERED // 8)(self._find_plays)
        self.guesses = Guesses(compact)

    def best_play(self, start: DanceState) -> Search[int | None]:
        """Return which sensible move leads to the best state to draw from.

        It is `None` if that is the state itself. At least two cards must be unseen.
        """
        if start in (known := self._best_plays):
            return known[start]
        self._best_plays[start] = best = yield from self._find_best_play(start)
        return best

    def _find_best_play(self, start: DanceState) -> Search[int | None]:
        (stops,), checked = (yield from self._stops([start], _WIDTH)), []
        for stop in islice(stops, _CHECKED):
            yield _WORK_A_STATE * len(set(stop.state.stock))
            checked.append(stop._replace(worth=self.after_draw(stop.state)))
        if len({stop.first_move for stop in checked}) < 2:
            return checked[0].first_move if checked else 0
        return (yield from self._best_on_guesses(checked)).first_move

    def _best_on_guesses(self, stops: list[Stop]) -> Search[Stop]:
        """Return the best stop, counting nothing for the guesses in which it buries a card."""
        best = stops[0]._replace(worth=-1)
        for stop in sorted(stops, key=lambda stop: stop.worth, reverse=True):
            if stop.worth <= best.worth:  # Guesses can only lower a worth.
                break
            worth = stop.worth * (yield from self.guesses.share_not_buried(stop.state))
            if worth > best.worth:
                best = stop._replace(worth=worth)
        return best

    def rough_worths(self, starts: Sequence[DanceState]) -> Search[list[float]]:
        """Return the worth of each state's best stop, by a narrow search with no check."""
        searches = yield from self._stops(starts, _ROUGH_WIDTH)
        return [next((stop.worth for stop in stops), 0.0) for stops in searches]

    def _stops(self, starts: Sequence[DanceState], width: int) -> Search[list[Iterator[Stop]]]:
        """For each start, return the states that plays reach and that a player may draw from.

        The searches go side by side, since the network is far quicker on one large batch.
        """
        levels: list[Level] = [{start.key(): (start, None)} for start in starts]
        found: list[list[Stop]] = [[] for _ in starts]
        while states := {key: state for level in levels for key, (state, _) in level.items()}:
            yield _WORK_A_STATE * len(states)
            estimates = self._estimated(states)
            for stops, level in zip(found, levels, strict=True):
                stops += [Stop(estimates[key][1], key, *level[key]) for key in level]
            levels = [self._next_level(level, estimates, width) for level in levels]
        return [self._best_first(*pair) for pair in zip(starts, found, strict=True)]

    def _next_level(self, level: Level, estimates: dict[bytes, list[float]], width: int) -> Level:
        below: Level = {}
        for key in nlargest(width, level, key=lambda key: (estimates[key], key)):
            state, first_move = level[key]
            for index, found, after in self._plays(state):
                below.setdefault(found, (after, index if first_move is None else first_move))
        return below

    def _best_first(self, start: DanceState, stops: list[Stop]) -> Iterator[Stop]:
        for stop in sorted(stops, key=lambda stop: (stop.worth, stop.key), reverse=True):
            if self._may_draw(stop.state) and not self._locks(start, stop.state):
                yield stop

    def _may_draw(self, state: DanceState) -> bool:
        """Where a card is safe to play, drawing first is never better."""
        return len(self._plays(state)) < len(sensible(self._compact, state))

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
            self._locked[key] = locked = bool(completed(locked_reserve(self._compact, state)))
        return locked

    def _locks(self, start: DanceState, stop: DanceState) -> bool:
        """Whether plays lock the reserve.

        They can only do so by playing the twin of a card that is still there, since any other
        play leaves each card of the reserve its place.
        """
        before, after = (b"".join((*s.reserve, s.spaces, s.waste)) for s in (start, stop))
        risky = any(after.count(card) < before.count(card) for card in b"".join(stop.reserve))
        return risky and self.is_locked(stop) and not self.is_locked(start)

    def _find_plays(self, state: DanceState) -> list[tuple[int, bytes, DanceState]]:
        return [
            (index, after.key(), after)
            for index, (_, after) in enumerate(sensible(self._compact, state))
            if len(after.stock) == len(state.stock)
        ]

    def _estimated(self, states: dict[bytes, DanceState]) -> dict[bytes, list[float]]:
        """Return the network's two chances by key, for these states among others."""
        if len(self._estimates) > _MOST_REMEMBERED:
            self._estimates, self._checks, self._best_plays, self._locked = {}, {}, {}, {}
        known = self._estimates
        if new := [key for key in states if key not in known]:
            found = chances(self._weights, self._compact, [states[key] for key in new])
            known.update(zip(new, found.tolist(), strict=True))
        return known
