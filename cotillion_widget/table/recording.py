"""Record a game, or a list of positions, as the data that a replay looks its pictures up in."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import islice, pairwise
from random import Random
from typing import Any, NamedTuple, cast

from ..engine.history.history import History
from ..engine.history.notes import clean_text
from ..engine.laws.families import family_for
from ..engine.positions.position import PlayerView, Position
from ..engine.reading.marks import Marks, clean_marks
from ..errors import CotillionError, RecordError, RulesError, quoted
from ..game import Game, history_of
from ..picture.blocks import steps_to
from .frames import (
    ART,
    as_layout,
    layouts_of,
    lone_step_view,
    programs_words,
    setting_of,
    step_view_of,
)
from .outline import outlines
from .protocol import Change, Outline, Recording, Setting, Showing, ShownMove, Slide, StepView
from .puzzle_mode import prompt_of

MOST_STEPS = 20_000


class Exhibit(NamedTuple):
    """A position to show, with a program's message and marks."""

    position: Position
    message: str
    marks: Marks


def exhibits_of(items: Iterable[object]) -> list[Exhibit]:
    """Check the items of a list of slides."""
    found: list[Exhibit] = []
    for index, item in enumerate(islice(items, MOST_STEPS + 1)):
        try:
            found.append(_exhibit(item))
            if found[-1].position.rules != found[0].position.rules:
                raise RulesError("It has other rules than slide 0.")
        except CotillionError as error:
            raise type(error)(f"Cannot show slide {index}. {error}") from None
    if not found:
        raise RulesError("The list is empty, so there is nothing to replay.")
    if len(found) > MOST_STEPS:
        raise RecordError(f"A replay takes up to {MOST_STEPS:,} slides. Try slides[::10].")
    return found


def _exhibit(item: object) -> Exhibit:
    parts = list(item) if isinstance(item, tuple | list) else [item]
    board, message, marks, *_ = [*parts, None, None, None]
    if not isinstance(board, Position | PlayerView) or len(parts) > 3:
        raise RulesError(
            "Give a Position, (position, message) or (position, message, marks), "
            f"not {quoted(item)}."
        )
    # A replay draws only what a player sees, so any guess stands for a view.
    position = board if isinstance(board, Position) else board.sample(Random(0))
    text = clean_text("" if message is None else message, "A message")
    return Exhibit(position, text, clean_marks(family_for(position.rules), marks))


def record_slides(exhibits: Sequence[Exhibit], showing: Showing) -> Recording:
    """Return the recording of positions that need not follow one another."""
    # They are no game, so none of them is its ending.
    slides = [
        _slide(lone_step_view(exhibit.position) | {"status": "playing"}, exhibit)
        for exhibit in exhibits
    ]
    no_moves = Outline(line=0, start=0, shared=0, moves=[], drawn=[], branches=[], notes=[])
    return _recording(Game(exhibits[0].position), [no_moves], [slides], showing)


def record_game(game: Game, showing: Showing) -> Recording:
    """Return the recording of every line and note. It opens on the game's current line."""
    history = history_of(game)
    shared = sum(after for _, after in history.forks.origins())
    if (steps := sum(line.end.number for line in history.lines) - shared) > MOST_STEPS:
        raise RecordError(
            f"This game has {steps:,} steps, and a replay takes {MOST_STEPS:,}. "
            "The game's prune() method forgets its abandoned lines."
        )
    tree, is_puzzle = outlines(history, range(history.forks.size)), bool(prompt_of(game))
    lines = [_steps(history.on(part["line"]), part["start"], is_puzzle) for part in tree]
    lines[0][0]["line"] = history.line
    return _recording(game, tree, lines, showing)


def _steps(history: History, start: int, is_puzzle: bool) -> list[Slide]:
    """Return each step of the current line, from `start` on."""
    places = map(history.at, range(start, history.length + 1))
    return [_slide(step_view_of(at, is_puzzle), Exhibit(at.position, "", {})) for at in places]


def _slide(view: StepView, exhibit: Exhibit) -> Slide:
    position, message, marks = exhibit
    legal = _marked(view["legal"], position.foundations)
    return {**view, **programs_words(position.rules, message, marks), "legal": legal, "script": ""}


def _recording(
    game: Game, tree: list[Outline], lines: list[list[Slide]], showing: Showing
) -> Recording:
    return {
        "art": ART,
        "setting": _setting(game, [slide for line in lines for slide in line]),
        "puzzle": prompt_of(game),
        "showing": showing,
        "start": lines[0][0],
        "outlines": tree,
        "changes": [[_change(*pair) for pair in pairwise(line)] for line in lines],
    }


def _setting(game: Game, pictures: list[Slide]) -> Setting:
    """Return the game's setting, with no more room for the columns than these pictures need."""
    setting, facts = setting_of(game, 1), [": ".join(header) for header in game.headers.items()]
    columns = {n: p["name"] for n, p in enumerate(setting["piles"]) if p["kind"] == "column"}
    contents = {picture["piles"][n] for picture in pictures for n in columns}
    longest = max(
        (steps_to(size - 1, size - len(cards.split())) for cards, size, _, _ in contents), default=0
    )
    blocks = [block.cropped(columns.values(), longest) for block in layouts_of(game.rules)]
    return setting | {
        "games": [],
        "recipe": "",
        "rules": facts + setting["rules"],
        "layouts": list(map(as_layout, blocks)),
    }


def _change(before: Mapping[str, Any], now: Mapping[str, Any]) -> Change:
    """Return what differs between two pictures."""
    change = {key: now[key] for key in Change.__annotations__ if now[key] != before[key]}
    piles = enumerate(now["piles"])
    change["piles"] = [(n, pile) for n, pile in piles if pile != before["piles"][n]]
    return cast(Change, change)


def _marked(legal: list[ShownMove], homes: Container[str]) -> list[ShownMove]:
    """Keep the moves that a replay marks: those to a foundation, or to a pile that takes any."""
    kept = {}
    for move in legal:
        source, target, _, _ = move
        kept[source if target in homes else "", target] = move
    return list(kept.values())
