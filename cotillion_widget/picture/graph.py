"""A reviewed game as a graph."""

from collections.abc import Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple

_WIDTH, _HEIGHT, _EDGE = 300, 70, 5
_PAGE, _MARGIN, _LINE = 660, 16, 19
_LETTERS_A_LINE = 98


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
        parts.append(f'<path d="M{x} {-_EDGE}V{_HEIGHT}" stroke="#e0453a" stroke-width="2"/>')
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


def draw_review(graph: Graph, above: Sequence[str], below: Sequence[str]) -> str:
    """Return an SVG document of a graph and its scale, with paragraphs above it and lines below."""
    box, markup = graph.drawing
    lines = [line for paragraph in above for line in wrap(paragraph, _LETTERS_A_LINE)]
    top = 13 + _LINE * len(lines)
    height = top + 180 + _LINE * len(below)
    labels = [(_MARGIN, 26 + _LINE * n, line) for n, line in enumerate(lines)]
    labels += [(_MARGIN, top + 18 + 63 * n, mark) for n, mark in enumerate(graph.scale)]
    labels += [(60, top + 164, graph.key)]
    labels += [(_MARGIN, top + 186 + _LINE * n, line) for n, line in enumerate(below)]
    text = "".join(f'<text x="{x}" y="{y}">{escape(words)}</text>' for x, y, words in labels)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_PAGE}" height="{height}" fill="#27251f" '
        f'font-family="system-ui, sans-serif" font-size="12" viewBox="0 0 {_PAGE} {height}">'
        f'<rect width="{_PAGE}" height="{height}" rx="10" fill="#faf6ec"/>{text}'
        f'<svg x="52" y="{top}" width="580" height="153" overflow="visible" '
        f'viewBox="{box}">{markup}</svg></svg>'
    )
