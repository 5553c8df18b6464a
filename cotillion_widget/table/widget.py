"""`CardTable`, the widget."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from datetime import date
from importlib.resources import files
from typing import Any, cast

import anywidget
import traitlets

from ..coach.solver import check_coach
from ..coach.strategies import Strategy, find_strategy
from ..game import Game, history_of
from ..records.document import Json
from ..session.clocks import host_scheduler
from ..session.coaching import SECONDS_A_MOVE
from ..session.dealing import DealRequest
from ..session.listing import Games
from ..session.session import Session
from ..session.stats import Stats
from ..support.checks import checked_amount
from ..support.files import FilePath
from ..support.lock import after_unlock, locked
from . import intents
from .answers import answer
from .arguments import (
    CARD_WIDTHS,
    DISPLAY,
    THEMES,
    Playable,
    is_free_deal,
    request_for,
    take_display,
)
from .controls import Controls
from .courier import Courier
from .events import Announcer, ClickEvent, MoveEvent, Mover, move_events
from .frames import ART, frame_of, setting_of
from .live import prompt_of, set_prompt
from .notes import Arrival
from .protocol import Display, Intent, Stamp
from .traits import PublishedTrait

_STATIC = files("cotillion_widget") / "static"
_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class CardTable(Controls, anywidget.AnyWidget):
    """A card table for a notebook. Click to play, or make moves from cells.

    >>> table = CardTable("royal-cotillion", seed=1)
    >>> table.play("3S")
    >>> table.step, table.score
    (1, 9)

    Args:
        rules: A game's name or a `Rules` to deal, or a `Game` or `Position` to show. The
            default is Royal Cotillion.
        seed: Chooses the deal, as for `Game`.
        autosave: A file to resume from and keep current, so that running the cell again, or
            after a restart, carries on where the player was.
        winnable: Whether to deal only games that are proved winnable. It is also a trait.
        daily: `True` for today's deal, or a date for that day's. It is winnable, and the same for
            everyone.
        **options: Changes to the rules, as for `Game`, and the display traits `theme`,
            `card_width`, `four_colour`, `mark_playable`, `show_needs`, `show_names`, `animate`,
            `remember`, `view_only`, `controls`, `coach` and `puzzle`, or any other trait.

    Traits such as `game`, `seed`, `step` and `score` follow the game, and can be observed and
    linked. `on_move` and `on_click` report what happens, and `marks` and `message` draw on it.
    """

    # As text: anywidget never frees a widget that was given a path.
    _esm = (_STATIC / "table.js").read_text(encoding="utf-8")
    _css = (_STATIC / "table.css").read_text(encoding="utf-8")

    scheduler = host_scheduler()
    """Times the messages, the autosave and the coach of each table that is made."""

    theme = traitlets.Enum(THEMES, "auto", help='"light", "dark", or "auto" to follow the host.')
    card_width = traitlets.Int(
        None, allow_none=True, min=CARD_WIDTHS[0], max=CARD_WIDTHS[1],
        help="The width of a card in pixels, or `None` to fit the window.",
    )  # fmt: skip
    four_colour = traitlets.Bool(False, help="Whether clubs are blue and diamonds orange.")
    mark_playable = traitlets.Bool(True, help="Whether cards that fit a foundation are marked.")
    show_needs = traitlets.Bool(True, help="Whether foundations show their next card and progress.")
    show_names = traitlets.Bool(False, help="Whether piles show their names, such as t3.")
    animate = traitlets.Bool(True, help="Whether cards glide, if the user's system allows motion.")
    view_only = traitlets.Bool(
        False, help="Whether viewers can only look back through the game. Cells can still play."
    )
    controls = traitlets.Bool(True, help="Whether there are buttons round the cards.")
    remember = traitlets.Bool(
        False, help="Whether the browser keeps an unfinished game to offer back."
    )
    winnable = traitlets.Bool(False, help="Whether new deals are ones that are proved winnable.")

    coach = traitlets.Bool(True, help="Whether hints, the solver, review and autoplay are offered.")

    # As JSON text, which no host walks through in search of widgets and buffers.
    _art = traitlets.Unicode(_json(ART).replace('\\"', "'")).tag(sync=True)
    _setting = PublishedTrait().tag(sync=True)
    _frame = PublishedTrait().tag(sync=True)
    # marimo re-runs the cells that use a widget only when its view writes a trait.
    _echo = traitlets.Int().tag(sync=True, echo_update=False)

    def __init__(
        self,
        rules: Playable | None = None,
        seed: int | None = None,
        *,
        autosave: FilePath | None = None,
        winnable: bool = False,
        daily: bool | date = False,
        **options: Any,
    ) -> None:
        self._first_game = rules if isinstance(rules, Game) else None
        display = take_display(options)
        others = {name: options.pop(name) for name in list(options) if self.has_trait(name)}
        asked = request_for(
            "royal-cotillion" if rules is None else rules, seed, winnable, daily, options
        )
        asked = asked._replace(any_rules=rules is None and not options)
        self._open(asked, autosave, display | {"winnable": bool(winnable)}, others)

    def _open(
        self, request: DealRequest, autosave: FilePath | None, display: Json, others: Json
    ) -> None:
        self._settled = set(display)  # These outrank what a browser remembers.
        self._published: dict[str, str] = {}
        self._deal_sent = 0
        self._coach_before: bool | None = None
        self._courier = Courier(
            self.scheduler,
            self._publish,
            self.send,
            self._apply,
            lambda ask: answer(self._session, ask, bool(self.puzzle)),
            lambda watched: self._session.coaching.audience_changed(watched),
            lambda serial: Arrival.of(self._session, serial),
        )
        self._session = Session(request, autosave, self.scheduler, self._refresh, self._follow_game)
        self._announcer = Announcer(self)
        self._watch_observed()
        drawn = {name: self.trait_defaults(name) for name in ("marks", "message")}
        for name, value in (drawn | display | others).items():
            setattr(self, name, value)
        if "puzzle" not in display:  # An autosave may have resumed one.
            self._follow_prompt()
        self._session.begin(request)
        self._courier.refresh()
        self._courier.flush()  # Before the comm opens: VS Code may draw from that state.
        super().__init__()
        self.on_msg(CardTable._receive)
        self.observe(self._display_changed, [name for name in DISPLAY if name != "puzzle"])

    def new_game(
        self,
        rules: Playable | None = None,
        seed: int | None = None,
        *,
        winnable: bool | None = None,
        daily: bool | date = False,
        **options: Any,
    ) -> None:
        """Deal again, by default under the same rules. `previous_game()` takes that back.

        `winnable=True` deals a game that is proved winnable. By default the `winnable` trait
        decides, unless a seed is given. `daily` deals a day's game, or returns to it.
        """
        if winnable is None:
            winnable = self.winnable and is_free_deal(rules, seed)
        asked = request_for(self.rules if rules is None else rules, seed, winnable, daily, options)
        games, game = self._session.games, asked.deal()
        set_prompt(game, prompt_of(game) or self._cells_prompt)
        if asked.given:
            games.show(game)
        elif asked.daily:
            games.deal_daily(game)
        else:
            games.deal(game)

    @property
    def games(self) -> Sequence[Game]:
        """Every game played here or kept by `autosave`, oldest first, and the current one."""
        return Games(self._session.games.listed())

    @property
    def stats(self) -> Stats:
        """How many of those games were played and won, and the streaks."""
        return self._session.games.stats()

    def previous_game(self) -> None:
        """Return to the game before the last new deal, as it was left."""
        self._session.games.step(back=True)

    def next_game(self) -> None:
        """Take back `previous_game()`."""
        self._session.games.step(back=False)

    def autoplay(
        self, strategy: str | Strategy | Iterable[str] = "expert", seconds: float = SECONDS_A_MOVE
    ) -> None:
        """Let a strategy play in the background, a move every `seconds`, and return at once.

        Given a list of moves, it plays those, or none if any is not legal. It stops at the end of
        the game, at `stop_autoplay()`, or at any other change to the game.
        """
        coaching, pause = self._session.coaching, checked_amount(seconds, "seconds", "a number")
        if isinstance(strategy, Iterable) and not isinstance(strategy, str):
            coaching.play_moves(self.game, strategy, pause)
        else:
            check_coach(self)
            coaching.autoplay(self.game, find_strategy(strategy), pause)

    def stop_autoplay(self) -> None:
        """Stop `autoplay`. Its moves stay in the history."""
        self._session.coaching.stop()

    def close(self) -> None:
        """Remove the table from the page and stop following the game, which stays usable."""
        if self.comm is not None:
            self._session.close()
            self._courier.close()
        super().close()

    def __del__(self) -> None:
        """Do nothing. An open table is freed only as Python ends, too late to lock or send."""

    def set_state(self, sync_data: Json) -> None:
        """Ignore the browser's writes, and mend its copy: views act through intents alone."""
        if isinstance(sync_data.get("_echo"), int):
            super().set_state({"_echo": sync_data["_echo"]})
        locked(self.send_state)([key for key in sync_data if key in self.keys and key != "_echo"])

    def _keeps_to_one_game(self) -> bool:
        """Whether the player may not deal. That is so in a puzzle that a cell set, or brought."""
        return bool(self.puzzle and (self._cells_prompt or self.game is self._first_game))

    def _follow_prompt(self) -> None:
        """Send the coach away when a puzzle comes, and restore it when the puzzle goes."""
        if self.puzzle and self._coach_before is None:
            self._coach_before = bool(self.coach)
            self.coach = False
        elif not self.puzzle and self._coach_before is not None:
            coach, self._coach_before = self._coach_before, None
            self.coach = coach

    @locked
    def _display_changed(self, change: Json) -> None:
        self._settled.add(change["name"])
        if not self.coach and change["name"] == "coach":
            self._session.coaching.forget()
        self._courier.refresh()

    def _refresh(self) -> None:
        after_unlock(self._follow_prompt)
        self._courier.refresh()
        self._announcer.announce()

    def _follow_game(self, played: int, by_coach: bool) -> None:
        by_player, events = self._courier.game_changed(), []
        if not played:
            after_unlock(self._follow_prompt)
        if played and self._announcer.callbacks[MoveEvent]:
            by: Mover = "player" if by_player else "coach" if by_coach else "code"
            events = move_events(history_of(self.game).here, played, by)
        self._announcer.announce(events)

    def _apply(self, intent: Intent, file: bytes, stale: bool) -> None:
        if self._announcer.callbacks[ClickEvent] and (click := intents.click_of(intent)):
            self._announcer.announce([click])
            if self.view_only:  # The click has a use, so it needs no refusal.
                return
        intents.apply(self._session, self, intent, file, stale)

    def _receive(self, message: object, buffers: list[bytes]) -> None:
        self._courier.receive(message, b"".join(buffers or ()))
        self._session.save_at_once()

    def _publish(self, stamp: Stamp, missed: bool) -> None:
        session = self._session
        display = cast(Display, {name: getattr(self, name) for name in DISPLAY})
        display["one_game"] = self._keeps_to_one_game()
        news = {"_frame": _json(frame_of(session, stamp, display))}
        if missed or session.deal != self._deal_sent:
            news["_setting"] = _json(
                setting_of(session.game, session.deal, session.current.label.daily)
            )
        self._published |= news
        self.send_state(news)
        self._deal_sent = session.deal

    def __str__(self) -> str:
        return str(self.game)

    def __repr__(self) -> str:
        return f"CardTable({self.game!r})"

    _ipython_display_ = None  # In ipywidgets 7 it would stand in the way of the picture below.

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        picture = {
            "text/plain": str(self),
            "text/html": self.game.to_image(open_stock=bool(self.puzzle)),
        }
        if "NBGRADER_EXECUTION" in os.environ:  # Its feedback shows a blank for any widget.
            return picture, {}
        bundle = super()._repr_mimebundle_(**kwargs)
        return bundle and (bundle[0] | picture, bundle[1])
