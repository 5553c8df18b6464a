"""Spread tasks over joblib's workers, and show how far they have got."""

import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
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
) -> R:
    """Run the tasks, and return the results. An interrupt carries those so far.

    Args:
        collect: Is given what each task returns, in order, and says how much of `total` it was.
    """
    if jobs is not None and not (jobs := whole_number(jobs, "jobs", -_MOST_JOBS, _MOST_JOBS)):
        raise RulesError("jobs cannot be 0. Give a number of processes, or -1 for one per core.")
    hidden = not yes_or_no(progress, "progress")
    try:
        with (
            _Progress(total=total, unit="game", delay=1, leave=False, disable=hidden) as bar,
            closing(_in_order(tasks, jobs)) as batches,
        ):
            for batch in batches:
                bar.update(collect(batch))
        return results()
    except KeyboardInterrupt as interrupt:
        interrupt.results = results()  # type: ignore[attr-defined]
        raise


def _in_order(tasks: Iterator[Callable[[], T]], jobs: int | None) -> Generator[T, None, None]:
    """Yield each task's result as soon as joblib's backend can give it."""
    if jobs == 1:  # Even under Dask's backend, that means here.
        yield from (task() for task in tasks)
        return
    calls = (delayed(task)() for task in tasks)
    if get_active_backend()[0].supports_return_generator:
        yield from Parallel(jobs, return_as="generator")(calls)
        return
    with Parallel(jobs) as parallel:
        while some := list(islice(calls, _TASKS_A_ROUND)):
            yield from parallel(some)
