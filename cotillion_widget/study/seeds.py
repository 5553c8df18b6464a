"""The deals of an experiment."""

from array import array
from collections.abc import Iterable, Iterator, Sequence

from ..engine.deal import checked_seed
from ..errors import RulesError, quoted


def checked_seeds(seeds: object) -> Sequence[int]:
    """Check the seeds, and keep them in little memory."""
    if not isinstance(seeds, Iterable):
        raise RulesError(f"seeds lists the deals, such as range(1000), and is not {quoted(seeds)}.")
    deals = seeds if isinstance(seeds, range) else array("q", map(checked_seed, seeds))
    if not deals:
        raise RulesError("seeds is empty, so there is no game to play.")
    checked_seed(deals[0])
    checked_seed(deals[-1])
    return deals


def in_batches(
    seeds: Sequence[int], least: int, most: int, growth: float = 1 / 8
) -> Iterator[Sequence[int]]:
    """Begin with small batches, so that slow games too are shared out and soon counted."""
    done = 0
    while done < len(seeds):
        size = min(max(int(done * growth), least), most)
        yield seeds[done : done + size]
        done += size
