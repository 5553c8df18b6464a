// Made by `python -m tools.protocol`. Edit cotillion_widget/table/protocol.py.

export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;
export const ROW = 170;
export const BACK_STEP = 0.3;
export const LEAST_STEP = 30;
export const _PLAIN = "0 9999";
export const MARK_INKS = {"red": ["#ff3b30", "#fff", "5 11"], "green": ["#39e639", "#04240a", "0 9999"], "blue": ["#1457e0", "#fff", "0 9999"], "yellow": ["#ffee00", "#000", "12 12"]};
export const NOTE_INK = ["#f2711c", "#fff", "0 9999"];
export const HINT_INK = ["#0a9bd0", "#fff", "0 9999"];
export const LEAST_BOLDNESS = 0.4;
export const LEAST_OPACITY = 0.6;
export const MOST_OPACITY = 0.92;
export const MARK_STROKE = 8;
export const MARK_EDGES = 4;
export const ARROW_HEAD = 38;
export const ARROW = "<path d=\"{shaft}\" fill=\"none\" stroke=\"{edge}\" stroke-width=\"{outer}\"/><path d=\"{shaft}\" fill=\"none\" stroke=\"{fill}\" stroke-width=\"{inner}\"/><path d=\"{shaft}\" fill=\"none\" stroke=\"{edge}\" stroke-width=\"{inner}\" stroke-dasharray=\"{stripes}\"/><path d=\"M-2-16l34 16-34 16z\" transform=\"{head}\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"2\"/>";
export const BOW_RIGHT = 0.5;
export const BOW_LEFT = 0.8;
export const MOST_BOW = 420;
export const RING = "<rect x=\"-54\" y=\"-74\" width=\"108\" height=\"148\" rx=\"14\" fill=\"none\" stroke=\"{edge}\" stroke-width=\"{outer}\"/><rect x=\"-54\" y=\"-74\" width=\"108\" height=\"148\" rx=\"14\" fill=\"none\" stroke=\"{fill}\" stroke-width=\"{inner}\"/><rect x=\"-54\" y=\"-74\" width=\"108\" height=\"148\" rx=\"14\" fill=\"none\" stroke=\"{edge}\" stroke-width=\"{inner}\" stroke-dasharray=\"{stripes}\"/>";
export const LABEL_HEIGHT = 34;
export const LABEL_LETTER = 15;
export const LABEL_PADDING = 20;
export const LABEL = "<rect x=\"{left}\" y=\"-17\" width=\"{width}\" height=\"34\" rx=\"10\" fill=\"#11150f\" stroke=\"{fill}\" stroke-width=\"3\"/><text y=\"8\" text-anchor=\"middle\" font-size=\"23\" font-weight=\"bold\" fill=\"#fff\">{text}</text>";
export const LABEL_STOPS = [0.4, 0.3, 0.5, 0.2, 0.6, 0.1, 0.7, 0.0, 0.8];
export const LABEL_SHIFTS = [0, 1, -1, 2, -2];

export type Status = "playing" | "won" | "lost";

export type Kind = "stock" | "waste" | "foundation" | "reserve" | "space" | "cell" | "column";

export type Ink = [string, string, string];

export type Choice = "four_colour" | "mark_playable" | "show_needs" | "show_names" | "animate" | "winnable";

export type Theme = "auto" | "light" | "dark";

/** The deck, as picture/art draws it. */
export type Art = {
  defs: string;
  face: string;
  parts: Record<string, [string, string, string]>;
  back: string;
};

export type PilePlace = [number, number, number, number, number];

/** Where the piles lie. A place is x, y, the dx and dy of its fan, and how many cards fan. */
export type Layout = {
  width: number;
  height: number;
  places: Record<string, PilePlace>;
};

/** What stays the same of a pile. `fullSize` is the length of a foundation's run, or 0. */
export type PileSetting = {
  name: string;
  kind: Kind;
  label: string;
  fullSize: number;
};

/** A game to choose, with an SVG view box and markup. */
export type GameChoice = {
  key: string;
  name: string;
  group: string;
  redeals: number;
  redealChoices: Array<number>;
  draw: number;
  drawChoices: Array<number>;
  suits: number;
  suitChoices: Array<number>;
  winRates: Array<[number, number, number]>;
  picture: [string, string];
};

