"""Prove that some card can never go home, in a game like Yukon.

This plays an easier game, in which no place is ever used up. A face-up card may leave as soon as
any card that takes it has been bare, and it then covers nothing. Every card that could move or be
bared in the real game does so here, so what is lost here is lost there.
"""

from itertools import pairwise

from ....engine.laws.columns.family import Columns
from .cards import BACK, card_tables_for
from .laws import Tableau

_FACE_UP = bytes(byte % BACK for byte in range(256))


def can_deadlock(family: Columns) -> bool:
    """Whether the argument holds. Each card must be unique, and in a column until it goes home."""
    rules = family.rules
    has_other_places = family.has_stock or family.cells or rules.take_back
    return rules.lift == "any" and not (has_other_places or family.has_twins or rules.whole_suits)


def is_deadlocked(family: Columns, tableau: Tableau) -> bool:
    """Whether the easier game is lost."""
    tables = card_tables_for(family)
    under: dict[int, int] = {}
    left = face_up = bare = have_a_place = 0
    for stack in tableau[family.columns.start :]:
        under.update(pairwise(stack.cards[:0:-1].translate(_FACE_UP)))
        left |= stack.held
        face_up |= stack.free
        bare |= stack.top
        have_a_place |= stack.takes
    unmoved, next_home = left, sum([tableau[pile].takes for pile in family.foundations])
    while leaving := (face_up & have_a_place & unmoved) or bare & next_home:
        card = (bit := leaving & -leaving).bit_length() - 1
        if bit & bare & next_home:
            left, next_home = left ^ bit, next_home ^ bit | tables.next_home[card]
        if bit & unmoved:
            unmoved ^= bit
            if card in under:
                face_up, bare = face_up | 1 << under[card], bare | 1 << under[card]
                have_a_place |= tables.takes[under[card]]
            else:
                have_a_place |= tables.openers
    return bool(left)
