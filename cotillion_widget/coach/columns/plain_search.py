"""Solve and plan under any rules with columns, by the laws themselves."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from heapq import nsmallest
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from ...engine.cards.card import FACE_UP, UNSEEN, face_up
from ...engine.cards.move import DRAW, Move
from ...engine.cards.piles import ENDLESS, STOCK, WASTE, Pile, Piles
from ...engine.laws.columns.family import Columns
from ...engine.positions.playout import play_out
from ...engine.positions.position import PlayerView, Position
from ..search.best_first import BestFirst
from ..search.budget import Search
from ..search.proof import Proof
from .tables import columns_for

PlainState = tuple[Piles, int]
"""The piles, and the redeals that are left."""

_WORK_A_STATE, _WORK_A_CHILD = 150, 25
_STATES_A_PLAN, _STATES_A_DEAL = 120, 40
_EMPTY, _BREAK, _BLOCK, _HIDDEN, _IN_STOCK = -2.0, 1.5, 0.6, 2.0, 1.6
_IN_A_CELL, _OUT_OF_SUIT = 3.2, 0.8


def _search(board: Position | PlayerView, may_draw: bool = True) -> BestFirst[Move, PlainState]:
    """A view's search goes no further than a move that turns an unseen card."""
    family = columns_for(board.rules)

    def children(state: PlainState) -> Iterator[tuple[Move, PlainState]]:
        piles, redeals = state
        if _turns_a_card(state):
            return
        legal = family.legal_moves(piles, redeals, None)
        safe, spare = family.safe_move(piles, legal), _spare_piles(family, piles)
        for move in (safe,) if safe else legal:
            if family.routes[move][1] not in spare and (may_draw or move != DRAW):
                piles_after, redeals_after = family.after(piles, redeals, move)
                yield move, (piles_after, max(redeals_after, ENDLESS))

    def key(state: PlainState) -> Hashable:
        piles, redeals = state
        columns = piles[family.columns.start :]
        return (
            redeals,
            piles[: WASTE + 1],
            # With twins, the other piles do not say which foundation has which cards.
            bytes(map(len, piles[WASTE + 1 : family.cells.start])) if family.has_twins else b"",
            _in_any_order(piles[family.cells.start : family.cells.stop]),
            _in_any_order(columns) if _is_symmetric(family, piles) else columns,
        )

    redeals = ENDLESS if board.redeals_left is None else board.redeals_left
    return BestFirst((board.every_pile, redeals), children, _cost_for(family), key)


def _spare_piles(family: Columns, piles: Piles) -> list[int]:
    """Return the piles that a move need not try, since an earlier one is just like each."""
    groups = [family.cells, family.columns] if _is_symmetric(family, piles) else [family.cells]
    spare = [pile for group in groups for pile in [p for p in group if not piles[p]][1:]]
    if family.has_twins and not family.whole_suits:
        ways = [(family.runs[pile], len(piles[pile])) for pile in family.foundations]
        spare += [pile for n, pile in enumerate(family.foundations) if ways[n] in ways[:n]]
    return spare


def _is_symmetric(family: Columns, piles: Piles) -> bool:
    """Whether the order of the columns makes no difference."""
    return not (family.rules.deal_to_columns and piles[STOCK])


def _in_any_order(piles: Piles) -> Piles:
    return tuple(sorted(piles, key=hash))


def _turns_a_card(state: PlainState) -> bool:
    piles, _ = state
    return any(cards and cards[-1] is UNSEEN for cards in piles[WASTE:])


def _left(family: Columns, state: PlainState) -> int:
    piles, _ = state
    return len(family.pack) - family.score(piles)


@lru_cache(maxsize=8)
def _cost_for(family: Columns) -> Callable[[PlainState], float]:
    of_column = lru_cache(50_000)(partial(_column_cost, family))

    def cost(state: PlainState) -> float:
        piles, _ = state
        talon = len(piles[STOCK]) + len(piles[WASTE])
        in_cells = sum(map(len, piles[family.cells.start : family.cells.stop]))
        held = _IN_STOCK * talon + _IN_A_CELL * in_cells
        return held + sum(map(of_column, piles[family.columns.start :]))

    return cost


