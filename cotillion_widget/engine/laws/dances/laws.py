"""The laws of the dances: their moves, and their reasons for refusing one."""

from functools import lru_cache

from ...cards.card import Card
from ...cards.move import ONLY_A_DRAW, Move, Moves
from ...cards.naming import card_name
from ...cards.piles import STOCK, WASTE, AnyPiles, Pile
from .. import shared
from ..requests import MoveRequest
from .tables import DanceTables

Takers = dict[Card | None, tuple[int, ...]]
"""The foundations that need each card, with the default first. It is never changed in place."""


def legal_moves(family: DanceTables, piles: AnyPiles, redeals: int, takers: Takers) -> Moves:
    """Return the plays to foundations, the plays to spaces, and then the draw or redeal."""
    moves: Moves = ()
    for source in family.stacks:
        if (cards := piles[source]) and cards[-1] in takers:
            for target in takers[cards[-1]]:
                moves += (family.plays[source][target],)
    for source in family.spaces:
        if (cards := piles[source]) and cards[0] in takers:  # Python reads [0] sooner than [-1].
            for target in takers[cards[0]]:
                moves += (family.plays[source][target],)
    must_play = moves and family.rules.must_play
    if family.fills and piles[WASTE]:
        moves += tuple([move for space, move in family.fills if not piles[space]])
    if must_play:
        return moves
    turn = ONLY_A_DRAW if piles[STOCK] else shared.redeal_if_allowed(family, piles, redeals)
    return moves + turn


def moves_after_a_forced_draw(
    family: DanceTables, piles: AnyPiles, redeals: int, takers: Takers
) -> Moves:
    """Return the legal moves, knowing that there was only a draw before the waste's last card."""
    waste = piles[WASTE]
    could_not_fill = len(waste) > 1 or not family.fills
    if waste[-1] not in takers and piles[STOCK] and could_not_fill:
        return ONLY_A_DRAW
    return legal_moves(family, piles, redeals, takers)


def make(
    family: DanceTables, piles: list[Pile], redeals: int, takers: Takers | None, move: Move
) -> tuple[int, Takers | None]:
    """Make a legal move, and refill any space that it empties."""
    source, target = family.routes[move]
    cards = piles[source]
    if target == STOCK:
        piles[STOCK], piles[WASTE] = cards[::-1], ()
        return redeals - 1, takers
    piles[target] += (cards[-1],)
    if source in family.refilled:
        supply = WASTE if piles[WASTE] else STOCK
        cards = piles[supply]
        piles[source], piles[supply] = cards[-1:], cards[:-1]
    else:
        piles[source] = cards[:-1]
    if takers and target in family.runs:
        return redeals, _takers_after(family, piles, takers, target)
    return redeals, takers


def takers_of(family: DanceTables, piles: AnyPiles) -> Takers:
    """Return the foundations that need each card."""
    return _takers_at(family, *piles[family.foundations.start : family.foundations.stop])


@lru_cache(maxsize=8)  # Every deal starts with the same foundations.
def _takers_at(family: DanceTables, *foundations: Pile) -> Takers:
    takers: Takers = {}
    for foundation, cards in enumerate(foundations, family.foundations.start):
        if card := family.needs[foundation][len(cards)]:
            takers[card] = _joining(family, takers.get(card, ()), card, foundation)
    return takers


def _takers_after(family: DanceTables, piles: AnyPiles, takers: Takers, foundation: int) -> Takers:
    """Return what they need, given what they did before one of them took its top card."""
    takers, cards = takers.copy(), piles[foundation]
    if len(twins := takers.pop(cards[-1])) > 1:
        place = twins.index(foundation)
        takers[cards[-1]] = twins[:place] + twins[place + 1 :]
    if card := family.needs[foundation][len(cards)]:
        others = takers.get(card)
        takers[card] = _joining(family, others, card, foundation) if others else (foundation,)
    return takers


def _joining(
    family: DanceTables, others: tuple[int, ...], card: Card, foundation: int
) -> tuple[int, ...]:
    """Return a card's takers with one more, the default first."""
    return tuple(sorted((*others, foundation), key=family.preference[card]))


def against(
    family: DanceTables, piles: AnyPiles, redeals: int, source: int, target: int, count: int = 1
) -> str | None:
    """Say why a pile's top card may not go to another pile."""
    if count > 1:
        return shared.ONE_AT_A_TIME
    if turn := shared.TURNS.get((source, target)):
        reason = shared.against_turning(family, piles, redeals, turn)
        if not reason and family.rules.must_play and _a_card_fits(family, piles):
            return "a card fits a foundation, and these rules say it must be played first"
        return reason
    if not (source in family.source_set and (cards := piles[source])):
        return shared.against_lifting(family, piles, source)
    if target in family.spaces:
        return _against_filling(family, piles, source, target)
    return shared.against_placing(family, piles, cards[-1], target)


def _a_card_fits(family: DanceTables, piles: AnyPiles) -> bool:
    return any(map(family.builds, legal_moves(family, piles, 0, takers_of(family, piles))))


def _against_filling(family: DanceTables, piles: AnyPiles, source: int, space: int) -> str | None:
    if piles[space]:
        return "nothing is built on a space"
    if family.rules.refill:
        return "the spaces refill themselves"
    return None if source == WASTE else "only the top card of the waste can fill a space"


def against_card(family: DanceTables, piles: AnyPiles, request: MoveRequest) -> str | None:
    """Say why a card is not wanted where it was sent, or else why it cannot be reached."""
    if (request.number or 1) > 1:
        return shared.ONE_AT_A_TIME
    card = str(request.card)
    source, target = _whereabouts(family, piles, card), family.numbers.get(request.target or "")
    if target is None:
        unwanted = shared.against_any_foundation(family, piles, card)
    elif target in family.spaces:
        unwanted = _against_filling(family, piles, source, target)
    else:
        unwanted = shared.against_placing(family, piles, card, target)
    if not unwanted and source == STOCK:
        return f"{card_name(card)} is still in the stock"
    return unwanted or shared.against_lifting(family, piles, source, card)


def _whereabouts(family: DanceTables, piles: AnyPiles, card: str) -> int:
    """Return the pile that holds the easiest copy of a card to reach."""
    holders = [p for p in (*family.sources, STOCK, *family.foundations) if card in piles[p]]
    return min(holders, key=lambda pile: pile not in family.sources or piles[pile][-1] != card)
