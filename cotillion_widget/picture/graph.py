"""A reviewed game as a graph of the chance of winning."""

from collections.abc import Sequence
from html import escape

_WIDTH, _HEIGHT, _EDGE = 300, 70, 5
_PAGE, _MARGIN, _LINE = 660, 16, 19


def draw_graph(
    chances: Sequence[float], mistakes: Sequence[int], losing: int | None
) -> tuple[str, str]:
    """Return an SVG view box and its markup. Mistakes and the losing move are given by number."""

    def point(step: int) -> tuple[float, float]:
        return round(_WIDTH * step / max(len(chances) - 1, 1), 1), round(
            _HEIGHT * (1 - chances[step]), 1
        )

    line = "L".join("{} {}".format(*point(step)) for step in range(len(chances)))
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
    return f"0 {-_EDGE} {_WIDTH} {_HEIGHT + 2 * _EDGE}", "".join(parts)


def draw_review(graph: tuple[str, str], caption: str, notes: Sequence[str]) -> str:
    """Return an SVG document of a graph, with its scale, a caption and a line for each mistake."""
    box, markup = graph
    height = 212 + _LINE * len(notes)
    labels = [(_MARGIN, 26, caption), (_MARGIN, 50, "100%"), (_MARGIN, 176, "0%")]
    labels += [
        (
            60,
            196,
            "The chance at each step. Dots are mistakes, and a red line the losing move.",
        )
    ]
    labels += [(_MARGIN, 218 + _LINE * n, note) for n, note in enumerate(notes)]
    text = "".join(f'<text x="{x}" y="{y}">{escape(words)}</text>' for x, y, words in labels)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_PAGE}" height="{height}" fill="#27251f" '
        f'font-family="system-ui, sans-serif" font-size="12" viewBox="0 0 {_PAGE} {height}">'
        f'<rect width="{_PAGE}" height="{height}" rx="10" fill="#faf6ec"/>{text}'
        f'<svg x="52" y="32" width="580" height="153" overflow="visible" '
        f'viewBox="{box}">{markup}</svg></svg>'
    )
