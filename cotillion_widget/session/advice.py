"""What the coach says at the table."""

from typing import Literal, NamedTuple

from ..coach.hint import advise
from ..coach.review import review_line
from ..coach.search.budget import Search
from ..coach.solver import decide
from ..engine.history import History
from ..engine.moves import Move
from ..engine.position import Position

SOLVE_SECONDS, REVIEW_SECONDS = 4.0, 6.0


class Advice(NamedTuple):
    """What the coach is doing or has found."""

    text: str
    busy: bool = False
    move: Move | None = None
    """The hinted move."""
    solution: tuple[Move, ...] = ()
    step: int | None = None
    """The last step that is known to be winnable."""
    autoplay: Literal["playing", "paused"] | None = None


def hint(position: Position) -> Search[Advice]:
    """Name the best move, and its chance."""
    found = yield from advise(position.player_view())
    if not found:
        return Advice(f"The game is {position.status}, so there is no move to suggest.")
    chance = found.chances[found.move]
    odds = "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"about {chance:.0%}"
    return Advice(f"Chance of winning: {odds}.", move=found.move)


def doubt(start: Position) -> Search[Advice | None]:
    """Warn of a deal that is not proved winnable."""
    verdict = (yield from decide(start, SOLVE_SECONDS)).verdict
    if verdict == "unknown":
        return Advice("This deal is not proved winnable.")
    return Advice("This deal cannot be won.") if verdict == "unwinnable" else None


def outlook(history: History) -> Search[Advice]:
    """Say whether the game can still be won, and if not, when it last could."""
    now = yield from decide(history.position, SOLVE_SECONDS)
    if now.verdict == "winnable":
        return Advice(f"Winnable, going by the hidden cards. {now.reason}", solution=now.moves)
    if now.verdict == "unknown":
        return Advice(f"Unknown. {now.reason}")
    played, positions = history.moves[: history.step], history.known[: history.step + 1]
    review = yield from review_line(played, positions, REVIEW_SECONDS, lost=True)
    last = review.last_winnable_step
    if review.verdicts[0] == "unwinnable":
        start = (yield from decide(history.start, 2 * REVIEW_SECONDS)) if played else now
        return Advice(f"This deal never was winnable. {start.reason}")
    if last is None:
        return Advice(f"Not winnable now, and it is unknown whether it ever was. {now.reason}")
    when = f"Move {last + 1} lost it." if review.losing_step else f"It still was at step {last}."
    return Advice(f"No longer winnable, going by the hidden cards. {when}", step=last)
