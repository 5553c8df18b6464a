"""The rules of play. Each mechanism has its moves here, and beside them its reasons for refusing.

A reason is a clause such as "the stock is empty", or `None` where there is nothing against it.
"""

from ..errors import listed
from .cards import Card
from .moves import DRAW, REDEAL, Move
from .plan import STOCK, WASTE, Pile, Plan
from .text.naming import SUIT_NAMES, card_name, rank_name

Piles = tuple[Pile, ...]


def legal_moves(plan: Plan, piles: Piles, redeals: int) -> tuple[Move, ...]:
    """Return the plays to foundations, the plays to spaces, and then the draw or redeal."""
    moves = _foundation_moves(plan, piles)
    turn = DRAW if piles[STOCK] else REDEAL
    may_turn = not _against_turning(plan, piles, redeals, turn, bool(moves))
    if not plan.rules.refill and piles[WASTE]:
        moves += [
            plan.moves[WASTE, s] for s in plan.spaces if not _against_filling(plan, piles, WASTE, s)
        ]
    return (*moves, turn) if may_turn else tuple(moves)


def against(plan: Plan, piles: Piles, redeals: int, source: int, target: int) -> str | None:
    """Say why a pile's top card may not go to another pile."""
    if (turn := plan.moves.get((source, target))) in (DRAW, REDEAL):
        return _against_turning(plan, piles, redeals, turn, bool(_foundation_moves(plan, piles)))
    return against_lifting(plan, piles, source) or against_placing(
        plan, piles, source, piles[source][-1], target
    )


def against_placing(plan: Plan, piles: Piles, source: int, card: str, target: int) -> str | None:
    """Say why a pile does not take a card from another."""
    match plan.kinds[target]:
        case "foundation":
            return (
                None if card == needs(plan, piles, target) else need_in_words(plan, piles, target)
            )
        case "space":
            return _against_filling(plan, piles, source, target)
        case kind:
            return f"no card can be put on the {kind}"


def after(plan: Plan, piles: Piles, redeals: int, move: Move) -> tuple[Piles, int]:
    """Return the piles and the redeals that are left after a legal move."""
    source, target = plan.routes[move]
    new = list(piles)
    if target == STOCK:
        new[STOCK], new[WASTE] = piles[WASTE][::-1], ()
        return tuple(new), redeals - 1
    new[target] += piles[source][-1:]
    new[source] = piles[source][:-1]
    if source in plan.spaces and plan.rules.refill:
        supply = WASTE if piles[WASTE] else STOCK
        new[source], new[supply] = piles[supply][-1:], piles[supply][:-1]
    return tuple(new), redeals


def against_lifting(plan: Plan, piles: Piles, source: int, card: str | None = None) -> str | None:
    """Say why a card of a pile, by default the top one, is not free to move."""
    pile = piles[source]
    if source == STOCK:
        return "the stock is face down, so draw its card first"
    if source not in plan.sources:
        return f"nothing leaves a {plan.kinds[source]}"
    if card and card not in pile:
        return "that card is no longer there"
    if not pile:
        return f"{'the waste' if source == WASTE else plan.names[source]} is empty"
    if card and card != pile[-1]:
        return f"{card_name(card)} is covered by {card_name(pile[-1])}"
    return None


def needs(plan: Plan, piles: Piles, foundation: int) -> Card | None:
    """Return the card that a foundation takes next, unless it is full."""
    return plan.needs[foundation][len(piles[foundation])]


def need_in_words(plan: Plan, piles: Piles, foundation: int) -> str:
    """Say what a foundation takes next."""
    card = needs(plan, piles, foundation)
    return f"that foundation needs {card_name(card)}" if card else "that foundation is full"


def against_any_foundation(plan: Plan, piles: Piles, card: str) -> str | None:
    """Say why a card fits no foundation."""
    every = (needs(plan, piles, foundation) for foundation in plan.foundations)
    wanted = list(dict.fromkeys(need for need in every if need and need.suit == card[1]))
    if card in wanted:
        return None
    ranks = [f"the {rank_name(need[0])}" for need in wanted]
    return (
        f"the {SUIT_NAMES[card[1]]} foundations {f'need {listed(ranks)}' if ranks else 'are full'}"
    )


def _foundation_moves(plan: Plan, piles: Piles) -> list[Move]:
    takers: dict[Card | None, list[int]] = {}
    for pile, run in plan.needs.items():
        takers.setdefault(run[len(piles[pile])], []).append(pile)
    moves = []
    for source in plan.sources:
        cards = piles[source]
        if cards and cards[-1] in takers:
            targets = takers[cards[-1]]
            if len(targets) > 1:
                targets.sort(key=lambda pile: len(piles[pile]) - len(plan.runs[pile]))
            for target in targets:
                moves.append(plan.moves[source, target])
    return moves


def _against_filling(plan: Plan, piles: Piles, source: int, space: int) -> str | None:
    if piles[space]:
        return "nothing is built on a space"
    if plan.rules.refill:
        return "the spaces refill themselves"
    return None if source == WASTE else "only the top card of the waste can fill a space"


def _against_turning(
    plan: Plan, piles: Piles, redeals: int, turn: Move | None, a_card_fits: bool
) -> str | None:
    if turn is DRAW:
        if not piles[STOCK]:
            return "the stock is empty"
    elif not redeals:
        return "no redeal is left" if plan.rules.redeals else "this game has no redeal"
    elif piles[STOCK]:
        return "the stock is not empty yet"
    elif not piles[WASTE]:
        return "the waste is empty"
    if a_card_fits and plan.rules.must_play:
        return "a card fits a foundation, and these rules say it must be played first"
    return None
