"""What the coach says of a move in a game with columns."""

import random
import re

import pytest

from cotillion_widget import GAMES, Game, Move, Position, hint, review
from cotillion_widget.coach.coaches import coach_for
from cotillion_widget.coach.columns.reasons import reason_for
from cotillion_widget.engine.cards.naming import card_name
from tests.games import play_at_random


def test_a_hint_says_why_the_three_of_clubs_waits():
    game = Game("klondike", 4)
    for _ in range(30):
        game.play(hint(game).move)
    assert "c6>f3" in game.legal_moves
    assert hint(game).reason.endswith(
        "The 3 of clubs could go home, but the 2 of diamonds may need to go on it."
    )


@pytest.mark.parametrize("name", ["klondike", "freecell", "yukon", "forty-thieves", "spider"])
def test_each_reason_is_true(name):
    game = play_at_random(Game(name, 2), random.Random(2), 5)
    while game.step < 45 and (advice := hint(game)):
        before, move, reason = game.position, advice.move, advice.reason
        game.play(move)
        after = game.position
        fitting = [before.card(m) for m in before.legal_moves if m.target.startswith("f")]
        if fitting and not move.target.startswith("f"):
            assert card_name(fitting[0]) in reason.lower()
        if found := re.match(r"It empties column (\d+)", reason):
            assert after[f"c{found[1]}"] == ()
        if found := re.match(r"It turns a card in column (\d+)", reason):
            assert after.face_down(f"c{found[1]}") < before.face_down(f"c{found[1]}")
        if found := re.match(r"It uncovers (.*), which can go home", reason):
            assert card_name(after[move.source][-1]) == found[1]
            assert any(m.startswith(f"{move.source}>f") for m in after.legal_moves)
    assert game.step > 10


@pytest.mark.parametrize(
    ("move", "cost"),
    [
        ("c2>t2", "filled the last empty cell"),
        ("c2>c3", "filled the last empty column"),
        ("t1>c2", "covered the 3 of hearts"),
    ],
)
def test_what_a_move_gives_up(move, cost):
    rules = GAMES["freecell"].replace(ranks=3, columns=3, cells=2)
    piles = {"t1": "2S", "c1": "AS AH AC AD 2H 2C 2D 3S 3C", "c2": "3D 3H"}
    view = Position.from_piles(rules, piles).player_view()
    assert coach_for(rules).cost_in_words(view, view.parse_move(move)) == cost


def test_a_review_of_freecell_says_what_the_losing_move_cost():
    game = Game("freecell", 1)
    game.play("c1>t1 c1>t2 c1>t3 c1>t4")
    found = review(game)
    assert found.blame == "mistake"
    assert re.search("Your move filled (an|the last) empty cell", found.reason)


def test_a_review_does_not_blame_a_move_for_what_the_winning_move_does_too():
    game, rng = Game("freecell", 2), random.Random(2)
    for _ in range(16):
        game.play(rng.choice(game.legal_moves))
    found = review(game)
    assert (found.moves[found.losing_step - 1].target, found.better_move.target) == ("t1", "t1")
    assert "filled" not in found.reason


def test_of_two_twins_a_hint_says_which_one_waits():
    piles = {"f1": "KS", "f2": "KS", "f5": "KC", "f6": "KC", "f7": "KD", "f8": "KD"}
    piles |= {"f3": "JH", "f4": "TH", "c1": "KH QH", "c2": "KH QH JH"}
    view = Position.from_piles("forty-thieves", piles).player_view()
    assert reason_for(view, [Move("c2>c1")]).endswith(
        "The queen of hearts in column 1 could go home, but the jack of hearts is to go on it."
    )


def test_a_hint_in_spider_keeps_a_card_for_each_column_until_the_last_deal():
    rules = GAMES["spider"].replace(decks=1, suits=1, ranks=3, columns=3, depths=1)
    piles = {"f1": "3S", "f2": "3S", "c1": "3S 2S", "c2": "<2S> AS", "c3": "3S", "stock": "AS"}
    assert hint(Position.from_piles(rules, piles)).move != "c2>c1"
