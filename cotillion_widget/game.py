"""A deal and its history."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import Any, Concatenate, ParamSpec

from .engine.cards.move import REDEAL, Move
from .engine.history import edits
from .engine.history.history import History
from .engine.history.note_views import LiveDict, LiveList
from .engine.history.notes import PROMPT, arrows_at, clean_headers, comment_at, headers_of
from .engine.laws.deal import checked_seed, fresh_seed
from .engine.laws.endings import Ending
from .engine.positions.board import Status, refuse_other_laws
from .engine.positions.playout import log_of
from .engine.positions.position import PlayerView, Position, afresh, dealt, dealt_from
from .engine.reading.arrows import ends_of
from .engine.reading.typed import split
from .engine.reading.written_piles import Written
from .engine.rules.catalogue import find_rules
from .engine.rules.rules import Rules
from .errors import RulesError, quoted
from .picture import Pictured, Scene, scene_of
from .records.document import blaming, dump, parse
from .records.files import record_in, save
from .records.moves import KeptMoves, frame_of_moves
from .records.record import Record, encode
from .records.state import GameState
from .support.files import FilePath, read_file

P = ParamSpec("P")


class Game(Pictured):
    """A deal and every line of play tried from it. It needs no notebook.

    >>> game = Game("royal-cotillion", seed=1)
    >>> game.play("3S 3C, draw")
    >>> game.undo()
    >>> game.step, game.score
    (2, 10)

    Args:
        rules: A name such as "contradance", a `Rules`, or a `Position` to start from.
        seed: From 0 to 2**53 - 1. The same seed always gives the same deal. By default one is
            picked, and kept in `.seed`.
        **options: Changes to the rules, such as `redeals=2`, `deal_starters=False` or
            `must_play=True`.
    """

    def __init__(
        self,
        rules: str | Rules | Position = "royal-cotillion",
        seed: int | None = None,
        **options: Any,
    ) -> None:
        if isinstance(rules, Position):
            if seed is not None or options:
                raise RulesError(
                    "A Position already has its cards and rules, so it takes no seed and no option."
                )
            self._hold(GameState(_new_record(afresh(rules), None)))
            return
        rules = find_rules(rules, **options)
        is_random = seed is None
        seed = fresh_seed() if seed is None else checked_seed(seed)
        start = dealt(rules, seed)
        self._hold(GameState(_new_record(start, seed), is_random))

    def __init_subclass__(cls) -> None:
        refuse_other_laws(cls)

    def _hold(self, state: GameState) -> None:
        self._state, self._history = state, state.history

    @classmethod
    def from_position(cls, position: Position) -> Game:
        """Start a game from a position. It has no seed."""
        if not isinstance(position, Position):
            raise RulesError(f"from_position takes a Position, not {quoted(position)}.")
        return game_of(GameState(_new_record(afresh(position), None)), cls)

    @classmethod
    def from_pack(cls, rules: str | Rules, cards: Written, **options: Any) -> Game:
        """Deal cards such as "AS 3H …" in that order. Starters among them are taken out first."""
        return cls.from_position(dealt_from(find_rules(rules, **options), cards))

    @property
    def seed(self) -> int | None:
        """The seed of the deal, or `None` for a game started from a position."""
        return self._state.seed

    @property
    def id(self) -> str:
        """The game's identity. Its copies, saved files and later versions all have the same."""
        return self._state.id

    @property
    def played_at(self) -> datetime | None:
        """When a table last saw a new move in it."""
        return self._state.played_at

    @property
    def helped(self) -> bool:
        """Whether the coach was asked about it before it was won."""
        return self._state.helped

    @property
    def position(self) -> Position:
        """The position at the current step."""
        return self._history.value.position

    def player_view(self) -> PlayerView:
        """Return what a player can know of the current position."""
        return self.position.player_view()

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._history.value.start.rules

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move. Always playing the first is the greedy strategy."""
        return self._history.value.position.legal_moves

    @property
    def status(self) -> Status:
        """Either "playing", "won" or "lost"."""
        return self.position.status

    @property
    def useful_moves(self) -> tuple[Move, ...]:
        """The legal moves, less those that only shift cards to and fro."""
        return self.position.useful_moves

    @property
    def ending(self) -> Ending | None:
        """`None` while there is play, or else "won", "lost", "stuck" or "circling".

        The last two come only with columns, and forbid no move: see `Position.ending`.
        """
        return self._history.value.position.ending

    @property
    def over(self) -> bool:
        """Whether the game has an `ending`. `while not game.over:` stops in every game."""
        return self._history.value.position.ending is not None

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
        return self._history.value.positions

    @property
    def line(self) -> int:
        """The index of the current line in `lines`."""
        return self._history.value.line

    @property
    def lines(self) -> tuple[tuple[Move, ...], ...]:
        """The moves of each line, oldest first. A new move after an undo starts a line."""
        return tuple([line.moves for line in self._history.value.lines])

    def play(self, *moves: str | Iterable[str]) -> None:
        """Play moves such as "3S", "t1", "t1>f1" or "3S 3C, draw": all of them, or none.

        Each is one step of history, and "3S  # why" gives that step a comment. Raises
        `InvalidMoveError`, `IllegalMoveError` or `AmbiguousMoveError`.
        """
        if len(moves) == 1 and type(move := moves[0]) is Move:  # What loops pass, kept quick.
            self._history.change(History.after, move)
        else:
            self._history.change(edits.play, list(split(moves)))

    def draw(self, n: int = 1) -> None:
        """Draw from the stock `n` times: all of them, or none."""
        self._history.change(edits.draw, n)

    def redeal(self) -> None:
        """Turn the waste over to make a new stock."""
        self.play(REDEAL)

    def draw_until_fit(self) -> None:
        """Draw until the card turned can be played, or the stock is empty. Never redeals."""
        self._history.change(edits.draw_until_fit)

    def play_safe_cards(self) -> None:
        """In a game with no stock, send home every card that no win can need on the table."""
        self._history.change(edits.play_safe_cards)

    def finish(self) -> None:
        """Win a game in which only plays to the foundations remain."""
        self._history.change(edits.finish)

    def undo(self, n: int = 1) -> None:
        """Take back `n` moves, stopping at the deal. They can be redone."""
        self._history.change(edits.undo, n)

    def redo(self, n: int = 1) -> None:
        """Play `n` undone moves again, stopping at the end of the line."""
        self._history.change(edits.redo, n)

    def goto(self, step: int) -> None:
        """Go to a step of the current line. `goto(0)` restarts, and forgets nothing."""
        self._history.change(edits.goto, step)

    def switch(self, index: int, step: int | None = None) -> None:
        """Go to a step of `lines[index]`, by default its end."""
        self._history.change(edits.switch, index, step)

    def prune(self) -> None:
        """Forget every line but the current one, which keeps its notes."""
        self._history.change(edits.prune)

    def delete_line(self, index: int) -> None:
        """Forget `lines[index]`, with the notes that only it had. Later lines move up by one.

        If it is the current line, the game goes back to a step that another line has too.
        """
        self._history.change(edits.delete_line, index)

    def promote(self, index: int) -> None:
        """Make `lines[index]` the trunk in Moves and in replays, whatever lines come later."""
        self._history.change(edits.promote, index)

    @property
    def comment(self) -> str:
        """The text at the current step, of at most 2,000 characters. Assign to it."""
        history = self._history.value
        return comment_at(history.notes, history.here)

    @comment.setter
    def comment(self, text: str | None) -> None:
        self.annotate(comment="" if text is None else text)

    @property
    def arrows(self) -> list[str]:
        """The arrows such as "t1>f1" and the rings such as "r2" or "4H" at the current step."""
        step = self._history.value.here
        return LiveList(
            lambda: arrows_at(self._history.value.notes, step),
            lambda arrows: self._history.change(edits.annotate, step, None, arrows),
        )

    @arrows.setter
    def arrows(self, arrows: str | Iterable[str] | None) -> None:
        self.annotate(arrows=() if arrows is None else arrows)

    @property
    def headers(self) -> dict[str, str]:
        """Facts about the whole game, such as `{"student": "17"}`. Change it or assign to it."""
        return LiveDict(lambda: headers_of(self._history.value.notes), self._set_headers)

    @headers.setter
    def headers(self, headers: Mapping[str, str]) -> None:
        self._set_headers(headers)

    def _set_headers(self, headers: Mapping[str, str]) -> None:
        self._history.change(edits.set_headers, clean_headers(headers))

    def annotate(
        self,
        step: int | None = None,
        comment: str | None = None,
        arrows: str | Iterable[str] | None = None,
        line: int | None = None,
    ) -> None:
        """Set the comment or the arrows at any step, by default the current one, and stay put."""
        found = edits.find_step(self._history.value, step, line)
        self._history.change(edits.annotate, found, comment, arrows)

    def copy(self) -> Game:
        """Return an independent game with the same history, attached to no table."""
        return game_of(GameState(self._state.record, self._state.has_random_seed), type(self))

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return game_of, (self._state, type(self))

    def to_frame(self) -> Any:
        """Return a pandas DataFrame with a row for each move of the current line.

        It has the `step` and `score` that the move leads to, and its `move`, `card`, `source`,
        `target` and `comment`.
        """
        history = self._history.value
        start, moves = history.start, history.moves
        said = {step.number: comment_at(history.notes, step) for step in history.current.steps[1:]}
        return frame_of_moves(start.rules, [start], [KeptMoves(log_of(start, moves), said)])

    def to_json(self) -> str:
        """Return the game's record: its rules, its deal, every line and the current place."""
        return dump(encode(self._state.record))

    @classmethod
    def from_json(cls, text: str | bytes) -> Game:
        """Rebuild a game from its record, checking every move. Raises `RecordError`."""
        with blaming("Cannot open that game."):
            return game_of(GameState(record_in(parse(text))), cls)

    def save(self, path: FilePath) -> None:
        """Write the record to a file. If that fails, any previous file is left whole.

        If it is an autosave file, this becomes its current game, and its other games are kept.
        """
        save(self._state, path)

    @classmethod
    def load(cls, path: FilePath) -> Game:
        """Open a saved game. Raises `RecordError` if the file does not hold one."""
        with blaming(f"Cannot open {path}."):
            return game_of(GameState(record_in(parse(read_file(path)))), cls)

    def __repr__(self) -> str:
        deal = "from a position" if self.seed is None else f"seed {self.seed}"
        return f"<Game of {self.rules.name}, {deal}: step {self.step}, {self.ending or 'playing'}>"

    def _scene(self, arrows: Iterable[str], open_stock: bool, marks: object) -> Scene:
        history = self._history.value
        deal = [] if self.seed is None else [f"seed {self.seed}"]
        words = history.notes.get(PROMPT), comment_at(history.notes, history.here)
        scene = scene_of(history.position, arrows, open_stock, marks)
        return scene._replace(
            facts=(*deal, f"step {history.step}", *scene.facts),
            arrows=[*ends_of(arrows_at(history.notes, history.here)), *scene.arrows],
            comment="\n".join(filter(None, words)),
        )


def _new_record(start: Position, seed: int | None) -> Record:
    return Record(History.of(start), seed, os.urandom(8).hex())


def game_of(state: GameState, kind: type[Game] = Game) -> Game:
    """Return a `Game` around a state."""
    game = kind.__new__(kind)
    game._hold(state)
    return game


def state_of(game: Game) -> GameState:
    """Return the inside of a game, for saving to work with its version. Others use what follows."""
    return game._state


def history_of(game: Game) -> History:
    """Return a game's history, as a value that later moves do not change."""
    return game._history.value


def record_of(game: Game) -> Record:
    """Return all that is saved of a game, as a value."""
    return game._state.record


def change_history(
    game: Game, edit: Callable[Concatenate[History, P], History], *args: P.args, **kwargs: P.kwargs
) -> None:
    """Replace a game's history with `edit(history, *args)`, in one step."""
    game._history.change(edit, *args, **kwargs)


def note_help(game: Game) -> None:
    """Note that the coach was asked about a game."""
    game._state.note_help()


def has_random_seed(game: Game) -> bool:
    """Whether the cell that made a game would deal other cards if it were run again."""
    return game._state.has_random_seed
