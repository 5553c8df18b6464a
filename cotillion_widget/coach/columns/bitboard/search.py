"""Solve and plan games like Klondike, on the bitboards of state.py."""

from __future__ import annotations

import random
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import count, islice

from ....engine.cards.move import DRAW, REDEAL, Move
from ....engine.positions.position import PlayerView, Position
from ...search.budget import Search
from ...search.proof import Proof
from .best_first import BestFirst
from .deadlocks import Deadlocks
from .state import (
    BITS,
    CARD_OF,
    UNKNOWN,
    Bitboard,
    BitboardRules,
    CardPlay,
    CardsUnder,
    bitboard_of,
    bitboard_rules_for,
    cards_left,
    shows_unknown,
    talon_cards,
    turned,
)

_WORK_A_STATE, _STATES_A_SLICE = 17, 100
_STATES_BEFORE_DEADLOCKS = 400  # A cramped endgame is searched out sooner than its easier game.
_COST_OF_REPEATS = 3  # In cards, for each doubling of how often the face-down cards were met.
_MOST_OPTIONS, _MOST_KNOWN_STATES, _STATES_FOR_A_GAIN = 12, 600, 3000
_STATES_A_TRIAL = 250  # With 80, and more guesses, the hints won 4 points less of draw 3.
_ROUNDS = (12, 20, 28, 28)
"""How many more deals each option that is still in the running is tried on."""


def prove(position: Position) -> Search[Proof[Move]]:
    """Find a win, or prove that there is none.

    It tries first the states with most cards home. A state is put off the more often its face-down
    cards have been met, since there are very many ways to move without turning one.
    """
    rules, (start, under) = bitboard_rules_for(position.rules), bitboard_of(position)
    deadlocks, meetings = Deadlocks(start, under, position.rules.columns), Counter[int]()

    def children(state: Bitboard) -> list[tuple[CardPlay, Bitboard]]:
        _, bases, _, _ = state
        return rules.children(state, under) if deadlocks.can_clear.get(bases, True) else []

    def cost(state: Bitboard) -> float:
        _, bases, _, _ = state
        meetings[bases] += 1
        return cards_left(state) + _COST_OF_REPEATS * meetings[bases].bit_length()

    search = BestFirst(start, children, cost)
    for number, state in enumerate(search):
        if not number % _STATES_A_SLICE:
            yield _WORK_A_STATE * _STATES_A_SLICE
        shown, bases, _, (talon, _, _) = state
        if not (shown or talon):
            return Proof(spelt_out(position, search.path(state)))
        if number >= _STATES_BEFORE_DEADLOCKS and bases not in deadlocks.can_clear:
            yield from deadlocks.decide(bases)
    return search.without_success()


def spelt_out(position: Position, plays: Iterable[CardPlay]) -> list[Move]:
    """Return the moves that make these plays, with the draws and the moves that free a card."""
    moves: list[Move] = []

    def make(move: Move) -> None:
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

    family = bitboard_rules_for(position.rules).family
    foundations = {family.names[pile] for pile in family.foundations}
    for play in plays:
        card = CARD_OF[abs(play)]
        while card in position["stock"] or card in position["waste"][:-1]:
            make(DRAW if position["stock"] else REDEAL)
        for column in map(position.__getitem__, family.names_of(family.columns)):
            if play > 0 and card in column[:-1]:
                make(move_of(column[column.index(card) + 1], home=False))
        make(move_of(card, home=play > 0))
    return moves


def _blind(view: PlayerView) -> tuple[BitboardRules, Bitboard, CardsUnder]:
    """Return a state in which every face-down card is `UNKNOWN`."""
    state, under = bitboard_of(view.sample(random.Random(0)))
    shown, _, _, _ = state
    return bitboard_rules_for(view.rules), state, {card: UNKNOWN for card in under if card & shown}


def best_plan(view: PlayerView) -> Search[list[Move]]:
    """Return the moves of the best plan, or none if no progress is found."""
    return (len(view.unseen) > 1 and (yield from _by_guesses(view))) or _any_gain(view)


def _any_gain(view: PlayerView) -> list[Move]:
    """Return moves that turn a card or raise the score, if any are found."""
    rules, start, under = _blind(view)
    search = BestFirst(start, lambda state: rules.children(state, under), cards_left)
    for state in islice(search, _STATES_FOR_A_GAIN):
        if shows_unknown(state) or cards_left(state) < cards_left(start):
            return spelt_out(view.sample(), search.path(state))
    return []