def _column_cost(family: Columns, cards: Pile) -> float:
    """A card costs more if it is face down, not built on, or over one that goes home first."""
    if not cards:
        return _EMPTY
    cost = len(cards) + _HIDDEN * sum(card in FACE_UP for card in cards)
    cost += _BREAK * sum(
        upper not in family.takes.get(lower, ()) for lower, upper in pairwise(cards)
    )
    cost += _OUT_OF_SUIT * sum(
        upper in family.takes.get(lower, ()) and upper not in family.joins[lower]
        for lower, upper in pairwise(cards)
    )
    earliest: dict[int, int] = {}
    for foundation, height in (
        home for card in face_up(cards) for home in family.homes.get(card, ())[:1]
    ):
        if height > earliest.setdefault(foundation, height):
            cost += _BLOCK
        earliest[foundation] = min(earliest[foundation], height)
    return cost


def _paced(search: BestFirst[Move, PlainState]) -> Iterator[tuple[int, PlainState]]:
    """Yield each state with the work that reaching it took."""
    met = 0
    for state in search:
        yield _WORK_A_STATE + _WORK_A_CHILD * (search.met - met), state
        met = search.met


def prove(position: Position) -> Search[Proof[Move]]:
    """Find a win, or prove that there is none."""
    family, search = columns_for(position.rules), _search(position)
    states, greedy = _paced(search), list[Move]()
    won = play_out(position, None, greedy).status == "won"
    yield _WORK_A_CHILD * len(greedy)
    if won:
        return Proof(greedy)
    width = 1
    while True:
        if not _is_symmetric(family, position.every_pile) and (
            win := (yield from _by_deals(position, width))
        ):
            return Proof(win)
        met = 0
        for work, state in islice(states, _STATES_A_DEAL * width):
            yield work
            met += 1
            if not _left(family, state):
                return Proof(search.path(state))
        if not met:
            return search.without_success()
        width *= 2


def _by_deals(start: Position, width: int) -> Search[list[Move]]:
    """Tidy the columns before each deal, and follow the few states that are best after it.

    A deal makes the columns worse, so a plain search would put it off for ever.
    """
    family = columns_for(start.rules)
    cost, level = _cost_for(family), [(start, list[Move]())]
    while level:
        dealt = []
        for position, before in level:
            search, last = _search(position, may_draw=False), not position["stock"]
            for work, state in islice(_paced(search), _STATES_A_DEAL * (10 if last else 1)):
                yield work
                if not _left(family, state):
                    return before + search.path(state)
                if not last and (ready := _ready_to_draw(family, state)):
                    after = family.after(*ready.state, DRAW)
                    moves = before + search.path(state) + ready.moves
                    dealt.append((cost(ready.state) + cost(after), after, moves))
        best = nsmallest(width, dealt, key=itemgetter(0))
        level = [(Position(family, *after), [*moves, DRAW]) for _, after, moves in best]
    return []


class _Ready(NamedTuple):
    """A state in which a draw is legal, and the moves that made it so."""

    state: PlainState
    moves: list[Move]


def _ready_to_draw(family: Columns, state: PlainState) -> _Ready | None:
    """Fill each empty column as cheaply as can be, if the rules ask for that before a draw."""
    cost, moves = _cost_for(family), list[Move]()
    while family.rules.fill_before_draw and not all(state[0][family.columns.start :]):
        piles, _ = state
        if _turns_a_card(state):
            return None
        fills = {
            move: family.after(*state, move)
            for move in family.legal_moves(*state, None)
            for source, target in [family.routes[move]]
            if target in family.columns and not piles[target] and move.count < len(piles[source])
        }
        if not fills:
            return None
        moves.append(move := min(fills, key=lambda fill: cost(fills[fill])))
        state = fills[move]
    return None if _turns_a_card(state) else _Ready(state, moves)


def find_gain(view: PlayerView, most_states: int) -> Proof[Move]:
    """Find moves that turn a card or raise the score, or prove that there are none."""
    family, search = columns_for(view.rules), _search(view)
    for state in islice(search, max(most_states // 10, 2)):
        if _turns_a_card(state) or _left(family, state) < len(family.pack) - view.score:
            return Proof(search.path(state))
    return search.without_success()


def best_plan(view: PlayerView) -> Search[list[Move]]:
    """Return the moves to the tidiest state in which a card is turned, or none if none is found."""
    family, must_look = columns_for(view.rules), bool(view.stock_size) and not view.stock_seen
    search, cost = _search(view, may_draw=not must_look), _cost_for(family)
    best, moves = float("inf"), []
    for work, state in islice(_paced(search), _STATES_A_PLAN):
        yield work
        if _turns_a_card(state):
            if cost(state) < best:
                best, moves = cost(state), search.path(state)
        elif must_look and cost(state) < best and (ready := _ready_to_draw(family, state)):
            best, moves = cost(state), [*search.path(state), *ready.moves, DRAW]
    return moves
