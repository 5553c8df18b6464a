"""Train sb3-contrib's MaskablePPO, as it comes, and test it: `python -m training.ppo`."""

import argparse
import statistics
import time

import gymnasium
from sb3_contrib import MaskablePPO

from cotillion_widget import simulate
from cotillion_widget.course.environment import CotillionEnv

EXAM = range(5_000_000, 5_000_600)


def main() -> None:
    """Print the agent's wins and mean score, beside random and greedy play."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="royal-cotillion")
    parser.add_argument("--steps", type=int, default=300_000)
    asked, start = parser.parse_args(), time.process_time()
    model = MaskablePPO("MlpPolicy", gymnasium.make("Cotillion-v2", rules=asked.game), seed=0)
    model.learn(asked.steps)
    print(f"{asked.steps:,} steps took {time.process_time() - start:.0f} s")
    env, scores = CotillionEnv(asked.game), []
    for seed in EXAM:
        (observation, info), over, cut = env.reset(seed=seed), False, False
        while not (over or cut):
            action, _ = model.predict(
                observation, action_masks=info["action_mask"], deterministic=True
            )
            observation, _, over, cut, info = env.step(action)
        scores.append(env.game.score)
    rivals = {name: simulate(asked.game, name, EXAM).scores for name in ("random", "greedy")}
    for name, found in {**rivals, "MaskablePPO": tuple(scores)}.items():
        wins = found.count(52 * env.game.rules.decks)
        print(f"{name}: {wins} of {len(EXAM)} won, mean score {statistics.mean(found):.1f}")


if __name__ == "__main__":
    main()
