"""What the coach says at the table."""

from typing import Literal, NamedTuple

from ..coach.coaches import coach_for
from ..coach.findings import Findings, review_line
from ..coach.hint import advise
from ..coach.odds import in_percent
from ..coach.report import cost_of, summary_of
from ..coach.review import REVIEW_EFFORT
from ..coach.search.budget import Search, completed
from ..coach.solver import SOLVE_EFFORT, decide, short_win, won_in
from ..coach.words import in_words, opening_in_words
from ..engine.cards.move import Move, Moves
from ..engine.history.history import History
from ..engine.laws.families import family_for
from ..engine.positions.position import Position


class Advice(NamedTuple):
    """What the coach is doing or has found."""

    text: str
    busy: bool = False
    move: Move | None = None
    """The move to mark."""
    solution: tuple[Move, ...] = ()
    step: int | None = None
    """The last step that is known to be winnable."""
    autoplay: Literal["playing", "paused"] | None = None
    review: Findings | None = None
    unsettled: bool = False
    """A longer look might tell more."""


def stalled(position: Position) -> str:
    """Say that a game with moves left is going nowhere."""
    return (
        "No progress is possible."
        if position.ending == "stuck"
        else "The coach can find no useful move."
    )


def hint(position: Position) -> Search[Advice]:
    """Name the best move and its chance, with the reason where that is not obvious."""
    found = yield from advise(position.player_view())
    if not found:
        if position.legal_moves:
            return Advice(stalled(position))
        return Advice(f"The game is {position.status}, so there is no move to suggest.")
    chance, builds = found.chances.get(found.move), family_for(position.rules).builds
    order = in_words(position, found.move)
    passes = any(builds(move) and move.source != found.move.source for move in position.legal_moves)
    explains = passes or coach_for(position.rules).explains_every_hint
    parts = [
        f"{order[0].upper()}{order[1:]}.",
        found.reason if explains and chance != 0 else "",
        _chance_in_words(chance, found.is_measured),
    ]
    return Advice(" ".join(filter(None, parts)), move=found.move)


def _chance_in_words(chance: float | None, is_measured: bool) -> str:
    if chance in (0, 1):
        return "The win is sure." if chance else "This game can no longer be won."
    if chance is None or not is_measured:
        return ""
    about = "about " if 0.01 <= chance <= 0.99 else ""
    return f"Chance of winning: {about}{in_percent(chance)}."


def doubt(start: Position) -> Search[Advice | None]:
    """Warn of a deal that is not proved winnable."""
    verdict = (yield from decide(start, SOLVE_EFFORT)).verdict
    if verdict == "unknown":
        return Advice("This deal is not proved winnable.")
    return Advice("This deal cannot be won.") if verdict == "unwinnable" else None


def outlook(history: History, times: int = 1) -> Search[Advice]:
    """Say whether the game can still be won. If not, the advice is busy until a review follows."""
    now = yield from decide(history.position, SOLVE_EFFORT * times)
    if now.verdict == "winnable":
        win = yield from short_win(history.position, now.moves)
        reason = won_in(win) if win else now.reason
        return Advice(f"Winnable, going by the hidden cards. {reason}", solution=win)
    if now.verdict == "unknown":
        return Advice(f"Unknown. {now.reason}", unsettled=True)
    return Advice("It cannot be won now. Looking for where it was lost…", busy=True)


def review(history: History, times: int = 1) -> Search[Advice]:
    """Look back over the whole of the current line."""
    positions = history.positions
    found = yield from review_line(history.moves, positions, REVIEW_EFFORT * times)
    yield from found.weighed()
    judgement = yield from found.judgement()
    last = found.last_winnable_step
    if last == len(history.moves):
        return Advice(summary_of(found), review=found)
    if found.verdicts[0] == "unwinnable":
        return Advice(f"This deal never was winnable. {found.flaw}", review=found)
    if judgement:
        blame = "a mistake" if judgement.blame == "mistake" else "bad luck"
        text = f"No longer winnable after move {found.losing_step}, which was {blame}."
    elif last is None:
        text = "It is not yet known whether this deal could ever be won."
    elif "unwinnable" in found.verdicts:
        text = f"It was lost between move {last + 1} and move {found.verdicts.index('unwinnable')}."
    else:
        text = f"It was winnable at step {last}, but the losing move is not yet found."
    return Advice(text, step=last, review=found, unsettled=not found.losing_step)


def landmarks(found: Findings) -> list[tuple[int, str]]:
    """Return the steps of a review that are worth going back to, each with a label."""
    _, mistakes = completed(found.weighed())
    steps = [(m.step - 1, f"Move {m.step} {cost_of(found, m)}") for m in mistakes]
    if (last := found.last_winnable_step) is None or last == len(found.moves):
        return steps
    label = f"Move {last + 1} lost it" if found.losing_step else f"Winnable at step {last}"
    return [(last, label), *(pair for pair in steps if pair[0] != last)]


def way_to_win(position: Position, win: Moves) -> Advice:
    """Name the next card to move in a winning line, and the draws that come before it."""
    return Advice(f"To win, {opening_in_words(position, win)}.", move=win[0], solution=win)


def wins_along(position: Position, win: Moves) -> dict[Position, Moves]:
    """Return what is left of a winning line, from each position on it."""
    wins = {}
    for made, move in enumerate(win):
        wins[position] = win[made:]
        position = position.after(move)
    return wins


def after_a_longer_look(said: Advice, before: Advice) -> Advice:
    """Say so if a longer look has found no more than the one before it."""
    verdicts, earlier = (one.review and one.review.verdicts for one in (said, before))
    if said.text != before.text or verdicts != earlier:
        return said
    return said._replace(text=f"A longer look found nothing new. {said.text}")


def looking_back(found: Findings, step: int) -> Advice | None:
    """Say what should have been played at a step of a reviewed line, if the review knows."""
    if step >= len(found.moves):
        return None
    position, number = found.positions[step], step + 1
    played = f"Move {number} was to {in_words(position, found.moves[step])}"
    if step == found.last_winnable_step:
        lost = f"{played}, and it lost. " if found.losing_step else ""
        way = way_to_win(position, found.winning_line)
        return way._replace(text=lost + way.text)
    _, mistakes = completed(found.weighed())
    for mistake in mistakes:
        if mistake.step == number:
            better = in_words(position, mistake.better_move)
            text = f"{played}, and {cost_of(found, mistake)}. Better: {better}."
            return Advice(text, move=mistake.better_move)
    return None
