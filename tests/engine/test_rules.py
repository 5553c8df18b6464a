"""House rules, and the rules in words."""

import pytest
from hypothesis import given

from cotillion_widget import GAMES, Game, IllegalMoveError, Rules, RulesError
from tests.games import RANKS, any_rules, with_rest_in_stock


@pytest.mark.parametrize(
    ("name", "stock", "score"),
    [("odd-and-even", 95, 0), ("captive-queens", 52, 0), ("sixes-and-sevens", 79, 16)],
)
def test_the_relatives_deal_as_written(name, stock, score):
    game = Game(name, 1)
    assert (len(game.position["stock"]), game.score) == (stock, score)


def test_a_space_that_the_player_fills_waits_for_the_wastes_card():
    piles = {"f1": "6S", "t1": "5S", "t2": "KH", "waste": "QD"}
    position = with_rest_in_stock(GAMES["sixes-and-sevens"].replace(spaces=2), piles).after("5S")
    assert position.legal_moves == ("waste>t1", "draw")
    assert position.after("QD>t1")["t1"] == ("QD",)
    for move, reason in [("t2>t1", "only the top card of the waste"), ("QD", "waste>t1")]:
        with pytest.raises(IllegalMoveError, match=reason):
            position.after(move)


def test_runs_as_people_type_them():
    typed = Rules(foundations=["5 4 3 2 a k", "q", "6, 7, 8, 9, 10, J"])
    assert typed.foundations == GAMES["captive-queens"].foundations
    assert Rules(foundations=RANKS) == Rules(foundations=[RANKS])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "foundations must be a list"),
        ({"foundations": ["A23456789TJ"]}, "but Q is in none and K is in none"),
        ({"foundations": [RANKS, "A"]}, "but A is in 2"),
        ({"foundations": [RANKS] * 2}, "these runs need decks=2"),
        ({"foundations": [RANKS + "A"]}, "repeats A"),
        ({"foundations": ["A23X"]}, "'A23X' is not a run"),
        ({"foundations": list(RANKS)}, "1 to 8 runs"),
        ({"foundations": RANKS, "reserve": 8, "spaces": 25}, "takes 53 cards.*only 52"),
        ({"foundations": RANKS, "spaces": 33}, "spaces must be a whole number from 0 to 32"),
        ({"foundations": RANKS, "decks": 10**9}, "from 1 to 4"),
        ({"foundations": RANKS, "name": "x" * 61}, "1 to 60 characters"),
        ({"foundation": RANKS}, "Did you mean 'foundations'"),
    ],
)
def test_rules_that_cannot_work_say_why(fields, message):
    with pytest.raises(RulesError, match=message):
        Rules(**fields)


@given(any_rules)
def test_the_words_are_true_of_the_rules(rules):
    text = rules.describe()
    assert f"all {4 * rules.ranks * rules.decks} cards" in text
    assert ("reserve" in text) == bool(rules.reserve)
    assert ("You may fill" in text) == bool(rules.spaces and not rules.refill)
    assert ("at once takes" in text) == bool(rules.spaces and rules.refill)
    assert ("no redeal" in text or "no stock" in text) == (rules.redeals == 0)
    assert ("begin empty" in text) != (rules.deal_starters or rules.whole_suits)
    assert ("may not draw" in text) == (rules.must_play or rules.fill_before_draw)
