"""The part of `Game` that a table offers as its own."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..engine.endings import Ending
from ..engine.moves import Move
from .live import Live


class Controls(Live):
    """The methods of a table that pass each call on to its game."""

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move. Always playing the first is the greedy strategy."""
        return self._session.game.legal_moves

    @property
    def useful_moves(self) -> tuple[Move, ...]:
        """The legal moves, less those that only shift cards to and fro."""
        return self._session.game.useful_moves

    @property
    def ending(self) -> Ending | None:
        """`None` while there is play, or else "won", "lost", "stuck" or "circling"."""
        return self._session.game.ending

    @property
    def over(self) -> bool:
        """Whether the game has an `ending`."""
        return self._session.game.over

    @property
    def arrows(self) -> list[str]:
        """The arrows such as "t1>f1" and the rings such as "r2" at the current step."""
        return self._session.game.arrows

    @arrows.setter
    def arrows(self, arrows: str | Iterable[str] | None) -> None:
        self._session.game.arrows = arrows

    @property
    def headers(self) -> dict[str, str]:
        """Facts about the whole game, such as `{"student": "17"}`."""
        return self._session.game.headers

    @headers.setter
    def headers(self, headers: Mapping[str, str]) -> None:
        self._session.game.headers = headers

    def annotate(self, *args: Any, **notes: Any) -> None:
        """Set the comment or the arrows at any step, as `Game.annotate` does."""
        self._session.game.annotate(*args, **notes)

    def play(self, *moves: str | Iterable[str]) -> None:
        """Play moves such as "3S", "t1", "t1>f1" or "3S 3C, draw": all of them, or none."""
        self._session.game.play(*moves)

    def draw(self, n: int = 1) -> None:
        """Draw from the stock `n` times: all of them, or none."""
        self._session.game.draw(n)

    def redeal(self) -> None:
        """Turn the waste over to make a new stock."""
        self._session.game.redeal()

    def draw_until_fit(self) -> None:
        """Draw until the card turned can be played, or the stock is empty. Never redeals."""
        self._session.game.draw_until_fit()

    def finish(self) -> None:
        """Win a game in which only plays to the foundations remain."""
        self._session.game.finish()

    def undo(self, n: int = 1) -> None:
        """Take back `n` moves, stopping at the deal. They can be redone."""
        self._session.game.undo(n)

    def redo(self, n: int = 1) -> None:
        """Play `n` undone moves again, stopping at the end of the line."""
        self._session.game.redo(n)

    def goto(self, step: int) -> None:
        """Go to a step of the current line. `goto(0)` restarts, and forgets nothing."""
        self._session.game.goto(step)

    def switch(self, index: int, step: int | None = None) -> None:
        """Go to a step of `game.lines[index]`, by default its end."""
        self._session.game.switch(index, step)
