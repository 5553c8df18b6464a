"""The rules of play. Each mechanism has its moves here, and beside them its reasons for refusing.

A reason is a clause such as "the stock is empty", or `None` where there is nothing against it.
"""

from collections.abc import Sequence

from ..errors import listed
from . import column_laws
from .cards import Card
from .moves import DRAW, REDEAL, Move
from .plan import STOCK, WASTE, Pile, Plan
from .text.naming import SUIT_NAMES, card_name, rank_name

Piles = tuple[Pile, ...]
AnyPiles = Sequence[Pile]
Takers = dict[Card | None, tuple[int, ...]]
"""The foundations that need each card, with the default first. It is never changed in place."""


def legal_moves(plan: Plan, piles: AnyPiles, redeals: int, takers: Takers) -> tuple[Move, ...]:
    """Return the plays to foundations, the plays to spaces, and then the draw or redeal."""
    if plan.has_columns:
        return _with_columns(plan, piles, redeals)
    moves = []
    for source, plays in plan.plays:
        cards = piles[source]
        if cards and cards[-1] in takers:
            for target in takers[cards[-1]]:
                moves.append(plays[target])
    turn = DRAW if piles[STOCK] else REDEAL
    may_turn = not _against_turning(plan, piles, redeals, turn, moves)
    if plan.fills and piles[WASTE]:
        moves += [move for space, move in plan.fills if not piles[space]]
    if may_turn:
        moves.append(turn)
    return tuple(moves)


def _with_columns(plan: Plan, piles: AnyPiles, redeals: int) -> tuple[Move, ...]:
    useful, idle = column_laws.moves(plan, piles)
    turn = DRAW if piles[STOCK] else REDEAL
    return (*useful, *[turn] * (not _against_turning(plan, piles, redeals, turn, False)), *idle)


def against(
    plan: Plan, piles: AnyPiles, redeals: int, source: int, target: int, count: int = 1
) -> str | None:
    """Say why a pile's top cards may not go to another pile."""
    if count > 1 and not (source in plan.columns and target in plan.columns):
        return "several cards move together only from one column to another"
    if source + target == STOCK + WASTE:
        fitting = plan.rules.must_play and any(
            map(plan.builds, legal_moves(plan, piles, redeals, takers_of(plan, piles)))
        )
        return _against_turning(plan, piles, redeals, DRAW if target else REDEAL, fitting)
    if not (source in plan.givers and (cards := piles[source])):
        return against_lifting(plan, piles, source)
    if plan.has_columns:
        if count > 1 and (reason := column_laws.against_lifting(plan, cards, count)):
            return reason
        if source in plan.runs and not any(needs(plan, piles, f) for f in plan.runs):
            return "the game is won"
    return against_placing(plan, piles, source, cards[-count], target)


def against_placing(plan: Plan, piles: AnyPiles, source: int, card: str, target: int) -> str | None:
    """Say why a pile does not take a card from another."""
    if run := plan.needs.get(target):
        return None if card == run[len(piles[target])] else need_in_words(plan, piles, target)
    if target in plan.columns:
        if source == target:
            return "it is in that column already"
        return column_laws.against_placing(plan, piles[target], card)
    if target in plan.spaces:
        return _against_filling(plan, piles, source, target)
    return f"no card can be put on the {plan.kinds[target]}"


def make(plan: Plan, piles: list[Pile], redeals: int, move: Move) -> int:
    """Make a legal move in a list of piles, and return the redeals that are left."""
    if plan.has_columns:
        return column_laws.make(plan, piles, redeals, move)
    source, target = plan.routes[move]
    cards = piles[source]
    if target == STOCK:
        piles[STOCK], piles[WASTE] = cards[::-1], ()
        return redeals - 1
    piles[target] += (cards[-1],)
    if source in plan.refilled:
        supply = WASTE if piles[WASTE] else STOCK
        cards = piles[supply]
        piles[source], piles[supply] = cards[-1:], cards[:-1]
    else:
        piles[source] = cards[:-1]
    return redeals


def after(plan: Plan, piles: Piles, redeals: int, move: Move) -> tuple[Piles, int]:
    """Return the piles and the redeals that are left after a legal move."""
    redeals = make(plan, new := list(piles), redeals, move)
    return tuple(new), redeals


