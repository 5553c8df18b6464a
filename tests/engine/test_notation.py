"""Moves as people type them."""

import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import (
    AmbiguousMoveError,
    Game,
    IllegalMoveError,
    InvalidMoveError,
    Move,
    Rules,
)
from cotillion_widget.engine.laws.families import family_for
from tests.games import DECK, RANKS, dance_rules, play_at_random, seeds, with_rest_in_stock

ONE_MOVE = ["t1>f1", "T1 -> F1", "t1 → f1", "t1", "3S", "3s", "3♠", "3♠️", "3S>f1", "3 ♤", "♠3"]
PASTED = [
    "\ufeff3S\r\n",
    "\u00a0t1\u00a0\u2013>\tf1",
    "3\u200bS",
    "\uff13\uff33",
    "3S to f1",
    "t1-f1",
    "3♠ > f1",
]


@pytest.mark.parametrize("typed", ONE_MOVE + PASTED)
def test_each_way_to_type_a_move(typed):
    game = Game(seed=1)
    assert game.position.after(typed) == game.position.after(Move("t1>f1"))
    assert game.play(typed) is None
    assert game.played == ("t1>f1",)


@pytest.mark.parametrize(
    "moves",
    [
        ["3S 3C, draw; 4H"],
        ["3♠3♣ draw 4♥"],
        ["3♠ # first, then draw\r\n3♣\r\n\r\nDRAW\r4♥️;"],
        ["3S", Move("r2>f3"), "stock 4H"],
        [["3S", "3C"], iter(["draw", "4H"])],
    ],
)
def test_many_moves_are_one_step_each(moves):
    game = Game(seed=1)
    game.play(*moves)
    assert game.played == ("t1>f1", "r2>f3", "draw", "t3>f6")


@pytest.mark.parametrize(
    ("typed", "error", "message"),
    [
        ("8C", IllegalMoveError, "8C: the club foundations need the 3 and the 4. You can play r2"),
        ("10c", IllegalMoveError, "Cannot play TC"),
        ("3S banana", InvalidMoveError, "Move 2 of 2, so none was played. Cannot read 'banana'"),
        ("3S 3S", IllegalMoveError, "Move 2 of 2"),
        ("3S>f5", IllegalMoveError, "needs the 4 of spades"),
        ("3H", IllegalMoveError, "still in the stock"),
        ("4H 4D 3C 5C 7C 9C", IllegalMoveError, "Move 6 of 6"),
        ("f1>f5", IllegalMoveError, "nothing leaves a foundation"),
        ("t1>t2", IllegalMoveError, "nothing is built on a space"),
        ("t1>r1", IllegalMoveError, "no card can be put on the reserve"),
        ("stock>f1", IllegalMoveError, "face down"),
        ("waste", IllegalMoveError, "the waste is empty"),
        ("t17", IllegalMoveError, "no pile t17"),
        ("redeal", IllegalMoveError, "Cannot redeal: this game has no redeal"),
        ("t1>", InvalidMoveError, "'t1>'"),
        (3, InvalidMoveError, "not 3"),
        pytest.param("draw " * 300_000, InvalidMoveError, "too long", id="long"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(typed, error, message):
    game = Game(seed=1)
    with pytest.raises(error, match=message):
        game.play(typed)
    assert (game.lines, game.position) == (((),), Game(seed=1).position)


def test_twins_that_lead_to_different_positions_are_ambiguous():
    with pytest.raises(AmbiguousMoveError, match="r1>f4 or t15>f4"):
        Game(seed=7).play("3D")


def test_of_twins_in_spaces_the_lower_is_played():
    assert Game(seed=8).position.parse_move("3S") == "t3>f1"


def test_of_twins_on_the_waste_and_in_a_space_the_wastes_is_played():
    rules = Game().rules.replace(reserve=0, spaces=1)
    position = with_rest_in_stock(rules, {"f1": "AS", "t1": "3S", "waste": "9H 3S"})
    assert position.parse_move("3S") == "waste>f1"


def test_a_card_goes_to_the_foundation_with_most_to_come():
    position = with_rest_in_stock(
        Game().rules.replace(reserve=0, spaces=0),
        {"f1": "AS 3S 5S 7S 9S JS KS 2S", "f5": "2S", "waste": "4S"},
    )
    assert position.legal_moves == ("waste>f5", "waste>f1", "draw")
    assert position.parse_move("4S") == "waste>f5"


def test_foundations_that_go_different_ways_are_ambiguous():
    rules = Rules(decks=2, foundations=[RANKS, "AKQJT98765432"])
    position = with_rest_in_stock(rules, {"waste": "AS"})
    with pytest.raises(AmbiguousMoveError, match="waste>f1 or waste>f5"):
        position.after("AS")
    assert position.after("AS>f5")["f5"] == ("AS",)


@given(dance_rules, seeds, st.integers(0, 150))
def test_the_laws_give_a_reason_against_exactly_the_illegal_moves(rules, seed, moves):
    rng = random.Random(seed)
    position = play_at_random(Game(rules, seed), rng, moves).position
    family, piles = family_for(rules), tuple(position.piles.values())
    allowed = {
        Move(f"{family.names[source]}>{family.names[target]}")
        for source, target in product(range(len(piles)), repeat=2)
        if not family.against(piles, position.redeals_left, source, target)
    }
    assert allowed == set(position.legal_moves)
    for _ in range(100):
        typed = rng.choice([*DECK, *family.names]) + rng.choice(
            ["", f">{rng.choice(family.names)}"]
        )
        try:
            position.after(typed)
        except (IllegalMoveError, AmbiguousMoveError) as error:
            assert "None" not in str(error)  # noqa: PT017
