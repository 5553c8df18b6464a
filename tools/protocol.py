"""Write js/protocol.ts from the types in table/protocol.py: `python -m tools.protocol`."""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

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
    return next((name for name, named in NAMED.items() if named == kind), None) or defined(kind)


def defined(kind: Any) -> str:
    """Return a type in full."""
    origin, arguments = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        fields = (f"  {name}: {spelt(of)};\n" for name, of in kind.__annotations__.items())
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
    for name, kind in NAMED.items():
        comment = f"/** {kind.__doc__} */\n" if is_typeddict(kind) else ""
        parts.append(f"{comment}export type {name} = {defined(kind)};\n")
    return "\n".join(parts)


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8", newline="\n")