def _by_guesses(view: PlayerView) -> Search[list[Move]]:
    """Return the best moves up to the turning of an unseen card, or none if none can be turned.

    Each way to turn one is tried on the same guesses at the unseen cards, by a short search that
    sees them all. After each round of guesses the worse half drops out.
    """
    rules, start, under = _blind(view)
    must_look = bool(view.stock_size) and not view.stock_seen
    if must_look and view.redeals_left is None:
        # Looking costs nothing, so only safe cards go first.
        safe = next((m for m in view.legal_moves if _is_safe(view, rules, start, m)), DRAW)
        return [safe]
    options = list(islice(_options(rules, start, under, must_look), _MOST_OPTIONS))
    yield _WORK_A_STATE * _MOST_KNOWN_STATES
    worths, guesses = dict.fromkeys(range(len(options)), 0.0), _guesses(view, start)
    for trials in _ROUNDS:
        if len(worths) < 2:
            break
        for guess, talon in islice(guesses, trials):
            for number in worths:
                yield _WORK_A_STATE * _STATES_A_TRIAL // 2
                worths[number] += _trial(rules, _guessed(*options[number], guess, talon), guess)
        ranked = sorted(worths, key=lambda number: -worths[number])
        worths = {number: worths[number] for number in ranked[: max((len(ranked) + 1) // 2, 2)]}
    if not options:
        return []
    plays, state = options[max(worths, key=worths.__getitem__)]
    return spelt_out(view.sample(), plays) + ([] if shows_unknown(state) else [DRAW])


def _is_safe(view: PlayerView, rules: BitboardRules, start: Bitboard, move: Move) -> bool:
    if not rules.family.builds(move) or (move.source == "waste" and view.rules.draw > 1):
        return False
    return bool(BITS[view[move.source][-1]] & rules.safe(start))


def _options(
    rules: BitboardRules, start: Bitboard, under: CardsUnder, must_look: bool
) -> Iterator[tuple[list[CardPlay], Bitboard]]:
    """Yield the shortest ways to turn each card. Any move that can wait for it does."""
    seen, found = {start}, list[tuple[CardPlay, frozenset[CardPlay]]]()
    waiting = deque([(list[CardPlay](), start)])
    while waiting and len(seen) < _MOST_KNOWN_STATES:
        plays, state = waiting.popleft()
        if must_look:
            yield plays, state
        for play, child in reversed(rules.children(state, under, may_draw=not must_look)):
            if shows_unknown(child):
                if not any(play == other and before <= {*plays} for other, before in found):
                    found.append((play, frozenset(plays)))
                    yield [*plays, play], child
            elif child not in seen:
                seen.add(child)
                waiting.append(([*plays, play], child))


def _guesses(view: PlayerView, start: Bitboard) -> Iterator[tuple[CardsUnder, dict[int, int]]]:
    """Yield ways in which the unseen cards may lie, in the columns and in the talon."""
    for number in count():
        state, under = bitboard_of(view.sample(random.Random(number)))
        yield under, dict(zip(talon_cards(start), talon_cards(state), strict=True))


def _guessed(
    plays: list[CardPlay], state: Bitboard, under: CardsUnder, talon: dict[int, int]
) -> Bitboard:
    if shows_unknown(state):
        state = turned(state, under[abs(plays[-1])], under)
    shown, bases, needs, (cards, waste, redeals) = state
    return shown, bases, needs, (tuple([talon[card] for card in cards]), waste, redeals)


def _trial(rules: BitboardRules, start: Bitboard, under: CardsUnder) -> float:
    """Return 1 for a win that a short depth-first search finds, and a little for getting near."""
    stack, seen, children = [start], {start}, rules.children
    fewest = hidden = len(under)
    for _ in range(_STATES_A_TRIAL):
        if not stack:
            break
        shown, _, _, (talon, _, _) = state = stack.pop()
        left = cards_left(state) - shown.bit_count() - len(talon)
        if left < fewest:
            fewest = left
        if not left and len(talon) < 3:
            return 1.0
        for _, child in children(state, under):
            if child not in seen:
                seen.add(child)
                stack.append(child)
    return 0.3 * (1 - fewest / max(hidden, 1))
