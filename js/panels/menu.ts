/** What is needed less often. */

import { button } from "../buttons.ts";
import { h } from "../dom.ts";
import type { Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

export function menuPanel(table: Table, panels: Panels): Panel {
  const item = (
    name: string,
    about: string,
    playing = true,
    run = () => panels.toggle(name),
  ): HTMLElement =>
    h("div", { class: playing && "ct-playing" }, button(name, run), h("span", {}, about));
  const restart = (): void => {
    panels.close();
    table.send({ kind: "restart" });
  };
  const el = h(
    "div",
    { class: "ct-menu" },
    item("Restart", "The same deal again", true, restart),
    item("Waste", "See all of it", false),
    item("Statistics", "And past games", false),
    item("Coach", "Solve, or watch"),
    item("Save", "Keep or share it", false),
    item("Options", "Marks and motion"),
  );
  return { el, update() {} };
}
