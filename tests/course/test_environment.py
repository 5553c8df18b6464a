"""The Gymnasium environment."""

import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import given

from cotillion_widget import GAMES, CotillionError, Game
from cotillion_widget.course.environment import CotillionEnv
from tests.games import RANKS, any_rules, seeds


def cards_in(part):
    rows = part[:-1].reshape(-1, 17)
    return [RANKS[row[:13].argmax()] + "SHCD"[row[13:].argmax()] for row in rows if row.any()]


@pytest.mark.parametrize("name", GAMES)
def test_gymnasiums_checker_has_no_complaint(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("Cotillion-v2", rules=name).unwrapped)


def test_an_episode_is_the_seeds_game_and_masks_its_legal_moves():
    env, game, total = CotillionEnv(), Game(seed=1), 0
    observation, info = env.reset(seed=np.int64(1))
    assert cards_in(observation[env.parts["r1"]]) == ["KS", "QS", "5H"]
    assert cards_in(observation[env.parts["f1"]]) == ["3S"]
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


@given(any_rules, seeds)
def test_an_observation_is_small_in_its_space_and_depends_on_the_position_alone(rules, seed):
    env = CotillionEnv(rules)
    observation, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    for _ in range(seed % 200):
        observation, *_, info = env.step(env.action_space.sample(info["action_mask"]))
    assert len(observation) < 3000
    assert np.array_equal(copy.deepcopy(env).step(0)[0], pickle.loads(pickle.dumps(env)).step(0)[0])
    assert observation in env.observation_space
    afresh, _ = CotillionEnv(rules).reset(options={"position": env.game.position})
    assert np.array_equal(afresh, observation)


@pytest.mark.parametrize("seed", range(5))
def test_random_actions_in_klondike_end_when_progress_does(seed):
    env, total, terminated = CotillionEnv("klondike"), 0, False
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    while not terminated:
        action = env.action_space.sample(info["action_mask"])
        _, reward, terminated, truncated, info = env.step(action)
        total += reward
        assert (terminated, truncated) == (env.game.over, False)
    assert (total, info["ending"]) == (env.game.score, env.game.ending)


@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_asking_for_pictures_raises_what_stable_baselines_retries_after():
    with pytest.raises(TypeError):
        gymnasium.make("Cotillion-v2", render_mode="rgb_array")


@pytest.mark.parametrize(("asked", "steps"), [(None, 624), (7, 7)])
def test_an_episode_of_illegal_actions_ends(asked, steps):
    env = CotillionEnv(max_steps=asked)
    assert env.max_steps == steps
    env.reset(seed=1)
    ends = [env.step(np.array(0))[2:4] for _ in range(env.max_steps)]
    assert ends == [(False, False)] * (env.max_steps - 1) + [(False, True)]


@pytest.mark.filterwarnings("ignore:.*out of date")
def test_what_it_cannot_do_is_refused():
    for attempt in (
        lambda: CotillionEnv(render_mode="rgb_array"),
        lambda: CotillionEnv(max_steps=0),
        lambda: CotillionEnv().reset(options={"seed": 1}),
        lambda: CotillionEnv().reset(options={"position": Game("contradance").position}),
        lambda: CotillionEnv().step(np.array(0.5)),
    ):
        with pytest.raises(CotillionError):
            attempt()
    with pytest.raises(gymnasium.error.DeprecatedEnv, match="Cotillion-v2"):
        gymnasium.make("Cotillion-v1")
