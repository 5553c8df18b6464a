/** The current rules and the keys. */

import { h } from "../dom.ts";
import type { Shortcut } from "../keys.ts";
import type { Panel } from "./panels.ts";

const POINTER =
  "Click or tap a card to play it, or drag it to the pile you choose. Click the stock to draw. " +
  "The tab under a foundation shows the card it needs next, and fills as the foundation does.";

export function helpPanel(shortcuts: Shortcut[]): Panel {
  const rules = h("div");
  const rows = shortcuts.flatMap(({ label, does }) => [
    h("dt", {}, h("kbd", {}, label)),
    h("dd", {}, does),
  ]);
  const keys = h("div", {}, h("strong", {}, "Playing"), h("p", {}, POINTER), h("dl", {}, ...rows));
  return {
    el: h("div", { class: "ct-columns", tabindex: 0, "data-first": true }, rules, keys),
    needs: "wide",
    update({ setting }, before) {
      if (setting === before?.setting) return;
      const paragraphs = setting.rules.map((text) => h("p", {}, text));
      rules.replaceChildren(h("strong", {}, setting.title), ...paragraphs);
    },
  };
}
