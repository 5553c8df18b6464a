/** Download the record or a replay, open one, and copy the game as Python. */

import { button } from "../buttons.ts";
import { addClass, h, hide, on } from "../dom.ts";
import { pythonCell } from "../python.ts";
import type { Part, Table } from "../state.ts";

const DOWNLOAD_MS = 60_000;

export function sharePanel(table: Table): Part {
  const code = h("textarea", {
    readonly: true,
    rows: 7,
    hidden: true,
    "aria-label": "Python cell",
  });
  const picker = h("input", { type: "file", accept: ".json", hidden: true });

  const copy = async (): Promise<void> => {
    code.value = pythonCell(table.state);
    hide(code, false);
    code.select();
    try {
      await (code.ownerDocument.defaultView ?? window).navigator.clipboard.writeText(code.value);
      table.say("Copied. Paste it into a cell.");
    } catch {
      table.say("Copying is blocked. Copy the selected code yourself.");
    }
  };

  const download = (text: string, ending: string): void => {
    const { game, seed } = table.state.setting;
    const href = URL.createObjectURL(new Blob([text]));
    const name = `${game.key || "cotillion"}-${seed ?? "position"}.${ending}`;
    // VS Code saves a download only when its link is in the page.
    const link = table.root.appendChild(h("a", { href, download: name }));
    link.click();
    link.remove();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  };

  let wanted = false;
  table.answers.add(({ record, replay }) => {
    if (replay) download(replay, "html");
    if (record && wanted) download(record, "json");
    wanted &&= !record;
  });

  on(picker, "change", async () => {
    const file = picker.files?.[0];
    const limit = table.state.setting.mostBytes;
    if (file && file.size > limit) {
      table.say(`${file.name} is over the limit of ${limit / 1e6} MB for a saved game.`);
    } else if (file) {
      table.send({ kind: "open" }, await file.arrayBuffer());
    }
    picker.value = "";
  });

  const open = button("Open a saved game", () => picker.click());
  addClass(open, "ct-playing", "ct-dealing");
  const buttons = [
    button("Download this game", () => {
      wanted = true;
      table.ask("record");
    }),
    button("Download a replay", () => table.ask("replay")),
    open,
    button("Copy as Python", () => void copy()),
  ];
  return {
    el: h("div", {}, h("div", "ct-row", ...buttons), picker, code),
    update(state, before) {
      if (state.gameChanges !== before?.gameChanges) hide(code, true);
    },
  };
}
