"""Lines of play for the tree in Moves, which asks for those that it shows."""

from collections.abc import Iterable

from ..engine.history import History
from ..engine.lines import Lines, shared
from ..engine.plan import plan_for
from .frames import step_of
from .protocol import Branch, Outline


def outlines(history: History, opened: Iterable[int]) -> list[Outline]:
    """Return the newest line, those that lead from it to the current one, and the opened ones.

    A branch stands for its newest line, so the tree keeps its shape while the player moves in it.
    """
    lines = history.lines
    wanted = [fork.newest for fork in lines.along(history.moves)]
    wanted += [line for line in opened if 0 <= line < lines.root.size]
    return [_outline(history, lines, line) for line in dict.fromkeys(wanted)]


def _outline(history: History, lines: Lines, line: int) -> Outline:
    gain, moves = plan_for(history.start.rules).best_gain, lines.moves(line)
    positions = history.on(line).known
    # Above the last fork at which a newer line leaves it, this line is shown as part of that one.
    forks = lines.along(moves)[:-1]
    start = max((fork.step for fork in forks if fork.newest != line), default=0)
    branches: list[Branch] = [
        {
            "step": fork.step,
            "move": step_of(positions[fork.step], move),
            "line": way.newest,
            "lines": way.size,
            "best": best,
            "length": len(lines.moves(best)),
            "score": history.start.score + built,
        }
        for fork in forks
        if fork.newest == line
        for move, way in fork.ways.items()
        if way.newest != line
        for built, best in [max((gain(lines.moves(n)), n) for n in way.members())]
    ]
    return {
        "line": line,
        "start": start,
        "shared": shared(moves, history.moves),
        "moves": [step_of(positions[step], moves[step]) for step in range(start, len(moves))],
        "branches": branches,
        "notes": [
            (len(played), history.notes.comment(played) or " ".join(history.notes.arrows(played)))
            for played in sorted(
                {k[1] for k in history.notes.along(moves).texts if k[0] != "header"}
            )
            if len(played) > start or line == lines.root.newest
        ],
    }
