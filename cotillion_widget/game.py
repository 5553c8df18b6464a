"""A deal and its history."""

from __future__ import annotations

import math
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from .annotated import Annotated
from .checks import whole_number
from .engine import notation
from .engine.arrange import Written
from .engine.board import Status
from .engine.catalogue import find_rules
from .engine.deal import checked_seed, deal, deal_pack, fresh_seed
from .engine.history import History
from .engine.moves import DRAW, REDEAL, Move
from .engine.notes import Key, clean_text, ends_of
from .engine.plan import plan_for
from .engine.playout import log_of
from .engine.position import Position
from .engine.rules import Rules
from .engine.shortcuts import draws_until_fit, finishing_moves
from .errors import CotillionError, HistoryError, IllegalMoveError, RulesError, quoted
from .files import FilePath, read_file, write_file
from .lock import locked
from .picture import Pictured, Scene
from .records.document import blaming, dump, parse
from .records.folder import Folder
from .records.moves import frame_of_moves
from .records.record import Record, decode, encode
from .watched import Listener, Watched


class Game(Annotated, Pictured):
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

    seed_was_picked = False
    """Whether the seed was left to chance, so that any other would have done as well."""

    played_at: datetime | None = None
    """When a table last saw a new move in it."""
    helped = False
    """Whether the coach was asked about it before it was won."""

    def __init__(
        self, rules: str | Rules = "royal-cotillion", seed: int | None = None, **options: Any
    ) -> None:
        plan = plan_for(find_rules(rules, **options))
        self.seed_was_picked = seed is None
        seed = fresh_seed() if seed is None else checked_seed(seed)
        self._begin(History((Position(plan, deal(plan, seed), plan.redeals),)), seed)

    def _begin(self, history: History, seed: int | None) -> None:
        self._history = Watched(history)
        self._seed = seed

    @classmethod
    def from_record(cls, record: Record) -> Game:
        """Make a game of another's `record`."""
        game = cls.__new__(cls)
        game._begin(record.history, record.seed)
        game.played_at, game.helped = record.played_at, record.helped
        return game

    @classmethod
    def from_position(cls, position: Position) -> Game:
        """Start a game from a position. It has no seed."""
        if not isinstance(position, Position):
            raise RulesError(f"from_position takes a Position, not {quoted(position)}.")
        return cls.from_record(Record(History((position,)), None))

    @classmethod
    def from_pack(cls, rules: str | Rules, cards: Written, **options: Any) -> Game:
        """Deal cards such as "AS 3H …" in that order. Starters among them are taken out first."""
        plan = plan_for(find_rules(rules, **options))
        return cls.from_position(Position(plan, deal_pack(plan, cards), plan.redeals))

    @property
    def seed(self) -> int | None:
        """The seed of the deal, or `None` for a game started from a position."""
        return self._seed

    @property
    def history(self) -> History:
        """The lines and the place in them, as a value that later moves do not change."""
        return self._history.value

    @property
    def record(self) -> Record:
        """All that is saved of the game, as a value."""
        return Record(self._history.value, self._seed, self.played_at, self.helped)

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
        return self._history.value.played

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

        Each is one step of history, and "3S  # why" gives that step a comment. Raises
        `InvalidMoveError`, `IllegalMoveError` or `AmbiguousMoveError`.
        """
        if len(moves) == 1 and type(move := moves[0]) is Move:  # What loops pass, kept quick.
            history = self._history.value
            self._history.set(history.after((move,), (history.position.after(move),)))
            return
        asked = list(notation.split(moves))
        position, made, positions = self.position, [], []
        comments: dict[Key, str] = {}
        for number, (text, comment) in enumerate(asked, 1):
            try:
                move = position.parse_move(text)
            except CotillionError as error:
                if len(asked) > 1:
                    error.args = (f"Move {number} of {len(asked)}, so none was played. {error}",)
                raise error.with_traceback(None) from None
            position = position.after(move)
            made.append(move)
            positions.append(position)
            if comment and (comment := clean_text(comment, "A comment")):
                comments["comment", (*self.played, *made)] = comment
        history = self._history.value.after(tuple(made), tuple(positions))
        self._history.set(history.noted(comments) if comments else history)

    @locked
    def draw(self, n: int = 1) -> None:
        """Draw from the stock `n` times: all of them, or none."""
        count = whole_number(n, "The number of draws", error=IllegalMoveError)
        at_once = self.rules.columns if self.rules.deal_to_columns else self.rules.draw
        left = math.ceil(len(self.position["stock"]) / at_once)
        if count > left > 0:
            unit, has = ("cards", "has") if at_once == 1 else ("times", "lasts for")
            raise IllegalMoveError(
                f"Cannot draw {quoted(count)} {unit}: the stock {has} {left}. Draw no more."
            )
        self.play([DRAW] * min(count, left + 1))

    def redeal(self) -> None:
        """Turn the waste over to make a new stock."""
        self.play(REDEAL)

    @locked
    def draw_until_fit(self) -> None:
        """Draw until the card turned can be played, or the stock is empty. Never redeals."""
        self.play(draws_until_fit(self.position) or DRAW)

    @locked
    def finish(self) -> None:
        """Win a game in which only plays to the foundations remain."""
        moves = finishing_moves(self.position)
        if not moves and self.status != "won":
            raise IllegalMoveError(
                "Cannot finish: that needs every card in sight, and a win by playing what fits."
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
    def switch(self, index: int, step: int | None = None) -> None:
        """Go to a step of `lines[index]`, by default its end."""
        lines = self.history.lines
        line = whole_number(index, "A line of this game", 0, lines.root.size - 1, HistoryError)
        if step is not None:
            step = whole_number(
                step, "A step of that line", 0, len(lines.moves(line)), HistoryError
            )
        self._history.set(self.history.on(line, step))

    @locked
    def prune(self) -> None:
        """Forget every line but the current one, which keeps its notes."""
        self._history.set(self._history.value.pruned())

    def copy(self) -> Game:
        """Return an independent game with the same history, attached to no table."""
        return self.from_record(self.record)

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_record, (self.record,)

    def to_frame(self) -> Any:
        """Return a pandas DataFrame with a row for each move of the current line.

        It has the `step` and `score` that the move leads to, and its `move`, `card`, `source` and
        `target`.
        """
        start, moves = self.history.start, self.moves
        return frame_of_moves(start, log_of(start, moves), [len(moves)])

    def to_json(self) -> str:
        """Return the game's record: its rules, its deal, every line and the current place."""
        return dump(encode(self.record))

    @classmethod
    def from_json(cls, text: str | bytes) -> Game:
        """Rebuild a game from its record, checking every move. Raises `RecordError`."""
        with blaming("Cannot open that game."):
            return cls.from_record(decode(parse(text)))

    @locked
    def save(self, path: FilePath) -> None:
        """Write the record to a file. If that fails, any previous file is left whole.

        If it is an autosave file, this becomes its current game, and its other games are kept.
        """
        if (folder := Folder(path)).is_in_use():
            folder.save(self.record)
        else:
            write_file(path, self.to_json().encode())

    @classmethod
    def load(cls, path: FilePath) -> Game:
        """Open a saved game. Raises `RecordError` if the file does not hold one."""
        with blaming(f"Cannot open {path}."):
            return cls.from_record(decode(parse(read_file(path))))

    @locked
    def subscribe(self, listener: Listener) -> None:
        """Call a bound method after each change, without keeping its object alive."""
        self._history.subscribe(listener)

    @locked
    def unsubscribe(self, listener: Listener) -> None:
        """Stop calling it."""
        self._history.unsubscribe(listener)

    @locked
    def resume(self, saved: Record) -> None:
        """Take on the lines and the place of a record of this deal, keeping these lines."""
        history, _, self.played_at, self.helped = saved.merged(self.record)
        self._history.set(history)

    @locked
    def note_help(self) -> None:
        """Set `helped`, unless the game has been won already."""
        if not self.helped and self.history.best_score() < 52 * self.rules.decks:
            self.helped = True
            self._history.set(self.history)

    def __repr__(self) -> str:
        deal = "from a position" if self.seed is None else f"seed {self.seed}"
        return f"<Game of {self.rules.name}, {deal}: step {self.step}, {self.status}>"

    @locked
    def scene(self, arrows: Iterable[str] = (), open_stock: bool = False) -> Scene:
        """Return the plain data that its pictures are drawn from."""
        deal = [] if self.seed is None else [f"seed {self.seed}"]
        scene = self.position.scene(arrows, open_stock)
        return scene._replace(
            facts=(*deal, f"step {self.step}", *scene.facts),
            arrows=[*ends_of(self.arrows), *scene.arrows],
            comment=self.comment,
        )
