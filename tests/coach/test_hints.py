"""Hints and strategies are fair."""

import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cotillion_widget import (
    GAMES,
    Game,
    Hint,
    IllegalMoveError,
    Position,
    Rules,
    hint,
    review,
    simulate,
    solve,
    strategies,
)
from cotillion_widget.engine.cards.naming import card_name
from tests.coach.pictures import words_in_picture
from tests.games import DANCES, RANKS, dance_rules, endgame, play_at_random, play_greedily, seeds


@settings(max_examples=25)
@given(st.just(GAMES["royal-cotillion"]) | dance_rules, seeds, st.randoms(use_true_random=True))
def test_reordering_the_unseen_stock_changes_nothing(rules, seed, rng):
    position = play_at_random(Game(rules, seed), rng, rng.randrange(20)).position
    if not position.legal_moves or position.redeals_left < rules.redeals:
        return
    stock = rng.sample(position["stock"], len(position["stock"]))
    views = [
        either.player_view()
        for either in (position, Position.from_piles(rules, {**position.piles, "stock": stock}))
    ]
    assert pickle.dumps(views[0]) == pickle.dumps(views[1])
    assert hint(position) == hint(views[1])
    assert hint(position).move == strategies.expert(views[0]) in position.legal_moves
    assert all(0 <= chance <= 1 for chance in hint(position).chances.values())
    assert strategies.random(views[0]) == strategies.random(views[1])
    assert views[0].sample(random.Random(1)) == views[1].sample(random.Random(1))
    assert views[0].sample().player_view() == views[0]


def test_the_stock_is_seen_only_after_a_redeal():
    game = Game("contradance", 1)
    view = game.position.player_view()
    assert ("stock" in view.piles, view.stock_size, len(view.unseen)) == (False, 88, 88)
    assert view.sample() != view.sample()
    with pytest.raises(KeyError, match="face down"):
        view["stock"]
    game.draw(88)
    game.redeal()
    view = game.position.player_view()
    assert (view["stock"], view.unseen, view.sample()) == (
        game.position["stock"],
        (),
        game.position,
    )


@pytest.mark.parametrize("name", DANCES)
def test_following_the_expert_ends_the_game(name):
    game = Game(name, 3)
    while game.legal_moves:
        game.play(strategies.expert(game.position.player_view()))
    assert hint(game) is None
    with pytest.raises(IllegalMoveError, match="no move"):
        strategies.greedy(game.position.player_view())


def test_the_expert_wins_most_of_the_deals_that_greedy_loses():
    lost = [seed for seed in range(16) if play_greedily(Game(seed=seed)).status == "lost"]
    assert simulate("royal-cotillion", "expert", lost).win_rate > 0.5


def followed(rules, seed):
    """Each position of a game that follows the hints, with its hint, and how the game ends."""
    game, steps = Game(rules, seed), []
    while advice := hint(game.position):
        steps.append((game.position, advice))
        game.play(advice.move)
    return steps, game.status


@pytest.mark.slow
@given(dance_rules, st.randoms(use_true_random=True))
def test_with_every_card_seen_a_sure_win_is_won_and_only_a_proof_says_never(rules, rng):
    game = Game.from_position(endgame(rules, rng, 30))
    said = set()
    while advice := hint(game):
        chance = advice.chances.get(advice.move)
        if not game.position.player_view().unseen:
            said.add(chance)
            assert chance in (None, 0, 1)
            assert chance != 0 or solve(game, effort=9).verdict == "unwinnable"
        assert advice.reason.endswith(".")
        game.play(advice.move)
    assert game.status == "won" or 1 not in said


def test_a_hint_says_why_a_card_that_fits_should_wait():
    kinds = set()
    for position, advice in followed("royal-cotillion", 3)[0]:
        if advice.move != "draw" or len(position.legal_moves) == 1:
            continue
        free = [position[move.source][-1] for move in position.legal_moves[:-1]]
        if "its twin" in advice.reason:
            assert any(card_name(card) in advice.reason.lower() for card in free)
            kinds.add("twin")
        elif "gives its space" in advice.reason:
            assert f"to {card_name(position['waste'][-1])}, which" in advice.reason
            assert not any(move.source == "waste" for move in position.legal_moves)
            kinds.add("refill")
        elif "unseen" in advice.reason:
            assert not position["waste"]
            kinds.add("blind")
    assert kinds >= {"twin", "refill"}


def test_a_twin_that_needs_the_place_is_named():
    rules = Rules(decks=2, foundations=[RANKS, "KA23456789TJQ"], reserve=2)
    tops = {
        f"f{n}": card for n, card in enumerate(["JS", "KH", "KC", "KD", "9S", "QH", "QC", "QD"], 1)
    }
    position = Position.from_piles(rules, tops | {"waste": "QS", "stock": "KS TS QS JS"})
    advice = hint(position)
    assert (advice.move, advice.reason) == (
        "draw",
        "The queen of spades fits, but for now its twin in the stock needs the place more.",
    )


@pytest.mark.parametrize(("seed", "step"), [(10, 97), (11, 107)])
def test_a_twin_that_is_passed_over_too_is_no_reason(seed, step):
    advice = hint(play_greedily(Game(seed=seed)).positions[step])
    assert (advice.move, "twin" in advice.reason) == ("draw", False)


def test_only_a_proof_prints_as_certain():
    assert "draw over 99%, t1>f1 under 1%, t2>f1 0%" in repr(
        Hint("draw", {"draw": 0.999, "t1>f1": 0.001, "t2>f1": 0.0}, "")
    )


def test_under_house_rules_only_a_proof_is_printed():
    game = play_greedily(Game(seed=10, spaces=12))
    assert hint(game.positions[0]).chances
    assert "%" not in repr(hint(game.positions[0]))
    assert "%" not in words_in_picture(review(game, effort=0.1))


def test_a_spaces_card_waits_for_a_better_refill_and_is_played_when_one_comes():
    steps, _ = followed("royal-cotillion", 10)
    assert [advice.reason.split(",")[0] for _, advice in steps[14:17:2]] == [
        "Playing the 6 of hearts gives its space to the queen of diamonds",
        "Its space takes the 4 of spades off the waste.",
    ]
