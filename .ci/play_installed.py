"""Check that the installed package is complete and plays."""

import sys
from pathlib import Path

import cotillion_widget

package = Path(cotillion_widget.__file__).parent
assert package.is_relative_to(sys.prefix), f"imported from {package}"
for name in ("static/table.js", "static/replay.js", "static/table.css", "py.typed"):
    assert (package / name).is_file(), f"{name} is missing"

table = cotillion_widget.CardTable("royal-cotillion", seed=1)
table.play("3S")
table.draw()
assert table.step == 2
assert table.position["waste"] == ("8H",)
assert cotillion_widget.hint(table).move in table.legal_moves
table.close()
