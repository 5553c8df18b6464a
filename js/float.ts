/** Moves the table into a small window that stays on top, and back when that is closed. */

import { button, iconButton } from "./buttons.ts";
import { addClass, h, hide } from "./dom.ts";
import type { Table } from "./state.ts";

declare const documentPictureInPicture:
  | { requestWindow(size: { width: number; height: number }): Promise<Window> }
  | undefined;

const SIZE = { width: 640, height: 500 };
const PAGE_CSS = "body{margin:0;background:#123a2a}.ct-full{visibility:hidden}";

/** Returns the control. `css` is the table's own, and `moved` is called when its room changes. */
export function floatButton(table: Table, css: string | undefined, moved: () => void): HTMLElement {
  const { root, signal } = table;
  let floating: Window | undefined;
  const bringBack = (): void => floating?.close();
  const standIn = h("p", {}, "The table is floating. ", button("Bring it back", bringBack));

  const float = async (): Promise<void> => {
    const opened = await documentPictureInPicture?.requestWindow(SIZE);
    if (!opened) return;
    floating = opened;
    root.replaceWith(standIn);
    opened.document.body.append(h("style", {}, css + PAGE_CSS), root);
    opened.addEventListener("resize", moved);
    opened.addEventListener("pagehide", () => {
      floating = undefined;
      standIn.replaceWith(root);
      moved();
    });
    moved();
    root.focus();
  };

  const press = (): void => {
    if (floating) bringBack();
    else float().catch(() => table.say("The browser would not open a window for the table."));
  };
  const el = iconButton("Float", press, "float");
  addClass(el, "ct-float");
  // Browsers allow it only from a top-level page.
  hide(el, !css || !("documentPictureInPicture" in window) || window !== top);
  signal.addEventListener("abort", bringBack);
  return el;
}
