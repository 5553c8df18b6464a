/** How the player is doing in each game, and the past games to go back to. */

import { button } from "../buttons.ts";
import { h, hide, set } from "../dom.ts";
import type { Past } from "../protocol.ts";
import type { Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

const WHEN: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

export function statisticsPanel(table: Table, panels: Panels): Panel {
  const figures = h("table");
  const list = h("div", "ct-past");
  const none = h("p", {}, "Each game that you play will be listed here.");
  let pages = 1;
  const more = button("Older games", () => table.ask("standing", [++pages]));
  const el = h("div", { tabindex: 0, "data-first": true }, figures, none, list, more);

  const entry = ({ order, title, seed, at, score, won, helped, current }: Past): HTMLElement => {
    const item = button("", () => {
      panels.close();
      table.send({ kind: "reopen", order });
    });
    item.append(
      h("span", {}, title),
      h("b", {}, won ? (helped ? "Won with help" : "Won") : `Score ${score}`),
      h("small", {}, at ? new Date(at).toLocaleString(undefined, WHEN) : ""),
      h("small", {}, seed === null ? "" : `Seed ${seed}`),
    );
    set(item, { "aria-current": current && "true" });
    return item;
  };

  table.answers.add(({ standing }) => {
    if (!standing) return;
    const row = (cells: string[], index: number): HTMLElement =>
      h("tr", {}, ...cells.map((cell) => h(index ? "td" : "th", {}, cell)));
    figures.replaceChildren(...standing.rows.map(row));
    list.replaceChildren(...standing.past.map(entry));
    hide(none, standing.past.length > 0);
    hide(more, !standing.more);
  });
  hide(more, true);

  return {
    el,
    needs: "wide",
    update({ deal, status, length }, before) {
      const news = deal !== before?.deal || status !== before.status || !length !== !before.length;
      if (news) table.ask("standing", [pages]);
    },
  };
}
