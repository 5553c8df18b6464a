"""The laws that every family shares: those of the stock, the waste and the foundations.

A function that begins `against` returns a clause such as "the stock is empty", or `None` if there
is nothing against it.
"""

from ...errors import listed
from ..cards.card import Card
from ..cards.move import DRAW, REDEAL, Move
from ..cards.naming import SUIT_NAMES, card_name, rank_name
from ..cards.piles import STOCK, WASTE, AnyPiles
from .numbering import Numbering

ONE_AT_A_TIME = "several cards move together only from one column to another"
WHOLE_SUITS_ONLY = "only a whole suit goes to a foundation, and it goes by itself"
TURNS = {(STOCK, WASTE): DRAW, (WASTE, STOCK): REDEAL}
"""The moves between the stock and the waste, by their source and target."""


def carried(family: Numbering, piles: AnyPiles, move: Move) -> Card | None:
    """Return the lowest card that a legal move carries, or the one that a draw leaves on top."""
    source, target = family.routes[move]
    if target == STOCK or (source == STOCK and not family.has_waste):
        return None
    count = family.cards_a_draw if source == STOCK else family.counts[move]
    return piles[source][-count:][0]


def redeal_if_allowed(family: Numbering, piles: AnyPiles, redeals: int) -> tuple[Move, ...]:
    """Return the redeal, or no move if the piles do not allow it."""
    return () if against_turning(family, piles, redeals, REDEAL) else (REDEAL,)


def against_turning(family: Numbering, piles: AnyPiles, redeals: int, turn: Move) -> str | None:
    """Say why the piles do not allow a draw, or a redeal."""
    if not family.has_stock:
        return "this game has no stock"
    if turn is DRAW:
        if piles[STOCK]:
            return None
        return (
            "the stock is empty, so redeal first"
            if redeals and piles[WASTE]
            else "the stock is empty"
        )
    if not redeals:
        return "no redeal is left" if family.redeals else "this game has no redeal"
    if piles[STOCK]:
        return "the stock is not empty yet"
    return None if piles[WASTE] else "the waste is empty"


def against_lifting(
    family: Numbering, piles: AnyPiles, source: int, card: str | None = None
) -> str | None:
    """Say why a card is not free to move, in a pile where only the top card is."""
    pile = piles[source]
    if not family.has_pile(source):
        return f"this game has no {family.names[source]}"
    if source == STOCK:
        return "the stock is face down, so draw its card first"
    if source not in family.source_set and source != WASTE:
        return f"nothing leaves a {family.kinds[source]}"
    if card and card not in pile:
        return "that card is no longer there"
    if not pile:
        return f"{'the waste' if source == WASTE else family.names[source]} is empty"
    if card and card != pile[-1]:
        return f"{card_name(card)} is covered by {card_name(pile[-1])}"
    return None


def against_placing(family: Numbering, piles: AnyPiles, card: str, target: int) -> str | None:
    """Say why a foundation does not take a card, or that a pile of another kind takes none."""
    if run := family.needs.get(target):
        return None if card == run[len(piles[target])] else need_in_words(family, piles, target)
    return f"no card can be put on the {family.kinds[target]}"


def needs(family: Numbering, piles: AnyPiles, foundation: int) -> Card | None:
    """Return the card that a foundation takes next, unless it is full."""
    return family.needs[foundation][len(piles[foundation])]


def need_in_words(family: Numbering, piles: AnyPiles, foundation: int) -> str:
    """Say what a foundation takes next."""
    card = needs(family, piles, foundation)
    if not card and not piles[foundation]:
        return WHOLE_SUITS_ONLY
    return f"that foundation needs {card_name(card)}" if card else "that foundation is full"


def against_any_foundation(family: Numbering, piles: AnyPiles, card: str) -> str | None:
    """Say why a card fits no foundation."""
    if family.scores_without_a_move:
        return WHOLE_SUITS_ONLY
    every = (needs(family, piles, foundation) for foundation in family.foundations)
    wanted = list(dict.fromkeys(need for need in every if need and need.suit == card[1]))
    if card in wanted:
        return None
    suit, ranks = SUIT_NAMES[card[1]], [f"the {rank_name(need[0])}" for need in wanted]
    if sum(run[0].suit == card[1] for run in family.runs.values()) == 1:
        return f"the {suit} foundation {f'needs {ranks[0]}' if ranks else 'is full'}"
    return f"the {suit} foundations {f'need {listed(ranks)}' if ranks else 'are full'}"
