"""The ways in which a game or position shows itself."""

import base64
import html
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

from ..errors import RulesError, quoted
from ..support.checks import suggestion, yes_or_no
from ..support.files import FilePath, full_path, write_file
from .scene import Scene
from .styles import STYLES
from .svg import draw_svg
from .text import draw_text

_OTHER_FORMATS = (
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".webp",
    ".bmp",
    ".tiff",
    ".pdf",
    ".eps",
    ".json",
)


class Pictured(ABC):
    """The base of anything that prints as a text board, and displays as a picture."""

    __slots__ = ()

    @abstractmethod
    def _scene(self, arrows: Iterable[str], open_stock: bool, marks: object) -> Scene:
        """Return the plain data that its pictures are drawn from."""

    def to_svg(
        self,
        arrows: Iterable[str] = (),
        spread: bool = False,
        open_stock: bool = False,
        style: str = "felt",
        marks: Mapping[str, object] | Iterable[str] = (),
    ) -> str:
        """Return the picture as the text of an SVG file.

        Args:
            arrows: Arrows such as "t1>f1" and rings such as "r2", beside any in the notes.
            spread: Whether to show every card of the waste.
            open_stock: Whether to show the hidden cards.
            style: "felt", or "print" for black and white with the whole waste and the rules.
            marks: Coloured or labelled ones, such as `{"4H": "red"}`, as a table's `marks`.
        """
        if not (look := STYLES.get(str(style).strip().lower())):
            raise RulesError(f"There is no style {quoted(style)}. {suggestion(style, STYLES)}")
        scene = scene_of(self, arrows, yes_or_no(open_stock, "open_stock"), marks)
        return draw_svg(scene, look, yes_or_no(spread, "spread"))

    def save_svg(self, path: FilePath, *args: Any, **options: Any) -> None:
        """Write the picture to an SVG file. It takes the options of `to_svg`."""
        if (ending := full_path(path).suffix.lower()) in _OTHER_FORMATS:
            raise RulesError(f"save_svg writes SVG, so end the name with .svg and not {ending}.")
        write_file(path, self.to_svg(*args, **options).encode())

    def to_image(self, *args: Any, **options: Any) -> str:
        """Return the picture as an HTML `img`. It takes the options of `to_svg`."""
        return image_tag(self.to_svg(*args, **options), scene_of(self).caption)

    def __str__(self) -> str:
        return draw_text(scene_of(self))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": str(self), "text/html": self._repr_html_()}

    def _repr_html_(self) -> str:
        return self.to_image()


def scene_of(
    thing: Pictured, arrows: Iterable[str] = (), open_stock: bool = False, marks: object = ()
) -> Scene:
    """Return the plain data that the pictures of a game or a position are drawn from."""
    return thing._scene(arrows, open_stock, marks)


def image_tag(svg: str, description: str) -> str:
    """Return SVG as an `img` with a data URI, which is all that an untrusted notebook keeps."""
    data = base64.b64encode(svg.encode()).decode()
    return f'<img alt="{html.escape(description)}" src="data:image/svg+xml;base64,{data}">'
