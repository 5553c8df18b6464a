/** What is needed less often. */

import { button } from "../buttons.ts";
import { h } from "../dom.ts";
import type { Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

export function menuPanel(table: Table, panels: Panels): Panel {
  const opener =
    (...classes: string[]) =>
    (name: string): HTMLElement => {
      const el = button(name, () => panels.toggle(name));
      el.classList.add(...classes);
      return el;
    };
  const restart = button("Restart", () => {
    panels.close();
    table.send({ kind: "restart" });
  });
  restart.classList.add("ct-playing");
  const openers = [
    ...["Coach", "Review"].map(opener("ct-playing", "ct-coaching")),
    ...["Notes", "Options"].map(opener("ct-playing")),
    opener()("Waste"),
    opener("ct-live", "ct-dealing")("Statistics"),
    opener("ct-live")("Save"),
  ];
  return { el: h("div", { class: "ct-menu" }, restart, ...openers), update() {} };
}
