"""Every chance that is shown obeys the same laws, in every game."""

import random

import pytest

from cotillion_widget import GAMES, Game, hint, review
from tests.coach.laws import MEASURED, SLIPS, chances_and_what_follows, view_on_the_way
from tests.coach.pictures import words_in_picture
from tests.games import play_at_random

HOUSE_RULES = {"twelve-spaces": GAMES["royal-cotillion"].replace(spaces=12)}


@pytest.mark.slow
@pytest.mark.parametrize("player", SLIPS)
@pytest.mark.parametrize(
    "name",
    [name for name, rules in MEASURED.items() if not (rules.face_down or name == "forty-thieves")],
)
def test_a_moves_chance_is_near_the_average_of_those_that_can_follow(name, player):
    pairs = {}
    for seed in range(3):
        view = view_on_the_way(MEASURED[name], seed, player, random.Random(seed))
        pairs |= {(seed, move): pair for move, pair in chances_and_what_follows(view).items()}
    assert len(pairs) >= 2
    for place, (chance, following) in pairs.items():
        assert chance == pytest.approx(following, abs=0.05), place


@pytest.mark.slow
@pytest.mark.parametrize("random_moves", [0, 40])
@pytest.mark.parametrize("name", MEASURED | HOUSE_RULES)
def test_the_advised_chance_holds_until_a_card_is_turned_and_a_proof_comes_true(name, random_moves):
    rules = (MEASURED | HOUSE_RULES)[name]
    game, steps = play_at_random(Game(rules, 28), random.Random(28), random_moves), []
    while advice := hint(game):
        chance = advice.chances.get(advice.move)
        if chance is not None:
            steps.append((len(game.position.player_view().unseen), chance))
        else:
            assert not steps or steps[-1][1] != 1
        game.play(advice.move)
    assert float(game.status != "won") not in [chance for _, chance in steps]
    assert len(set(steps)) == len({unseen for unseen, _ in steps})


@pytest.mark.parametrize("name", ["klondike", "klondike-3", "double-dot"])
def test_where_moves_can_be_taken_back_only_a_proved_chance_is_given_and_none_costs_points(name):
    game = play_at_random(Game(MEASURED[name], 4), random.Random(4), 60)
    found = review(game, effort=0.2)
    assert set(found.chances) <= {None, 0, 1}
    assert found.mistakes == ()
    assert "Yes ? No" in words_in_picture(found)
    assert hint(game.positions[0]).chances == {}
    assert "%" not in repr(hint(game.positions[0]))


def test_a_draw_past_cards_that_fit_has_the_average_chance_of_what_can_follow():
    game = Game(seed=1)
    game.play("3S 3C 5C 4H")
    game.draw(11)
    chance, following = chances_and_what_follows(game.position.player_view())["draw"]
    assert chance == pytest.approx(following, abs=0.05)
    game.draw()
    assert review(game, effort=0.1).mistakes == ()


@pytest.mark.parametrize("seed", [1, 5])
def test_in_royal_cotillion_the_advised_move_has_a_chance_to_the_end(seed):
    game = Game(seed=seed)
    while advice := hint(game):
        assert advice.move in advice.chances
        game.play(advice.move)
