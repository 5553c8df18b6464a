/** Moves the table into a small window that stays on top, and back when that is closed. */

import { button, iconButton } from "./buttons.ts";
import { addClass, h, hide } from "./dom.ts";
import type { Table } from "./state.ts";

/** Browsers allow it only from a top-level page. */
const WINDOWS: DocumentPictureInPicture | undefined =
  window === top ? window.documentPictureInPicture : undefined;
const SIZE = { width: 640, height: 500 };
const PAGE_CSS = "body{margin:0;background:#123a2a}.ct-full{visibility:hidden}";

/** Returns the control. `css` is the table's own, and `moved` is called when its room changes. */
export function floatButton(table: Table, css: string | undefined, moved: () => void): HTMLElement {
  const { root, signal } = table;
  let floating: Window | undefined;
  const bringBack = (): void => {
    if (!floating) return;
    standIn.replaceWith(root);
    floating.close();
    floating = undefined;
    moved();
  };
  const standIn = h("p", {}, "The table is floating. ", button("Bring it back", bringBack));

  const float = (opened: Window): void => {
    floating = opened;
    root.replaceWith(standIn);
    opened.document.body.append(h("style", {}, css + PAGE_CSS), root);
    opened.onresize = moved;
    opened.onpagehide = bringBack;
    moved();
    root.focus();
  };

  const press = (): void => {
    if (floating) bringBack();
    else WINDOWS?.requestWindow(SIZE).then(float, () => table.say("The browser refused."));
  };
  const el = iconButton("Float", press, "float");
  addClass(el, "ct-float");
  hide(el, !css || !WINDOWS);
  // A page has one such window, so another table's takes the place of this one's.
  WINDOWS?.addEventListener("enter", () => WINDOWS.window !== floating && bringBack(), { signal });
  signal.addEventListener("abort", bringBack);
  return el;
}
