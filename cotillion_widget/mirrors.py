"""Lists and dicts that pass each change on, so that `game.arrows.append(...)` takes effect."""

from collections.abc import Callable
from typing import Any, TypeVar

from .lock import locked

T = TypeVar("T", list[str], dict[str, str])

_CHANGES = {
    list: "__delitem__ __iadd__ __setitem__ append clear extend insert pop remove reverse sort",
    dict: "__delitem__ __ior__ __setitem__ clear pop popitem setdefault update",
}


def mirror(read: Callable[[], T], write: Callable[[T], None]) -> T:
    """Return what `read` does, as a value whose changes go to `write`."""
    value = read()
    mirrored: Any = _MIRRORS[type(value)](value)
    mirrored.read, mirrored.write = read, write
    return mirrored  # type: ignore[no-any-return]


def _passed_on(kind: Any, name: str) -> Callable[..., Any]:
    @locked
    def change(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        result = getattr(value := self.read(), name)(*args, **kwargs)
        self.write(value)
        kind.clear(self)
        kind.__init__(self, self.read())
        return self if result is value else result

    return change


_MIRRORS = {
    kind: type(
        kind.__name__,
        (kind,),
        {name: _passed_on(kind, name) for name in names.split()}
        | {"__reduce__": lambda self, kind=kind: (kind, (kind(self),))},
    )
    for kind, names in _CHANGES.items()
}
