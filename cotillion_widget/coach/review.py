"""Look back over a game: how the chance went, the worst mistakes, and the move that lost it."""

from ..engine.cards.move import Move
from ..errors import RulesError, quoted
from ..game import Game, note_help
from ..picture.graph import draw_review
from ..picture.pictured import image_tag
from .blame import Blame
from .findings import Findings, review_line
from .interface import Mistake
from .report import cost_of, graph_of, summary_of
from .search.budget import completed
from .solver import Verdict, check_coach, limits

REVIEW_EFFORT = 4


class Review:
    """The findings of `review`. It displays as a graph."""

    def __init__(self, found: Findings) -> None:
        self._found = found

    @property
    def moves(self) -> tuple[Move, ...]:
        """The line that was reviewed."""
        return self._found.moves

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """The verdict at each step, from the deal at 0 to the end of the line."""
        return self._found.verdicts

    @property
    def last_winnable_step(self) -> int | None:
        """The last step that is proved winnable, if any is."""
        return self._found.last_winnable_step

    @property
    def winning_line(self) -> tuple[Move, ...]:
        """A win from `last_winnable_step`."""
        return self._found.winning_line

    @property
    def losing_step(self) -> int | None:
        """The number of the move that turned a winnable game unwinnable, if both are proved."""
        return self._found.losing_step

    @property
    def better_move(self) -> Move | None:
        """A move that wins, in place of the losing one."""
        return self.winning_line[0] if self.losing_step else None

    @property
    def blame(self) -> Blame | None:
        """Whether the losing move was a "mistake" or "luck", or `None` if no such move is proved.

        It is a mistake if another move was clearly better, from what the player could see.
        """
        judgement = completed(self._found.judgement())
        return judgement.blame if judgement else None

    @property
    def reason(self) -> str:
        """The blame in a player's words, with its evidence, or else why there is none."""
        judgement = completed(self._found.judgement())
        return judgement.reason if judgement else str(self)

    @property
    def chances(self) -> tuple[float | None, ...]:
        """The hint's chance at each step, from what could be seen, or `None` if it has none."""
        return completed(self._found.weighed())[0]

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """Up to five moves that gave up 3 points of that chance or more, worst first."""
        return completed(self._found.weighed())[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Review) and self._found == other._found

    def __hash__(self) -> int:
        return hash((self.moves, self.verdicts))

    def __str__(self) -> str:
        return summary_of(self._found)

    def __repr__(self) -> str:
        return f"<Review: {self}>"

    def _repr_html_(self) -> str:
        if not self.moves:
            return f"<p>{self}</p>"
        above = [str(self), self.reason] if self.blame else [str(self)]
        below = [
            f"Move {m.step} ({m.move}) {cost_of(self._found, m)}. Better: {m.better_move}."
            for m in self.mistakes
        ]
        return image_tag(draw_review(graph_of(self._found), above, below), " ".join(above + below))


def review(game: Game, timeout: float | None = None, effort: float | None = None) -> Review:
    """Judge each step of the current line, fairly and then by looking at the hidden cards too.

    A mistake is a bad bet on what could be seen. The losing move is one that hindsight condemns,
    and `blame` says whether it was a bad bet too. `timeout` and `effort` limit the search for that
    move, as in `solve`. With neither given the effort is 4.
    """
    effort, seconds = limits(timeout, effort, usual=REVIEW_EFFORT)
    check_coach(game)
    played = getattr(game, "game", game)
    if not isinstance(played, Game):
        raise RulesError(f"review takes a Game or a CardTable, not {quoted(game)}.")
    note_help(played)
    played = played.copy()
    return Review(completed(review_line(played.moves, played.positions, effort, seconds)))
