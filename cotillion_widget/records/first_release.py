"""The autosave of release 0.1, which kept every game in the one file."""

from collections import Counter
from contextlib import suppress

from ..errors import RecordError
from .document import Json, dump, field, typed
from .record import decode
from .saved import deal_name, table_of


def split_games(document: Json) -> dict[str, bytes]:
    """Return a file for each game by its name, the current one first, whoever splits them."""
    table = table_of(document)
    earlier, later = (field(table, key, list) for key in ("earlier", "later"))
    files, copies = [], Counter[str]()
    for order, game in enumerate([*earlier, document, *reversed(later)], 1):
        deal = "damaged"
        with suppress(RecordError):  # It is named in a warning when the games are listed.
            deal = deal_name(decode(typed(game, dict, "A game")))
        copies[deal] += 1
        label = {"name": f"{deal}-{copies[deal]}", "order": order}
        files.append(
            (
                f"{deal}-{copies[deal]}",
                dump(typed(game, dict, "A game") | {"table": label}).encode(),
            )
        )
    return dict([files.pop(len(earlier)), *files])
