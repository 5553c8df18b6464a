/** The Notes panel, in which a step's comment is written and its arrows are drawn. */

import { button } from "../buttons.ts";
import { focused, h, on, write } from "../dom.ts";
import { isNote, noting, type Table } from "../state.ts";
import type { Panel } from "./panels.ts";

const PAUSE_MS = 800;

/** `takePen` makes the next press on the cards draw. */
export function notesPanel(table: Table, takePen: () => void): Panel {
  const text = h("textarea", {
    rows: 4,
    maxlength: table.state.setting.mostText,
    "aria-label": "Comment",
    "data-first": true,
  });
  const title = h("p");
  /** The state in which the text was begun. Python works out from it which step is meant. */
  let begun = table.state;
  /** The text as Python last had it. */
  let saved = "";
  let typing = false;
  /** The player has acted since the text was begun, so more typing would be for another step. */
  let movedOn = true;
  /** Python has yet to say where the player's last action led. */
  let ahead = false;
  let timer: number | undefined;

  const save = (): void => {
    const was = saved;
    saved = text.value;
    if (saved !== was) table.send(noting(begun, "comment", saved, was));
  };
  const begin = (): void => {
    begun = table.state;
    ahead &&= table.pending();
    typing = movedOn = false;
    text.value = ahead ? "" : begun.comment;
    saved = text.value;
    write(title, `Comment on ${ahead ? "your last move" : `step ${begun.step}`}`);
  };

  /** Python has caught up with the typing, so the step and any earlier comment can be shown. */
  const catchUp = (): void => {
    const { comment, step } = table.state;
    const own = saved.trim();
    if (text.value === saved && own && comment.endsWith(own)) {
      text.setRangeText(comment.slice(0, -own.length), 0, 0, "preserve");
      [begun, saved, ahead] = [table.state, text.value, false];
      write(title, `Comment on step ${step}`);
    }
  };

  // A comment must reach Python before whatever the player does next.
  table.watchers.add((intent) => {
    if (isNote(intent)) return;
    save();
    movedOn = ahead = true;
  });
  on(text, "focus", () => movedOn && begin());
  const typed = (): void => {
    typing = true;
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
  on(text, "input", typed);
  on(text, "blur", save);
  window.addEventListener("beforeunload", save, { signal: table.signal });
  on(text, "keydown", (event) => {
    if (event.key === "Escape") save();
    // JupyterLab would swallow this line break, and Alt+Enter makes none of its own.
    if (event.key === "Enter" && (event.shiftKey || event.altKey) && !event.isComposing) {
      event.preventDefault();
      text.setRangeText("\n", text.selectionStart, text.selectionEnd, "end");
      typed();
    }
  });

  return {
    el: h(
      "div",
      "ct-notes",
      title,
      text,
      button("Draw an arrow or a ring", takePen),
      h("small", {}, "Or right-drag on the cards, or press A twice."),
    ),
    isUsedWithCards: true,
    update({ gameChanges, noteEdits }, before) {
      if (!before) save();
      if (table.pending()) return;
      if (typing && !movedOn && before && focused(text) === text) {
        if (ahead) catchUp();
        return;
      }
      // With no kernel to take it, there is no news, and what was typed stays.
      if (movedOn || ahead || gameChanges !== begun.gameChanges || noteEdits !== begun.noteEdits)
        begin();
    },
  };
}
