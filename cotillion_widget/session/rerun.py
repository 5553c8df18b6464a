"""Let the `Game` that a cell brings carry on from what the cell's last run saved."""

from ..engine.history import History
from ..engine.notes import Notes
from ..records.record import Record, digest_of_play
from ..records.saved import Label, next_moment
from ..records.state import GameState
from ..records.store import Store


def carry_on(state: GameState, store: Store) -> bool:
    """Give a game its label and what was saved of it. Return whether it has anything to add."""
    own, known = state.record, state.labels.get(store.path)
    brought, is_opened = digest_of_play(own), state.origin == "elsewhere"
    for label, saved in store.games_of(own):
        if known:
            if label.versions[0] in known.versions:  # It has seen all that is saved.
                return not saved.has_all_of(own)
        elif is_opened:
            may_be_same = saved.id == own.id or label.cell_notes is None
            if label.brought == brought or (may_be_same and saved.has_all_of(own)):
                _become(state, store, label, saved, saved.history)
                return False
        elif not label.is_opened:
            if label.brought == digest_of_play(saved) and not own.is_blank():
                history, label.cell_notes = own.history, own.history.notes  # Nobody has played.
            else:
                history = _combined(own.history, saved.history, label)
            label.brought = brought
            _become(state, store, label, saved, history)
            return digest_of_play(state.record) != digest_of_play(saved)
    state.labels[store.path] = known or state.new_label()
    return not own.is_blank()


def _become(state: GameState, store: Store, label: Label, saved: Record, history: History) -> None:
    state.labels[store.path], state.id = label, saved.id
    state.played_at, state.helped = saved.played_at, saved.helped or state.helped
    state.history.change(lambda old: history._replace(all_moves=old.all_moves))


def _combined(own: History, saved: History, label: Label) -> History:
    """Return the saved history with a cell's lines and notes. The label is brought up to date."""
    history = saved.including(line.moves for line in own.lines)
    notes = history.notes_from(own)
    notes_before = notes if label.cell_notes is None else label.cell_notes
    changes = _corrections(notes, notes_before, history.notes)
    if any(key in saved.notes and saved.notes[key] != notes_before.get(key) for key in changes):
        # The player's words stay in the saved game, and this becomes another version.
        label.name, label.versions, label.order = None, (), next_moment()
    label.cell_notes = {**notes_before, **notes}
    if own.trunk is not None:
        history = history._replace(trunk=history.reaching(own.trunk_moves()).line)
    return history.noted(changes)


def _corrections(notes: Notes, notes_before: Notes, saved: Notes) -> Notes:
    """Return the cell's notes that are to be set. One that is as before yields to an edit."""
    return {
        key: text
        for key, text in notes.items()
        if key not in saved or text not in (saved[key], notes_before.get(key))
    }
