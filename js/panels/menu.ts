/** The menu, which holds the controls that are needed less often. */

import { button } from "../buttons.ts";
import { addClass, h, hide } from "../dom.ts";
import type { Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

export function menuPanel(table: Table, panels: Panels): Panel {
  const opener =
    (...classes: string[]) =>
    (name: string): HTMLElement => {
      const el = button(name, () => panels.toggle(name));
      addClass(el, ...classes);
      return el;
    };
  const restart = button("Restart", () => {
    panels.close();
    table.send({ kind: "restart" });
  });
  addClass(restart, "ct-playing");
  const waste = opener()("Waste");
  const openers = [
    ...["Coach", "Review"].map(opener("ct-playing", "ct-coaching")),
    ...["Notes", "Options"].map(opener("ct-playing")),
    waste,
    opener("ct-live", "ct-dealing")("Statistics"),
    opener("ct-live")("Save"),
  ];
  return {
    el: h("div", "ct-menu", restart, ...openers),
    update: ({ piles }) => hide(waste, !piles.has("waste")),
  };
}
