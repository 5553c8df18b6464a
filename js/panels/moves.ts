/** Every line of play, as a tree. Python is asked for the lines that are open, and no others. */

import { icon } from "../buttons.ts";
import { closest, h, on, set, uniqueId } from "../dom.ts";
import { going, type State, type Table } from "../state.ts";
import { count, moveName, pileName } from "../words.ts";
import type { Panel } from "./panels.ts";
import { type Row, rowsOf } from "./rows.ts";

const DEEPEST_INDENT = 6;

/** What a row says aloud, and what it shows. */
function describe({ deck, state }: Table, row: Row): [string, ...(Node | string)[]] {
  const { move, branch, from, to, drawn = 0 } = row;
  if (!move) return ["The deal", h("b", {}, "0"), "The deal"];
  const [source, target, card] = move;
  const name = drawn > 1 ? `Draw ${drawn} cards` : moveName(state, move);
  const what = card ? deck.index(card) : name;
  if (branch) {
    const won = branch.score === state.setting.fullScore;
    const more = branch.lines > 1 ? `, ${count(branch.lines, "line")}` : "";
    const facts = `${won ? "won" : `score ${branch.score}`}${more}`;
    const label = `Line ${branch.line + 1}, from step ${from}: ${name}; ${facts}`;
    return [
      label,
      h("b", { "data-fold": row.fixed ? "fixed" : true }, icon("forward")),
      row.open ? "" : what,
      h("i", {}, facts),
    ];
  }
  const home = state.piles.get(target)?.kind === "foundation";
  // A narrow panel shows only the end of a move that its card does not imply.
  const start = h("span", { class: !home && "ct-implied" }, pileName(state, source));
  const end = h("span", { class: home && "ct-implied" }, `→ ${pileName(state, target)}`);
  const route = card ? [start, end] : [];
  return [`${to}. ${name}`, h("b", {}, `${to}`), what, ...route];
}

export function movesPanel(table: Table, tool?: HTMLElement): Panel {
  const id = uniqueId();
  const el = h("div", {
    role: "tree",
    "aria-label": "Lines of play",
    tabindex: 0,
    "data-first": true,
  });
  const drawn: string[] = [];
  let rows: Row[] = [];
  let opened: number[] = [];
  /** The row that the keyboard is on, and the change of the game that it last followed. */
  let cursor = 0;
  let followed = -1;
  let asked: State | undefined;

  const point = (index: number): void => {
    el.children[cursor]?.removeAttribute("id");
    cursor = Math.min(Math.max(index, 0), rows.length - 1);
    const row = el.children[cursor];
    if (!(row instanceof HTMLElement)) return;
    row.id = id;
    set(el, { "aria-activedescendant": id });
    const { offsetTop: top, offsetHeight: height } = row;
    el.scrollTop = Math.min(Math.max(el.scrollTop, top + height - el.clientHeight), top);
  };

  /** Rewrites only the rows that differ. */
  const draw = (): void => {
    const { step, gameChanges, deal } = table.state;
    const here = rows.findIndex((row) => row.current && row.from <= step && step <= row.to);
    while (el.children.length > rows.length) el.lastElementChild?.remove();
    drawn.length = el.children.length;
    for (const [index, row] of rows.entries()) {
      const item = el.children[index] ?? el.appendChild(h("div", { role: "treeitem" }));
      const ahead = !row.current || row.from > step;
      const key = JSON.stringify([row, index === here, ahead, deal]);
      if (key === drawn[index]) continue;
      drawn[index] = key;
      const [label, ...content] = describe(table, row);
      item.replaceChildren(...content, row.note ? h("p", {}, row.note) : "");
      set(item, {
        "aria-label": row.note ? `${label}. ${row.note}` : label,
        "aria-level": row.level,
        "aria-selected": `${index === here}`,
        "aria-current": index === here && "step",
        "aria-expanded": row.branch && `${row.open}`,
        "data-line": row.line,
        "data-ahead": ahead,
        style: `--level:${Math.min(row.level - 1, DEEPEST_INDENT)}`,
      });
    }
    point(followed === gameChanges ? cursor : here);
    followed = gameChanges;
  };

  const ask = (): void => {
    asked = table.state;
    table.ask("outlines", opened);
  };
  table.answers.add(({ outlines }) => {
    if (!outlines) return;
    rows = rowsOf(outlines);
    opened = rows.flatMap((row) => (row.open ? [row.line] : []));
    if (el.isConnected) draw();
  });

  const fold = ({ line, branch }: Row, open: boolean): void => {
    if (!branch) return;
    opened = [...opened.filter((other) => other !== line), ...(open ? [line] : [])];
    ask();
  };
  const enter = ({ line, to, current, branch }: Row): void =>
    table.send(going(branch?.length ?? to, current ? null : (branch?.best ?? line)));

  on(el, "click", (event) => {
    const index = [...el.children].indexOf(closest(event, "[role=treeitem]") as Element);
    const row = rows[index];
    if (!row) return;
    point(index);
    if (closest(event, "[data-fold]")) fold(row, !row.open);
    else enter(row);
  });
  on(el, "keydown", (event) => {
    const row = rows[cursor];
    if (!row || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const head = rows.findLastIndex(
      (other, n) => n < cursor && other.open && other.level === row.level - (row.branch ? 1 : 0),
    );
    const action = {
      ArrowUp: () => point(cursor - 1),
      ArrowDown: () => point(cursor + 1),
      Home: () => point(0),
      End: () => point(rows.length),
      ArrowRight: () => (row.open ? point(cursor + 1) : fold(row, true)),
      ArrowLeft: () => (row.open ? fold(row, false) : head >= 0 && point(head)),
      Enter: () => enter(row),
      " ": () => enter(row),
    }[event.key];
    if (action) event.preventDefault();
    action?.();
  });

  return {
    el,
    tool,
    isUsedWithCards: true,
    update(state, before) {
      if (state.deal !== asked?.deal) opened = [];
      if (!before) followed = -1;
      if (
        !before ||
        state.gameChanges !== asked?.gameChanges ||
        state.noteEdits !== asked.noteEdits
      )
        ask();
    },
  };
}
