"""The ways in which a game or position shows itself."""

import base64
import html
from abc import ABC, abstractmethod

from ..files import FilePath, write_file
from .scene import Scene
from .svg import draw_svg
from .text import draw_text


class Pictured(ABC):
    """Prints as a text board, and displays in a notebook as a picture."""

    __slots__ = ()

    @abstractmethod
    def scene(self) -> Scene:
        """Return the plain data that its pictures are drawn from."""

    def to_svg(self) -> str:
        """Return the picture as the text of an SVG file."""
        return draw_svg(self.scene())

    def save_svg(self, path: FilePath) -> None:
        """Write the picture to an SVG file."""
        write_file(path, self.to_svg().encode())

    def __str__(self) -> str:
        return draw_text(self.scene())

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": str(self), "text/html": self._repr_html_()}

    def _repr_html_(self) -> str:
        scene = self.scene()
        return image_tag(draw_svg(scene), scene.caption)


def image_tag(svg: str, description: str) -> str:
    """Untrusted notebooks drop SVG output and inline SVG, but keep an image with a data URI."""
    data = base64.b64encode(svg.encode()).decode()
    return f'<img alt="{html.escape(description)}" src="data:image/svg+xml;base64,{data}">'
