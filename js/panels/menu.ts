/** What is needed less often. */

import { button } from "../buttons.ts";
import { h } from "../dom.ts";
import type { Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

export function menuPanel(table: Table, panels: Panels): Panel {
  const opener = (name: string): HTMLElement => button(name, () => panels.toggle(name));
  const restart = button("Restart", () => {
    panels.close();
    table.send({ kind: "restart" });
  });
  const playing = [restart, ...["Coach", "Review", "Options"].map(opener)];
  for (const el of playing) el.classList.add("ct-playing");
  const looking = ["Waste", "Statistics", "Save"].map(opener);
  return { el: h("div", { class: "ct-menu" }, ...playing, ...looking), update() {} };
}
