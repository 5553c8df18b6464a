"""A reviewed game as a graph."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

_WIDTH, _HEIGHT, _EDGE = 300, 70, 5
_PAGE, _MARGIN, _LINE = 660, 16, 19


class Graph(NamedTuple):
    """An SVG view box and its markup, the labels of its scale from the top down, and its key."""

    drawing: tuple[str, str]
    scale: list[str]
    key: str


def draw_graph(
    heights: Sequence[float],
    scale: list[str],
    subject: str,
    mistakes: Sequence[int],
    losing: int | None,
) -> Graph:
    """Draw a height from 0 to 1 at each step. Mistakes and the losing move are given by number."""

    def point(step: int) -> tuple[float, float]:
        return round(_WIDTH * step / max(len(heights) - 1, 1), 1), round(
            _HEIGHT * (1 - heights[step]), 1
        )

    line = "L".join("{} {}".format(*point(step)) for step in range(len(heights)))
    parts = [
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="#8882"/>',
        f'<path d="M0 {_HEIGHT}L{line}V{_HEIGHT}z" fill="#2e9b66"/>',
        f'<path d="M0 {_HEIGHT // 2}H{_WIDTH}" stroke="#8889" stroke-width=".5"/>',
    ]
    if losing:
        x, _ = point(losing - 1)
        parts.append(f'<path d="M{x} 0V{_HEIGHT}" stroke="#e0453a" stroke-dasharray="3 2"/>')
    parts += [
        '<circle cx="{}" cy="{}" r="3" fill="#ffb02e" stroke="#3b2c00"/>'.format(*point(step - 1))
        for step in mistakes
    ]
    key = [
        f"Green shows {subject}.",
        "Dots are mistakes." if mistakes else "",
        "The red line is the losing move." if losing else "",
    ]
    box = f"0 {-_EDGE} {_WIDTH} {_HEIGHT + 2 * _EDGE}"
    return Graph((box, "".join(parts)), scale, " ".join(filter(None, key)))


def draw_review(graph: Graph, caption: str, notes: Sequence[str]) -> str:
    """Return an SVG document of a graph, with its scale, a caption and a line for each mistake."""
    box, markup = graph.drawing
    height = 212 + _LINE * len(notes)
    labels = [(_MARGIN, 26, caption), (60, 196, graph.key)]
    labels += [(_MARGIN, 50 + 63 * n, mark) for n, mark in enumerate(graph.scale)]
    labels += [(_MARGIN, 218 + _LINE * n, note) for n, note in enumerate(notes)]
    text = "".join(f'<text x="{x}" y="{y}">{escape(words)}</text>' for x, y, words in labels)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_PAGE}" height="{height}" fill="#27251f" '
        f'font-family="system-ui, sans-serif" font-size="12" viewBox="0 0 {_PAGE} {height}">'
        f'<rect width="{_PAGE}" height="{height}" rx="10" fill="#faf6ec"/>{text}'
        f'<svg x="52" y="32" width="580" height="153" overflow="visible" '
        f'viewBox="{box}">{markup}</svg></svg>'
    )
