"""The one rule for when a game is over."""

import pickle
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cotillion_widget import GAMES, CardTable, Game, Position, simulate, strategies
from cotillion_widget.engine.positions.playout import play_out
from tests.games import any_rules, dance_rules, play_at_random, seeds, with_columns
from tests.small_games import SMALL, reachable, small_game

rngs = st.randoms(use_true_random=True)


def only_turns(view):
    return "draw" if view.stock_size else "redeal"


@pytest.mark.parametrize("name", GAMES)
def test_a_loop_on_over_stops_where_a_simulation_does(name):
    results = simulate(name, seeds=range(30))
    for seed, score, ending in zip(results.seeds, results.scores, results.endings, strict=True):
        game = Game(name, seed)
        while not game.over:
            game.play(game.legal_moves[0])
        assert (game.score, game.ending) == (score, ending)
    assert tuple(results.to_frame().ending) == results.endings


@given(any_rules, seeds, st.sampled_from(["greedy", "random"]))
def test_a_simulation_stops_at_the_first_ending_of_the_same_moves_made_by_hand(rules, seed, name):
    game = Game(rules, seed)
    while not game.over:
        game.play(getattr(strategies, name)(game.position.player_view()))
    results = simulate(rules, name, [seed], keep_moves=True)
    assert (results.game(seed).moves, results.endings) == (game.moves, (game.ending,))


@settings(max_examples=300)
@given(SMALL | with_columns.filter(lambda rules: rules.columns < 4), seeds, rngs)
def test_no_moves_from_a_stuck_position_turn_a_card_or_raise_the_score(rules, seed, rng):
    start = small_game(rules, rng) if rules.name == "Klondike" else Game(rules, seed).position
    end = play_out(start, None, [])
    if end.ending == "stuck":
        unseen = end.player_view().unseen
        for later, _ in zip(reachable(end), range(2000), strict=False):
            assert (later.score <= end.score, later.player_view().unseen) == (True, unseen)


@pytest.mark.parametrize(("draw", "least"), [(1, 35), (3, 60)])
def test_most_games_that_greedy_play_loses_are_proved_stuck(draw, least):
    assert Counter(simulate("klondike", seeds=range(100), draw=draw).endings)["stuck"] >= least


def test_circling_is_a_hundred_idle_moves_which_survive_saving_and_forbid_no_move():
    game = simulate("klondike", only_turns, [1], keep_moves=True).game(1)
    assert (game.step, game.ending, game.status) == (24 + 100, "circling", "playing")
    for twin in (Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game)), CardTable(game)):
        assert (twin.ending, twin.over) == ("circling", True)
    assert pickle.loads(pickle.dumps(game.position)).ending == "circling"
    assert Game.from_position(game.position).ending is None
    game.undo()
    assert not game.over
    game.play(game.useful_moves[0])
    assert not game.over


def test_taking_a_card_back_and_playing_it_again_is_no_progress():
    piles = {"f1": "QS", "f2": "KH", "f3": "KC", "f4": "QD", "c1": "KD", "stock": "KS"}
    game = Game.from_position(Position.from_piles("klondike", piles))
    game.play("f1>c1 c1>f1 " * 49 + "f1>c1")
    assert game.ending is None
    game.play("c1>f1")
    assert game.ending == "circling"
    game.play("KD")
    assert game.ending is None


def test_random_play_is_not_trapped_between_two_moves():
    results = simulate("klondike", "random", range(40))
    assert sum(results.scores) / results.games > 4


@given(dance_rules, seeds, rngs)
def test_without_columns_every_move_is_useful_and_the_ending_is_the_status(rules, seed, rng):
    game = play_at_random(Game(rules, seed), rng, rng.randrange(300))
    assert game.useful_moves == game.legal_moves
    assert (game.ending or "playing") == game.status


def test_useful_moves_leave_out_taking_back_and_shifting_to_and_fro():
    piles = {"f1": "TS", "f2": "TH", "f3": "9C", "f4": "JD", "c1": "KS", "c2": "<TC> QH JC"}
    piles |= {"c3": "<KH> QD", "c4": "<JS> KD QS JH", "stock": "QC KC"}
    table = CardTable(Game.from_position(Position.from_piles("klondike", piles)))
    useful = ("c4>f2", "c3>f4", "c2>c1:2", "c3>c1", "c4>c5:3", "c4>c6:3", "c4>c7:3", "draw")
    assert table.useful_moves == table.position.player_view().useful_moves
    assert set(table.useful_moves) == set(useful)
    assert {"c1>c5", "c2>c3", "f1>c4"} <= set(table.legal_moves) - set(useful)


def test_a_view_that_comes_round_again_has_new_random_numbers():
    game = Game("klondike", 1)
    game.play("draw " * 24 + "redeal")
    before = game.position.player_view()
    game.play("draw " * 24 + "redeal")
    again = game.position.player_view()
    assert again == before
    assert again.rng.getstate() != before.rng.getstate()
    assert again.sample(random.Random(0)).player_view().rng.getstate() == again.rng.getstate()
