"""Spread tasks over joblib's workers, and show how far they have got."""

import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from typing import Any, TypeVar

from IPython.core.getipython import get_ipython
from IPython.display import display
from joblib import Parallel, delayed
from joblib.parallel import get_active_backend
from tqdm import tqdm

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


class _NotebookProgress(_Progress):
    """A bar of plain text. A widget would leave its first words in the saved notebook."""

    _output: Any = None

    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        text = str(self) if msg is None else msg
        shown = {"text/plain": text} if text else {}
        if self._output:
            self._output.update(shown, raw=True)
        else:
            self._output = display(shown, raw=True, display_id=True)  # type: ignore[no-untyped-call]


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
                elif shows_a_bar and time.monotonic() > began + _SECONDS_WITHOUT_A_BAR:
                    kind = _NotebookProgress if hasattr(get_ipython(), "kernel") else _Progress
                    bar = kind(total=total, initial=done, unit="game", leave=False)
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
    jobs = jobs or configured_jobs  # joblib would forget it where threads are preferred.
    if (jobs or backend.default_n_jobs) == 1:  # Even under Dask, that is here.
        yield from (task() for task in tasks)
        return
    calls = (delayed(task)() for task in tasks)
    if backend.supports_return_generator:
        yield from Parallel(jobs, prefer=prefer, return_as="generator")(calls)
        return
    with Parallel(jobs) as parallel:
        while some := list(islice(calls, _TASKS_A_ROUND)):
            yield from parallel(some)
