/** Follow the host's theme, which `prefers-color-scheme` does not. */

import { set } from "./dom.ts";
import type { Table } from "./state.ts";

function hostIsDark(): boolean {
  const { jpThemeLight, theme, vscodeThemeKind } = document.body.dataset;
  if (vscodeThemeKind) return !vscodeThemeKind.includes("light");
  return (
    jpThemeLight === "false" ||
    theme === "dark" ||
    document.documentElement.matches("[theme=dark], [data-theme=dark]")
  );
}

/** Returns the function that applies the theme; it also runs when the host changes. */
export function followTheme(table: Table): () => void {
  const apply = (): void => {
    const { theme } = table.state.display;
    const auto = hostIsDark() ? "dark" : "light";
    set(table.root, { "data-theme": theme === "auto" ? auto : theme });
  };
  const observer = new MutationObserver(apply);
  for (const el of [document.documentElement, document.body])
    observer.observe(el, { attributes: true });
  table.signal.addEventListener("abort", () => observer.disconnect());
  return apply;
}
