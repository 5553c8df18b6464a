"""The rules and moves of a dance, in a player's words."""

from ....errors import listed
from ...cards.naming import card_name, counted
from ...cards.piles import AnyPiles
from ..describe import stock_in_words
from ..options import Options
from .tables import DanceTables


def rules_in_words(family: DanceTables) -> list[str]:
    """Return the paragraphs on where cards come from, the spaces and the stock."""
    rules, stock = family.rules, stock_in_words(family.rules)
    if rules.must_play:
        stock += " You may not draw or redeal while a card fits a foundation."
    return [_sources(rules), _spaces(rules), stock] if rules.spaces else [_sources(rules), stock]


def placing_in_words(family: DanceTables, piles: AnyPiles, card: str, target: int) -> str:
    """Return an order such as "put the 4 of hearts in space 3"."""
    return f"put {card_name(card)} in {family.labels[target]}"


def _sources(rules: Options) -> str:
    sources = ["the top card of the waste"]
    if rules.reserve:
        sources.append("the top card of a reserve pile")
    if rules.spaces:
        sources.append("the card in a space")
    text = f"You may play {listed(sources, 'or')} to a foundation that needs it."
    if rules.reserve:
        piles, depth = counted(rules.reserve, "pile"), counted(rules.reserve_depth, "card")
        text += f" The reserve is {piles} of {depth}, and is never refilled."
    return f"{text} Nothing leaves a foundation."


def _spaces(rules: Options) -> str:
    filling = (
        "An emptied space at once takes the top card of the waste, or of the stock if the waste "
        "is empty."
        if rules.refill
        else "You may fill an empty space with the top card of the waste, or leave it empty."
    )
    return f"The table has {counted(rules.spaces, 'space')} for one card each. {filling}"
