"""Play a stranger's strategy, so that a fault in it costs one game and no more.

On Linux it plays in a forked process, which the system ends if a move takes too long. Elsewhere
forking is unsafe or absent, so a trace function watches the clock, which stops only Python code.
"""

from __future__ import annotations

import builtins
import io
import math
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any, BinaryIO, NoReturn

from ..coach.strategies import Strategy
from ..engine.moves import Move
from ..engine.playout import play_out
from ..engine.position import PlayerView
from ..engine.rules import Rules
from .results import Failure
from .simulation import dealt

FORKS = sys.platform == "linux"
_LONGEST_CAUSE = 300
_A_YEAR = 3e7

Outcome = int | Failure
"""A score, or why there is none."""


class _Overrun(BaseException):
    """`except Exception` in a strategy must not catch it."""


def referee(rules: Rules, strategy: Strategy, seeds: Sequence[int], limit: float) -> list[Outcome]:
    """Play each deal, with a limit in seconds on each move."""
    if not FORKS:
        timed = _traced(strategy, limit)
        return [_play(rules, timed, seed, limit, Exception, SystemExit, _Overrun) for seed in seeds]
    outcomes: list[Outcome] = []
    while len(outcomes) < len(seeds):
        outcomes += _in_a_child(rules, strategy, seeds[len(outcomes) :], limit)
    return outcomes


def _play(
    rules: Rules, strategy: Strategy, seed: int, limit: float, *faults: type[BaseException]
) -> Outcome:
    played: list[Move] = []
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            return play_out(dealt(rules, seed), strategy, played)
    except _Overrun:
        return Failure(seed, len(played), _too_slow(limit))
    except faults as error:
        cause = traceback.format_exception_only(error)[-1].strip().removeprefix(_OWN)
        return Failure(seed, len(played), cause[:_LONGEST_CAUSE])


_OWN = "cotillion_widget.errors."


def _too_slow(limit: float) -> str:
    return f"Timeout: a move took over {limit:g} s."


def _traced(strategy: Strategy, limit: float) -> Strategy:
    def timed(view: PlayerView) -> str:
        deadline, before = time.monotonic() + limit, sys.gettrace()

        def watch(*_: object) -> Callable[..., Any]:
            if time.monotonic() > deadline:
                raise _Overrun
            return watch

        sys.settrace(watch)
        try:
            move = strategy(view)
        finally:
            sys.settrace(before)
        watch()
        return move

    return strategy if limit == math.inf else timed


def _in_a_child(
    rules: Rules, strategy: Strategy, seeds: Sequence[int], limit: float
) -> Iterator[Outcome]:
    """Yield the outcomes, up to that of any game that ends the child."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        _be_the_child(os.fdopen(writing, "wb", 0), rules, strategy, seeds, limit)
    unplayed = list(reversed(seeds))
    try:
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe, suppress(EOFError):
            while unplayed:
                yield pickle.load(pipe)
                unplayed.pop()
    finally:
        os.kill(child, signal.SIGKILL)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if unplayed:
        ended = f"Its process ended with {'signal' if code < 0 else 'exit code'} {abs(code)}."
        yield Failure(unplayed[-1], None, _too_slow(limit) if code == -signal.SIGALRM else ended)


def _be_the_child(
    pipe: BinaryIO, rules: Rules, strategy: Strategy, seeds: Sequence[int], limit: float
) -> NoReturn:
    def timed(view: PlayerView) -> str:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        return strategy(view)

    def no_input(*_: object) -> str:
        raise EOFError("nobody is there to answer input()")

    try:
        seconds = min(limit, _A_YEAR)
        for number in (signal.SIGALRM, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears it, and ends this process.
        signal.set_wakeup_fd(-1)
        # A kernel's own versions would ask the notebook, or end it.
        vars(builtins).update(input=no_input, exit=sys.exit, quit=sys.exit)
        for seed in seeds:
            outcome = _play(rules, timed, seed, limit, BaseException)
            signal.setitimer(signal.ITIMER_REAL, 0)
            pipe.write(pickle.dumps(outcome))
    finally:
        os._exit(0)
