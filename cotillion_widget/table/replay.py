"""The table over a recording, which needs no kernel."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from html import escape
from importlib.resources import files
from typing import Any

from ..engine.positions.board import Board
from ..errors import HistoryError, RulesError, quoted
from ..game import Game, history_of
from ..support.checks import whole_number, yes_or_no
from ..support.files import FilePath, write_file
from .arguments import checked_card_width
from .protocol import Recording, Showing
from .puzzle_mode import prompt_of
from .recording import exhibits_of, record_game, record_slides

_STATIC = files("cotillion_widget") / "static"
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<body style="margin:4px;background:#123a2a">
<main>{table}</main>
"""


class Replay:
    """What `replay` returns. It displays as a table that needs no kernel."""

    def __init__(self, recording: Recording, title: str, picture: str) -> None:
        """The `picture` is HTML for a page that runs no script."""
        self._recording = json.dumps(recording, separators=(",", ":"), ensure_ascii=False)
        self._title, self._picture = title, picture

    def to_html(self) -> str:
        """Return a whole web page that needs no other file."""
        return _PAGE.format(title=escape(self._title), table=self._table("", " data-alone"))

    def save(self, path: FilePath) -> None:
        """Write that page to a file."""
        write_file(path, self.to_html().encode())

    def _table(self, fallback: str, attribute: str = "") -> str:
        script, style = ((_STATIC / name).read_text("utf-8") for name in ("replay.js", "table.css"))
        # An element can be defined only once in a page, which may hold replays of two releases.
        tag = f"cotillion-replay-{sha256(script.encode()).hexdigest()[:8]}"
        data = escape(self._recording, quote=False).replace("'", "&#39;")
        return (
            f"<style>{style}</style><{tag}{attribute} data-recording='{data}'>{fallback}</{tag}>"
            f"<script>{script.replace('cotillion-replay', tag)}</script>"
        )

    def _repr_html_(self) -> str:
        return self._table(self._picture)

    def __repr__(self) -> str:
        return f"<Replay of {self._title}>"


def replay(
    game: Game | Board | Iterable[Any],
    step: int = 0,
    card_width: int | None = None,
    autoplay: bool = False,
) -> Replay:
    """Record a game or a list of positions, to step through with no kernel.

    Args:
        game: A `Game` or `CardTable`, with every line and note. Or a `Position`, or a list of
            slides. Each slide is a `Position`, `(position, message)` or
            `(position, message, marks)`. There may be up to 20,000 steps or slides.
        step: Where it opens, on the promoted line or else the current one. -1 is the end.
        card_width: The width of a card in pixels, or `None` to fit the page.
        autoplay: Whether it begins to play as soon as it is seen.
    """

    def showing(last: int) -> Showing:
        return {
            "step": whole_number(step, "step", -last - 1, last, HistoryError) % (last + 1),
            "cardWidth": checked_card_width(card_width),
            "autoplay": yes_or_no(autoplay, "autoplay"),
        }

    if isinstance(played := getattr(game, "game", game), Game):
        return _of_a_game(played.copy(), showing)
    if isinstance(game, str | bytes) or not isinstance(game, Iterable):
        raise RulesError(
            f"replay takes a Game, a CardTable or a list of positions, not {quoted(game)}."
        )
    exhibits = exhibits_of([game] if isinstance(game, Board) else game)
    recording = record_slides(exhibits, showing(len(exhibits) - 1))
    position, _, marks = exhibits[recording["showing"]["step"]]
    return Replay(recording, position.rules.name, position.to_image(marks=marks))


def _of_a_game(game: Game, showing: Callable[[int], Showing]) -> Replay:
    if (trunk := history_of(game).trunk) is not None:
        game.switch(trunk)
    recording = record_game(game, showing(len(game.moves)))
    game.goto(recording["showing"]["step"])
    title = ", ".join([game.rules.name, *game.headers.values()])
    return Replay(recording, title, game.to_image(open_stock=bool(prompt_of(game))))
