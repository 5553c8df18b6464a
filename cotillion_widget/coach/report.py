"""A review's findings, in words and as a graph."""

from collections.abc import Sequence

from ..picture.graph import Graph, draw_graph
from .coaches import coach_for
from .findings import Findings
from .interface import Mistake
from .search.budget import completed

NOTHING_TO_REVIEW = "There is nothing to review yet, since no move has been played."
_HEIGHTS = {"winnable": 1.0, "unknown": 0.5, "unwinnable": 0.0}


def summary_of(found: Findings) -> str:
    """Say where the game was lost, as far as that is proved."""
    last, lost = found.last_winnable_step, found.losing_step
    if not found.moves:
        return NOTHING_TO_REVIEW
    if lost:
        played, better = found.moves[lost - 1], found.winning_line[0]
        return f"Move {lost} ({played}) lost the game. A win begins with {better} instead."
    if last == len(found.moves):
        return "This line never gave the win away."
    if found.verdicts[0] == "unwinnable":
        return "This deal could never be won."
    known = [] if last is None else [f"winnable up to step {last}"]
    if "unwinnable" in found.verdicts:
        known.append(f"unwinnable from step {found.verdicts.index('unwinnable')}")
    state = " and ".join(known) or "undecided at every step"
    return f"The game is {state}. More effort may tell more."


def cost_of(found: Findings, mistake: Mistake) -> str:
    """Say how bad a mistake was, with a number only under rules where chances were measured."""
    if coach_for(found.positions[0].rules).is_measured:
        return f"cost {100 * mistake.loss:.0f} points of chance"
    if mistake.step == found.losing_step:
        return "lost the game"
    chances, _ = completed(found.weighed())
    leaves_no_chance = mistake.loss == chances[mistake.step - 1]  # A chance of 0 is proved.
    return "lost any chance of a win" if leaves_no_chance else "looks worse"


def graph_of(found: Findings) -> Graph:
    """Return the graph of the chances where they were measured, and else of the verdicts."""
    chances, mistakes = completed(found.weighed())
    if coach_for(found.positions[0].rules).is_measured:
        heights, scale = _without_gaps(chances), ["100%", "50%", "0%"]
        subject = "your chance at each step"
    else:
        heights, scale = [_HEIGHTS[verdict] for verdict in found.verdicts], ["Yes", "?", "No"]
        subject = "whether the game could still be won"
    steps = [mistake.step for mistake in mistakes]
    return draw_graph(heights, scale, subject, steps, found.losing_step)


def _without_gaps(chances: Sequence[float | None]) -> list[float]:
    """Draw a step that has no chance level with the step before it."""
    heights, last = [], _HEIGHTS["unknown"]
    for chance in chances:
        heights.append(last := last if chance is None else chance)
    return heights
