"""How a dance is laid out at the start, and which rules and piles it allows."""

from collections.abc import Callable

from ....errors import RulesError
from ...cards.card import Card
from ...cards.piles import STOCK, WASTE, Pile, Piles
from ..options import Options
from .tables import DanceTables


def check_rules(rules: Options) -> None:
    """Refuse endless redeals, since every dance must come to an end."""
    if rules.redeals is None:
        raise RulesError("redeals=None, for no limit, works only in a game with columns.")


def deal(family: DanceTables, piles: list[Pile], pack: list[Card]) -> int:
    """Deal the reserve row by row, and then the spaces."""
    width = len(family.reserve)
    in_reserve = width * family.rules.reserve_depth
    for first, pile in enumerate(family.reserve):
        piles[pile] = tuple(pack[first:in_reserve:width])
    for place, pile in enumerate(family.spaces, in_reserve):
        piles[pile] = (pack[place],)
    return in_reserve + len(family.spaces)


def scatter(
    family: DanceTables, piles: list[Pile], loose: list[Card], uniform: Callable[[], float]
) -> int:
    """Fill the spaces and most of the reserve, and share the rest between waste and stock.

    With no reserve, a choice matters only if the spaces are clogged, so late cards go there.
    """
    late = 0 if family.reserve else int(uniform() * (len(family.spaces) + 1))
    loose = loose[:late] + sorted(loose[late:], key=lambda _: uniform())
    sizes = {pile: family.rules.reserve_depth if uniform() < 0.8 else 1 for pile in family.reserve}
    sizes |= dict.fromkeys(sorted(family.spaces, key=lambda _: uniform()), 1)
    for pile, size in sizes.items():
        piles[pile], loose = tuple(loose[:size]), loose[size:]
    turned = int(uniform() * (len(loose) + 1))
    piles[WASTE], piles[STOCK] = tuple(loose[:turned]), tuple(loose[turned:])
    return int(uniform() ** 3 * (min(family.redeals, 1) + 1))


def check_piles(family: DanceTables, piles: Piles) -> None:
    """Refuse an empty space that would have refilled itself."""
    if family.rules.refill and (piles[STOCK] or piles[WASTE]):
        for space in family.spaces:
            if not piles[space]:
                raise RulesError(
                    f"The space {family.names[space]} is empty, but it would have refilled from "
                    f"the {'waste' if piles[WASTE] else 'stock'}. Put a card there."
                )
