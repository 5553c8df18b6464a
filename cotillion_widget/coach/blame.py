"""Say whether the move that lost a game was a mistake or bad luck, and why."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..engine.cards.move import Move, Moves
from ..engine.cards.naming import plural
from ..engine.positions.position import Position, afresh
from .coaches import coach_for
from .guesses import Comparison, compare, ways_to_lie
from .search.budget import Search, within
from .words import opening_in_words

Blame = Literal["mistake", "luck"]

_EFFORT_TO_FOLLOW_HINTS = 0.2


class Judgement(NamedTuple):
    """What is to blame for a loss, and the evidence in a player's words."""

    blame: Blame
    reason: str


def judge(positions: Sequence[Position], moves: Moves, win: Moves) -> Search[Judgement]:
    """Judge the last of some moves, which lost the game.

    Args:
        positions: The position before each move.
        win: A win that could have been played in its place.
    """
    position, move = positions[-1], moves[-1]
    view = position.player_view()
    was_hint = yield from _was_hint(positions, moves)
    if ways_to_lie(view) == 1:
        return _in_the_open(position, move, win, was_hint)
    rivals = [_until_a_card_turns(position, win)]
    if not was_hint:
        hints = yield from within(_EFFORT_TO_FOLLOW_HINTS, _hints_until_a_card_turns(position))
        if hints and hints not in rivals:
            rivals.append(hints)
    comparisons = yield from compare(view, move, rivals)
    best = max(comparisons, key=lambda one: (one.is_rival_clearly_better, one.lead, one.decided))
    return _on_guesses(position, best, was_hint)


def _was_hint(positions: Sequence[Position], moves: Moves) -> Search[bool]:
    """Whether the last move is the hint, asked for there or followed since a card last turned.

    The two can differ, since a coach keeps to a plan that it has begun.
    """
    if (yield from _are_hints(positions[-1:], moves[-1:])):
        return True
    first = len(moves) - 1
    while first and _unseen(positions[first - 1]) == _unseen(positions[-1]):
        first -= 1
    if first == len(moves) - 1:
        return False
    following = _are_hints(positions[first:], moves[first:])
    return bool((yield from within(_EFFORT_TO_FOLLOW_HINTS, following)))


def _are_hints(positions: Sequence[Position], moves: Moves) -> Search[bool]:
    for position, move in zip(positions, moves, strict=True):
        if (yield from _hinted_move(position)) != move:
            return False
    return True


def _until_a_card_turns(start: Position, win: Moves) -> Moves:
    """Return as much of a win as a player could choose without seeing another card.

    Its first move alone would be an unfair rival. A move that only puts off a blind choice keeps
    every guess winnable, since the solver then makes that choice with the cards in sight.
    """
    position = start
    for made, move in enumerate(win, 1):
        if _unseen(position := position.after(move)) < _unseen(start):
            return win[:made]
    return win


def _hints_until_a_card_turns(start: Position) -> Search[Moves]:
    position, hints = afresh(start), list[Move]()
    while _unseen(position) == _unseen(start):
        if position.over or not (move := (yield from _hinted_move(position))):
            return ()
        hints.append(move)
        position = position.after(move)
    return tuple(hints)


def _hinted_move(position: Position) -> Search[Move | None]:
    return coach_for(position.rules).best_move(position.player_view())


def _unseen(position: Position) -> int:
    return len(position.player_view().unseen)


def _in_the_open(position: Position, move: Move, win: Moves, was_hint: bool) -> Judgement:
    coach, view = coach_for(position.rules), position.player_view()
    cost = coach.cost_in_words(view, move)
    is_the_difference = cost and cost != coach.cost_in_words(view, win[0])
    sentences = [
        _a_mistake(was_hint),
        f"Your move {cost}." if is_the_difference else "",
        f"Every card was known, and one way to win was to {opening_in_words(position, win)}.",
    ]
    return Judgement("mistake", " ".join(filter(None, sentences)))


def _a_mistake(was_hint: bool) -> str:
    return "A mistake, but the hint made it too." if was_hint else "A mistake."


def _on_guesses(position: Position, best: Comparison, was_hint: bool) -> Judgement:
    if best.is_rival_clearly_better:
        better = f"It was better to {opening_in_words(position, best.rival)}."
        evidence = _evidence(best, "the better one")
        return Judgement("mistake", f"{_a_mistake(was_hint)} {better} {evidence}")
    if was_hint:
        verdict = "Bad luck. The hint was the same move."
    elif best.decided > best.undecided:
        verdict = "Bad luck."
    else:
        verdict = "Bad luck, as far as the solver can tell."
    reason = f"{verdict} {_evidence(best, 'the best other')}"
    if best.both and not (best.only_rival or best.neither):
        reason += " The cards really lay in a rare way that loses."
    return Judgement("luck", reason)


def _evidence(found: Comparison, rival: str) -> str:
    if not found.decided:
        return f"The solver tried {_ways(found.undecided)}, and could decide none."
    counts = (
        f"Of {'the ' if found.is_exact else ''}{_ways(found.decided)}, "
        f"your move keeps {found.both + found.only_move} winnable, "
        f"and {rival} keeps {found.both + found.only_rival}."
    )
    if found.undecided:
        return f"{counts} The solver left {found.undecided} more undecided."
    return counts


def _ways(number: int) -> str:
    return f"{number} {plural('way', number)} that the hidden cards could lie"
