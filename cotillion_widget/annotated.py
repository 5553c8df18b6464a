"""The part of `Game` that reads and writes its notes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from .checks import whole_number
from .engine.history import History
from .engine.notes import MOST_HEADERS, MOST_TEXT, Key, clean_arrows, clean_headers, clean_text
from .engine.plan import plan_for
from .errors import HistoryError, NoteError
from .lock import locked
from .mirrors import mirror
from .watched import Watched


class Annotated:
    """Editing a note is no move: it changes nothing else."""

    _history: Watched[History]

    @property
    def comment(self) -> str:
        """The text at the current step, of at most 2,000 characters. Assign to it."""
        history = self._history.value
        return history.notes.comment(history.played)

    @comment.setter
    def comment(self, text: str | None) -> None:
        self.annotate(comment="" if text is None else text)

    @property
    def arrows(self) -> list[str]:
        """The arrows such as "t1>f1" and the rings such as "r2" at the current step."""
        history = self._history.value
        return mirror(
            lambda: self._history.value.notes.arrows(history.played),
            lambda arrows: self.annotate(history.step, arrows=arrows, line=history.line),
        )

    @arrows.setter
    def arrows(self, arrows: str | Iterable[str] | None) -> None:
        self.annotate(arrows=() if arrows is None else arrows)

    @property
    def headers(self) -> dict[str, str]:
        """Facts about the whole game, such as `{"student": "17"}`. Change it or assign to it."""
        return mirror(lambda: self._history.value.notes.headers(), self._set_headers)

    @headers.setter
    def headers(self, headers: Mapping[str, str]) -> None:
        self._set_headers(headers)

    @locked
    def annotate(
        self,
        step: int | None = None,
        comment: str | None = None,
        arrows: str | Iterable[str] | None = None,
        line: int | None = None,
    ) -> None:
        """Set the comment or the arrows at any step, by default the current one, and stay put."""
        history, changes = self._history.value, dict[Key, str]()
        lines, line = history.lines, history.line if line is None else line
        line = whole_number(line, "A line of this game", 0, lines.root.size - 1, HistoryError)
        moves, step = lines.moves(line), history.step if step is None else step
        played = moves[: whole_number(step, "A step of that line", 0, len(moves), HistoryError)]
        if comment is not None:
            limit = max(MOST_TEXT, len(history.notes.comment(played)))
            changes["comment", played] = clean_text(comment, "A comment", limit)
        if arrows is not None:
            changes["arrows", played] = clean_arrows(plan_for(history.start.rules), arrows)
        self._history.set(history.noted(changes))

    @locked
    def _set_headers(self, headers: Any) -> None:
        history, changes = self._history.value, clean_headers(headers)
        if len(changes) > MOST_HEADERS:
            raise NoteError(f"A game takes at most {MOST_HEADERS} headers.")
        gone: dict[Key, str] = {("header", name): "" for name in history.notes.headers()}
        self._history.set(history.noted(gone | changes))
