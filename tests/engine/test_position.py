"""The rules of play, and positions built by hand."""

import pickle
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import Game, IllegalMoveError, Move, Position, RulesError
from tests.games import DECK, dance_rules, play_at_random, seeds, with_rest_in_stock

ONE_SPACE = Game().rules.replace(reserve=0, spaces=1)


def moves_by_the_book(position):
    """The legal moves, worked out again from the written rules."""
    piles, rules = position.piles, position.rules
    free = {name: pile[-1] for name, pile in piles.items() if pile and name[0] in "wrt"}
    needs = {name: position.needs(name) for name in piles if name[0] == "f"}
    moves = {f"{s}>{f}" for s, f in product(free, needs) if free[s] == needs[f]}
    if not (moves and rules.must_play):
        if piles["stock"]:
            moves.add("draw")
        elif piles["waste"] and position.redeals_left:
            moves.add("redeal")
    if piles["waste"] and not rules.refill:
        moves |= {f"waste>{name}" for name in piles if name[0] == "t" and not piles[name]}
    return moves


@given(dance_rules, seeds, st.randoms(use_true_random=True))
def test_a_whole_game_keeps_the_pack_and_is_lost_exactly_when_no_move_is_legal(rules, seed, rng):
    for position in play_at_random(Game(rules, seed), rng, 10_000).positions:
        cards = Counter(card for pile in position.piles.values() for card in pile)
        assert cards == Counter(DECK * rules.decks)
        assert sorted(position.legal_moves) == sorted(moves_by_the_book(position))
        won = position.score == 52 * rules.decks
        assert (position.status == "won") == won
        assert (position.status == "lost") == (not won and not position.legal_moves)
    assert position.status != "playing"


@given(dance_rules, seeds, st.randoms(use_true_random=True), st.integers(0, 250))
def test_listed_moves_work_and_any_other_is_refused(rules, seed, rng, steps):
    game = play_at_random(Game(rules, seed), rng, steps)
    position, lines = game.position, game.lines
    routes = list(product(position.piles, repeat=2))
    for source, target in [("stock", "waste"), ("waste", "stock"), *rng.sample(routes, 30)]:
        if (move := Move(f"{source}>{target}")) not in position.legal_moves:
            with pytest.raises(IllegalMoveError):
                game.play(move)
    assert (game.position, game.lines) == (position, lines)
    for move in position.legal_moves:
        assert (
            move == "redeal" or position.after(move)[move.target][-1] == position[move.source][-1]
        )
    assert Position.from_piles(rules, position.piles, position.redeals_left) == position


@pytest.mark.parametrize(("waste", "refill"), [("9H 4D", "4D"), ("", "KC")])
def test_a_space_refills_from_the_waste_and_else_the_stock(waste, refill):
    piles = {"f1": "AS", "t1": "3S", "waste": waste, "stock": "KC"}
    assert with_rest_in_stock(ONE_SPACE, piles).after("t1")["t1"] == (refill,)


def test_a_redeal_brings_the_cards_again_in_order():
    game = Game("contradance", 1)
    stock = game.position["stock"]
    game.draw(88)
    game.redeal()
    assert (game.position["stock"], game.position["waste"]) == (stock, ())
    game.draw(88)
    with pytest.raises(IllegalMoveError):
        game.redeal()


def test_must_play_forbids_drawing_while_a_card_fits():
    with pytest.raises(IllegalMoveError, match="must be played first"):
        Game(seed=1, must_play=True).draw()


def test_positions_are_values():
    start = Game(seed=1).position
    one_way, another = start.after("3C").after("3S"), start.after("3S").after("3C")
    assert len({start, one_way, another, pickle.loads(pickle.dumps(another))}) == 2
    assert start != Game(seed=1, must_play=True).position
    with pytest.raises(TypeError):
        start.piles["waste"] = ()


def test_a_foundation_may_be_given_by_its_top_card():
    position = with_rest_in_stock(ONE_SPACE, {"f1": "AS 3S 5S", "t1": "KH"})
    assert Position.from_piles(ONE_SPACE, {**position.piles, "f1": "5♠"}) == position
    assert (position.needs("f1"), position.needs("f2")) == ("7S", "AH")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"t1": "KD"}, r"Missing: 3S\. Surplus: KD \(in stock, t1\)"),
        ({"t17": "3S"}, "no pile 't17': this game has stock, waste, f1 to f8, r1 to r4 and t1"),
        ({"t1": "3S 4S"}, "t1 holds at most 1.*is 4S"),
        ({"r1": "5H QS KS 3S"}, "r1 holds at most 3.*is 3S"),
        ({"f1": "AS 5S"}, "f1 is out of sequence: 5S lies where 3S belongs"),
        ({"f1": "3H"}, "f1 is out of sequence: 3H"),
        ({"t1": "", "waste": "3S"}, "t1 is empty, but it would have refilled from the waste"),
        ({"t1": "3X"}, "In t1: '3X' is not a card"),
        ({"t1": None}, "In t1"),
        ({"T1": "3S"}, "t1 is given twice"),
    ],
)
def test_piles_that_cannot_exist_are_refused(changes, message):
    with pytest.raises(RulesError, match=message):
        Position.from_piles("royal-cotillion", {**Game(seed=1).position.piles, **changes})
