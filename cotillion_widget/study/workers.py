"""Spread tasks over joblib's workers, and show how far they have got."""

import threading
from collections.abc import Callable, Generator, Iterator
from itertools import islice
from typing import TypeVar

from joblib import Parallel, delayed
from joblib.parallel import get_active_backend
from tqdm.auto import tqdm

T = TypeVar("T")
_TASKS_A_ROUND = 64


class Progress(tqdm):  # type: ignore[misc]
    """A bar with no thread of its own, and so nothing to wait for after an interrupt."""

    monitor_interval = 0


Progress.set_lock(threading.RLock())


def in_order(tasks: Iterator[Callable[[], T]], jobs: int | None) -> Generator[T, None, None]:
    """Yield each task's result as soon as joblib's backend can give it."""
    calls = (delayed(task)() for task in tasks)
    if get_active_backend()[0].supports_return_generator:
        yield from Parallel(jobs, return_as="generator")(calls)
        return
    with Parallel(jobs) as parallel:
        while some := list(islice(calls, _TASKS_A_ROUND)):
            yield from parallel(some)
