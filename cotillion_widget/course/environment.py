"""The games as a Gymnasium environment. It needs the `gym` extra."""

from __future__ import annotations

import sys
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..engine.laws.deal import MAX_SEED, checked_seed
from ..engine.laws.families import family_for
from ..engine.positions.position import PlayerView, Position
from ..engine.rules.catalogue import find_rules, title_of
from ..engine.rules.rules import Rules
from ..errors import InvalidMoveError, RulesError, quoted
from ..game import Game
from ..records.document import Json
from ..support.checks import whole_number
from .observation import Observation, Observer

_MOST_STEPS_IN_ROUNDS = 2000


class _RenderModeError(RulesError, TypeError):
    """Stable-Baselines3 asks for "rgb_array" first, and does without only after a `TypeError`."""


class CotillionEnv(gymnasium.Env[Observation, np.int64]):
    """A Gymnasium environment in which one episode is one deal.

    `reset(seed=n)` deals the same cards as `Game(rules, n)`.

    An action is an index into `moves`. `info["action_mask"]` and `action_masks()` mark the legal
    ones; any other changes nothing. The reward is the change in the score. The observation is a
    flat array of what a player sees. An episode terminates when the game has an `ending`.

    Attributes:
        moves: Every move that the rules know.
        piles: The names of the piles.
        parts: The slice of the observation for each pile, and for its other parts, by name.
        max_steps: The episode is truncated after this many actions, legal or not.
        game: The episode as a `Game`, to show on a table. It knows the stock, so agents keep out.
    """

    metadata: Json = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        rules: str | Rules = "royal-cotillion",
        render_mode: str | None = None,
        *,
        max_steps: int | None = None,
        **options: Any,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise _RenderModeError(
                f"render_mode must be 'ansi' or None, not {quoted(render_mode)}."
            )
        self.game = Game(find_rules(rules, **options))
        self.render_mode = render_mode
        family = family_for(self.game.rules)
        self.moves, self.piles = tuple(family.carries.values()), family.names
        longest_game = 2 * len(family.pack) * (family.redeals + 3)
        usual_steps = _MOST_STEPS_IN_ROUNDS if family.can_go_round else longest_game
        self.max_steps = (
            usual_steps
            if max_steps is None
            else whole_number(max_steps, "max_steps", 1, sys.maxsize)
        )
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._observer, self._steps = Observer(family), 0
        self.parts = self._observer.parts
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Box(0, 1, (self._observer.size,), np.float32)

    @property
    def view(self) -> PlayerView:
        """What the observation holds, as a strategy would be given it."""
        return self.game.position.player_view()

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        """Deal, or start from `options["position"]`. With no seed, `np_random` picks the deal."""
        seed = None if seed is None else checked_seed(seed)
        for name in (options or {}).keys() - {"position"}:
            raise RulesError(f"reset has no option {quoted(name)}. It has only 'position'.")
        start, rules = (options or {}).get("position"), self.game.rules
        if start is not None and not isinstance(start, Position):
            raise RulesError(f"The option 'position' takes a Position, not {quoted(start)}.")
        if start is not None and start.rules != rules:
            raise RulesError(
                f"That position is of {title_of(start.rules)}, and this environment plays "
                f"{title_of(rules)}."
            )
        super().reset(seed=seed)
        deal = int(self.np_random.integers(MAX_SEED)) if seed is None else seed
        self.game = Game(rules, deal) if start is None else Game.from_position(start)
        self._steps = 0
        return self._observe(self.game.position)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Json]:
        """Play one move, if it is legal."""
        index = action.item() if getattr(action, "shape", None) == () else action
        if type(index) is not int or not 0 <= index < len(self.moves):
            index = whole_number(index, "An action", 0, len(self.moves) - 1, InvalidMoveError)
        move, position, reward = self.moves[index], self.game.position, 0
        if move in position.legal_moves:
            self.game.play(move)
            before, position = position, self.game.position
            reward = position.score - before.score
        self._steps += 1
        observation, info = self._observe(position)
        over = info["ending"] is not None
        return observation, float(reward), over, not over and self._steps >= self.max_steps, info

    def action_masks(self) -> NDArray[np.int8]:
        """Return 1 for each legal action and 0 for the rest."""
        mask = bytearray(len(self.moves))
        for move in self.game.legal_moves:
            mask[self._actions[move]] = 1
        return np.frombuffer(mask, np.int8)

    def render(self) -> Any:
        """Return the text board, if `render_mode` is "ansi"."""
        return str(self.game.position) if self.render_mode == "ansi" else None

    def _observe(self, position: Position) -> tuple[Observation, Json]:
        info = {
            "action_mask": self.action_masks(),
            "status": position.status,
            "ending": position.ending,
        }
        return self._observer.observe(position.player_view()), info


gymnasium.register("Cotillion-v2", f"{__name__}:CotillionEnv")
