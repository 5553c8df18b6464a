/** Puts the parts of the table together. */

import { actionBar, resumeOffer } from "./bars/actions.ts";
import { adviceLine } from "./bars/advice.ts";
import { dealBar } from "./bars/deal.ts";
import { historyBar } from "./bars/history.ts";
import { Board } from "./board/board.ts";
import { Hand } from "./board/hand.ts";
import { outcome } from "./board/outcome.ts";
import { listenToPointer } from "./board/pointer.ts";
import { markTwins } from "./board/twins.ts";
import { focused, h, set } from "./dom.ts";
import { listenForKeys } from "./keys.ts";
import { coachPanel } from "./panels/coach.ts";
import { helpPanel } from "./panels/help.ts";
import { movesPanel } from "./panels/moves.ts";
import { optionsPanel } from "./panels/options.ts";
import { Panels } from "./panels/panels.ts";
import { sharePanel } from "./panels/share.ts";
import { wastePanel } from "./panels/waste.ts";
import { Presses } from "./presses.ts";
import { shortcuts } from "./shortcuts.ts";
import { speech } from "./speech.ts";
import { group, type Part, type State, type Table } from "./state.ts";
import { followTheme } from "./theme.ts";

/** Fills the root, and returns the function that draws `table.state` into it. */
export function buildPage(table: Table, status: Part): (before?: State) => void {
  const { root } = table;
  const panels = new Panels(table);
  const board = new Board(table);
  const hand = new Hand(table, board);
  const keys = shortcuts(table, board, hand, panels);
  panels.add("Moves", movesPanel(table));
  panels.add("Waste", wastePanel(table));
  panels.add("Coach", coachPanel(table));
  panels.add("Save", sharePanel(table));
  panels.add("Options", optionsPanel(table));
  panels.add("Help", helpPanel(keys));

  const [deal, actions, history] = [dealBar(table), actionBar(table), historyBar(table)];
  const [ending, spoken] = [outcome(table, board), speech()];
  const messages = group("ct-messages", [status, adviceLine(table), resumeOffer(table)]);
  const drag = listenToPointer(table, board, hand, new Presses(root));
  const twins = markTwins(table, board);
  listenForKeys(table, keys);
  const applyTheme = followTheme(table);

  board.el.append(ending.el, messages.el);
  const foot = h("div", { class: "ct-bar ct-foot" }, history.el, panels.tabs);
  root.append(table.deck.defs, deal.el, board.el, actions.el, foot, panels.el, spoken.el);
  const parts: Pick<Part, "update">[] = [board, hand, drag, twins, ending];
  parts.push(deal, actions, history, panels, messages, spoken);

  return (before) => {
    const { state } = table;
    const { theme: _, ...choices } = state.display;
    const active = focused(root);
    const hadFocus = root.contains(active);
    set(root, {
      "aria-label": `${state.setting.title} card table`,
      "data-step": state.step,
      "data-status": state.status,
      "data-show": Object.entries(choices)
        .flatMap(([name, on]) => (on ? [name] : []))
        .join(" "),
    });
    applyTheme();
    for (const part of parts) part.update(state, before);
    if (hadFocus && (!active?.isConnected || active.closest("[hidden]"))) board.focus(board.cursor);
  };
}
