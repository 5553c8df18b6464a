/** How the player is doing in each game, and the past games to go back to. */

import { button } from "../buttons.ts";
import { h, hide, set } from "../dom.ts";
import type { Past } from "../protocol.ts";
import type { State, Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

const WHEN: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

function figuresDependOn({ deal, status, score, length, line, noteEdits }: State): string {
  return `${[deal, status, score, length, line, noteEdits]}`;
}

export function statisticsPanel(table: Table, panels: Panels): Panel {
  const figures = h("table");
  const list = h("div", "ct-past");
  const none = h("p", {}, "Each game that you play will be listed here.");
  let pages = 1;
  const more = button("Older games", () => table.ask("stats", [++pages]));
  const el = h("div", { tabindex: 0, "data-first": true }, figures, none, list, more);

  const entry = ({ key, title, deal, at, outcome, current }: Past): HTMLElement => {
    const item = button("", () => {
      panels.close();
      table.send({ kind: "reopen", key });
    });
    item.append(
      h("span", {}, title),
      h("b", {}, outcome),
      h("small", {}, at ? new Date(at).toLocaleString(undefined, WHEN) : ""),
      h("small", {}, deal),
    );
    set(item, { "aria-current": current && "true" });
    return item;
  };

  table.answers.add(({ stats }) => {
    if (!stats) return;
    const row = (cells: string[], index: number): HTMLElement =>
      h("tr", {}, ...cells.map((cell) => h(index ? "td" : "th", {}, cell)));
    figures.replaceChildren(...stats.rows.map(row));
    list.replaceChildren(...stats.past.map(entry));
    hide(none, stats.past.length > 0);
    hide(more, !stats.more);
  });
  for (const unknown of [none, more]) hide(unknown, true);

  return {
    el,
    needs: "wide",
    update(state, before) {
      if (!before || figuresDependOn(state) !== figuresDependOn(before))
        table.ask("stats", [pages]);
    },
  };
}