/** What stays the same while one game is on the table. `recipe` is Python that deals it. */
export type Setting = {
  deal: number;
  seed: number | null;
  daily: boolean;
  recipe: string;
  game: GameChoice;
  games: Array<GameChoice>;
  strategies: Array<string>;
  fullScore: number;
  couples: Array<[string, string]>;
  sendsHome: boolean;
  drawsTo: Array<string>;
  refilled: Array<string>;
  refillsFrom: Array<string>;
  mostBytes: number;
  mostText: number;
  rules: Array<string>;
  manner: string;
  piles: Array<PileSetting>;
  layouts: Array<Layout>;
};

export type ShownMove = [string, string, string, number];

/** The traits that change how the table looks and acts, and whether it is kept to `one_game`. */
export type Display = {
  four_colour: boolean;
  mark_playable: boolean;
  show_needs: boolean;
  show_names: boolean;
  animate: boolean;
  winnable: boolean;
  view_only: boolean;
  controls: boolean;
  remember: boolean;
  coach: boolean;
  puzzle: string;
  one_game: boolean;
  theme: Theme;
  card_width: number | null;
};

/** The `lines` that leave another by a move. `line` is the newest, and `best` scores most. */
export type Branch = {
  step: number;
  move: ShownMove;
  line: number;
  lines: number;
  best: number;
  length: number;
  score: number;
};

/** A line from step `start` on, and its branches. It is the current one for `shared` moves. */
export type Outline = {
  line: number;
  start: number;
  shared: number;
  moves: Array<ShownMove>;
  drawn: Array<number>;
  branches: Array<Branch>;
  notes: Array<[number, string]>;
};

/** What the coach is doing or has found. `step` is the last that is known to be winnable. */
export type ShownAdvice = {
  text: string;
  busy: boolean;
  move: ShownMove | null;
  solved: boolean;
  unsettled: boolean;
  step: number | null;
  autoplay: "playing" | "paused" | null;
};

/** The number of a view's last intent that was `answered`, and its last refusal's frame. */
export type Reply = {
  answered: number;
  notice: string;
  refusal: number;
};

/** What puts frames in order. `gameChanges` counts moves, steps through history and deals. */
export type FrameOrder = {
  frameNumber: number;
  gameChanges: number;
  replies: Record<string, Reply>;
};

export type PileContents = [string, number, string, number];

export type Arrow = [string, string];

/** Each end is a pile or a card, since only the view knows which cards are in sight. */
export type ShownMark = {
  start: string;
  end: string;
  depth: number;
  colour: string;
  label: string;
  weight: number;
  ink: Ink;
};

/** One step as a player sees it. `laidOut` has the piles that a puzzle shows in full. */
export type StepView = {
  line: number;
  step: number;
  status: Status;
  score: number;
  redealsLeft: number | null;
  piles: Array<PileContents>;
  legal: Array<ShownMove>;
  canFinish: boolean;
  hasSafeCard: boolean;
  length: number;
  script: string;
  last: ShownMove | null;
  comment: string;
  arrows: Array<Arrow>;
  arrowWords: string;
  laidOut: Array<[string, Array<string>]>;
};

/** What a program has put on the table. `markWords` says the marks aloud. */
export type ProgramsWords = {
  message: string;
  marks: Array<ShownMark>;
  markWords: string;
};

/** One step, with a program's message and marks. */
export type Slide = {
  line: number;
  step: number;
  status: Status;
  score: number;
  redealsLeft: number | null;
  piles: Array<PileContents>;
  legal: Array<ShownMove>;
  canFinish: boolean;
  hasSafeCard: boolean;
  length: number;
  script: string;
  last: ShownMove | null;
  comment: string;
  arrows: Array<Arrow>;
  arrowWords: string;
  laidOut: Array<[string, Array<string>]>;
  message: string;
  marks: Array<ShownMark>;
  markWords: string;
};

/** What differs from the step before. Each pile comes with its index. */
export type Change = {
  piles?: Array<[number, PileContents]>;
  legal?: Array<ShownMove>;
  status?: Status;
  score?: number;
  redealsLeft?: number | null;
  last?: ShownMove | null;
  comment?: string;
  arrows?: Array<Arrow>;
  arrowWords?: string;
  laidOut?: Array<[string, Array<string>]>;
  message?: string;
  marks?: Array<ShownMark>;
  markWords?: string;
};

/** The step at which a replay opens, its size, and whether it plays by itself. */
export type Showing = {
  step: number;
  cardWidth: number | null;
  autoplay: boolean;
};

/** A whole game, or slides with no moves between them. Each outline has a list of changes. */
export type Recording = {
  art: Art;
  setting: Setting;
  puzzle: string;
  showing: Showing;
  start: Slide;
  outlines: Array<Outline>;
  changes: Array<Array<Change>>;
};

