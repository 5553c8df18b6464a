/** What Python sends, as cotillion_widget/table/snapshot.py builds it, and what it accepts. */

export interface Art {
  defs: string;
  faces: Record<string, string>;
  back: string;
}

/** Where a pile lies, and how its last `shown` cards fan out. A card is 100 by 140. */
export type Place = [x: number, y: number, dx: number, dy: number, shown: number];

export interface Layout {
  width: number;
  height: number;
  places: Record<string, Place>;
}

/** What stays the same while one game is on the table. */
export interface Setting {
  deal: number;
  seed: number | null;
  /** Python that deals this game. */
  opening: string;
  title: string;
  game: string;
  games: Record<string, string>;
  strategies: string[];
  decks: number;
  redeals: number;
  mostRedeals: number;
  mostBytes: number;
  rules: string[];
  wide: Layout;
  narrow: Layout;
}

export type Choice =
  "four_colour" | "mark_playable" | "show_needs" | "show_names" | "animate" | "winnable";

export interface Display extends Record<Choice, boolean> {
  theme: "auto" | "light" | "dark";
  view_only: boolean;
}

export interface Branch {
  step: number;
  move: string;
  card: string;
  line: number;
  length: number;
}

/** What the coach is doing or has found. */
export interface Advice {
  text: string;
  /** It is still thinking. */
  busy: boolean;
  /** The hinted move. */
  move: string | null;
  /** A winning line can be shown. */
  solution: boolean;
  /** The last winnable step. */
  step: number | null;
  autoplay: "playing" | "paused" | null;
}

export type Job =
  "hint" | "outlook" | "show_me" | "pause" | "resume" | "stop" | { autoplay: string };

export interface Snapshot {
  /** Counts snapshots. */
  serial: number;
  /** Counts changes of the game. */
  revision: number;
  /** For each view, its last intent handled, and why it was last refused and in which snapshot. */
  replies: Record<string, { seq: number; notice?: string; refusal?: number }>;
  /** Counts the games that have been on the table. */
  deal: number;
  /** The step that a restart has just left, or 0. */
  backTo: number;
  saveProblem: string;
  step: number;
  status: "playing" | "won" | "lost";
  score: number;
  redealsLeft: number;
  piles: Record<string, [cards: string, size: number, needs: string | null, fullSize: number]>;
  legal: string[];
  canFinish: boolean;
  line: number;
  /** The current line's moves, and the card of each or "-", both separated by spaces. */
  moves: string;
  cards: string;
  branches: { page: number; pages: number; lines: number; items: Branch[] };
  hasPrevious: boolean;
  hasNext: boolean;
  advice: Advice | null;
  display: Display;
}

export interface Traits {
  _art: Art;
  _setting: Setting;
  _snapshot: Snapshot;
  _echo: number;
}

/** A message from Python: the serial of its latest snapshot, or an answer for one view. */
export interface Message {
  latest?: number;
  view?: string;
  record?: string;
}

export type Intent =
  | { kind: "restart" | "draw_until_fit" | "finish" | "undo" | "redo" | "last" }
  | { kind: "previous_game" | "next_game" | "download" | "open" }
  | { kind: "turn"; redeal: boolean }
  | { kind: "why"; pile: string; card: string; lifting: boolean }
  | { kind: "play"; source: string; card: string; target: string }
  | { kind: "goto"; step: number }
  | { kind: "switch"; line: number }
  | { kind: "coach"; job: Job }
  | { kind: "page"; page: number }
  | { kind: "deal"; game?: string; redeals?: number; seed?: string }
  | { kind: "display"; name: Choice; value: boolean };
