"""The coach at the table. Its searches are jobs for the scheduler, so the table stays usable."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ..coach.report import NOTHING_TO_REVIEW
from ..coach.search.budget import Search, until
from ..coach.strategies import Strategy, name_of
from ..engine.cards.move import Move, Moves
from ..engine.history import edits
from ..engine.history.history import History
from ..engine.laws.endings import MOST_IDLE_MOVES
from ..engine.positions.position import Position, one_of_several
from ..engine.reading.typed import TypedMove, only_move, split
from ..errors import CotillionError, notice_of
from ..game import Game, change_history, history_of, note_help
from ..support.lock import Action, after_unlock, locked
from . import advice
from .advice import Advice
from .scheduler import Job, Scheduler

SECONDS_A_MOVE = 0.45
_LOOKING = "Looking at the hidden cards…"
_LONGER = 4
T = TypeVar("T")


class _Player(NamedTuple):
    game: Game
    choose: Callable[[Position], TypedMove]
    text: str
    seconds: float
    first_step: int
    last_step: int | None = None
    """Where a list of moves ends. A strategy plays until the game has an ending."""
    is_coach: bool = True


class _WayToWin(NamedTuple):
    game: Game
    wins: dict[Position, Moves]


def _line_player(game: Game, moves: Iterable[str], text: str, seconds: float) -> _Player:
    """Return a player of some moves, or raise if any of them is not legal."""
    asked, first = list(split([moves])), game.step
    edits.play(History.of(game.position), asked)
    last = first + len(asked)
    return _Player(game, lambda _: asked[game.step - first], text, seconds, first, last)


class Coaching:
    """The coach's work for one table, of which there is one piece at a time.

    Hold the lock to call a method that does not take it.

    Attributes:
        advice: What the table shows of that work. `refresh` is called when it changes.
    """

    def __init__(self, scheduler: Scheduler, refresh: Action) -> None:
        self.advice: Advice | None = None
        self._scheduler, self._refresh = scheduler, refresh
        self._search: object = None
        self._player: _Player | None = None
        self._expected: Position | None = None  # What autoplay's own move is about to make.
        self._unwatched = False
        self._reviewed: Advice | None = None
        self._longer: Callable[[], None] | None = None
        self._way_to_win: _WayToWin | None = None

    def game_changed(self, game: Game) -> None:
        """Drop the job, whose answer would be for an old position, unless it made the change.

        A review's way to win is prompted whenever the game is on it, until it is dismissed.
        """
        if game.position != self._expected or not game.legal_moves:
            self._cancel()
            way = self._way_to_win
            if way and way.game is game and (win := way.wins.get(game.position)):
                self.advice = advice.way_to_win(game.position, win)
        self._expected = None

    @property
    def marked_move(self) -> Move | None:
        """The move that the coach's advice marks on the table."""
        return self.advice.move if self.advice else None

    def is_playing(self, game: Game) -> bool:
        """Whether the change that a game has just had is the coach's own move."""
        return bool(self._player and self._player.is_coach and game.position == self._expected)

    def audience_changed(self, watched: bool) -> None:
        """Hold autoplay from when the table's last view goes until another comes."""
        if watched and self._unwatched:
            self.resume()
        elif not watched and self.advice and self.advice.autoplay == "playing":
            self.pause()
            self._unwatched = True

    @locked
    def stop(self) -> None:
        """End the job, and clear its advice."""
        self._way_to_win = None
        self._say(None)

    def forget(self) -> None:
        """Stop, and drop the last review too."""
        self._reviewed = self._longer = None
        self.stop()

    def hint(self, game: Game) -> None:
        """Mark the best move, and give its chance."""
        note_help(game)
        self._think("Thinking…", advice.hint(game.position), self._say)

    @locked
    def find_deal(self, search: Search[Game], put_on_table: Callable[[Game], None]) -> None:
        """Deal a game that is proved winnable."""

        def found(game: Game) -> None:
            self._say(None)
            after_unlock(partial(put_on_table, game))  # It may read the disk.

        self._think("Looking for a winnable deal…", search, found)

    @locked
    def vouch(self, game: Game) -> None:
        """Say so if a deal that the player chose is not winnable."""
        self._think("Checking that this deal can be won…", advice.doubt(game.position), self._say)

    def outlook(self, game: Game) -> None:
        """Say whether the game can still be won."""
        self._look(game, advice.outlook)

    def review(self, game: Game) -> None:
        """Look back over the current line, unless that has been done."""
        if not game.moves:
            self._say(Advice(NOTHING_TO_REVIEW))
        elif reviewed := self.reviewed(game):
            self._say(reviewed)
        else:
            self._look(game, advice.review)

    def look_longer(self) -> None:
        """Ask the last question again, with more effort."""
        if self._longer:
            self._longer()

    def reviewed(self, game: Game) -> Advice | None:
        """Return the last review, if it is of the current line."""
        found = self._reviewed and self._reviewed.review
        same = found and (found.positions[0], found.moves) == (history_of(game).start, game.moves)
        return self._reviewed if same else None

    def revisit(self, game: Game, step: int) -> None:
        """Go to a step, and show what the review would have played there."""
        game.goto(step)
        if (reviewed := self.reviewed(game)) and reviewed.review:
            said = advice.looking_back(reviewed.review, step)
            if said and said.solution:
                self._way_to_win = _WayToWin(game, advice.wins_along(game.position, said.solution))
            self._say(said and said._replace(unsettled=reviewed.unsettled))

    def show_me(self, game: Game) -> None:
        """Play a winning line, if there is one."""

        def show(found: Advice) -> None:
            self._play(_line_player(game, found.solution, "Playing the solution.", SECONDS_A_MOVE))

        if self.advice and self.advice.solution:
            show(self.advice)
        else:
            self._look(game, advice.outlook, show)

    @locked
    def autoplay(self, game: Game, strategy: Strategy, seconds: float = SECONDS_A_MOVE) -> None:
        """Let a strategy play, one move every so many seconds."""

        def choose(position: Position) -> TypedMove:
            return only_move(strategy(position.player_view()))

        self._play(_Player(game, choose, f"Autoplay: {name_of(strategy)}.", seconds, game.step))

    def play_moves(self, game: Game, moves: Iterable[str], seconds: float) -> None:
        """Play a program's moves, one every so many seconds. That is no help from the coach."""
        player = _line_player(game, moves, "Playing moves from a cell.", seconds)
        if player.last_step != game.step:
            locked(self._play)(player._replace(is_coach=False))

    def pause(self) -> None:
        """Hold autoplay until `resume`."""
        if player := self._player:
            self._say(Advice("Paused.", autoplay="paused"))
            self._player = player

    def resume(self) -> None:
        """Carry on after `pause`."""
        if self._player:
            self._play(self._player)

    def _look(
        self,
        game: Game,
        ask: Callable[[History, int], Search[Advice]],
        solved: Callable[[Advice], None] | None = None,
        times: int = 1,
        before: Advice | None = None,
        meanwhile: str = _LOOKING,
    ) -> None:
        def found(said: Advice) -> None:
            if said.busy:
                self._look(game, advice.review, solved, times, before, said.text)
                return
            self._reviewed = said if said.review else self._reviewed
            again = advice.review if said.review else ask
            self._longer = lambda: self._look(game, again, solved, _LONGER * times, said)
            if solved and said.solution:
                solved(said)
            else:
                self._say(advice.after_a_longer_look(said, before) if before else said)

        note_help(game)
        self._think(meanwhile, ask(history_of(game), times), found)

    def _play(self, player: _Player) -> None:
        if not player.game.legal_moves:
            raise CotillionError(f"There is nothing to play: the game is {player.game.status}.")
        if player.is_coach:
            note_help(player.game)
        self._say(Advice(player.text, autoplay="playing"))
        self._player = player
        self._next_move()

    @locked
    def _next_move(self) -> None:
        if not (player := self._player):
            return
        position = player.game.position

        def choose() -> Search[TypedMove]:
            yield 0
            return player.choose(position)

        def make(typed: TypedMove) -> None:
            self._expected = position.after(one_of_several(position, [typed], 0))
            change_history(player.game, edits.play, [typed])
            if self._player is not player or not self._search:
                return
            ending = player.game.ending if player.last_step is None else None
            own_moves = player.game.step - player.first_step
            if player.game.step == player.last_step or ending == "stuck":
                self.stop()
            elif ending == "circling" and own_moves >= MOST_IDLE_MOVES:
                self._say(Advice("Autoplay has stopped, since it was going round in circles."))
            else:
                self._scheduler.call_later(player.seconds, self._next_move)

        self._run(choose(), make)

    def _think(self, meanwhile: str, search: Search[T], then: Callable[[T], None]) -> None:
        self._say(Advice(meanwhile, busy=True))
        self._run(search, then)

    def _run(self, search: Search[T], then: Callable[[T], None]) -> None:
        @locked
        def conclude(action: Callable[[Any], None], result: object) -> None:
            if self._search is search:
                action(result)

        def job() -> Job:
            try:
                conclude(then, (yield from until(lambda: self._search is not search, search)))
            except Exception as error:  # A job has no caller to raise to.
                conclude(self._say, Advice(notice_of(error)))

        self._search = search
        self._scheduler.start(job())

    def _say(self, new: Advice | None) -> None:
        self._cancel()
        self.advice = new
        self._refresh()

    def _cancel(self) -> None:
        self.advice = self._search = self._player = None
        self._unwatched = False
        self._scheduler.cancel(self._next_move)
