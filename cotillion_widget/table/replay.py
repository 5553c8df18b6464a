"""The table over a recording, which needs no kernel."""

from __future__ import annotations

import json
from collections.abc import Container, Mapping
from hashlib import sha256
from html import escape
from importlib.resources import files
from itertools import pairwise
from typing import Any, cast

from ..engine.history.history import History
from ..errors import RecordError, RulesError, quoted
from ..game import Game, history_of
from ..picture import scene_of
from ..picture.blocks import steps_to
from ..support.files import FilePath, write_file
from .frames import ART, as_layout, layouts_of, setting_of, step_view_of
from .outline import outlines
from .protocol import Change, Recording, Setting, ShownMove, StepView
from .puzzle_mode import prompt_of

MOST_STEPS = 20_000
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
    """A recorded game, which `replay` returns. It displays as a table that needs no kernel."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._recording = json.dumps(_record(game), separators=(",", ":"), ensure_ascii=False)

    def to_html(self) -> str:
        """Return a whole web page that needs no other file."""
        title = ", ".join([self._game.rules.name, *self._game.headers.values()])
        return _PAGE.format(title=escape(title), table=self._table("", " data-alone"))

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
        return self._table(self._game.to_image(open_stock=bool(prompt_of(self._game))))

    def __repr__(self) -> str:
        return f"<Replay of {self._game!r}>"


def replay(game: Game) -> Replay:
    """Record every line and note of a `Game` or `CardTable`, to step through with no kernel.

    It opens at the deal, on the promoted line or else the current one. A game may have up to
    20,000 steps in all.
    """
    played = getattr(game, "game", game)
    if not isinstance(played, Game):
        raise RulesError(f"replay takes a Game or a CardTable, not {quoted(game)}.")
    return Replay(played.copy())


def _record(game: Game) -> Recording:
    history = history_of(game)
    shared = sum(after for _, after in history.forks.origins())
    if (steps := sum(line.end.number for line in history.lines) - shared) > MOST_STEPS:
        raise RecordError(
            f"This game has {steps:,} steps, and a replay takes {MOST_STEPS:,}. "
            "The game's prune() method forgets its abandoned lines."
        )
    if history.trunk is not None:
        history = history.on(history.trunk)
    tree, prompt = outlines(history, range(history.forks.size)), prompt_of(game)
    lines = [_pictures(history.on(part["line"]), part["start"], bool(prompt)) for part in tree]
    setting = _setting(game, [picture for line in lines for picture in line])
    return {
        "art": ART,
        "setting": setting,
        "puzzle": prompt,
        "start": lines[0][0],
        "outlines": tree,
        "changes": [[_change(*pair) for pair in pairwise(line)] for line in lines],
    }


def _pictures(history: History, start: int, is_puzzle: bool) -> list[StepView]:
    """Return each step of the current line, from `start` on."""
    homes = {name for name, pile in scene_of(history.start).piles.items() if pile.full_size}
    views = (step_view_of(history.at(n), is_puzzle) for n in range(start, history.length + 1))
    return [view | {"legal": _marked(view["legal"], homes), "script": ""} for view in views]


def _setting(game: Game, pictures: list[StepView]) -> Setting:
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
