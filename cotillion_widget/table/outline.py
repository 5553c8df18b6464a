"""Lines of play for the tree in Moves, which asks for those that it shows."""

from collections.abc import Iterable, Iterator

from ..engine.cards.move import DRAW
from ..engine.history.history import History
from ..engine.history.lines import Fork, Line, Step, shared
from ..engine.history.notes import arrows_at, comment_at
from ..engine.laws.families import family_for
from ..engine.reading.arrows import arrows_in_words
from .frames import shown_move
from .protocol import Branch, Outline


def outlines(history: History, opened: Iterable[int]) -> list[Outline]:
    """Return the trunk, the lines that lead from it to the current one, and the opened ones.

    Each comes after the line that it branches from.
    """
    tree = _Tree(history)
    wanted = {tree.leader(fork) for fork in history.forks.along(history.moves)}
    wanted |= {line for line in opened if 0 <= line < history.forks.size}
    return [tree.outline(line) for line in sorted(wanted, key=lambda n: (n != tree.trunk, -n))]


def _cards_drawn(step: Step) -> int:
    if step.move != DRAW:
        return 0
    return len(step.before.position["stock"]) - len(step.position["stock"])


class _Tree:
    """The lines of a history, arranged around its trunk."""

    def __init__(self, history: History) -> None:
        self._history, self._lines = history, history.lines
        self.trunk = history.forks.newest if history.trunk is None else history.trunk
        self._on_trunk = set(map(id, history.forks.along(self._lines[self.trunk].moves)))

    def leader(self, fork: Fork) -> int:
        """Return the line that stands for a fork's lines: the trunk, or else the newest.

        So the tree keeps its shape while the player moves in it.
        """
        return self.trunk if id(fork) in self._on_trunk else fork.newest

    def outline(self, number: int) -> Outline:
        """Return a line from where it leaves the one that it is shown under."""
        history, line = self._history, self._lines[number]
        forks = history.forks.along(line.moves)[:-1]
        start = max((fork.step for fork in forks if self.leader(fork) != number), default=0)
        own = line.steps[start + 1 :]
        notes = [
            (step.number, comment_at(history.notes, step) or self._arrows_in_words(step))
            for step in (line.steps if number == self.trunk else own)
        ]
        return {
            "line": number,
            "start": start,
            "shared": shared(line.moves, history.moves),
            "moves": [shown_move(step.before.position, step.move) for step in own],
            "drawn": list(map(_cards_drawn, own)),
            "branches": [
                branch
                for fork in forks
                if self.leader(fork) == number
                for branch in self._branches(line, fork)
            ],
            "notes": [note for note in notes if note[1]],
        }

    def _arrows_in_words(self, step: Step) -> str:
        family = family_for(self._history.start.rules)
        return arrows_in_words(family, arrows_at(self._history.notes, step))

    def _branches(self, line: Line, fork: Fork) -> Iterator[Branch]:
        start, lines = self._history.start, self._lines
        for move, way in fork.ways.items():
            if move != line.moves[fork.step]:
                members = (single.newest for single in way.below() if not single.ways)
                gain, best = max((lines[number].best_gain(start), number) for number in members)
                yield {
                    "step": fork.step,
                    "move": shown_move(line.steps[fork.step].position, move),
                    "line": way.newest,
                    "lines": way.size,
                    "best": best,
                    "length": lines[best].end.number,
                    "score": start.score + gain,
                }
