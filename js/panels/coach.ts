/** The Coach panel, with what the coach can be asked. */

import { button } from "../buttons.ts";
import { h } from "../dom.ts";
import type { Intent } from "../protocol.ts";
import type { Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

export function coachPanel(table: Table, panels: Panels): Panel {
  const ask = (intent: Intent): void => {
    panels.uncover();
    table.send(intent);
  };
  const names = table.state.setting.strategies.map((name) => h("option", {}, name));
  const strategy = h("select", { "aria-label": "Strategy" }, ...names);
  const offer = (title: string, about: string, ...controls: HTMLElement[]): HTMLElement =>
    h("div", {}, h("strong", {}, title), h("p", {}, about), h("div", "ct-row", ...controls));
  const solver = offer(
    "The solver",
    "It looks at the hidden cards, which a hint never does.",
    button("Can this still be won?", () => ask({ kind: "outlook" })),
    button("Show me", () => ask({ kind: "show_me" })),
  );
  const watch = offer(
    "Watch a strategy",
    "It sees only what you see, and you can undo its moves.",
    strategy,
    button("Autoplay", () => ask({ kind: "autoplay", strategy: strategy.value }), "play"),
  );
  return {
    el: h("div", "ct-columns ct-playing", solver, watch),
    needs: "tall",
    update() {},
  };
}
