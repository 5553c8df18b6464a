"""Small tables of figures. The first row has the headings."""

from collections.abc import Sequence
from html import escape

Rows = Sequence[Sequence[str]]


def html_table(rows: Rows) -> str:
    """Return the rows as HTML."""
    head, *body = (
        f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in row)}</tr>"
        for number, row in enumerate(rows)
        for tag in ["td" if number else "th"]
    )
    return f"<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table>"


def text_table(rows: Rows) -> str:
    """Return the rows as text, with the first column to the left and the others to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in rows
    )
