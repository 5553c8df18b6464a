/** The whole waste, spread out for reading. */

import { h, set, write } from "../dom.ts";
import type { Table } from "../state.ts";
import { cardName, count } from "../words.ts";
import type { Panel } from "./panels.ts";

export function wastePanel(table: Table): Panel {
  const title = h("p");
  const spread = h("div", "ct-spread");
  return {
    el: h("div", { tabindex: 0, "data-first": true }, title, spread),
    needs: "wide",
    update(state) {
      const cards = state.piles.get("waste")?.cards ?? [];
      const heading = `${count(cards.length, "card")} in the waste, with the top card last`;
      write(title, cards.length ? heading : "The waste is empty");
      for (const [height, name] of cards.entries()) {
        const old = spread.children[height];
        if (old?.getAttribute("data-face") === name) continue;
        const card = table.deck.card(name);
        set(card, { role: "img", "aria-label": cardName(name) });
        if (old) old.replaceWith(card);
        else spread.append(card);
      }
      while (spread.children.length > cards.length) spread.lastElementChild?.remove();
    },
  };
}
