"""The code that the manual gives under a heading."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def recipe(heading, page="events.md"):
    text = (DOCS / page).read_text("utf-8")
    return re.search(rf"## {heading}\n.*?```python\n(.*?)```", text, re.DOTALL)[1]
