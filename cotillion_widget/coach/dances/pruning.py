"""The moves worth trying. If a state can be won, it can be won by one of them.

Every argument here shows how to copy a winning line after making the move that is kept. The copy
may have more cards that fit than the original had, so under `must_play` only the arguments about
interchangeable moves hold. None of them looks at the order of the stock.
"""

from ...engine.cards.piles import WASTE
from .state import CompactRules, DanceState, Fill, Route


def sensible(compact: CompactRules, state: DanceState) -> list[tuple[Route, DanceState]]:
    """Return those moves and their results, in `legal_moves` order."""
    rules, first_space = compact.rules, compact.family.spaces.start
    refilling = bool(rules.refill and state.spaces and (state.waste or state.stock))
    plays = compact.plays(state)
    found: list[tuple[Route, DanceState]] = []
    tried = set()
    for source, card in plays:
        in_space = source >= first_space
        # Twins in two spaces are interchangeable. So are twins on the waste and in a refilling
        # space, since the waste's would take the other's place.
        if in_space and card in tried:
            continue
        if in_space or (source == WASTE and refilling):
            tried.add(card)
        # With the waste empty, a space refills from the stock. Drawing first and then playing
        # the same card comes to the same thing.
        if in_space and refilling and not state.waste and not rules.must_play:
            continue
        fills = _best_fills(compact.fills[card][state.wanted[card]], rules.must_play)
        moves = [((source, f.slot.foundation), compact.play(state, source, card, f)) for f in fills]
        # Playing from the waste or a refilling space changes which cards the spaces get.
        steers_refills = refilling and (in_space or source == WASTE)
        may_force = len(moves) == 1 and not steers_refills and not rules.must_play
        if may_force and _is_safe(compact, state, card, in_space):
            return moves
        found += moves
    return found + compact.other_moves(state, bool(plays))


def _best_fills(fills: list[Fill], must_play: bool) -> list[Fill]:
    """Of two foundations that need a card, drop one whose remaining run starts the other's.

    The longer can take every card that the shorter would have, until the two are level again.
    """
    if len(fills) == 1:
        return fills
    kept: list[Fill] = []
    for fill in fills:
        run = fill.slot.to_come
        runs = (other.slot.to_come for other in kept)
        if not any(other == run if must_play else other.startswith(run) for other in runs):
            kept.append(fill)
    return kept


def _is_safe(compact: CompactRules, state: DanceState, card: int, in_space: bool) -> bool:
    """Whether no twin could need this card's place, so that keeping it only blocks others."""
    wanted, reserve, spaces, waste, stock, _, _ = state
    elsewhere = b"".join((*reserve, waste, stock)).count(card)
    # Every remaining copy has a foundation waiting for it.
    if elsewhere + spaces.count(card) == wanted[card].bit_count():
        return True
    # Every other copy lies in a space, free whenever it is needed. That space stays occupied for
    # longer, which costs nothing if this card frees one, or if no card is left to fill it.
    return not elsewhere if in_space else elsewhere == 1 and not (waste or stock)
