"""Solve and plan over the compact state of masks.py."""

from __future__ import annotations

import math
import random
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple

from ...engine.moves import DRAW, REDEAL, Move
from ...engine.plan import ENDLESS
from ...engine.position import PlayerView, Position
from ..calibration import Signs
from ..search.best_first import BestFirst
from ..search.budget import Search, within
from .masks import (
    BITS,
    CARDS,
    UNKNOWN,
    Masks,
    State,
    Step,
    Under,
    cards_left,
    compact,
    masks_for,
    turned,
)

_WORK_A_STATE, _STATES_A_SLICE = 17, 100
_EFFORT_A_TASTE, _EFFORT_IF_EASIER = 0.012, 0.25
_MOST_OPTIONS, _MOST_KNOWN_STATES = 12, 600
_STATES_A_TRIAL = 250
_ROUNDS = (6, 10, 16, 16)
"""How many more deals each option that is still in the running is tried on."""
_TRIALS_FOR_A_CHANCE = 24


class Taste(NamedTuple):
    """What a search pays for each card that is face down, in the talon, a run's first or showing.

    `chance` is the most that is added at random.
    """

    hidden: float
    talon: float
    base: float
    shown: float
    chance: float

    def cost(self, state: State) -> float:
        """Return the sum."""
        shown, bases, needs, (talon, _, _) = state
        showing = shown.bit_count()
        return (
            self.hidden * (cards_left(state) - showing - len(talon))
            + self.talon * len(talon)
            + self.base * bases.bit_count()
            + self.shown * showing
            + self.chance * ((shown ^ bases << 1 ^ needs) % 101) / 101
        )


_TASTES = [
    Taste(1, 2, 0, 0, 2),
    Taste(4, 0, 1, 0, 2),
    Taste(2, 0.5, 1, 0.3, 6),
    Taste(1, 0, 0, 0, 4),
]
_USUAL = Taste(1, 1, 0, 1, 1)


def prove(position: Position) -> Search[list[Move] | bool]:
    """Return a win, or else whether there is proved to be none.

    Most wins come soon to a search of the right taste, so several get a short turn first.
    """
    masks, (start, under) = masks_for(position.rules), compact(position)
    usual = _searching(masks, start, under, _USUAL)
    for search in (usual, *(_searching(masks, start, under, taste) for taste in _TASTES)):
        if (found := (yield from within(_EFFORT_A_TASTE, search))) is not None:
            break
    else:
        # With every card of the talon always in reach, the game is easier and far smaller.
        easier = masks_for(position.rules.replace(draw=1, redeals=None))
        relaxed = _searching(easier, (*start[:3], (start[3][0], 0, ENDLESS)), under, _USUAL)
        if easier is not masks and (yield from within(_EFFORT_IF_EASIER, relaxed)) is True:
            return True
        found = yield from usual
    return spelt_out(position, found) if isinstance(found, list) else found


def _searching(masks: Masks, start: State, under: Under, taste: Taste) -> Search[list[Step] | bool]:
    search = BestFirst(start, lambda state: masks.children(state, under), taste.cost)
    for number, state in enumerate(search):
        if not number % _STATES_A_SLICE:
            yield _WORK_A_STATE * _STATES_A_SLICE
        if not (state[0] or state[3][0]):
            return search.path(state)
    return search.exhausted


def spelt_out(position: Position, steps: Iterable[Step]) -> list[Move]:
    """Return the moves that make these steps, with the draws and the moves that free a card."""
    moves: list[Move] = []

    def play(move: Move) -> None:
        nonlocal position
        moves.append(move)
        position = position.after(move)

    def move_of(card: str, home: bool) -> Move:
        return next(
            move
            for move in position.legal_moves
            if move not in (DRAW, REDEAL)
            and position.card(move) == card
            and (move.target in foundations) == home
        )

    plan = masks_for(position.rules).plan
    foundations = {plan.names[pile] for pile in plan.foundations}
    for step in steps:
        card = CARDS[abs(step)]
        while card in position["stock"] or card in position["waste"][:-1]:
            play(DRAW if position["stock"] else REDEAL)
        for column in map(position.__getitem__, plan.shape.columns):
            if step > 0 and card in column[:-1]:
                play(move_of(column[column.index(card) + 1], home=False))
        play(move_of(card, home=step > 0))
    return moves


def _blind(view: PlayerView) -> tuple[Masks, State, Under]:
    """Return a state in which every face-down card is `UNKNOWN`."""
    state, under = compact(view.sample(random.Random(0)))
    return masks_for(view.rules), state, {card: UNKNOWN for card in under if card & state[0]}


