/** The current rules and the keys. */

import { h } from "../dom.ts";
import { offered, type Shortcut } from "../keys.ts";
import type { Panel } from "./panels.ts";

const POINTER =
  "Click or tap a card to play it, or drag it to the pile you choose. Click the stock to draw. " +
  "The tab under a foundation shows the card it needs next, and fills as the foundation does.";

export function helpPanel(shortcuts: Shortcut[]): Panel {
  const [rules, keys] = [h("div"), h("div")];
  return {
    el: h("div", { class: "ct-columns", tabindex: 0, "data-first": true }, rules, keys),
    needs: "wide",
    update(state, before) {
      const { setting } = state;
      if (setting === before?.setting) return;
      const paragraphs = setting.rules.map((text) => h("p", {}, text));
      rules.replaceChildren(h("strong", {}, setting.title), ...paragraphs);
      const rows = offered(shortcuts, state).flatMap(({ label, does }) => [
        h("dt", {}, h("kbd", {}, label)),
        h("dd", {}, does),
      ]);
      const pointer = h("p", { class: "ct-playing" }, POINTER);
      keys.replaceChildren(h("strong", {}, "Controls"), pointer, h("dl", {}, ...rows));
    },
  };
}
