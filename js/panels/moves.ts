/** The current line in words, and the lines that branch from it. */

import { enable, iconButton, repeating } from "../buttons.ts";
import { closest, h, set, write } from "../dom.ts";
import { group, type Part, type Table } from "../state.ts";
import { count, moveName } from "../words.ts";

interface Row {
  number: string;
  text: string;
  attributes: Record<string, string | number | boolean>;
}

/** Rewrites a list in place, so that a focused row stays focused. */
function fill(list: HTMLElement, rows: Row[]): void {
  while (list.children.length > rows.length) list.lastElementChild?.remove();
  while (list.children.length < rows.length) {
    list.append(h("li", {}, h("button", { type: "button" }, h("b"), " ", h("span"))));
  }
  for (const [index, { number, text, attributes }] of rows.entries()) {
    const row = list.children[index]?.firstElementChild;
    if (!row?.firstElementChild || !row.lastElementChild) continue;
    set(row, attributes);
    write(row.firstElementChild, number);
    write(row.lastElementChild, text);
  }
}

function currentLine(table: Table): Part {
  const title = h("strong");
  const list = h("ol", { class: "ct-list ct-line" });
  list.addEventListener("click", (event) => {
    const step = closest(event, "button")?.dataset.goto;
    if (step) table.send({ kind: "goto", to: +step });
  });
  list.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const row = closest(event, "li");
    const next = event.key === "ArrowUp" ? row?.previousElementSibling : row?.nextElementSibling;
    next?.querySelector("button")?.focus();
  });
  return {
    el: h("div", {}, title, list),
    update(state, before) {
      const { moves, step, line, branches, revision } = state;
      if (revision === before?.revision) return;
      write(title, branches.lines > 1 ? `Line ${line + 1} of ${branches.lines}` : "Moves");
      const texts = ["The deal", ...moves.map((move) => moveName(state, move))];
      const row = (text: string, n: number): Row => ({
        number: `${n}.`,
        text,
        attributes: {
          "data-goto": n,
          "data-undone": n > step,
          "aria-current": n === step && "step",
          tabindex: n === step ? 0 : -1,
        },
      });
      fill(list, texts.map(row));
      const { offsetTop: top, offsetHeight: height } = list.children[step] as HTMLElement;
      list.scrollTop = Math.min(Math.max(list.scrollTop, top + height - list.clientHeight), top);
    },
  };
}

function otherLines(table: Table): Part {
  const list = h("ul", { class: "ct-list ct-branches" });
  const none = h("p", {}, "Undo and try another move: the line you leave is kept here.");
  const turn = (by: number) => (): void =>
    table.send({ kind: "page", to: table.state.branches.page + by });
  const back = iconButton("Previous page", turn(-1), "back");
  const forward = iconButton("Next page", turn(1), "forward");
  [back, forward].forEach(repeating);
  const place = h("span");
  const pager = h("div", { class: "ct-row" }, back, place, forward);
  list.addEventListener("click", (event) => {
    const line = closest(event, "button")?.dataset.line;
    if (line) table.send({ kind: "switch", to: +line });
  });
  return {
    el: h("div", {}, h("strong", {}, "Other lines"), none, list, pager),
    update(state) {
      const { items, page, pages } = state.branches;
      const rows = items.map(({ step, move, line, length }) => ({
        number: `${step + 1}.`,
        text: `${moveName(state, move)} (line ${line + 1}, ${count(length, "move")})`,
        attributes: { "data-line": line },
      }));
      fill(list, rows);
      set(none, { hidden: items.length > 0 });
      set(list, { hidden: !items.length });
      set(pager, { hidden: pages < 2 });
      write(place, `Page ${page + 1} of ${pages}`);
      enable(back, page > 0);
      enable(forward, page + 1 < pages);
    },
  };
}

export function movesPanel(table: Table): Part {
  return group("ct-columns", [currentLine(table), otherLines(table)]);
}
