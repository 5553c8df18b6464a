"""Play a stranger's strategy, so that an exception in it costs one game and no more."""

from __future__ import annotations

import builtins
import io
import random
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from time import process_time
from typing import Any
from unittest.mock import patch

import numpy as np

from ..coach.strategies import Strategy
from ..engine.cards.move import Move
from ..engine.positions.playout import play_out
from .deals import Deals
from .entries import Entry, strategy_of
from .pickling import LIBRARIES
from .results import Failure, Outcome

_LONGEST_CAUSE = 300
_OWN = "cotillion_widget.errors."
NOT_LOADED = "It could not be loaded."


def loaded(entry: Entry) -> Strategy:
    """Return an entry's function. A file runs as quietly and as repeatably as its games do."""
    with _unattended(), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        seed_generators(0)
        return strategy_of(entry)


def not_loaded(deals: Deals, cause: str) -> list[Outcome]:
    """Return the outcomes of an entry that could not play at all."""
    return [Failure(seed, None, f"{NOT_LOADED} {cause}") for seed in deals.seeds]


def play_entry(strategy: Strategy, deals: Deals, *faults: type[BaseException]) -> Iterator[Outcome]:
    """Yield the outcome of each game. Any of the `faults` makes it a failure."""
    with _unattended():
        for seed, start in zip(deals.seeds, deals.starts(), strict=True):
            seed_generators(seed)
            played: list[Move] = []
            began = process_time()
            try:
                with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                    end = play_out(start, strategy, played)
            except faults as error:
                yield Failure(seed, len(played), cause_of(error))
            else:
                yield end.score, end.ending, process_time() - began


def seed_generators(seed: int) -> None:
    """Seed the generators that Python's and NumPy's own functions share."""
    random.seed(f"strategy {seed}")
    np.random.seed(seed % 2**32)


def cause_of(error: BaseException) -> str:
    """Return an exception in one line, with the last place in the strategy's own code."""
    cause = traceback.format_exception_only(error)[-1].strip().removeprefix(_OWN)
    return cause[:_LONGEST_CAUSE] + _place_of(error)


def _place_of(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(LIBRARIES)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        own.append(traceback.FrameSummary(error.filename, error.lineno, "<module>"))
    if not own:
        return ""
    last, file = own[-1], Path(own[-1].filename)
    line = f"line {last.lineno} of {file.name}" if file.is_file() else f"line {last.lineno}"
    return f" ({line})" if last.name == "<module>" else f" ({line}, in {last.name})"


@contextmanager
def _unattended() -> Iterator[None]:
    """Let no strategy ask for input or show anything, or use up the caller's random numbers."""

    def no_input(*_: object) -> str:
        raise EOFError("nobody is there to answer input()")

    def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
        usual_seed(generator, random.getrandbits(128) if a is None else a, version)

    usual_seed = random.Random.seed
    names: dict[str, Any] = {"input": no_input, "display": lambda *_, **__: None}
    with ExitStack() as stack:
        stack.callback(random.setstate, random.getstate())
        stack.callback(np.random.set_state, np.random.get_state())
        stack.enter_context(patch.multiple(builtins, create=True, **names))
        # A generator that is given no seed takes one from the shared generator, so it repeats too.
        stack.enter_context(patch.object(random.Random, "seed", seed))
        stack.enter_context(patch("numpy.random.bit_generator.randbits", random.getrandbits))
        yield