def gain(view: PlayerView, most_states: int) -> list[Move] | bool:
    """Return moves that turn a card or raise the score, or else whether none is proved to."""
    masks, start, under = _blind(view)
    search = BestFirst(start, lambda state: masks.children(state, under), _USUAL.cost)
    for state in islice(search, most_states):
        if state[0] & UNKNOWN or cards_left(state) < cards_left(start):
            return spelt_out(view.sample(), search.path(state))
    return search.exhausted


def plan(view: PlayerView) -> Search[list[Move]]:
    """Return the best moves up to the turning of an unseen card, or none if none can be turned.

    Each way to turn one is tried on the same guesses at the unseen cards, by a short search that
    sees them all. After each round of guesses the worse half drops out.
    """
    masks, start, under = _blind(view)
    must_look = bool(view.stock_size) and not view.stock_seen
    if must_look and view.redeals_left is None:
        # Looking costs nothing, so only safe cards go first.
        safe = next((m for m in view.legal_moves if _is_safe(view, masks, start, m)), DRAW)
        return [safe]
    options = list(islice(_options(masks, start, under, must_look), _MOST_OPTIONS))
    yield _WORK_A_STATE * _MOST_KNOWN_STATES
    worths, guesses = dict.fromkeys(range(len(options)), 0.0), _guesses(view, start)
    for trials in _ROUNDS:
        if len(worths) < 2:
            break
        for guess, talon in islice(guesses, trials):
            for number in worths:
                yield _WORK_A_STATE * _STATES_A_TRIAL // 2
                worths[number] += _trial(masks, _guessed(*options[number], guess, talon), guess)
        ranked = sorted(worths, key=lambda number: -worths[number])
        worths = {number: worths[number] for number in ranked[: max((len(ranked) + 1) // 2, 2)]}
    if not options:
        return []
    steps, state = options[max(worths, key=worths.__getitem__)]
    return spelt_out(view.sample(), steps) + [DRAW] * (not state[0] & UNKNOWN)


def _is_safe(view: PlayerView, masks: Masks, start: State, move: Move) -> bool:
    if not masks.plan.builds(move) or (move.source == "waste" and view.rules.draw > 1):
        return False
    return bool(BITS[view[move.source][-1]] & masks.safe(start))


def _options(
    masks: Masks, start: State, under: Under, must_look: bool
) -> Iterator[tuple[list[Step], State]]:
    """Yield the shortest ways to turn each card. Any move that can wait for it does."""
    seen, found = {start}, list[tuple[Step, frozenset[Step]]]()
    waiting = deque([(list[Step](), start)])
    while waiting and len(seen) < _MOST_KNOWN_STATES:
        steps, state = waiting.popleft()
        if must_look:
            yield steps, state
        for step, child in reversed(masks.children(state, under, may_draw=not must_look)):
            if child[0] & UNKNOWN:
                if not any(step == other and before <= {*steps} for other, before in found):
                    found.append((step, frozenset(steps)))
                    yield [*steps, step], child
            elif child not in seen:
                seen.add(child)
                waiting.append(([*steps, step], child))


def _guesses(view: PlayerView, start: State) -> Iterator[tuple[Under, dict[int, int]]]:
    """Yield ways in which the unseen cards may lie, in the columns and in the talon."""
    for number in count():
        state, under = compact(view.sample(random.Random(number)))
        yield under, dict(zip(start[3][0], state[3][0], strict=True))


def _guessed(steps: list[Step], state: State, under: Under, talon: dict[int, int]) -> State:
    if state[0] & UNKNOWN:
        state = turned(state, under[abs(steps[-1])], under)
    cards, waste, redeals = state[3]
    return *state[:3], (tuple([talon[card] for card in cards]), waste, redeals)


def _trial(masks: Masks, start: State, under: Under) -> float:
    """Return 1 for a win that a short depth-first search finds, and a little for getting near."""
    stack, seen, children = [start], {start}, masks.children
    fewest = hidden = len(under)
    for _ in range(_STATES_A_TRIAL):
        if not stack:
            break
        state = stack.pop()
        left = cards_left(state) - state[0].bit_count() - len(state[3][0])
        if left < fewest:
            fewest = left
        if not left and len(state[3][0]) < 3:
            return 1.0
        for _, child in children(state, under):
            if child not in seen:
                seen.add(child)
                stack.append(child)
    return 0.3 * (1 - fewest / max(hidden, 1))


def signs(view: PlayerView) -> Search[Signs]:
    """Judge a view by the share of guesses that a short search wins."""
    masks, start, _ = _blind(view)
    worths = []
    for under, talon in islice(_guesses(view, start), _TRIALS_FOR_A_CHANCE):
        yield _WORK_A_STATE * _STATES_A_TRIAL // 2
        worths.append(_trial(masks, _guessed([], start, under, talon), under))
    wins = worths.count(1.0)
    odds = math.log((wins + 0.5) / (len(worths) - wins + 0.5))
    return Signs("hidden", odds, len(view.unseen) / len(CARDS), 1 - sum(worths) / len(worths))
