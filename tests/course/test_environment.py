"""The Gymnasium environment."""

import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from cotillion_widget import GAMES, Game
from cotillion_widget.course.environment import CotillionEnv


@pytest.mark.parametrize("name", GAMES)
def test_gymnasiums_checker_has_no_complaint(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("Cotillion-v0", rules=name).unwrapped)


def test_an_episode_is_the_seeds_game_and_masks_its_legal_moves():
    env, game, total = CotillionEnv(), Game(seed=1), 0
    observation, info = env.reset(seed=np.int64(1))
    assert list(observation["cards"][env.piles.index("r1"), :4]) == [13, 12, 18, 0]
    assert env.step(env.moves.index("redeal"))[1:3] == (0, False)
    while game.legal_moves:
        assert {env.moves[n] for n in np.flatnonzero(info["action_mask"])} == set(game.legal_moves)
        _, reward, over, _, info = env.step(env.moves.index(game.legal_moves[0]))
        game.play(game.legal_moves[0])
        total += reward
    assert (total, over, info["status"]) == (96, True, "won")


def test_the_observation_does_not_depend_on_the_order_of_the_stock():
    env = CotillionEnv()
    env.reset(seed=1)
    illegal = env.moves.index("redeal")
    first = env.step(illegal)
    env.game = Game.from_position(env.game.position.player_view().sample())
    assert data_equivalence(first, env.step(illegal))
