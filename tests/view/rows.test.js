import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOf } from "../../js/panels/rows.ts";

const [DRAW, PLAY] = [
  ["stock", "waste", ""],
  ["waste", "f1", "AS"],
];

function outline(moves, details = {}) {
  const drawn = moves.map((move) => (move === DRAW ? 3 : 0));
  return { line: 0, start: 0, shared: 99, moves, drawn, branches: [], notes: [], ...details };
}

const spans = (outlines) => rowsOf(outlines).map((row) => `${row.level}:${row.from}-${row.to}`);

test("a run of draws is one row, which counts its cards", () => {
  const rows = rowsOf([outline([DRAW, DRAW, DRAW, PLAY], { drawn: [3, 3, 1, 0] })]);
  assert.deepEqual(
    rows.map(({ to, drawn }) => [to, drawn]),
    [
      [0, undefined],
      [3, 7],
      [4, 0],
    ],
  );
});

test("a draw with a note has a row of its own", () => {
  const noted = outline(Array(5).fill(DRAW), { notes: [[3, "Here."]] });
  assert.deepEqual(spans([noted]), ["1:0-0", "1:1-2", "1:3-3", "1:4-5"]);
});

test("a branch splits a run, and shows its moves only when it is open", () => {
  const trunk = outline(Array(4).fill(DRAW), { branches: [{ step: 2, line: 1, move: PLAY }] });
  const branch = outline([PLAY, DRAW], { line: 1, start: 2, shared: 2 });
  assert.deepEqual(spans([trunk]), ["1:0-0", "1:1-2", "2:3-3", "1:3-4"]);
  assert.deepEqual(spans([trunk, branch]), ["1:0-0", "1:1-2", "2:3-3", "2:3-3", "2:4-4", "1:3-4"]);
  assert.equal(rowsOf([trunk, branch])[3].current, false);
});
