/** Where a page gets its pictures, and sends what the player does. */

import type { Answer, Art, Ask, Frame, Intent, Setting } from "../protocol.ts";

export type Health = "live" | "waiting" | "disconnected";

export interface Listener {
  /** `own` says that the frame answers this page. `notice` is why an intent was refused. */
  frame(own: boolean, notice?: string): void;
  answer(answer: Answer): void;
  health(health: Health): void;
}

export interface Source {
  readonly art: Art;
  /** Whether a cell has just made it. A replay may stand in any page, which must not scroll to it. */
  readonly isLive: boolean;
  /** In pixels. Outside full screen the table is no taller, however much room there is. */
  readonly mostHeight: number;
  /** Whether it steps along its line as soon as it is seen. */
  readonly playsByItself?: boolean;
  /** The table's style sheet, for a window of its own. Only a live table can float. */
  readonly css?: string;
  readonly setting: Setting;
  readonly frame: Frame;
  /** Whether an intent has yet to be answered. */
  readonly pending: boolean;
  /** Those intents, oldest first. */
  readonly unanswered: Intent[];
  listen(listener: Listener, until: AbortSignal): void;
  send(intent: Intent, file?: ArrayBuffer): void;
  /** Asks to see something, which comes as an answer. */
  ask(what: Ask["what"], numbers: number[], place?: number[]): void;
  /** The player is about to act, so this is the time to find out whether that will work. */
  check(): void;
}
