"""The optional keys of a record that hold its notes."""

import re
from collections import Counter

from ..checks import whole_number
from ..engine.history import History
from ..engine.lines import Lines
from ..engine.notes import MOST_JOINED, Notes, clean_arrows, clean_headers, clean_text
from ..engine.plan import Plan
from ..errors import RecordError
from .document import Json, blaming, field, typed


def encode_notes(history: History) -> Json:
    """Return the keys that have anything to say."""
    notes, lines, steps = history.notes, history.lines, dict[tuple[int, int], Json]()
    for key, text in sorted(notes.texts.items(), reverse=True):
        if key[0] != "header":
            place = lines.along(key[1])[-1].oldest, len(key[1])
            entry = steps.setdefault(place, {"line": place[0], "step": place[1]})
            entry[key[0]] = text if key[0] == "comment" else text.split()
    found = {
        "headers": notes.headers(),
        "notes": [steps[place] for place in sorted(steps)],
        "edits": {f"{digest:08x}": count for digest, count in sorted(notes.flips.items())},
    }
    return {key: value for key, value in found.items() if value}


def decode_notes(record: Json, plan: Plan, lines: Lines) -> Notes:
    """Return a record's notes."""
    changes = clean_headers(record.get("headers", {}), MOST_JOINED)
    for number, entry in enumerate(typed(record.get("notes", []), list, "'notes'")):
        with blaming(f"In notes[{number}]:"):
            note = typed(entry, dict, "A note")
            line = whole_number(field(note, "line", int), "'line'", 0, lines.root.size - 1)
            moves = lines.moves(line)
            played = moves[: whole_number(field(note, "step", int), "'step'", 0, len(moves))]
            if ("comment", played) in changes:
                raise RecordError("An earlier note is on the same step.")
            comment = clean_text(note.get("comment", ""), "A comment", MOST_JOINED)
            changes["comment", played] = comment
            changes["arrows", played] = clean_arrows(plan, note.get("arrows", ()), MOST_JOINED)
    flips = Counter[int]()
    for digest, count in typed(record.get("edits", {}), dict, "'edits'").items():
        if not re.fullmatch("[0-9a-f]{8}", digest):
            raise RecordError("Each key of 'edits' must be eight hexadecimal digits.")
        flips[int(digest, 16)] = whole_number(count, "A count in 'edits'", 1)
    return Notes({}, flips).changed(changes)
