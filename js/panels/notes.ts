/** Writes the comment of the current step. */
import { h } from "../dom.ts";
import type { Note } from "../protocol.ts";
import { noting, type Table } from "../state.ts";
import type { Panel } from "./panels.ts";

const PAUSE_MS = 800;
const MARKS =
  "Drag with the right button for an arrow, or click with it for a ring. By keyboard, press A at each end.";

export function notesPanel(table: Table): Panel {
  const text = h("textarea", {
    rows: 4,
    maxlength: table.state.setting.mostText,
    placeholder: "A comment on this step",
    "aria-label": "Comment",
    "data-first": true,
  });
  /** What has been typed and not sent. It belongs to the step that was showing then. */
  let unsent: Note | undefined;
  let timer: number | undefined;
  const save = (): void => {
    if (unsent) table.send(unsent);
    unsent = undefined;
  };
  text.addEventListener("input", () => {
    unsent = noting(table.state, "comment", text.value);
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  });
  text.addEventListener("blur", save);
  return {
    el: h("div", {}, text, h("small", {}, MARKS)),
    update({ comment, revision }, before) {
      const moved = revision !== before?.revision;
      if (moved) save();
      // With no kernel to take it, what was typed must stay.
      const news = comment !== before?.comment && !unsent && !table.pending();
      if (moved || (news && comment !== text.value.trim())) text.value = comment;
    },
  };
}
