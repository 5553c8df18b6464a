/** Moving through history, for a page that must not move the game. */
import type { Intent } from "../protocol.ts";

export type Place = [line: number, step: number];

/** Where an intent leads from a place on a line of this length, if it is one that goes there. */
export function placeAfter(intent: Intent, [line, step]: Place, length: number): Place | undefined {
  if (intent.kind === "goto") return [intent.line ?? line, intent.step];
  const steps: Record<string, number> = {
    undo: step - 1,
    redo: step + 1,
    restart: 0,
    last: length,
  };
  const to = steps[intent.kind];
  return to === undefined ? to : [line, Math.min(Math.max(to, 0), length)];
}
