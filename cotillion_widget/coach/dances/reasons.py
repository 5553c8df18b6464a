"""Say why a hint is what it is. Each sentence states only what a player can see to be so."""

from ...engine.cards.card import Card
from ...engine.cards.move import DRAW, REDEAL, Move
from ...engine.cards.naming import card_name, plural, sentence
from ...engine.cards.piles import WASTE
from ...engine.positions.position import PlayerView
from .tables import dances_for


def reason_for(view: PlayerView, move: Move) -> str:
    """Return why a card that fits should wait, or else what the move does."""
    family = dances_for(view.rules)
    fitting = [other.source for other in view.legal_moves if family.builds(other)]
    if family.builds(move):
        return sentence(_gain(view, move.source))
    if fitting:
        if "waste" in fitting:  # That is the card which the move covers or moves.
            fitting = ["waste"]
        reasons = (
            reason(view, source) for reason in (_blind, _refill, _twin) for source in fitting
        )
        name = card_name(view[fitting[0]][-1])
        return sentence(next(filter(None, reasons), f"{name} fits, but can wait"))
    if move not in (DRAW, REDEAL):
        return sentence(_gain(view, move.source))
    if any(other.source == "waste" and other != REDEAL for other in view.legal_moves):
        card = view["waste"][-1]
        return sentence(f"{card_name(card)} {_wait(view, card)}, so keep the space free")
    return "No card fits."


def _kind(view: PlayerView, pile: str) -> str:
    family = dances_for(view.rules)
    return family.kinds[family.numbers[pile]]


def _refills(view: PlayerView, source: str) -> bool:
    return view.rules.refill and _kind(view, source) == "space"


def _gain(view: PlayerView, source: str) -> str:
    pile, waste = view[source], view["waste"]
    if len(pile) > 1:
        return f"it uncovers {card_name(pile[-2])}"
    if _refills(view, source) and waste:
        return f"its space takes {card_name(waste[-1])} off the waste"
    emptied = "the waste" if source == "waste" else "its reserve pile"
    return "it frees a space" if _kind(view, source) == "space" else f"it clears {emptied}"


def _blind(view: PlayerView, source: str) -> str | None:
    if _refills(view, source) and not view["waste"] and len(view.unseen) > 1:
        return "a space would refill unseen, so draw first and then choose"
    return None


def _twin(view: PlayerView, source: str) -> str | None:
    """Another copy of the card would have to wait for a foundation."""
    family, card = dances_for(view.rules), view[source][-1]
    places = sum(view.needs(family.names[pile]) == card for pile in family.foundations)
    twins = [
        f"in {'the ' if name in ('stock', 'waste') else ''}{family.labels[family.numbers[name]]}"
        for name, pile in {"stock": view.unseen, **view.piles}.items()
        if _kind(view, name) != "foundation"
        for other in (pile[:-1] if name == source else pile)
        if other == card and _kind(view, name) != "space"
    ]
    free = sum(view[family.names[pile]][-1:] == (card,) for pile in (*family.reserve, WASTE))
    if twins and len(twins) >= places and free == (_kind(view, source) != "space"):
        return f"{card_name(card)} fits, but for now its twin {twins[-1]} needs the place more"
    return None


def _refill(view: PlayerView, source: str) -> str | None:
    if _refills(view, source) and (waste := view["waste"]):
        leaving, coming = card_name(view[source][-1]), card_name(waste[-1])
        return f"playing {leaving} gives its space to {coming}, which {_wait(view, waste[-1])}"
    return None


def _wait(view: PlayerView, card: Card) -> str:
    """Say how many cards must be played before one can be."""
    family = dances_for(view.rules)
    to_come = (run[len(view[family.names[pile]]) :] for pile, run in family.runs.items())
    ahead = min(run.index(card) for run in to_come if card in run)
    return f"must wait for {ahead} other {plural('card', ahead)}"
