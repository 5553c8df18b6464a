"""A deal and its history."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..lock import locked
from ..picture import Pictured, Scene
from ..watched import Listener, Watched
from . import notation, record
from .catalogue import find_rules
from .deal import checked_seed, deal, fresh_seed
from .document import Json, blaming, dump, parse
from .errors import CotillionError, HistoryError, IllegalMoveError, RulesError, quoted, whole_number
from .files import FilePath, read_file, write_file
from .history import History
from .moves import DRAW, REDEAL, Move
from .plan import plan_for
from .position import Position, Status
from .rules import Rules
from .scene import scene_of
from .shortcuts import draws_until_fit, finishing_moves


class Game(Pictured):
    """A deal and every line of play tried from it. It needs no notebook.

    >>> game = Game("royal-cotillion", seed=1)
    >>> game.play("3S 3C, draw")
    >>> game.undo()
    >>> game.step, game.score
    (2, 10)

    Args:
        rules: A name such as "contradance", or a `Rules`.
        seed: From 0 to 2**53 - 1. The same seed always gives the same deal. By default one is
            picked, and kept in `.seed`.
        **options: Changes to the rules, such as `redeals=2`, `deal_starters=False` or
            `must_play=True`.
    """

    _picked_seed = False  # Whether any other seed would have done as well.

    def __init__(
        self, rules: str | Rules = "royal-cotillion", seed: int | None = None, **options: Any
    ) -> None:
        plan = plan_for(find_rules(rules, **options))
        self._picked_seed = seed is None
        seed = fresh_seed() if seed is None else checked_seed(seed)
        self._begin(History((Position(plan, deal(plan, seed), plan.rules.redeals),)), seed)

    def _begin(self, history: History, seed: int | None) -> None:
        self._history = Watched(history)
        self._seed = seed

    @classmethod
    def _from_history(cls, history: History, seed: int | None) -> Game:
        game = cls.__new__(cls)
        game._begin(history, seed)
        return game

    @classmethod
    def from_position(cls, position: Position) -> Game:
        """Start a game from a position. It has no seed."""
        if not isinstance(position, Position):
            raise RulesError(f"from_position takes a Position, not {quoted(position)}.")
        return cls._from_history(History((position,)), None)

    @property
    def seed(self) -> int | None:
        """The seed of the deal, or `None` for a game started from a position."""
        return self._seed

    @property
    def history(self) -> History:
        """The lines and the place in them, as a value that later moves do not change."""
        return self._history.value

    @property
    def position(self) -> Position:
        """The position at the current step."""
        return self._history.value.position

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.position.rules

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move. Always playing the first is the greedy strategy."""
        return self.position.legal_moves

    @property
    def status(self) -> Status:
        """Either "playing", "won" or "lost"."""
        return self.position.status

    @property
    def score(self) -> int:
        """The number of cards on the foundations, starters included."""
        return self.position.score

    @property
    def step(self) -> int:
        """How many moves are applied."""
        return self._history.value.step

    @property
    def moves(self) -> tuple[Move, ...]:
        """All moves of the current line, undone ones included."""
        return self._history.value.moves

    @property
    def played(self) -> tuple[Move, ...]:
        """The moves that lead from the deal to the current position."""
        history = self._history.value
        return history.moves[: history.step]

    @property
    def positions(self) -> tuple[Position, ...]:
        """The position at each step of the current line, from the deal to its end."""
        history = self._history.value
        return history.positions(len(history.moves))

    @property
    def line(self) -> int:
        """The index of the current line in `lines`."""
        return self._history.value.line

    @property
    def lines(self) -> tuple[tuple[Move, ...], ...]:
        """The moves of each line, oldest first. A new move after an undo starts a line."""
        return self._history.value.lines.listed()

    @locked
    def play(self, *moves: str | Iterable[str]) -> None:
        """Play moves such as "3S", "t1", "t1>f1" or "3S 3C, draw": all of them, or none.

        Each is one step of history. Raises `InvalidMoveError`, `IllegalMoveError` or
        `AmbiguousMoveError`.
        """
        asked = list(notation.split(moves))
        position, made, positions = self.position, [], []
        for number, text in enumerate(asked, 1):
            try:
                move = position.parse_move(text)
            except CotillionError as error:
                if len(asked) > 1:
                    error.args = (f"Move {number} of {len(asked)}, so none was played. {error}",)
                raise error.with_traceback(None) from None
            position = position.after(move)
            made.append(move)
            positions.append(position)
        self._history.set(self._history.value.after(tuple(made), tuple(positions)))

    @locked
    def draw(self, n: int = 1) -> None:
        """Turn `n` cards from the stock onto the waste: all of them, or none."""
        count = whole_number(n, "The number of draws", error=IllegalMoveError)
        left = len(self.position["stock"])
        if count > left > 0:
            raise IllegalMoveError(
                f"Cannot draw {quoted(count)} cards: the stock has {left}. Draw that many or fewer."
            )
        self.play([DRAW] * min(count, left + 1))

    def redeal(self) -> None:
        """Turn the waste over to make a new stock."""
        self.play(REDEAL)

    @locked
    def draw_until_fit(self) -> None:
        """Draw until the card turned fits a foundation, or the stock is empty. Never redeals."""
        self.play(draws_until_fit(self.position) or DRAW)

    @locked
    def finish(self) -> None:
        """Win a game in which only plays to the foundations remain."""
        moves = finishing_moves(self.position)
        if not moves and self.status != "won":
            raise IllegalMoveError(
                "Cannot finish: that needs an empty stock, and a win by playing what fits."
            )
        self.play(moves)

    @locked
    def undo(self, n: int = 1) -> None:
        """Take back `n` moves, stopping at the deal. They can be redone."""
        count = whole_number(n, "The number of moves to undo", error=HistoryError)
        self.goto(max(self.step - count, 0))

    @locked
    def redo(self, n: int = 1) -> None:
        """Play `n` undone moves again, stopping at the end of the line."""
        count = whole_number(n, "The number of moves to redo", error=HistoryError)
        self.goto(min(self.step + count, len(self.moves)))

    @locked
    def goto(self, step: int) -> None:
        """Go to a step of the current line. `goto(0)` restarts, and forgets nothing."""
        last = len(self.moves)
        step = whole_number(step, "A step of this line", 0, last, HistoryError)
        self._history.set(self._history.value.at(step))

    @locked
    def switch(self, index: int) -> None:
        """Go to the end of `lines[index]`."""
        last = self._history.value.filed.root.size - 1
        line = whole_number(index, "A line of this game", 0, last, HistoryError)
        self._history.set(self._history.value.on(line))

    @locked
    def prune(self) -> None:
        """Forget every line but the current one."""
        self._history.set(self._history.value.pruned())

    def copy(self) -> Game:
        """Return an independent game with the same history, attached to no table."""
        return self._from_history(self._history.value, self._seed)

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return self._from_history, (self._history.value, self._seed)

    def to_json(self) -> str:
        """Return the game's record: its rules, its deal, every line and the current place."""
        return dump(self._record())

    @classmethod
    def from_json(cls, text: str | bytes) -> Game:
        """Rebuild a game from its record, checking every move. Raises `RecordError`."""
        with blaming("Cannot open that game."):
            return cls._from_record(parse(text))

    @locked
    def save(self, path: FilePath) -> None:
        """Write the record to a file. If that fails, any previous file is left whole."""
        write_file(path, self.to_json().encode())
        self._history.set(self._history.value)  # An autosave file must get its other games back.

    @classmethod
    def load(cls, path: FilePath) -> Game:
        """Open a saved game. Raises `RecordError` if the file does not hold one."""
        with blaming(f"Cannot open {path}."):
            return cls._from_record(parse(read_file(path)))

    def _record(self) -> Json:
        return record.encode(self._history.value, self._seed)

    @classmethod
    def _from_record(cls, document: Json) -> Game:
        return cls._from_history(*record.decode(document))

    @locked
    def subscribe(self, listener: Listener) -> None:
        """Call a bound method after each change, without keeping its object alive."""
        self._history.subscribe(listener)

    @locked
    def unsubscribe(self, listener: Listener) -> None:
        """Stop calling it."""
        self._history.unsubscribe(listener)

    @locked
    def take_place_of(self, other: Game) -> None:
        """Take on the lines and the place of another game of this deal, keeping these lines."""
        self._history.set(other.history.merged(self.lines))

    def __repr__(self) -> str:
        deal = "from a position" if self.seed is None else f"seed {self.seed}"
        return f"<Game of {self.rules.name}, {deal}: step {self.step}, {self.status}>"

    @locked
    def _scene(self) -> Scene:
        deal = [] if self.seed is None else [f"seed {self.seed}"]
        return scene_of(self.position, *deal, f"step {self.step}")
