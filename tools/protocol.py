"""Write js/protocol.ts: `python -m tools.protocol`.

It has the types of table/protocol.py and the sizes of picture/geometry.py.
"""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

from cotillion_widget.picture import geometry
from cotillion_widget.table import protocol

TARGET = Path(__file__).parents[1] / "js" / "protocol.ts"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
NAMED = {
    name: kind
    for name, kind in vars(protocol).items()
    if name[0].isupper() and (is_typeddict(kind) or get_origin(kind))
}


def spelt(kind: Any) -> str:
    """Return a type by its name, if it has one."""
    return next((name for name, named in NAMED.items() if named is kind), None) or defined(kind)


def defined(kind: Any) -> str:
    """Return a type in full."""
    origin, arguments = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        optional = "" if kind.__total__ else "?"
        fields = (
            f"  {name}{optional}: {spelt(of)};\n" for name, of in kind.__annotations__.items()
        )
        return f"{{\n{''.join(fields)}}}"
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(map(spelt, arguments))
    if origin is None:
        return PLAIN[kind]
    form = {list: "Array<{}>", tuple: "[{}]", dict: "Record<{}>"}[origin]
    return form.format(", ".join(map(spelt, arguments)))


def typescript() -> str:
    """Return the whole file."""
    parts = ["// Made by `python -m tools.protocol`. Edit cotillion_widget/table/protocol.py.\n"]
    sizes = {name: size for name, size in vars(geometry).items() if name.isupper()}
    parts.append("".join(f"export const {n} = {json.dumps(size)};\n" for n, size in sizes.items()))
    for name, kind in NAMED.items():
        comment = f"/** {kind.__doc__} */\n" if is_typeddict(kind) else ""
        parts.append(f"{comment}export type {name} = {defined(kind)};\n")
    return "\n".join(parts)


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8", newline="\n")
