"""Spread tasks over joblib's workers, and show how far they have got."""

import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from typing import TypeVar

from joblib import Parallel, delayed
from joblib.parallel import get_active_backend
from tqdm.auto import tqdm

from ..errors import RulesError
from ..support.checks import whole_number, yes_or_no

R = TypeVar("R")
T = TypeVar("T")
_TASKS_A_ROUND = 64
_MOST_JOBS = 100_000
_SECONDS_WITHOUT_A_BAR = 1


class _Progress(tqdm):  # type: ignore[misc]
    """A bar with no thread of its own, and so nothing to wait for after an interrupt."""

    monitor_interval = 0


_Progress.set_lock(threading.RLock())


def run(
    tasks: Iterator[Callable[[], T]],
    collect: Callable[[T], int],
    results: Callable[[], R],
    total: int,
    jobs: int | None,
    progress: bool,
    prefer: str | None = None,
) -> R:
    """Run the tasks, and return the results. An interrupt carries those so far.

    Args:
        collect: Is given what each task returns, in order, and says how much of `total` it was.
        prefer: "threads" for tasks that only wait, unless the caller has chosen a backend.
    """
    if jobs is not None and not (jobs := whole_number(jobs, "jobs", -_MOST_JOBS, _MOST_JOBS)):
        raise RulesError("jobs cannot be 0. Give a number of processes, or -1 for one per core.")
    shows_a_bar, began, done, bar = yes_or_no(progress, "progress"), time.monotonic(), 0, None
    try:
        with ExitStack() as stack:
            for batch in stack.enter_context(closing(_in_order(tasks, jobs, prefer))):
                done += (games := collect(batch))
                if bar is not None:
                    bar.update(games)
                # A notebook's bar is several widgets, which cost more than a batch of rollouts.
                elif shows_a_bar and time.monotonic() > began + _SECONDS_WITHOUT_A_BAR:
                    bar = _Progress(total=total, initial=done, unit="game", leave=False)
                    stack.enter_context(bar)
        return results()
    except KeyboardInterrupt as interrupt:
        interrupt.results = results()  # type: ignore[attr-defined]
        raise


def _in_order(
    tasks: Iterator[Callable[[], T]], jobs: int | None, prefer: str | None
) -> Generator[T, None, None]:
    """Yield each task's result as soon as joblib's backend can give it."""
    backend, configured_jobs = get_active_backend()
    if (jobs or configured_jobs or backend.default_n_jobs) == 1:  # Even under Dask, that is here.
        yield from (task() for task in tasks)
        return
    calls = (delayed(task)() for task in tasks)
    if backend.supports_return_generator:
        yield from Parallel(jobs, prefer=prefer, return_as="generator")(calls)
        return
    with Parallel(jobs) as parallel:
        while some := list(islice(calls, _TASKS_A_ROUND)):
            yield from parallel(some)
