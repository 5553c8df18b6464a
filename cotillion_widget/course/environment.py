"""The games as a Gymnasium environment. It needs the `gym` extra."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..checks import whole_number
from ..coach.dances.state import NUMBERS
from ..engine.catalogue import find_rules
from ..engine.deal import MAX_SEED, checked_seed
from ..engine.plan import plan_for
from ..engine.rules import Rules
from ..errors import InvalidMoveError
from ..game import Game
from ..records.document import Json

Observation = dict[str, NDArray[np.int64]]


class CotillionEnv(gymnasium.Env[Any, np.int64]):
    """One episode is one deal. `reset(seed=n)` deals the same cards as `Game(rules, n)`.

    An action is an index into `moves`. `info["action_mask"]` and `action_masks()` mark the legal
    ones; any other changes nothing. The reward is 1 for each card played to a foundation.

    The observation holds only what a player sees: `cards`, a row for each of `piles` with its
    face-up cards from the top down, numbered 1 to 52 by suit and rank and padded with 0;
    `sizes`, the size of each pile; and `redeals_left`.

    Attributes:
        moves: Every move that the rules know.
        piles: The names of the piles.
        game: The episode as a `Game`, to show on a table. It knows the stock, so agents keep out.
    """

    metadata: Json = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, rules: str | Rules = "royal-cotillion", render_mode: str | None = None, **options: Any
    ) -> None:
        self.game = Game(find_rules(rules, **options))
        self.render_mode = render_mode
        plan = plan_for(self.game.rules)
        self.moves, self.piles = tuple(plan.moves.values()), plan.names
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._shape = len(plan.names), len(plan.pack)
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Dict(
            cards=spaces.MultiDiscrete(np.full(self._shape, len(NUMBERS) + 1)),
            sizes=spaces.MultiDiscrete([len(plan.pack) + 1] * len(plan.names)),
            redeals_left=spaces.MultiDiscrete([plan.rules.redeals + 1]),
        )

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        """Deal. Without a seed, the deal comes from the environment's own random numbers."""
        seed = None if seed is None else checked_seed(seed)
        super().reset(seed=seed)
        deal = int(self.np_random.integers(MAX_SEED)) if seed is None else seed
        self.game = Game(self.game.rules, deal)
        return self._observe()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Json]:
        """Play one move, if it is legal."""
        index = whole_number(action, "An action", 0, len(self.moves) - 1, InvalidMoveError)
        score = self.game.score
        if self.moves[index] in self.game.legal_moves:
            self.game.play(self.moves[index])
        observation, info = self._observe()
        return observation, float(self.game.score - score), not self.game.legal_moves, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """Return 1 for each legal action and 0 for the rest."""
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions[move] for move in self.game.legal_moves]] = 1
        return mask

    def render(self) -> Any:
        """Return the text board, if `render_mode` is "ansi"."""
        return str(self.game.position) if self.render_mode == "ansi" else None

    def _observe(self) -> tuple[Observation, Json]:
        view = self.game.position.player_view()
        cards, piles = np.zeros(self._shape, np.int64), view.piles
        for row, name in zip(cards, self.piles, strict=True):
            pile = piles.get(name, ())
            row[: len(pile)] = [NUMBERS[card] + 1 for card in reversed(pile)]
        sizes = [view.stock_size if name == "stock" else len(piles[name]) for name in self.piles]
        observation = {
            "cards": cards,
            "sizes": np.array(sizes, np.int64),
            "redeals_left": np.array([view.redeals_left], np.int64),
        }
        return observation, {"action_mask": self.action_masks(), "status": view.status}


gymnasium.register("Cotillion-v0", f"{__name__}:CotillionEnv")
