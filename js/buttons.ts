/** Buttons and their icons. */

import { cloned, drawing, h, on, set } from "./dom.ts";

const ICONS = {
  undo: "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  redo: "m16 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.6 9a8 8 0 1 1-.3 5",
  deal: "M5 2h14v20H5zM12 8v8M8 12h8",
  down: "m4 9 8 8 8-8",
  more: "M4 6h16M4 12h16M4 18h16",
  moves: "M7 3v18m0-13h11M7 15h4a4 4 0 0 1 4 4v2M15 5l3 3-3 3",
  help: "M7.5 8a4.5 4.5 0 1 1 7 3.7C12.8 12.8 12 13.5 12 16m0 4.5v.1",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  float: "M9 19H3V5h18v5m-8 4h9v7h-9z",
  forward: "m9 5 8 7-8 7",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14m8-14v14",
  draw: "m4 6 7 6-7 6m9-12 7 6-7 6",
  finish: "m4 13 5 5L20 6",
  plus: "M12 5v14M5 12h14",
  hint: "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  close: "m6 6 12 12M18 6 6 18",
};

export type Icon = keyof typeof ICONS;

export const icon = cloned((name: Icon) =>
  drawing("0 0 24 24", `<path d="${ICONS[name]}"/>`, "ct-icon"),
);

export function button(label: string, onClick?: () => void, picture?: Icon): HTMLButtonElement {
  const el = h("button", { type: "button", class: "ct-button" }, label);
  if (picture) el.prepend(icon(picture));
  if (onClick) on(el, "click", onClick);
  return el;
}

export function iconButton(
  label: string,
  onClick: (() => void) | undefined,
  picture: Icon,
): HTMLButtonElement {
  const el = button("", onClick, picture);
  set(el, { "aria-label": label, title: label, class: "ct-button ct-quiet" });
  return el;
}

/** Lets each click of a quick run count. */
export function repeating<El extends Element>(el: El): El {
  set(el, { "data-repeats": true });
  return el;
}

/**
 * Shows whether a button has anything to do. It keeps the focus, which `disabled` would drop,
 * and still sends its intent, since Python may be ahead of the picture.
 */
export function enable(el: HTMLElement, enabled: boolean): void {
  set(el, { "aria-disabled": enabled ? null : "true" });
}
