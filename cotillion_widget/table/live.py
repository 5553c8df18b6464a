"""The part of a table that programs listen to and draw on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any, TypeVar

import traitlets

from ..engine.arrows import clean_marks
from ..engine.catalogue import find_rules
from ..engine.deal import checked_seed
from ..engine.families import family_for
from ..engine.history import History
from ..engine.note_views import LiveDict
from ..engine.notes import PROMPT, clean_text
from ..engine.position import Position
from ..errors import RulesError, quoted
from ..game import Game, history_of, state_of
from ..session.session import Session
from .events import Announcer, ClickEvent, MoveEvent
from .traits import LiveTrait

OnMove = TypeVar("OnMove", bound=Callable[[MoveEvent], object])
OnClick = TypeVar("OnClick", bound=Callable[[ClickEvent], object])

_ORDER = (
    "game", "rules", "seed", "moves", "score", "status", "step", "position", "comment", "marks",
    "message", "puzzle",
)  # fmt: skip
"""The order of notifications. A slider that is linked to `step` must first hear of `moves`."""


def _from_game(name: str) -> Callable[[Any], Any]:
    return attrgetter(f"_session.game.{name}")


def _set_game(table: Any, game: object) -> None:
    if not isinstance(game, Game):
        raise RulesError(f"game takes a Game, not {quoted(game)}. To choose by name, set rules.")
    if game is not table.game:
        table.new_game(game)


def _set_position(table: Any, position: object) -> None:
    if not isinstance(position, Position):
        raise RulesError(f"position takes a Position, not {quoted(position)}.")
    if position != table.position:
        table.new_game(position)


def _set_rules(table: Any, rules: Any) -> None:
    if (found := find_rules(rules)) != table.rules:
        table.new_game(found)


def _set_seed(table: Any, seed: Any) -> None:
    if (None if seed is None else checked_seed(seed)) != table.seed:
        table.new_game(seed=seed)


def _set_step(table: Any, step: Any) -> None:
    table.game.goto(step)


def _set_comment(table: Any, text: Any) -> None:
    if text != table.comment:
        table.game.comment = text


def _get_marks(table: Any) -> LiveDict:
    return LiveDict(lambda: dict(table._session.marks), lambda new: setattr(table, "marks", new))


def _set_marks(table: Any, marks: object) -> None:
    table._session.set_marks(clean_marks(family_for(table.rules), marks))


def _set_message(table: Any, text: object) -> None:
    table._session.set_message(clean_text("" if text is None else text, "A message"))


def prompt_of(game: Game) -> str:
    """Return a game's prompt, which is empty unless it is a puzzle."""
    return history_of(game).notes.get(PROMPT, "")


def set_prompt(game: Game, prompt: str) -> None:
    """Make a game a puzzle, or with no prompt, an ordinary game."""
    if prompt != prompt_of(game):
        state_of(game).history.change(History.noted, {PROMPT: prompt})


def _set_puzzle(table: Any, text: object) -> None:
    table._cells_prompt = clean_text(text, "A puzzle's prompt")
    set_prompt(table.game, table._cells_prompt)
    table._refresh()


class Live(traitlets.HasTraits):
    """The traits that follow a table's game, its marks and message, and its callbacks."""

    _session: Session
    _announcer: Announcer
    _cells_prompt = ""
    """The prompt that a cell gave, which `new_game` passes on."""

    game = LiveTrait(
        attrgetter("_session.game"), _set_game,
        help="The `Game` on the table, which follows any change to it. Assign another to show it.",
    )  # fmt: skip
    position = LiveTrait(
        _from_game("position"), _set_position,
        help="The position at the current step. Assigning another starts a game from it.",
    )  # fmt: skip
    rules = LiveTrait(
        _from_game("rules"), _set_rules,
        help="The rules in force. Assigning others, or a game's name, deals that game.",
    )  # fmt: skip
    seed = LiveTrait(
        _from_game("seed"), _set_seed,
        help="The seed of the deal, or `None` if it has none. Assigning another deals that.",
    )  # fmt: skip
    step = LiveTrait(
        _from_game("step"), _set_step, help="How many moves are applied. Assigning goes there."
    )
    comment = LiveTrait(_from_game("comment"), _set_comment, help="The text at the current step.")
    status = LiveTrait(_from_game("status"), help='Either "playing", "won" or "lost".')
    score = LiveTrait(_from_game("score"), help="The number of cards on the foundations.")
    moves = LiveTrait(_from_game("moves"), help="All moves of the line, undone ones included.")
    marks = LiveTrait(
        _get_marks, _set_marks,
        help='Rings and arrows that are never saved, such as `{"4H": "red", "t1>f1": "blue"}`.',
    )  # fmt: skip
    message = LiveTrait(
        attrgetter("_session.message"), _set_message,
        help="Plain text that is shown and spoken, and never saved.",
    )  # fmt: skip
    puzzle = LiveTrait(
        lambda table: prompt_of(table._session.game), _set_puzzle,
        help="A prompt, saved with the game. The table shows every card, and has no coach.",
    )  # fmt: skip

    def on_move(self, callback: OnMove, remove: bool = False) -> OnMove:
        """Call `callback(event)` with a `MoveEvent` after each move, and return the callback.

        Undo, redo and the slider make no moves. `remove=True` stops the calls.
        """
        self._announcer.register(MoveEvent, callback, remove)
        return callback

    def on_click(self, callback: OnClick, remove: bool = False) -> OnClick:
        """Call `callback(event)` with a `ClickEvent` after each click, and return the callback.

        A click counts even if its move is refused. `remove=True` stops the calls.
        """
        self._announcer.register(ClickEvent, callback, remove)
        return callback

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """Call `handler(change)` when a trait changes, whether by a cell or by a click."""
        super().observe(handler, names, type)
        self._watch_observed()

    def unobserve(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """Stop calling a handler."""
        super().unobserve(handler, names, type)
        self._watch_observed()

    def unobserve_all(self, name: Any = traitlets.All) -> None:
        """Stop calling every handler of a trait, or of all traits."""
        super().unobserve_all(name)
        self._watch_observed()

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Notify observers only at the end of a block. An error takes back no move or deal."""
        with self._announcer.held(), super().hold_trait_notifications():
            yield

    def _watch_observed(self) -> None:
        if "_announcer" in vars(self):  # A subclass observes before there is a game.
            seen = {n for n, handlers in self._trait_notifiers.items() if any(handlers.values())}
            self._announcer.watch([n for n in _ORDER if n in seen or traitlets.All in seen])
