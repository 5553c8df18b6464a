"""Choose a move and give its chance, from a state whose unseen cards are in no telling order."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from .calibration import Signs, chance_from, fitted
from .dances.dance import Dance
from .dances.greedy import greedy_finish
from .dances.state import Machine, State
from .expert.trained import expert_for
from .prover import Prover
from .search.beam import beam
from .search.budget import Search, within
from .search.rollouts import best_by_rollouts
from .search.space import Route

_EFFORT, _EFFORT_FOR_ANOTHER_MOVE = 0.045, 0.003
_FALLBACK_WIDTH = 2
_MOST_SHUFFLES, _MOST_CARDS_PLAYED = 1200, 64_000
_MOST_WINS_KEPT = 50_000


class Verdict(NamedTuple):
    """The best move, and what is known of its chance."""

    route: Route
    signs: Signs


_WON, _LOST = Signs("sure"), Signs("lost")


@lru_cache(maxsize=32)
def judge_for(machine: Machine) -> Judge:
    """Return the judge that all hints under these rules share."""
    return Judge(machine)


class Judge:
    """It keeps each win that it finds, since a search from the next position might miss it."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._moves = Dance(machine).moves
        self._wins: dict[State, Route] = {}
        self._last: tuple[State, Verdict] | None = None

    def is_open(self, state: State) -> bool:
        """Whether the player knows where every card is."""
        return len(state.stock) < 2 or state.redeals < self._machine.plan.redeals

    def shows_a_card(self, state: State, after: State) -> bool:
        """Whether a move turns up a card that the player could not know."""
        return len(after.stock) < len(state.stock) and not self.is_open(state)

    def choose(self, state: State) -> Search[Route]:
        """Return the best move."""
        if state in self._wins:
            return self._wins[state]
        routes = [route for route, _ in self._moves(state)]
        if len(routes) < 2:
            return routes[0]
        if self.is_open(state):
            return (yield from self._search(state)).route
        if expert := expert_for(self._machine, state):
            first, _ = yield from expert.plan(state)
            return routes[-1 if first is None else first]
        return routes[(yield from best_by_rollouts(Dance(self._machine).tuned(state), state))]

    def signs(self, state: State) -> Search[Signs]:
        """Judge the state in which the hints next turn a card, so that none jumps on the way."""
        while state not in self._wins and (moves := dict(self._moves(state))):
            if self.is_open(state) and len(moves) > 1:
                return (yield from self._search(state)).signs
            after = moves[(yield from self.choose(state))]
            if self.shows_a_card(state, after):
                return (yield from self.signs_of_a_draw(state))
            state = after
        return _WON if state in self._wins or not state.left else _LOST

    def signs_of_a_draw(self, state: State, share: int = 1) -> Search[Signs]:
        """Judge a state from which the player turns an unseen card, on a share of the shuffles."""
        unseen = self._unseen(state)
        if expert := expert_for(self._machine, state):
            if expert.is_locked(state):
                return _LOST
            return Signs("hidden", _log_odds(expert.after_draw(state), 1e-4), unseen)
        space, lefts = Dance(self._machine).tuned(state), []
        share *= 1 if fitted(self._machine.rules) else 4  # A rough figure needs fewer.
        cards = len(self._machine.plan.pack) * self._machine.rules.decks
        drawn = (self._machine.other_moves(sample, False)[-1][1] for sample in space.samples(state))
        for sample in islice(
            drawn, min(_MOST_SHUFFLES, _MOST_CARDS_PLAYED // cards) // share + (share > 1)
        ):
            yield state.left
            lefts.append(space.finish(sample))
        odds = _log_odds(lefts.count(0) / len(lefts), 0.5 / len(lefts))
        return Signs("hidden", odds, unseen, sum(lefts) / len(lefts) / 20)

    def signs_of_another(self, state: State, after: State, others: int) -> Search[Signs]:
        """Judge more briefly one of the moves that the hint passes over."""
        if self.shows_a_card(state, after):
            return (yield from self.signs_of_a_draw(state, others))
        if self.is_open(after):
            proved = yield from self._prove(after, _EFFORT_FOR_ANOTHER_MOVE)
            return proved or _unsolved(greedy_finish(self._machine, after))
        if expert := expert_for(self._machine, after):
            _, worth = yield from expert.plan(after, brief=True)
            return Signs("hidden", _log_odds(worth, 1e-4), self._unseen(state))
        while (moves := self._moves(after)) and not self.shows_a_card(after, moves[0][1]):
            after = moves[0][1]
        return (yield from self.signs_of_a_draw(after, others))

    def chance(self, signs: Signs) -> float:
        """Return how often following the hints wins."""
        return chance_from(self._machine.rules, signs)

    def _unseen(self, state: State) -> float:
        return len(state.stock) / len(self._machine.plan.pack)

    def _search(self, state: State) -> Search[Verdict]:
        """The hint needs this twice, for its move and for its chance."""
        if not (last := self._last) or last[0] != state or state in self._wins:
            self._last = last = state, (yield from self._search_afresh(state))
        return last[1]

    def _search_afresh(self, state: State) -> Search[Verdict]:
        moves, shortfalls = self._moves(state), {}
        if signs := (yield from self._prove(state, _EFFORT)):
            return Verdict(self._wins.get(state, moves[0][0]), signs)
        for route, after in moves:
            left, node = yield from beam(Dance(self._machine), after, _FALLBACK_WIDTH)
            if not left:
                self._keep(state, [route, *node.routes()])
                return Verdict(route, _WON)
            shortfalls[route] = left
        route = min(shortfalls, key=shortfalls.__getitem__)
        return Verdict(route, _unsolved(shortfalls[route]))

    def _prove(self, state: State, effort: float) -> Search[Signs | None]:
        if state in self._wins or not state.left:
            return _WON
        proof = yield from within(effort, Prover(self._machine).prove(state))
        if proof and proof.win is not None:
            self._keep(state, proof.win)
            return _WON
        return _LOST if proof and proof.flaw else None

    def _keep(self, state: State, routes: list[Route]) -> None:
        """Note the move at each state of a win: these routes, and then greedy play."""
        if len(self._wins) > _MOST_WINS_KEPT:
            self._wins = dict(list(self._wins.items())[_MOST_WINS_KEPT // 2 :])
        line, planned = {}, iter(routes)
        while state.left:
            moves = dict(self._machine.moves(state))
            line[state] = route = next(planned, None) or next(iter(moves))
            state = moves[route]
        self._wins |= {state: route for state, route in line.items() if state not in self._wins}


def _unsolved(shortfall: int) -> Signs:
    return Signs("unsolved", shortfall=shortfall / 20)


def _log_odds(chance: float, margin: float) -> float:
    return math.log((chance + margin) / (1 - chance + margin))
