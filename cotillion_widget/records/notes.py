"""Write and read the notes and headers in a record."""

from ..engine.history.history import History
from ..engine.history.notes import (
    MOST_TEXT,
    PROMPT,
    Notes,
    arrows_at,
    clean_headers,
    clean_text,
    comment_at,
    headers_of,
)
from ..engine.positions.position import arrows_on
from ..errors import RecordError
from ..support.checks import whole_number
from .document import Json, blaming, field, typed

_MOST_IN_A_RECORD = 10 * MOST_TEXT  # Release 0.2 joined two writers' notes, up to this length.


def encode_notes(history: History) -> Json:
    """Return the keys that have anything to say."""
    notes, entries = history.notes, list[Json]()
    unwritten = {where for _, where in notes if not isinstance(where, str)}
    for number, line in enumerate(history.lines if unwritten else ()):
        for step in filter(unwritten.__contains__, line.steps):
            unwritten.remove(step)
            texts = {"comment": comment_at(notes, step), "arrows": arrows_at(notes, step)}
            entries.append({"line": number, "step": step.number, **_without_empty(texts)})
    return _without_empty(
        {"puzzle": notes.get(PROMPT), "headers": headers_of(notes), "notes": entries}
    )


def _without_empty(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value}


def decode_notes(document: Json, history: History) -> Notes:
    """Return the notes that some JSON has for the steps of a history."""
    notes = clean_headers(document.get("headers", {}), _MOST_IN_A_RECORD)
    notes[PROMPT] = clean_text(document.get("puzzle", ""), "'puzzle'")
    lines = history.lines
    for number, entry in enumerate(typed(document.get("notes", []), list, "'notes'")):
        with blaming(f"In notes[{number}]:"):
            note = typed(entry, dict, "A note")
            steps = lines[whole_number(field(note, "line", int), "'line'", 0, len(lines) - 1)].steps
            step = steps[whole_number(field(note, "step", int), "'step'", 0, len(steps) - 1)]
            if ("comment", step) in notes:
                raise RecordError("An earlier note is on the same step.")
            comment, arrows = note.get("comment", ""), note.get("arrows", ())
            notes["comment", step] = clean_text(comment, "A comment", _MOST_IN_A_RECORD)
            notes["arrows", step] = arrows_on(history.start, arrows, _MOST_IN_A_RECORD)
    return {key: text for key, text in notes.items() if text}