/** The table. `noteEdits` counts the changes to notes. */
export type Frame = {
  frameNumber: number;
  gameChanges: number;
  replies: Record<string, Reply>;
  line: number;
  step: number;
  status: Status;
  score: number;
  redealsLeft: number | null;
  piles: Array<PileContents>;
  legal: Array<ShownMove>;
  canFinish: boolean;
  hasSafeCard: boolean;
  length: number;
  script: string;
  last: ShownMove | null;
  comment: string;
  arrows: Array<Arrow>;
  arrowWords: string;
  laidOut: Array<[string, Array<string>]>;
  message: string;
  marks: Array<ShownMark>;
  markWords: string;
  deal: number;
  noteEdits: number;
  clicks: Array<ShownMove>;
  commented: boolean;
  stuck: boolean;
  reviewed: boolean;
  backTo: number;
  hasPrevious: boolean;
  hasNext: boolean;
  saveProblem: string;
  advice: ShownAdvice | null;
  display: Display;
};

/** The number of the latest frame. */
export type Latest = {
  latest: number;
};

/** A game that was played. `key` names it, and `at` is in ISO 8601. */
export type Past = {
  key: number;
  title: string;
  deal: string;
  at: string | null;
  outcome: string;
  current: boolean;
};

/** The statistics as a table, the latest games, and the streaks if this game's win is in one. */
export type StatsPage = {
  rows: Array<Array<string>>;
  streak: number;
  best: number;
  past: Array<Past>;
  more: boolean;
};

/** A graph as an SVG view box and markup, and the steps to go back to with their labels. */
export type Reviewed = {
  graph: [string, string];
  scale: Array<string>;
  caption: string;
  steps: Array<[number, string]>;
  reason: string;
};

/** What one view asked for. */
export type Answer = {
  view: string;
  record: string | null;
  replay: string | null;
  stepView: StepView | null;
  outlines: Array<Outline> | null;
  stats: StatsPage | null;
  review: Reviewed | null;
};

/** An intent that needs no detail. A file to open comes as the message's buffer. */
export type Command = {
  kind: "undo" | "redo" | "restart" | "last" | "draw_until_fit" | "play_safe_cards" | "finish" | "previous_game" | "next_game" | "open" | "hint" | "outlook" | "review" | "show_me" | "look_longer" | "pause" | "resume" | "stop";
};

/** Play a card, by default to its best place, or ask why it is stuck or a target idle. */
export type Play = {
  kind: "play" | "why_stuck" | "why_idle";
  source: string;
  card: string;
  height: number;
  target: string;
  click: Array<string>;
};

/** Draw, or if that is meant and the stock is empty, redeal. */
export type Turn = {
  kind: "turn";
  redeal: boolean;
  click: Array<string>;
};

/** Go to a step of a line, by default the current one. A revisit shows the review's move. */
export type Go = {
  kind: "goto" | "revisit";
  line: number | null;
  step: number;
};

/** Let a built-in strategy play. */
export type Autoplay = {
  kind: "autoplay";
  strategy: string;
};

/** Deal a game, by default under the current rules. */
export type Deal = {
  kind: "deal";
  game: string;
  redeals: number | null;
  draw: number | null;
  suits: number | null;
  cards: "fresh" | "same" | "daily" | "seed";
  seed: string;
};

/** Set a trait, or recall a choice for one that the cell has left alone. */
export type Choose = {
  kind: "display" | "recall";
  name: Choice;
  value: boolean;
};

/** Put a past game on the table. */
export type Reopen = {
  kind: "reopen";
  key: number;
};

/** Set the comment at the step that `moves` lead to, or add or remove an arrow there. */
export type Note = {
  kind: "comment" | "arrow";
  deal: number;
  moves: string;
  frameNumber: number;
  text: string;
  was: string;
};

export type Intent = Note | Reopen | Command | Play | Turn | Go | Autoplay | Deal | Choose;

/** A view's intent. `seen` is the `gameChanges` of the frame that the view then showed. */
export type Sent = {
  kind: "sent";
  view: string;
  intentNumber: number;
  seen: number;
  intent: Intent;
};

/** A view asks whether its frame is the latest and its intents came, or says it has gone. */
export type Check = {
  kind: "check" | "gone";
  view: string;
  intentNumber: number;
  frameNumber: number;
};

/** A view asks to see something. `place` is a line and step, if it is not at the game's own. */
export type Ask = {
  kind: "ask";
  view: string;
  what: "record" | "outlines" | "stats" | "review" | "replay" | "stepView";
  numbers: Array<number>;
  place: Array<number>;
};

export type Up = Sent | Check | Ask;

export type Down = Latest | Answer;
