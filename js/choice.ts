/** A tick box that is tied to a trait. */

import { h } from "./dom.ts";
import type { Choice } from "./protocol.ts";
import type { Part, Table } from "./state.ts";

export function choice(table: Table, name: Choice, label: string): Part {
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => table.send({ kind: "display", name, value: box.checked }));
  return {
    el: h("label", {}, box, label),
    update({ display }) {
      if (!table.pending()) box.checked = display[name];
    },
  };
}
