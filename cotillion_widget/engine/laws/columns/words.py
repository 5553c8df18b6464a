"""The rules and moves of a game with columns, in a player's words."""

from collections.abc import Callable, Collection

from ....errors import listed
from ...cards.card import RANKS, SUITS, Card
from ...cards.naming import SUIT_NAMES, card_name, counted, rank_name, sentence
from ...cards.piles import AnyPiles
from ..describe import stock_in_words
from .tables import SUITS_FIT, ColumnTables

HANDLING_HELP = " A card takes its run along. The up and down arrows choose a card in a column."

_BUILDS = {
    "alternate": "a card of the other colour",
    "suit": "a card of its suit",
    "colour": "a card of its colour",
    "any": "any card",
}
_LIFTS = {
    "run": "A run that is built so may move as one, whole or in part.",
    "one": "Only one card moves at a time.",
    "suit": "A run that is built so may move as one, whole or in part, if it is all of one suit.",
    "any": "Any face-up card may move, with all the cards that lie on it.",
}


def rules_in_words(family: ColumnTables) -> list[str]:
    """Return the paragraphs on the columns, the cells and the stock."""
    rules = family.rules
    sources = [
        "a column",
        *(["a cell"] if rules.cells else []),
        *(["the waste"] if family.has_waste else []),
    ]
    destination = "" if rules.whole_suits else " to a foundation that needs it, or"
    building, each_card = _building(family)
    sentences = [
        f"The table has {counted(rules.columns, 'column')}.",
        f"The top card of {listed(sources, 'or')} may go{destination} onto {building}.",
        _LIFTS.get(rules.lift) or _room(family),
        sentence(f"{opening_in_words(family)} may fill an empty column"),
        "A face-down card turns up when it is uncovered." if family.face_down_piles else "",
        "A foundation's top card may go back to a column."
        if rules.take_back
        else "Nothing leaves a foundation.",
    ]
    paragraphs = [" ".join(filter(None, sentences)), each_card, _cells(family), _stock(family)]
    return list(filter(None, paragraphs))


def _building(family: ColumnTables) -> tuple[str, str]:
    """Return what a card goes onto, and for a rule with no short form, a list of what fits."""
    build, ranks = family.rules.build, family.rules.ranks
    if build == "twos":
        corner = rank_name(RANKS[ranks - 2])
        corner = f"an {corner}" if corner in ("ace", "8") else f"a {corner}"
        return f"any card two ranks higher, round the corner, so {corner} goes on an ace", ""
    if isinstance(build, str):
        return f"{_BUILDS[build]}, one rank higher", ""
    cards = sorted(set(family.pack))
    pairs = {(card, onto) for onto in cards for card in family.takes[onto]}
    rises = {onto.rank - card.rank for card, onto in pairs}
    for name, suits_fit in SUITS_FIT.items() if 0 < len(rises) <= 4 else ():
        if pairs == _pairs_that(cards, suits_fit, rises):
            return f"{_BUILDS[name]}, {listed(map(_rise, sorted(rises, reverse=True)), 'or')}", ""
    takers_of: dict[str, list[Card]] = {}
    for onto in cards:
        takers_of.setdefault(cards_in_words(family, family.takes[onto]), []).append(onto)
    lines = [
        sentence(f"{cards_in_words(family, takers)} takes {taken}")
        for taken, takers in takers_of.items()
        if taken
    ]
    return "a card that takes it", " ".join(lines) or "No card takes another."


def _pairs_that(
    cards: list[Card], suits_fit: Callable[[Card, Card], bool], rises: set[int]
) -> set[tuple[Card, Card]]:
    return {
        (card, onto)
        for onto in cards
        for card in cards
        if onto.rank - card.rank in rises and suits_fit(card, onto)
    }


def _rise(ranks: int) -> str:
    if not ranks:
        return "of the same rank"
    return f"{counted(abs(ranks), 'rank')} {'higher' if ranks > 0 else 'lower'}"


def _room(family: ColumnTables) -> str:
    stores = ["cells"] if family.cells else []
    if family.stores_in_columns:
        stores.append("columns")
    if not stores:
        return _LIFTS["one"]
    return (
        "A run that is built so may move as one, if the empty "
        f"{listed(stores)} give room to move it a card at a time."
    )


def _cells(family: ColumnTables) -> str:
    if not family.cells:
        return ""
    sources = "a column or the waste" if family.has_waste else "a column"
    return (
        f"The table has {counted(len(family.cells), 'cell')} for one card each. "
        f"An empty cell takes the top card of {sources}."
    )


def _stock(family: ColumnTables) -> str:
    if not family.has_stock:
        return "There is no stock."
    dealing = "Each draw deals a card from the stock to every column. There is no redeal."
    text = stock_in_words(family.rules) if family.has_waste else dealing
    if family.rules.fill_before_draw:
        return f"{text} You may not draw while a column is empty."
    return text


def cards_in_words(family: ColumnTables, cards: Collection[Card]) -> str:
    """Return some cards in few words, such as "a red 9", "any king" or "the 4 or 6 of spades"."""
    in_pack = "".join(suit for suit in SUITS if f"A{suit}" in family.pack)
    ranks_of: dict[str, list[str]] = {}
    for rank in RANKS[: family.rules.ranks]:
        if suits := "".join(suit for suit in SUITS if rank + suit in cards):
            ranks_of.setdefault(suits, []).append(rank_name(rank))
    parts = []
    for suits, names in ranks_of.items():
        ranks = "card" if len(names) == family.rules.ranks else listed(names, "or")
        if suits == in_pack:
            parts.append(f"any {ranks}")
        elif suits in ("SC", "HD"):
            parts.append(f"a {'black' if suits == 'SC' else 'red'} {ranks}")
        else:
            of_suits = listed([f"{SUIT_NAMES[suit]}s" for suit in suits], "or")
            parts.append(f"{'any' if ranks == 'card' else 'the'} {ranks} of {of_suits}")
    return ", or ".join(parts)


def opening_in_words(family: ColumnTables) -> str:
    """Return what may fill an empty column, such as "any card" or "only a king"."""
    if not family.openers:
        return "no card"
    return "any card" if family.stores_in_columns else f"only {_openers(family)}"


def _openers(family: ColumnTables) -> str:
    cards = cards_in_words(family, family.openers)
    article = "an " if cards.startswith(("any ace", "any 8")) else "a "
    return article + cards.removeprefix("any ") if cards.startswith("any ") else cards


def placing_in_words(family: ColumnTables, piles: AnyPiles, card: str, target: int) -> str:
    """Return an order such as "move the 4 of hearts onto the 5 of clubs"."""
    if not piles[target]:
        return f"move {card_name(card)} to {family.labels[target]}"
    where = f" in {family.labels[target]}" if family.has_twins else ""
    return f"move {card_name(card)} onto {card_name(piles[target][-1])}{where}"


def empty_in_words(family: ColumnTables, pile: int) -> str:
    """Say that a pile is empty, and what it takes if that is not any card."""
    if pile not in family.columns or family.stores_in_columns:
        return f"{family.labels[pile]} is empty"
    takes = _openers(family) if family.openers else "no card"
    return f"{family.labels[pile]} is empty, and takes {takes}"
