"""Start referees, give them tasks, and dismiss them."""

from __future__ import annotations

import os
import pickle
import sys
import weakref
from contextlib import suppress
from subprocess import PIPE
from typing import Any

import psutil

from ..errors import CotillionError
from .deals import Deals
from .entrant import NOT_LOADED
from .pickling import PickledStrategy
from .referee import Task, end_with_all_it_started
from .results import Failure, Outcome

START_METHOD = "fork" if sys.platform == "linux" else "spawn"
"""How a referee starts a worker. A fork is quicker, but on macOS it can abort a native library."""

_PROGRAM = f"import sys; from {Task.__module__} import serve; serve(*sys.argv[1:])"


class RefereePool:
    """The referees of one comparison: one for each thread that has a task.

    A copy that is sent to another process has its own, which go when it does.
    """

    def __init__(self) -> None:
        self._all: list[psutil.Popen] = []
        self._idle: list[psutil.Popen] = []
        self._unloadable: dict[bytes, str] = {}  # Loading is not tried again, since it may hang.
        self.dismiss = weakref.finalize(self, _dismiss, self._all)

    def __reduce__(self) -> tuple[Any, ...]:
        return RefereePool, ()

    def outcomes(self, pickled: PickledStrategy, limit: float, deals: Deals) -> list[Outcome]:
        """Have some games played, with a limit in seconds on each move, and wait for them."""
        if isinstance(pickled, str):
            advice = "Make that object inside the function, or give the path of its file."
            return _failures(deals, f"It could not be sent to a worker. {pickled}. {advice}")
        if cause := self._unloadable.get(pickled):
            return _failures(deals, cause)
        try:
            referee = self._idle.pop()
        except IndexError:
            self._all.append(referee := _started())
        try:
            if not self.dismiss.alive:  # An interrupt came while this one was starting.
                _dismiss([referee])
            pickle.dump(Task(pickled, deals, limit), referee.stdin)
            referee.stdin.flush()
            outcomes: list[Outcome] = pickle.load(referee.stdout)
        except (EOFError, OSError, ValueError) as error:
            raise CotillionError("The process that times the strategies has ended.") from error
        self._idle.append(referee)
        if isinstance(first := outcomes[0], Failure) and first.cause.startswith(NOT_LOADED):
            self._unloadable[pickled] = first.cause
        return outcomes


def _failures(deals: Deals, cause: str) -> list[Outcome]:
    return [Failure(seed, None, cause) for seed in deals.seeds]


def _started() -> psutil.Popen:
    """Start a referee. In a session of its own it outlives a killed caller, and clears up."""
    settings = {
        "PYTHONHASHSEED": "0",
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
    }
    return psutil.Popen(
        [sys.executable, "-P", "-c", _PROGRAM, START_METHOD, str(os.getpid())],
        stdin=PIPE,
        stdout=PIPE,
        env=os.environ | settings,
        start_new_session=True,
    )


def _dismiss(referees: list[psutil.Popen]) -> None:
    for referee in referees:
        end_with_all_it_started(referee)
    for referee in referees:
        with suppress(OSError), referee:  # Leaving it closes its pipes, and waits for it.
            pass