def carried(plan: Plan, piles: AnyPiles, move: Move) -> Card | None:
    """Return the lowest card that a legal move carries, or the one that a draw leaves on top."""
    source, target = plan.routes[move]
    if target == STOCK or (source == STOCK and plan.rules.deal_to_columns):
        return None
    return piles[source][-(plan.rules.draw if source == STOCK else plan.counts[move]) :][0]


def against_lifting(
    plan: Plan, piles: AnyPiles, source: int, card: str | None = None
) -> str | None:
    """Say why a card of a pile, by default the top one, is not free to move."""
    pile = piles[source]
    if source == STOCK:
        return "the stock is face down, so draw its card first"
    if source not in plan.givers and source != WASTE:
        return f"nothing leaves a {plan.kinds[source]}"
    if card and card not in pile:
        return "that card is no longer there"
    if not pile:
        return f"{'the waste' if source == WASTE else plan.names[source]} is empty"
    if card and source in plan.columns:
        return column_laws.against_lifting(plan, pile, len(pile) - pile.index(card))
    if card and card != pile[-1]:
        return f"{card_name(card)} is covered by {card_name(pile[-1])}"
    return None


def needs(plan: Plan, piles: AnyPiles, foundation: int) -> Card | None:
    """Return the card that a foundation takes next, unless it is full."""
    return plan.needs[foundation][len(piles[foundation])]


def need_in_words(plan: Plan, piles: AnyPiles, foundation: int) -> str:
    """Say what a foundation takes next."""
    card = needs(plan, piles, foundation)
    return f"that foundation needs {card_name(card)}" if card else "that foundation is full"


def against_any_foundation(plan: Plan, piles: AnyPiles, card: str) -> str | None:
    """Say why a card fits no foundation."""
    every = (needs(plan, piles, foundation) for foundation in plan.foundations)
    wanted = list(dict.fromkeys(need for need in every if need and need.suit == card[1]))
    if card in wanted:
        return None
    ranks = [f"the {rank_name(need[0])}" for need in wanted]
    if len(plan.foundations) == len(SUIT_NAMES):
        return f"the {SUIT_NAMES[card[1]]} foundation {f'needs {ranks[0]}' if ranks else 'is full'}"
    return (
        f"the {SUIT_NAMES[card[1]]} foundations {f'need {listed(ranks)}' if ranks else 'are full'}"
    )


def takers_of(plan: Plan, piles: AnyPiles) -> Takers:
    """Return what the foundations need. The laws of columns look for themselves."""
    takers: Takers = {}
    for foundation in () if plan.columns else plan.foundations:
        _add_taker(plan, piles, takers, foundation)
    return takers


def takers_after(plan: Plan, piles: AnyPiles, takers: Takers, foundation: int) -> Takers:
    """Return what they need, given what they did before one of them took its top card."""
    takers, card = takers.copy(), piles[foundation][-1]
    if len(twins := takers.pop(card)) > 1:
        takers[card] = tuple([twin for twin in twins if twin != foundation])
    _add_taker(plan, piles, takers, foundation)
    return takers


def _add_taker(plan: Plan, piles: AnyPiles, takers: Takers, foundation: int) -> None:
    card = plan.needs[foundation][len(piles[foundation])]
    if card and card in takers:
        takers[card] = tuple(sorted((*takers[card], foundation), key=plan.ranking[card]))
    elif card:
        takers[card] = (foundation,)


def _against_filling(plan: Plan, piles: AnyPiles, source: int, space: int) -> str | None:
    if piles[space]:
        return "nothing is built on a space"
    if plan.rules.refill:
        return "the spaces refill themselves"
    return None if source == WASTE else "only the top card of the waste can fill a space"


def _against_turning(
    plan: Plan, piles: AnyPiles, redeals: int, turn: Move, a_card_fits: object
) -> str | None:
    if turn is DRAW:
        if not piles[STOCK]:
            return "the stock is empty"
    elif not redeals:
        return "no redeal is left" if plan.redeals else "this game has no redeal"
    elif piles[STOCK]:
        return "the stock is not empty yet"
    elif not piles[WASTE]:
        return "the waste is empty"
    if a_card_fits and plan.rules.must_play:
        return "a card fits a foundation, and these rules say it must be played first"
    return None
