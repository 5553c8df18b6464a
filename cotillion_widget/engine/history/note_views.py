"""The list and the dict that `game.arrows`, `game.headers` and `table.marks` return."""

from collections.abc import Callable
from typing import Any


def _saved(method: Callable[..., Any]) -> Any:
    """Make a method of `list` or `dict` work on the notes or marks as they are now."""

    def change(self: "LiveList | LiveDict", /, *args: Any, **kwargs: Any) -> Any:
        notes: Any = self.read()
        result = method(notes, *args, **kwargs)
        self.write(notes)
        self.reload()
        return self if result is notes else result

    return change


class LiveList(list[str]):
    """The arrows and rings of one step. Changing the list changes the game."""

    def __init__(self, read: Callable[[], list[str]], write: Callable[[Any], None]) -> None:
        self.read, self.write = read, write
        self.reload()

    def reload(self) -> None:
        """Fill the list from the game."""
        super().__init__(self.read())

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)

    __setitem__ = _saved(list.__setitem__)
    __delitem__ = _saved(list.__delitem__)
    __iadd__ = _saved(list.__iadd__)
    append = _saved(list.append)
    clear = _saved(list.clear)
    extend = _saved(list.extend)
    insert = _saved(list.insert)
    pop = _saved(list.pop)
    remove = _saved(list.remove)
    reverse = _saved(list.reverse)
    sort = _saved(list.sort)


class LiveDict(dict[str, Any]):
    """A game's headers or a table's marks. Changing the dict changes them."""

    def __init__(self, read: Callable[[], dict[str, Any]], write: Callable[[Any], None]) -> None:
        self.read, self.write = read, write
        self.reload()

    def reload(self) -> None:
        """Fill the dict afresh."""
        super().clear()
        super().update(self.read())

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    __setitem__ = _saved(dict.__setitem__)
    __delitem__ = _saved(dict.__delitem__)
    __ior__ = _saved(dict.__ior__)
    clear = _saved(dict.clear)
    pop = _saved(dict.pop)
    popitem = _saved(dict.popitem)
    setdefault = _saved(dict.setdefault)
    update = _saved(dict.update)
