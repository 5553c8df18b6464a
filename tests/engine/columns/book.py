"""The laws of the games with columns, stated again plainly from the written rules."""

from collections import Counter
from itertools import pairwise, product

from tests.games import RANKS


def pack_by_the_book(rules):
    suits = {4: "SHCD", 2: "SHSH", 1: "SSSS"}[rules.suits]
    return Counter(rank + suit for suit in suits * rules.decks for rank in RANKS[: rules.ranks])


def goes_on(rules, card, onto):
    if not isinstance(rules.build, str):
        return card in dict(rules.build).get(onto, "").split()
    rise = RANKS.index(onto[0]) - RANKS.index(card[0])
    if rules.build == "twos":
        return (rise - 2) % rules.ranks == 0
    same_colour = (card[1] in "HD") == (onto[1] in "HD")
    suits = {"alternate": not same_colour, "suit": card[1] == onto[1], "colour": same_colour}
    return rise == 1 and suits.get(rules.build, True)


def opens(rules, card):
    if rules.opens is not None:
        return card in rules.opens
    return card[0] == RANKS[rules.ranks - 1] or not rules.kings_only


def move_together(position, run, target):
    rules, piles = position.rules, position.piles
    if len(run) == 1 or rules.lift == "any":
        return True
    if rules.lift == "one" or not all(goes_on(rules, b, a) for a, b in pairwise(run)):
        return False
    if rules.lift == "room":
        empty = Counter(name[0] for name, pile in piles.items() if not pile and name != target)
        columns = empty["c"] if all(opens(rules, card) for card in pack_by_the_book(rules)) else 0
        return len(run) <= (empty["t"] + 1) * 2**columns
    return rules.lift == "run" or len({card[1] for card in run}) == 1


def is_allowed(position, source, run, target):
    rules, there = position.rules, position[target]
    if source == target or (source[0] == "f" and not (rules.take_back and target[0] == "c")):
        return False
    if target[0] == "c":
        fits = goes_on(rules, run[0], there[-1]) if there else opens(rules, run[0])
        return fits and move_together(position, run, target)
    if target[0] == "t":
        return len(run) == 1 and not there and source[0] != "t"
    return target[0] == "f" and not rules.whole_suits and run == (position.needs(target),)


def moves_by_the_book(position):
    rules, piles, moves = position.rules, position.piles, set()
    for source, target in product(set(piles) - {"stock"}, piles):
        shown = piles[source][position.face_down(source) :]
        for count in range(1, 1 + (len(shown) if source[0] == "c" else min(len(shown), 1))):
            if is_allowed(position, source, shown[-count:], target):
                moves.add(f"{source}>{target}:{count}".removesuffix(":1"))
    has_a_gap = any(name[0] == "c" and not pile for name, pile in piles.items())
    if position["stock"] and not (rules.fill_before_draw and has_a_gap):
        moves.add("draw")
    if not position["stock"] and position["waste"] and position.redeals_left != 0:
        moves.add("redeal")
    return set() if position.score == pack_by_the_book(rules).total() else moves


def after_by_the_book(position, move):
    """The piles after a legal move, as `to_piles` writes them."""
    rules, written = position.rules, position.to_piles()
    piles = {name: written.get(name, "").split() for name in position}
    columns = [name for name in piles if name[0] == "c"]
    if move == "redeal":
        piles["stock"], piles["waste"] = piles["waste"][::-1], []
    elif move == "draw":
        for name in columns if rules.deal_to_columns else ["waste"] * rules.draw:
            piles[name] += [piles["stock"].pop()] if piles["stock"] else []
    else:
        piles[move.target] += piles[move.source][-move.count :]
        del piles[move.source][-move.count :]
    for column in columns:
        settle(rules, piles, piles[column])
    return {name: " ".join(cards) for name, cards in piles.items() if cards}


def settle(rules, piles, column):
    """Turn up a column's top card, and clear any whole suits off it."""
    suits = {4: "SHCD", 2: "SHSH", 1: "SSSS"}[rules.suits]
    homes = [suit for suit in suits for _ in range(rules.decks)]
    while column:
        column[-1] = column[-1].strip("<>")
        suit = [rank + column[-1][1] for rank in RANKS[: rules.ranks]]
        if not rules.whole_suits or column[-rules.ranks :] != suit[::-1]:
            return
        names = [f"f{n}" for n, home in enumerate(homes, 1) if home == suit[0][1]]
        piles[next(name for name in names if not piles[name])] = suit
        del column[-rules.ranks :]
