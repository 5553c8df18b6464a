/** A tick box that is tied to a trait. */

import { h, on } from "./dom.ts";
import type { Choice } from "./protocol.ts";
import type { Part, Table } from "./state.ts";

export function choice(table: Table, name: Choice, label: string): Part {
  const box = h("input", { type: "checkbox" });
  on(box, "change", () => table.send({ kind: "display", name, value: box.checked }));
  return {
    el: h("label", {}, box, label),
    update({ display }) {
      if (!table.pending()) box.checked = display[name];
    },
  };
}
