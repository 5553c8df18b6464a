/** Lays lines of play out as the rows of a tree, with runs of draws folded. */

import type { Branch, Outline, ShownMove } from "../protocol.ts";

export interface Row {
  level: number;
  line: number;
  /** The first and last step that the row stands for. Only a run of draws has several. */
  from: number;
  to: number;
  /** How many cards a draw or a run of draws turned. */
  drawn?: number;
  /** The current line passes through it. */
  current: boolean;
  note?: string;
  /** Missing for the deal. */
  move?: ShownMove;
  /** Set on the row that heads a branch, with whether the branch is shown under it. */
  branch?: Branch;
  open?: boolean;
  /** The current line is in the branch, which keeps it open. */
  fixed?: boolean;
}

export function rowsOf(outlines: Outline[]): Row[] {
  const [trunk] = outlines;
  const byLine = new Map(outlines.map((outline) => [outline.line, outline]));
  const rows: Row[] = [];

  const add = (outline: Outline, level: number): void => {
    const { line, start, shared, moves, branches, notes } = outline;
    const [waiting, noted] = [[...branches], new Map(notes)];
    for (const [index, move] of moves.entries()) {
      const [step, last] = [start + index + 1, rows.at(-1)];
      const forks = waiting[0]?.step === step - 1;
      while (waiting[0]?.step === step - 1) {
        const branch = waiting.shift() as Branch;
        const below = byLine.get(branch.line);
        const place = { line: branch.line, from: step, to: step, move: branch.move };
        rows.push({
          ...place,
          level: level + 1,
          current: false,
          branch,
          open: !!below,
          fixed: below && below.shared >= step,
        });
        if (below) add(below, level + 1);
      }
      const note = noted.get(step);
      const runs = last?.move?.[0] === "stock" && move[0] === "stock" && index && !forks;
      const [current, drawn = 0] = [step <= shared, outline.drawn[index]];
      if (runs && !last.note && !note) [last.to, last.drawn] = [step, (last.drawn ?? 0) + drawn];
      else rows.push({ level, line, from: step, to: step, current, move, note, drawn });
    }
  };

  if (trunk) {
    rows.push({
      level: 1,
      line: trunk.line,
      from: 0,
      to: 0,
      current: true,
      note: new Map(trunk.notes).get(0),
    });
    add(trunk, 1);
  }
  return rows;
}
