"""Put a note from a view on the step that it was written for."""

from typing import NamedTuple

from ..engine.cards.move import Move
from ..engine.history import edits
from ..engine.history.history import History
from ..engine.history.notes import MOST_TEXT, clean_text, comment_at
from ..engine.positions.playout import after_all
from ..errors import CotillionError
from ..game import change_history, history_of
from ..session.session import Session
from .protocol import Note

NOTES = ("comment", "arrow")


class LastAction(NamedTuple):
    """The step that a view's last action led to.

    Attributes:
        frame_number: The last frame that was sent before that action.
    """

    frame_number: int
    deal: int
    history: History

    @staticmethod
    def of(session: Session, frame_number: int) -> "LastAction":
        """Return where a table is now."""
        return LastAction(frame_number, session.deal, history_of(session.game))

    def readdress(self, note: Note) -> Note:
        """Return a note for this step, if its writer had made the move but not yet seen it."""
        if note["frameNumber"] > self.frame_number:
            return note
        moves = self.history.moves[: self.history.step]
        return note | {"deal": self.deal, "moves": " ".join(moves)}


def put_note(session: Session, note: Note) -> None:
    """Put a note on its step, wherever the table is by now."""
    if not (game := session.dealt.get(note["deal"])):
        raise CotillionError("That game is no longer there.")
    change_history(game, _with_note, note)


def _with_note(history: History, note: Note) -> History:
    """Return the history with the note. A deleted line comes back, so that no typing is lost."""
    moves: list[Move] = []
    after_all(history.start, note["moves"].split(), moves)
    if not history.has_line(tuple(moves)):
        history = history.including([tuple(moves)])
    step = history.reaching(tuple(moves)).here
    if note["kind"] == "arrow":
        return edits.toggle_arrow(history, step, note["text"])
    return edits.annotate(history, step, _edited(comment_at(history.notes, step), note), None)


def _edited(comment: str, note: Note) -> str:
    """Replace the text that the writer replaced, and keep whatever they had not seen."""
    was = clean_text(note["was"], "A comment", max(MOST_TEXT, len(note["was"])))
    if was and (comment == was or comment.endswith(f"\n\n{was}")):
        comment = comment.removesuffix(was).rstrip()
    return f"{comment}\n\n{note['text'].strip()}" if comment else note["text"]
