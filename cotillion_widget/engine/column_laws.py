"""The rules of play where there are columns. As in laws.py, each reason is beside its rule."""

from __future__ import annotations

from collections.abc import Sequence

from .cards import FACE_UP, Card
from .moves import DRAW, REDEAL, Move
from .plan import ENDLESS_AND_SEEN, STOCK, WASTE, Pile, Plan
from .text.naming import card_name, rank_name


def run_length(plan: Plan, cards: Pile) -> int:
    """Return how many of a column's top cards can move as one."""
    height, takes = len(cards) - 1, plan.takes
    while height > 0 and cards[height] in takes.get(cards[height - 1], ()):
        height -= 1
    return len(cards) - max(height, 0)


def free_cards(plan: Plan, piles: Sequence[Pile], source: int) -> int:
    """Return how many of a pile's top cards may be lifted together."""
    if source in plan.columns:
        return run_length(plan, piles[source])
    return source in plan.givers and bool(piles[source])


def moves(plan: Plan, piles: Sequence[Pile]) -> tuple[list[Move], list[Move]]:
    """Return the moves of cards that get on with the game, and those that could go on for ever."""
    takers: dict[Card, list[int]] = {}
    for column in plan.columns:
        for card in plan.takes[piles[column][-1]] if piles[column] else plan.openers:
            takers.setdefault(card, []).append(column)
    homes, useful, idle = list[Move](), list[Move](), list[Move]()
    for source in plan.sources:
        if not (cards := piles[source]):
            continue
        if _goes_home(plan, piles, cards[-1]):
            homes.append(plan.moves[source, plan.homes[cards[-1]][0]])
        free = run_length(plan, cards) if source in plan.columns else 1
        for count in range(free, 0, -1):
            for target in takers.get(cards[-count], ()):
                if target != source:
                    gains = _gains(plan, piles, source, target, count, free)
                    (useful if gains else idle).append(plan.carries[source, target, count])
    useful.sort(key=lambda move: not piles[plan.routes[move][1]])
    won = all(len(piles[pile]) == len(run) for pile, run in plan.runs.items())
    return homes + useful, [] if won else idle


def _goes_home(plan: Plan, piles: Sequence[Pile], card: Card) -> bool:
    foundation, height = plan.homes[card]
    return len(piles[foundation]) == height


def _gains(
    plan: Plan, piles: Sequence[Pile], source: int, target: int, count: int, run: int
) -> bool:
    """Whether a move to a column uncovers something of use, or empties a column for good."""
    if source not in plan.columns:
        return source == WASTE
    if count < run:
        return _goes_home(plan, piles, piles[source][-count - 1])
    return count < len(piles[source]) or bool(piles[target])


def against_lifting(plan: Plan, cards: Pile, count: int) -> str | None:
    """Say why a column's top cards cannot move as one."""
    free = run_length(plan, cards)
    if count <= free:
        return None
    if count > len(cards):
        return f"that column has only {len(cards)} card{'s' * (len(cards) > 1)}"
    if cards[-count] in FACE_UP:
        return "a face-down card cannot move"
    upper, lower = card_name(cards[-free]), card_name(cards[-free - 1])
    return f"{upper} is not built on {lower}, so they cannot move together"


def against_placing(plan: Plan, cards: Pile, card: str) -> str | None:
    """Say why a column does not take a card."""
    if not cards:
        return None if card in plan.openers else "only a king can fill an empty column"
    if card in (wanted := plan.takes[cards[-1]]):
        return None
    if not wanted:
        return f"nothing goes on {card_name(cards[-1])}"
    sample = min(wanted)
    colour = "any" if len(wanted) > 2 else "a red" if sample.suit in "HD" else "a black"
    return f"{card_name(cards[-1])} takes {colour} {rank_name(sample[0])}"


def make(plan: Plan, piles: list[Pile], redeals: int, move: Move) -> int:
    """Make a legal move in a list of piles, and return the redeals that are left."""
    source, target = plan.routes[move]
    cards, count = piles[source], plan.counts[move]
    if move == REDEAL:
        piles[STOCK], piles[WASTE] = cards[::-1], ()
        return max(redeals - 1, ENDLESS_AND_SEEN)
    if move == DRAW:
        targets = plan.columns if plan.rules.deal_to_columns else [WASTE] * plan.rules.draw
        for pile, card in zip(targets, reversed(cards), strict=False):
            piles[pile] += (card,)
        piles[STOCK] = cards[: -len(targets)]
        return redeals
    piles[target] += cards[-count:]
    left = cards[:-count]
    piles[source] = (*left[:-1], FACE_UP[left[-1]]) if left and left[-1] in FACE_UP else left
    return redeals
