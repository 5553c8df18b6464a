"""Choose a move and give its chance, from a state whose unseen cards are in no telling order."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from ..interface import LEAST_LOSS
from ..search.budget import Search, within
from .beam import beam
from .calibration import Estimate, capped, chance_from, fitted
from .learned.trained import lookahead_for
from .prover import Prover
from .rollouts import best_by_rollouts
from .state import CompactRules, DanceState, Route
from .tree import GameTree

_EFFORT, _EFFORT_FOR_ANOTHER_MOVE = 0.045, 0.003
_FALLBACK_WIDTH = 2
_MOST_SHUFFLES, _MOST_CARDS_PLAYED = 1200, 64_000
_MOST_WINS_KEPT = 50_000
_FEWEST_BEFORE_A_REDEAL = 10
"""With fewer cards unseen the waste's order settles the game, and the estimates miss that."""

Evidence = Estimate | float | None
"""An estimate while cards are unseen, a chance that is proved, or `None` if there is neither."""


class BestRoute(NamedTuple):
    """The best move, and what is known of its chance."""

    route: Route
    evidence: Evidence


_WON, _LOST = 1.0, 0.0


class Judge:
    """The chooser of hints. It keeps each win that it finds, since a later search might miss it."""

    def __init__(self, compact: CompactRules) -> None:
        self._compact = compact
        self._moves = GameTree(compact).moves
        self._wins: dict[DanceState, Route] = {}
        self._last: tuple[DanceState, BestRoute] | None = None

    def is_open(self, state: DanceState) -> bool:
        """Whether the player knows where every card is."""
        return len(state.stock) < 2 or state.redeals < self._compact.family.redeals

    def shows_a_card(self, state: DanceState, after: DanceState) -> bool:
        """Whether a move turns up a card that the player could not know."""
        return len(after.stock) < len(state.stock) and not self.is_open(state)

    def choose(self, state: DanceState) -> Search[Route]:
        """Return the best move."""
        if state in self._wins:
            return self._wins[state]
        routes = [route for route, _ in self._moves(state)]
        if len(routes) < 2:
            return routes[0]
        if self.is_open(state):
            return (yield from self._search(state)).route
        if lookahead := lookahead_for(self._compact, state):
            first = yield from lookahead.best_play(state)
            return routes[-1 if first is None else first]
        return routes[(yield from best_by_rollouts(GameTree(self._compact).tuned(state), state))]

    def evidence(self, state: DanceState) -> Search[Evidence]:
        """Judge the state in which the hints next turn a card, so that none jumps on the way."""
        while state not in self._wins and (moves := dict(self._moves(state))):
            if self.is_open(state) and len(moves) > 1:
                return (yield from self._search(state)).evidence
            after = moves[(yield from self.choose(state))]
            if self.shows_a_card(state, after):
                return (yield from self.evidence_of_a_draw(state))
            state = after
        return _WON if state in self._wins or not state.left else _LOST

    def evidence_of_a_draw(self, state: DanceState) -> Search[Evidence]:
        """Judge a state from which the player turns an unseen card."""
        has_twins = self._compact.rules.decks > 1  # Without them, greedy trials are exact.
        if has_twins and state.redeals and len(state.stock) < _FEWEST_BEFORE_A_REDEAL:
            return None
        unseen = self._unseen(state)
        if lookahead := lookahead_for(self._compact, state):
            if lookahead.is_locked(state):
                return _LOST
            ceiling = yield from lookahead.guesses.share_not_lost(state)
            return Estimate(_log_odds(lookahead.after_draw(state), 1e-4), unseen, ceiling=ceiling)
        tree, lefts = GameTree(self._compact).tuned(state), []
        cards = len(self._compact.family.pack) * self._compact.rules.decks
        shuffles = min(_MOST_SHUFFLES, _MOST_CARDS_PLAYED // cards)
        if not fitted(self._compact.rules):
            shuffles = shuffles // 4 + 1  # A rough figure needs fewer.
        for sample in islice(tree.samples(state), shuffles):
            yield state.left
            _, drawn = self._compact.other_moves(sample, False)[-1]
            lefts.append(tree.finish(drawn))
        odds = _log_odds(lefts.count(0) / len(lefts), 0.5 / len(lefts))
        return Estimate(odds, unseen, sum(lefts) / len(lefts) / 20)

    def chance_of_a_bet(self, state: DanceState, route: Route, best: float) -> Search[float | None]:
        """Return the chance after a move that turns a card, and that the hints would not make.

        The network underrates drawing from a state in which the hints would play on instead. So if
        its figure is well below the `best` chance, this plays on from each card that could turn.
        """
        evidence = yield from self.evidence_of_a_draw(state)
        if not isinstance(evidence, Estimate):
            return evidence
        rough, lookahead = self._estimate(evidence), lookahead_for(self._compact, state)
        if not lookahead or len(state.stock) < 3 or rough >= best - LEAST_LOSS:
            return rough
        unseen, turned = Counter(state.stock), []
        for card in unseen:
            top = bytes([card])
            stacked = state._replace(stock=state.stock.replace(top, b"", 1) + top)
            turned.append(dict(self._compact.moves(stacked))[route])
        chances = [
            self._estimate(Estimate(_log_odds(worth, 1e-4), self._unseen(turned[0])))
            for worth in (yield from lookahead.rough_worths(turned))
        ]
        return capped(fmean(chances, list(unseen.values())), evidence)

    def chance_after_another(self, after: DanceState) -> Search[float | None]:
        """Return the chance after a move that the hint passes over, and that turns no card."""
        if self.is_open(after):
            return self.chance((yield from self._prove(after, _EFFORT_FOR_ANOTHER_MOVE)))
        return self.chance((yield from self.evidence(after)))

    def chance(self, evidence: Evidence) -> float | None:
        """Return how often following the hints wins, if there is any evidence."""
        return self._estimate(evidence) if isinstance(evidence, Estimate) else evidence

    def _estimate(self, estimate: Estimate) -> float:
        return chance_from(self._compact.rules, estimate)

    def _unseen(self, state: DanceState) -> float:
        return len(state.stock) / len(self._compact.family.pack)

    def _search(self, state: DanceState) -> Search[BestRoute]:
        """The hint needs this twice, for its move and for its chance."""
        if not (last := self._last) or last[0] != state or state in self._wins:
            self._last = last = state, (yield from self._search_afresh(state))
        return last[1]

    def _search_afresh(self, state: DanceState) -> Search[BestRoute]:
        moves, shortfalls = self._moves(state), {}
        if (evidence := (yield from self._prove(state, _EFFORT))) is not None:
            return BestRoute(self._wins.get(state, moves[0][0]), evidence)
        for route, after in moves:
            left, node = yield from beam(GameTree(self._compact), after, _FALLBACK_WIDTH)
            if not left:
                self._keep(state, [route, *node.routes()])
                return BestRoute(route, _WON)
            shortfalls[route] = left
        route = min(shortfalls, key=shortfalls.__getitem__)
        return BestRoute(route, None)

    def _prove(self, state: DanceState, effort: float) -> Search[float | None]:
        if state in self._wins or not state.left:
            return _WON
        proof = yield from within(effort, Prover(self._compact).prove(state))
        if proof and proof.moves is not None:
            self._keep(state, proof.moves)
            return _WON
        return _LOST if proof and proof.flaw else None

    def _keep(self, state: DanceState, routes: Sequence[Route]) -> None:
        """Note the move at each state of a win: these routes, and then greedy play."""
        if len(self._wins) > _MOST_WINS_KEPT:
            self._wins = dict(list(self._wins.items())[_MOST_WINS_KEPT // 2 :])
        line, planned = {}, iter(routes)
        while state.left:
            moves = dict(self._compact.moves(state))
            line[state] = route = next(planned, None) or next(iter(moves))
            state = moves[route]
        self._wins |= {state: route for state, route in line.items() if state not in self._wins}


def _log_odds(chance: float, margin: float) -> float:
    return math.log((chance + margin) / (1 - chance + margin))
