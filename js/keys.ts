/** Shares the keyboard with the host: plain keys are the table's, and unused chords the host's. */

import { focused, on, set } from "./dom.ts";
import type { State, Table } from "./state.ts";

export interface Shortcut {
  /** Values of `KeyboardEvent.key`, with letters in lower case. */
  keys: string[];
  /** How the help panel writes the keys, and what it says they do. */
  label: string;
  does: string;
  /** Holding the key runs it again. */
  repeats?: boolean;
  /** Whether it applies to the table as it is. By default it does. */
  when?(state: State): boolean;
  run(key: string): void;
}

const NATIVE_KEYS = /^(Tab|Enter| |Page.*)$/;
const FOREIGN = /[^\p{Script=Latin}\p{ASCII}]/u;

/** The key, or on a layout with another alphabet, the Latin letter that shares its place. */
function keyOf({ key = "", code }: KeyboardEvent): string {
  if (key === "؟") return "?";
  // Hebrew has an apostrophe in W's place.
  const foreign = FOREIGN.test(key) || (key === "'" && code === "KeyW");
  const name = foreign && code.startsWith("Key") ? code.slice(3) : key;
  return name.length === 1 ? name.toLowerCase() : name;
}

function isChord(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

function isForHost(event: KeyboardEvent, target: Element): boolean {
  const [key, typing] = [keyOf(event), isTyping(target)];
  // No Enter in a comment may run the cell, which would take the table away.
  // If VS Code heard only the Alt of Alt+Enter, it would go to its menu bar.
  if ((key === "Enter" || key === "Alt") && target.matches("textarea")) return false;
  if (/^(F\d+|Control|Shift|Alt|Meta)$/.test(key)) return true;
  if (event.shiftKey && key === "Enter") return true;
  const ours = typing ? /^([acvxyz]|Arrow.*|Home|End|Backspace|Delete)$/ : /^[yz]$/;
  return isChord(event) && (event.altKey || !ours.test(key));
}

function isTyping(target: Element): boolean {
  return target.matches("select, textarea, [type=text]");
}

export function offered(shortcuts: Shortcut[], state: State): Shortcut[] {
  return shortcuts.filter(({ when }) => when?.(state) ?? true);
}

export function listenForKeys(table: Table, shortcuts: Shortcut[]): void {
  const { root, signal } = table;
  root.tabIndex = -1;
  // A press that the host takes for its own, such as the right button's, moves no focus here.
  const takeKeys = (): void => {
    if (!root.contains(focused(root))) root.focus({ preventScroll: true });
  };
  on(root, "pointerup", takeKeys, true);
  // Notebook 7 listens on the document before the table hears a key, and heeds only this
  // attribute on the focused element. VS Code needs the event stopped.
  const claim = (event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    if (!(target instanceof Element) || !root.contains(target)) return;
    set(target, { "data-lm-suppress-shortcuts": !isForHost(event, target) });
  };
  window.addEventListener("keydown", claim, { capture: true, signal });
  on(root, "keyup", (event) => {
    if (!isForHost(event, event.target as Element)) event.stopPropagation();
  });
  // JupyterLab would cancel a field's own undo.
  on(root, "beforeinput", (event) => event.stopPropagation(), true);
  // Shift+Enter would also press the focused button.
  on(root, "keypress", (event) => {
    if (isForHost(event, event.target as Element)) event.preventDefault();
  });
  on(root, "keydown", (event) => {
    const target = event.target as Element;
    if (isForHost(event, target)) return;
    event.stopPropagation();
    const key = isChord(event) && event.shiftKey ? "y" : keyOf(event);
    // A field or a panel has its own use for the arrows, Home and End.
    const inField =
      isTyping(target) || (target.matches("input, .ct-panel *, .ct-panel") && key.length > 1);
    if (event.defaultPrevented || (inField && key !== "Escape")) return;
    // Holding Enter would play a card and then its refill.
    const held = event.repeat && key === "Enter" && !target.matches("[data-repeats]");
    const wouldScroll = key === " " && target === root;
    if (NATIVE_KEYS.test(key) && !held && !wouldScroll) return;
    event.preventDefault();
    const shortcut = offered(shortcuts, table.state).find(({ keys }) => keys.includes(key));
    if (shortcut) set(root, { "data-keyed": true });
    if (!event.repeat || shortcut?.repeats) shortcut?.run(key);
  });
}
