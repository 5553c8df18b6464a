/** The Notes panel, in which the comment of the current step is written. */
import { h, on, write } from "../dom.ts";
import { noting, type State, type Table } from "../state.ts";
import type { Panel } from "./panels.ts";

const PAUSE_MS = 800;
const MARKS = "Right-drag for an arrow or right-click for a ring, or press A twice.";

export function notesPanel(table: Table): Panel {
  const text = h("textarea", {
    rows: 4,
    maxlength: table.state.setting.mostText,
    "aria-label": "Comment",
    "data-first": true,
  });
  const title = h("p");
  /** The step whose comment is shown. Once typing begins, it stays until the focus leaves. */
  let shown = table.state;
  let [typing, unsent] = [false, false];
  /** Typing began before the player's last move had been answered, and is about that move. */
  let early = false;
  let timer: number | undefined;
  const save = (): void => {
    if (!unsent || early) return;
    unsent = false;
    table.send(noting(shown, "comment", text.value));
  };
  const show = (state: State, typed = ""): void => {
    shown = state;
    text.value = state.comment + typed;
    write(title, `Comment on step ${state.step}`);
  };
  on(text, "input", () => {
    early ||= !typing && table.pending();
    typing = unsent = true;
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  });
  on(text, "blur", () => {
    save();
    typing = false;
  });
  return {
    el: h("div", {}, title, text, h("small", {}, MARKS)),
    update(state, before) {
      if (early && !table.pending()) {
        if (state.revision !== shown.revision) show(state, text.value.replace(shown.comment, ""));
        early = false;
        save();
      }
      if (!before) save();
      typing &&= !!before;
      // With no kernel to take it, what was typed must stay.
      const news = state.revision !== shown.revision || state.edits !== shown.edits;
      if (!typing && !early && (!before || (news && !table.pending()))) show(state);
    },
  };
}
