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
import random
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any, BinaryIO, NoReturn
from unittest.mock import patch

from IPython.core.getipython import get_ipython

from ..coach.strategies import Strategy
from ..engine.moves import Move
from ..engine.playout import play_out
from ..engine.position import PlayerView, dealt
from ..engine.rules import Rules
from .results import Failure, Outcome

FORKS = sys.platform == "linux"
_LONGEST_CAUSE = 300
_A_YEAR = 3e7
_OWN, _PACKAGE = "cotillion_widget.errors.", Path(__file__).parents[1]


class _Overrun(BaseException):
    """The signal that a move took too long. `except Exception` in a strategy does not catch it."""


def referee(rules: Rules, strategy: Strategy, seeds: Sequence[int], limit: float) -> list[Outcome]:
    """Play each deal, with a limit in seconds on each move."""
    if not FORKS:
        timed = _traced(strategy, limit)
        with _unattended():
            return [_play(rules, timed, seed, limit, Exception, SystemExit) for seed in seeds]
    outcomes: list[Outcome] = []
    while len(outcomes) < len(seeds):
        outcomes += _in_a_child(rules, strategy, seeds[len(outcomes) :], limit)
    return outcomes


def _play(
    rules: Rules, strategy: Strategy, seed: int, limit: float, *faults: type[BaseException]
) -> Outcome:
    played: list[Move] = []
    try:
        random.seed(f"strategy {seed}")
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            return play_out(dealt(rules, seed), strategy, played)
    except _Overrun:
        return Failure(seed, len(played), _too_slow(limit))
    except faults as error:
        cause = traceback.format_exception_only(error)[-1].strip().removeprefix(_OWN)
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)]
        where = f" (line {own[-1].lineno}, in {own[-1].name})" if own else ""
        return Failure(seed, len(played), cause[:_LONGEST_CAUSE] + where)


@contextmanager
def _unattended() -> Iterator[None]:
    """Let no strategy ask for input, show anything or end the kernel, or use up `random`."""

    def no_input(*_: object) -> str:
        raise EOFError("nobody is there to answer input()")

    state, shell = random.getstate(), get_ipython()
    names: dict[str, Any] = {
        "input": no_input,
        "display": lambda *_, **__: None,
        "exit": sys.exit,
        "quit": sys.exit,
    }
    with ExitStack() as stack:
        stack.callback(random.setstate, state)
        stack.enter_context(patch.multiple(builtins, create=True, **names))
        if shell:
            stack.enter_context(patch.object(shell, "ask_exit", sys.exit, create=True))
        yield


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

    try:
        seconds = min(limit, _A_YEAR)
        for number in (signal.SIGALRM, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears it, and ends this process.
        signal.set_wakeup_fd(-1)
        with _unattended():
            for seed in seeds:
                if numpy_random := sys.modules.get("numpy.random"):
                    numpy_random.seed(seed % 2**32)
                outcome = _play(rules, timed, seed, limit, BaseException)
                signal.setitimer(signal.ITIMER_REAL, 0)
                pipe.write(pickle.dumps(outcome))
    finally:
        os._exit(0)
