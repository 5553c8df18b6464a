"""The referee: a process that starts a worker for each task, times its moves and ends it.

It is a fresh Python, so its sets have the same order in every run, and it has no thread that would
make a fork unsafe. Tasks come pickled on its input, and outcomes leave on its output.
"""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import psutil

from ..engine.laws.families import family_for
from ..engine.positions.position import PlayerView
from .deals import Deals
from .entrant import cause_of, loaded, not_loaded, play_entry, seed_generators
from .entries import StrategyFile
from .pickling import unpickled
from .results import Failure, Outcome
from .stopwatch import MoveStart, RefereesWatch, WorkersWatch

_SECONDS_TO_LOAD = 60
_SECONDS_A_LOOK = 0.05


class Task(NamedTuple):
    """Some games for one pickled strategy, with the seconds that each move may take."""

    pickled: bytes
    deals: Deals
    limit: float


def end_with_all_it_started(process: psutil.Process) -> None:
    """Kill a process, its descendants, and any orphan that is still in one of their groups."""
    family = [process]
    with suppress(psutil.Error):
        family += process.children(recursive=True)
    for member in family:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(member.pid, signal.SIGKILL)
        with suppress(psutil.Error):
            member.kill()


def serve(start_method: str, caller_id: str) -> None:
    """Answer each task, until the caller has gone."""
    context, caller = multiprocessing.get_context(start_method), psutil.Process(int(caller_id))
    tasks, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    while tasks.peek():
        task, outcomes = pickle.load(tasks), list[Outcome]()
        family_for(task.deals.rules)  # A forked worker then has its tables ready.
        while len(outcomes) < len(task.deals.seeds):
            rest = task._replace(deals=task.deals.part(len(outcomes)))
            outcomes += _from_one_worker(context, rest, caller)
        pickle.dump(outcomes, answers)
        answers.flush()


def _from_one_worker(context: Any, task: Task, caller: psutil.Process) -> Iterator[Outcome]:
    """Yield the outcomes, up to that of any game that ends the worker."""
    pipe, workers_end = context.Pipe()
    start = context.RawValue(MoveStart, time.monotonic(), 0)
    worker = context.Process(target=_work, args=(task, workers_end, start))
    worker.start()
    process = psutil.Process(worker.pid)
    watch = RefereesWatch(start, process)

    def fault_before_a_message(limit: float, what: str) -> str | None:
        while not pipe.poll(_SECONDS_A_LOOK):
            if not caller.is_running():
                sys.exit()
            if (code := worker.exitcode) is not None:
                return (
                    f"Its process ended with {'signal' if code < 0 else 'exit code'} {abs(code)}."
                )
            if watch.is_over(limit) and not pipe.poll():
                return f"Timeout: {what} took over {limit:g} s."
        return None

    try:
        if fault := fault_before_a_message(_SECONDS_TO_LOAD, "loading") or pipe.recv():
            yield from not_loaded(task.deals, fault)
            return
        for seed in task.deals.seeds:
            if fault := fault_before_a_message(task.limit, "a move"):
                yield Failure(seed, None, fault)
                return
            yield pipe.recv()
    finally:
        end_with_all_it_started(process)
        worker.join()


def _work(task: Task, pipe: Connection, start: MoveStart) -> None:
    """Send any fault in loading the strategy, and then each outcome."""
    if sys.platform != "win32":
        os.setpgid(0, 0)
    worker_id, watch = os.getpid(), WorkersWatch(start, task.limit)

    def timed(view: PlayerView) -> str:
        watch.begin()
        try:
            return strategy(view)
        finally:
            if os.getpid() != worker_id:  # The strategy forked, and this is the copy.
                os._exit(0)
            if watch.is_late():
                pipe.poll(None)

    try:
        seed_generators(0)
        if isinstance(entry := unpickled(task.pickled), StrategyFile):
            os.chdir(entry.path.parent)  # Its author's data files lie beside it.
        strategy = loaded(entry)
    except BaseException as error:
        pipe.send(cause_of(error))
    else:
        watch.begin()  # The time that loading took is no move's.
        pipe.send(None)
        for outcome in play_entry(timed, task.deals, BaseException):
            pipe.send(outcome)
    pipe.poll(None)  # While this process lives, the referee can find all that it started.
