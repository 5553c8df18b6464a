"""`CardTable`, the widget."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from importlib.resources import files
from operator import attrgetter
from typing import Any, ClassVar, TypeVar, cast

import anywidget
import traitlets

from ..coach.solver import check_coach
from ..coach.strategies import Strategy, find_strategy
from ..engine.cards.move import Move
from ..engine.history.note_views import LiveDict
from ..engine.history.notes import clean_text
from ..engine.laws.deal import checked_seed
from ..engine.laws.endings import Ending
from ..engine.laws.families import family_for
from ..engine.positions.position import Position
from ..engine.reading.marks import clean_marks
from ..engine.rules.catalogue import find_rules
from ..engine.rules.rules import Rules
from ..errors import RulesError, quoted
from ..game import Game, history_of
from ..records.document import Json
from ..session.clocks import host_scheduler
from ..session.coaching import SECONDS_A_MOVE
from ..session.dealing import DealRequest
from ..session.game_list import Games
from ..session.session import Session
from ..session.stats import Stats
from ..support.checks import checked_amount
from ..support.files import FilePath
from ..support.lock import after_unlock, locked
from . import intents
from .arguments import (
    CARD_WIDTHS,
    DISPLAY,
    THEMES,
    Playable,
    is_free_deal,
    names_a_strategy,
    request_for,
    take_display,
)
from .channel import Channel
from .events import LIVE_TRAITS, Announcer, ClickEvent, MoveEvent, Mover, move_events
from .frames import ART, frame_of, setting_of
from .protocol import Choose, Display, FrameOrder, Intent
from .puzzle_mode import PuzzleMode, prompt_of
from .traits import LiveTrait

_STATIC = files("cotillion_widget") / "static"
_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_WHY_A_PICTURE = (
    "<p><small>Tables are pictures while nbgrader runs a notebook. If it is not running this one, "
    "restart the Jupyter server: nbgrader has left NBGRADER_EXECUTION set.</small></p>"
)

OnMove = TypeVar("OnMove", bound=Callable[[MoveEvent], object])
OnClick = TypeVar("OnClick", bound=Callable[[ClickEvent], object])


def _from_game(name: str) -> Callable[[CardTable], object]:
    return attrgetter(f"_session.game.{name}")


class CardTable(anywidget.AnyWidget):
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

    # The traits that follow the game, with what assigning to each one does.

    def _set_game(self, game: object) -> None:
        if not isinstance(game, Game):
            raise RulesError(
                f"game takes a Game, not {quoted(game)}. To choose by name, set rules."
            )
        if game is not self.game:
            self.new_game(game)

    def _set_position(self, position: object) -> None:
        if not isinstance(position, Position):
            raise RulesError(f"position takes a Position, not {quoted(position)}.")
        if position != self.position:
            self.new_game(position)

    def _set_rules(self, rules: str | Rules) -> None:
        if (found := find_rules(rules)) != self.rules:
            self.new_game(found)

    def _set_seed(self, seed: int | None) -> None:
        if (None if seed is None else checked_seed(seed)) != self.seed:
            self.new_game(seed=seed)

    def _set_step(self, step: int) -> None:
        self._session.game.goto(step)

    def _set_comment(self, text: str | None) -> None:
        if text != self.comment:
            self._session.game.comment = text

    def _get_marks(self) -> LiveDict:
        return LiveDict(lambda: dict(self._session.marks), lambda new: setattr(self, "marks", new))

    def _set_marks(self, marks: object) -> None:
        self._session.set_marks(clean_marks(family_for(self.rules), marks))

    def _set_message(self, text: object) -> None:
        self._session.set_message(clean_text("" if text is None else text, "A message"))

    def _get_puzzle(self) -> str:
        return prompt_of(self._session.game)

    def _set_puzzle(self, text: object) -> None:
        self._puzzle_mode.set_prompt(clean_text(text, "A puzzle's prompt"))
        self._refresh()

    game = LiveTrait(
        attrgetter("_session.game"), _set_game,
        help="The `Game` on the table, which follows any change to it. Assign another to show it.",
    )  # fmt: skip
    position = LiveTrait(
        _from_game("position"), _set_position,
        help="The position at the current step. Assigning another starts a game from it.",
    )  # fmt: skip
    rules = LiveTrait(
        _from_game("rules"), _set_rules,
        help="The rules in force. Assigning others, or a game's name, deals that game.",
    )  # fmt: skip
    seed = LiveTrait(
        _from_game("seed"), _set_seed,
        help="The seed of the deal, or `None` if it has none. Assigning another deals that.",
    )  # fmt: skip
    step = LiveTrait(
        _from_game("step"), _set_step, help="How many moves are applied. Assigning goes there."
    )
    comment = LiveTrait(_from_game("comment"), _set_comment, help="The text at the current step.")
    status = LiveTrait(_from_game("status"), help='Either "playing", "won" or "lost".')
    score = LiveTrait(_from_game("score"), help="The number of cards on the foundations.")
    moves = LiveTrait(_from_game("moves"), help="All moves of the line, undone ones included.")
    marks = LiveTrait(
        _get_marks, _set_marks,
        help='Rings and arrows that are never saved, such as `{"4H": "red", "t1": Mark()}`.',
    )  # fmt: skip
    message = LiveTrait(
        attrgetter("_session.message"), _set_message,
        help="Plain text that is shown and spoken, and never saved.",
    )  # fmt: skip
    puzzle = LiveTrait(
        _get_puzzle, _set_puzzle,
        help="A prompt, saved with the game. The table shows every card, and has no coach.",
    )  # fmt: skip

    # As JSON text, which no host walks through in search of widgets and buffers.
    _art = traitlets.Unicode(_json(ART).replace('\\"', "'")).tag(sync=True)
    # These two go in one message. `hold_sync` would do that too, but an interrupt can leave it on.
    _setting = LiveTrait(attrgetter("_sent_setting"), help="What was last sent.").tag(sync=True)
    _frame = LiveTrait(attrgetter("_sent_frame"), help="What was last sent.").tag(sync=True)
    # marimo re-runs the cells that use a widget only when its view writes a trait.
    _echo = traitlets.Int().tag(sync=True, echo_update=False)

    _class_defaults: ClassVar[Json] = {}

    def __init_subclass__(cls) -> None:
        """Take a line such as `message = "Hello"` as a default. It would hide the trait."""
        for name in (*DISPLAY, "marks", "message"):
            if name in vars(cls) and not hasattr(vars(cls)[name], "__get__"):
                cls._class_defaults = cls._class_defaults | {name: vars(cls)[name]}
                delattr(cls, name)
        super().__init_subclass__()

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
        options = self._class_defaults | options
        winnable = options.pop("winnable", False) or winnable
        self._owns_layout = "layout" not in options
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
        self._sent_setting = self._sent_frame = ""
        self._deal_sent = 0
        self._session = Session(request, autosave, self.scheduler, self._refresh, self._follow_game)
        self._channel = Channel(self, self._session, self.scheduler)
        self._puzzle_mode = PuzzleMode(self, request.given)
        self._announcer = Announcer(self)
        self._watch_observed()
        drawn = {name: self.trait_defaults(name) for name in ("marks", "message")}
        for name, value in (drawn | display | others).items():
            setattr(self, name, value)
        if "puzzle" not in display:  # An autosave may have resumed one.
            self._puzzle_mode.follow()
        self._session.begin(request)
        self._channel.refresh()
        self._channel.flush()  # Before the comm opens: VS Code may draw from that state.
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
        if asked.given:
            games.show(game)
            return
        self._puzzle_mode.pass_on_to(game)
        if asked.daily:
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

        Given moves in any form that `play` takes, it plays those, or none if any is not legal. It
        stops at the end of the game, at `stop_autoplay()`, or at any other change to the game.
        """
        coaching, pause = self._session.coaching, checked_amount(seconds, "seconds", "a number")
        if isinstance(strategy, Iterable) and not names_a_strategy(strategy):
            coaching.play_moves(self.game, strategy, pause)
        else:
            check_coach(self)
            coaching.autoplay(self.game, find_strategy(cast(Strategy, strategy)), pause)

    def stop_autoplay(self) -> None:
        """Stop `autoplay`. Its moves stay in the history."""
        self._session.coaching.stop()

    # The moves and notes of the game on the table

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move. Always playing the first is the greedy strategy."""
        return self._session.game.legal_moves

    @property
    def useful_moves(self) -> tuple[Move, ...]:
        """The legal moves, less those that only shift cards to and fro."""
        return self._session.game.useful_moves

    @property
    def ending(self) -> Ending | None:
        """`None` while there is play, or else "won", "lost", "stuck" or "circling"."""
        return self._session.game.ending

    @property
    def over(self) -> bool:
        """Whether the game has an `ending`."""
        return self._session.game.over

    @property
    def arrows(self) -> list[str]:
        """The arrows such as "t1>f1" and the rings such as "r2" at the current step."""
        return self._session.game.arrows

    @arrows.setter
    def arrows(self, arrows: str | Iterable[str] | None) -> None:
        self._session.game.arrows = arrows

    @property
    def headers(self) -> dict[str, str]:
        """Facts about the whole game, such as `{"student": "17"}`."""
        return self._session.game.headers

    @headers.setter
    def headers(self, headers: Mapping[str, str]) -> None:
        self._session.game.headers = headers

    def annotate(self, *args: Any, **notes: Any) -> None:
        """Set the comment or the arrows at any step, as `Game.annotate` does."""
        self._session.game.annotate(*args, **notes)

    def play(self, *moves: str | Iterable[str]) -> None:
        """Play moves such as "3S", "t1", "t1>f1" or "3S 3C, draw": all of them, or none."""
        self._session.game.play(*moves)

    def draw(self, n: int = 1) -> None:
        """Draw from the stock `n` times: all of them, or none."""
        self._session.game.draw(n)

    def redeal(self) -> None:
        """Turn the waste over to make a new stock."""
        self._session.game.redeal()

    def draw_until_fit(self) -> None:
        """Draw until the card turned can be played, or the stock is empty. Never redeals."""
        self._session.game.draw_until_fit()

    def play_safe_cards(self) -> None:
        """In a game with no stock, send home every card that no win can need on the table."""
        self._session.game.play_safe_cards()

    def finish(self) -> None:
        """Win a game in which only plays to the foundations remain."""
        self._session.game.finish()

    def undo(self, n: int = 1) -> None:
        """Take back `n` moves, stopping at the deal. They can be redone."""
        self._session.game.undo(n)

    def redo(self, n: int = 1) -> None:
        """Play `n` undone moves again, stopping at the end of the line."""
        self._session.game.redo(n)

    def goto(self, step: int) -> None:
        """Go to a step of the current line. `goto(0)` restarts, and forgets nothing."""
        self._session.game.goto(step)

    def switch(self, index: int, step: int | None = None) -> None:
        """Go to a step of `game.lines[index]`, by default its end."""
        self._session.game.switch(index, step)

    # Listening

    def on_move(self, callback: OnMove, remove: bool = False) -> OnMove:
        """Call `callback(event)` with a `MoveEvent` after each move, and return the callback.

        Undo, redo and the slider make no moves. `remove=True` stops the calls.
        """
        self._announcer.register(MoveEvent, callback, remove)
        return callback

    def on_click(self, callback: OnClick, remove: bool = False) -> OnClick:
        """Call `callback(event)` with a `ClickEvent` after each click, and return the callback.

        A click counts even if its move is refused. `remove=True` stops the calls.
        """
        self._announcer.register(ClickEvent, callback, remove)
        return callback

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """Call `handler(change)` when a trait changes, whether by a cell or by a click."""
        super().observe(handler, names, type)
        self._watch_observed()

    def unobserve(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """Stop calling a handler."""
        super().unobserve(handler, names, type)
        self._watch_observed()

    def unobserve_all(self, name: Any = traitlets.All) -> None:
        """Stop calling every handler of a trait, or of all traits."""
        super().unobserve_all(name)
        self._watch_observed()

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Notify observers only at the end of a block. An error takes back no move or deal."""
        with self._announcer.held(), super().hold_trait_notifications():
            yield

    def _watch_observed(self) -> None:
        if "_announcer" in vars(self):  # A subclass observes before there is a game.
            seen = {n for n, handlers in self._trait_notifiers.items() if any(handlers.values())}
            self._announcer.watch([n for n in LIVE_TRAITS if n in seen or traitlets.All in seen])

    # The table's life, and its views

    def close(self) -> None:
        """Remove the table from the page and stop following the game, which stays usable."""
        if self.comm is not None:
            self._session.close()
            self._channel.close()
            if self._owns_layout:
                self.layout.close()
        super().close()

    def __del__(self) -> None:
        """Do nothing. An open table is freed only as Python ends, too late to lock or send."""

    def set_state(self, sync_data: Json) -> None:
        """Take the browser's writes to a subclass's traits. Mend its copy of the table's own."""
        own = set(CardTable.class_trait_names(sync=True))
        if isinstance(sync_data.get("_echo"), int):
            own.remove("_echo")
        own |= {"_anywidget_id", "_esm", "_css"}  # anywidget adds these to each widget.
        super().set_state({key: value for key, value in sync_data.items() if key not in own})
        locked(self.send_state)([key for key in sync_data if key in own and key in self.keys])

    def _choose(self, choice: Choose) -> None:
        """Set a trait for the player. What a browser remembers yields to what the cell has set."""
        if choice["kind"] == "display" or choice["name"] not in self._settled:
            setattr(self, choice["name"], choice["value"])

    @locked
    def _display_changed(self, change: Json) -> None:
        self._settled.add(change["name"])
        if not self.coach and change["name"] == "coach":
            self._session.coaching.forget()
        self._channel.refresh()

    def _refresh(self) -> None:
        after_unlock(self._puzzle_mode.follow)
        self._channel.refresh()
        self._announcer.announce()

    def _follow_game(self, played: int, by_coach: bool) -> None:
        by_player, events = self._channel.game_changed(), []
        if not played:
            after_unlock(self._puzzle_mode.follow)
        if played and self._announcer.callbacks[MoveEvent]:
            by: Mover = "player" if by_player else "coach" if by_coach else "code"
            events = move_events(history_of(self.game).here, played, by)
        self._announcer.announce(events)

    def _apply(self, intent: Intent, file: bytes, stale: bool) -> None:
        if self._announcer.callbacks[ClickEvent] and (click := intents.click_of(intent)):
            self._announcer.announce([click])
            if self.view_only:  # The click has a use, so it needs no refusal.
                return
        intents.apply(self._session, self, self._puzzle_mode, intent, file, stale)

    def _receive(self, message: object, buffers: list[bytes]) -> None:
        self._channel.receive(message, b"".join(buffers or ()))
        self._session.save_at_once()

    def _publish(self, order: FrameOrder, missed: bool) -> None:
        session = self._session
        display = cast(Display, {name: getattr(self, name) for name in DISPLAY})
        display["one_game"] = self._puzzle_mode.keeps_to_one_game
        news = {"_frame": _json(frame_of(session, order, display))}
        if missed or session.deal != self._deal_sent:
            news["_setting"] = _json(
                setting_of(session.game, session.deal, session.current.label.daily)
            )
        self._sent_frame = news["_frame"]
        self._sent_setting = news.get("_setting", self._sent_setting)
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
            return picture | {"text/html": picture["text/html"] + _WHY_A_PICTURE}, {}
        if self.comm is None:
            return picture, {}
        bundle = super()._repr_mimebundle_(**kwargs)
        return bundle and (bundle[0] | picture, bundle[1])
