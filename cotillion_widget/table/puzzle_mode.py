"""What a table does differently while its game is a puzzle."""

from typing import Protocol

from ..engine.history.history import History
from ..engine.history.notes import PROMPT
from ..game import Game, change_history, history_of


class PuzzleTable(Protocol):
    """What the puzzle mode needs of its table."""

    @property
    def game(self) -> Game: ...
    @property
    def coach(self) -> bool: ...
    def set_trait(self, name: str, value: object) -> None: ...


def prompt_of(game: Game) -> str:
    """Return a game's prompt, which is empty unless it is a puzzle."""
    return history_of(game).notes.get(PROMPT, "")


class PuzzleMode:
    """The prompt that a cell gave its table, and the coach's absence during a puzzle.

    Args:
        cells_game: The `Game` that the cell gave its table, if it gave one.
    """

    def __init__(self, table: PuzzleTable, cells_game: Game | None) -> None:
        self._table, self._cells_game = table, cells_game
        self._cells_prompt = ""
        self._coach_before: bool | None = None

    @property
    def keeps_to_one_game(self) -> bool:
        """Whether the player may not deal. That is so in a puzzle that a cell set, or brought."""
        game = self._table.game
        return bool(prompt_of(game) and (self._cells_prompt or game is self._cells_game))

    def set_prompt(self, prompt: str) -> None:
        """Make the table's game a puzzle, or with no prompt, an ordinary game."""
        self._cells_prompt = prompt
        _set_prompt(self._table.game, prompt)

    def pass_on_to(self, game: Game) -> None:
        """Give the cell's prompt to a game that the table has just made."""
        _set_prompt(game, self._cells_prompt)

    def follow(self) -> None:
        """Send the coach away when a puzzle comes, and restore it when the puzzle goes."""
        is_puzzle = bool(prompt_of(self._table.game))
        if is_puzzle and self._coach_before is None:
            self._coach_before = self._table.coach
            self._table.set_trait("coach", False)
        elif not is_puzzle and self._coach_before is not None:
            coach, self._coach_before = self._coach_before, None
            self._table.set_trait("coach", coach)


def _set_prompt(game: Game, prompt: str) -> None:
    if prompt != prompt_of(game):
        change_history(game, History.noted, {PROMPT: prompt})
