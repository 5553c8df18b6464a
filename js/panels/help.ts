/** The current rules and the keys. */

import { h } from "../dom.ts";
import { offered, type Shortcut } from "../keys.ts";
import type { Panel } from "./panels.ts";

export function helpPanel(shortcuts: Shortcut[]): Panel {
  const [rules, keys] = [h("div"), h("div")];
  return {
    el: h("div", { class: "ct-columns", tabindex: 0, "data-first": true }, rules, keys),
    needs: "wide",
    update(state, before) {
      const { setting } = state;
      if (setting === before?.setting) return;
      const paragraphs = setting.rules.map((text) => h("p", {}, text));
      rules.replaceChildren(h("strong", {}, setting.game.name), ...paragraphs);
      const rows = offered(shortcuts, state).flatMap(({ label, does }) => [
        h("dt", {}, h("kbd", {}, label)),
        h("dd", {}, does),
      ]);
      const pointer = h("p", "ct-playing", setting.manner);
      keys.replaceChildren(h("strong", {}, "Playing"), pointer, h("dl", {}, ...rows));
    },
  };
}
