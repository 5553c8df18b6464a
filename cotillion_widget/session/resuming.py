"""What an autosave file holds, and whether a cell may carry on from it."""

from ..errors import RecordError
from ..game import Game
from ..records.document import Json, field, parse, typed
from ..records.record import decode, encode
from .shelf import Shelf


def pack(shelf: Shelf, started: Json, writer: str) -> Json:
    """Return the current game's record, with the table's other games beside it."""
    earlier, later = (
        [encode(game.history, game.seed) for game in games]
        for games in (shelf.earlier, shelf.later)
    )
    table = {"writer": writer, "started": started, "earlier": earlier, "later": later}
    return encode(shelf.game.history, shelf.game.seed) | {"table": table}


def unpack(document: Json) -> tuple[Shelf, Game]:
    """Return the games in a file, and the one that started it. A plain record is both."""
    game = _game_in(document)
    if "table" not in document:
        return Shelf(game), game
    table = field(document, "table", dict)
    earlier, later = (
        tuple(_game_in(typed(item, dict, "A game")) for item in field(table, key, list))
        for key in ("earlier", "later")
    )
    return Shelf(game, earlier, later), _game_in(field(table, "started", dict))


def check_start(started: Game, asked: Game, any_rules: bool) -> None:
    """Refuse a file that was started with other arguments."""
    if not any_rules and started.rules != asked.rules:
        ours, theirs = vars(asked.rules), vars(started.rules)
        differs = ", ".join(f"{key}={theirs[key]!r}" for key in ours if ours[key] != theirs[key])
        cause = started.rules.name if started.rules.name != asked.rules.name else differs
    elif not asked.seed_was_picked and not _same_deal(started, asked):
        cause = "another position" if started.seed is None else f"seed {started.seed}"
    else:
        return
    raise RecordError(f"It was started with {cause}. Ask for that, or name another file.")


def adopt(shelf: Shelf, given: Game) -> Shelf:
    """Put a caller's `Game` in place of the saved one of its deal, with the lines of both.

    If no such game was saved and the given one has been played, it becomes the next game.
    """
    saved = next((game for game in shelf.games() if _same_deal(game, given)), None)
    if saved:
        given.take_place_of(saved)
        return shelf.swapped(saved, given)
    return shelf._replace(later=(*shelf.later, given)) if given.moves else shelf


def holds_nothing_new(contents: bytes, shelf: Shelf) -> bool:
    """Whether a file is a plain save of a game on the shelf, with no move that the shelf lacks."""
    try:
        document = parse(contents)
        saved = _game_in(document)
    except RecordError:
        return False
    games = (game for game in shelf.games() if _same_deal(game, saved))
    return "table" not in document and any(_holds(game, saved) for game in games)


def _game_in(record: Json) -> Game:
    return Game.from_history(*decode(record))


def _same_deal(game: Game, other: Game) -> bool:
    return game.seed == other.seed and game.history.start == other.history.start


def _holds(game: Game, other: Game) -> bool:
    return game.history.merged(other.lines).lines.listed() == game.lines
