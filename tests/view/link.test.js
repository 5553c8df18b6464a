import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../../js/sources/link.ts";

function connect(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const line = { sent: [], health: "live", cut: false };
  const link = new Link(
    (message) => {
      if (line.cut) throw new Error("The kernel has gone.");
      line.sent.push(message);
    },
    (health) => Object.assign(line, { health }),
  );
  const frame = (frameNumber, reply) =>
    link.receive({
      frameNumber,
      gameChanges: frameNumber,
      replies: reply ? { [link.view]: reply } : {},
    });
  frame(1);
  return { link, line, frame, wait: (ms) => context.mock.timers.tick(ms) };
}

test("intents are numbered, and pending until the last is answered", (context) => {
  const { link, line, frame } = connect(context);
  link.send({ kind: "undo" });
  link.send({ kind: "redo" });
  assert.deepEqual(
    line.sent.map(({ intentNumber, seen }) => `${intentNumber} saw ${seen}`),
    ["1 saw 1", "2 saw 1"],
  );
  assert.deepEqual([frame(2, { answered: 1 }).answers, link.pending], [true, true]);
  assert.deepEqual([frame(3, { answered: 1 }).answers, link.pending], [false, true]);
  assert.deepEqual([frame(4, { answered: 2 }).answers, link.pending], [true, false]);
});

test("a refusal is given once", (context) => {
  const { link, frame } = connect(context);
  link.send({ kind: "undo" });
  const reply = { answered: 1, refusal: 2, notice: "No." };
  assert.deepEqual([frame(2, reply).notice, frame(3, reply).notice], ["No.", undefined]);
});

test("a silent kernel is reported and asked again, until it answers", (context) => {
  const { link, line, frame, wait } = connect(context);
  link.send({ kind: "undo" });
  wait(1100);
  assert.equal(line.health, "live");
  wait(1000);
  assert.deepEqual([line.health, line.sent.at(-1).kind], ["waiting", "check"]);
  frame(2, { answered: 1 });
  assert.equal(line.health, "live");
});

test("a missed frame is asked for, and a current view stops asking", (context) => {
  const { link, line, wait } = connect(context);
  link.compare(5);
  assert.equal(line.sent.length, 1);
  link.compare(1);
  wait(60_000);
  assert.deepEqual([line.sent.length, line.health], [1, "live"]);
});

test("nothing is pending once the kernel has gone", (context) => {
  const { link, line } = connect(context);
  link.send({ kind: "undo" });
  line.cut = true;
  link.send({ kind: "undo" });
  assert.deepEqual([link.pending, line.health], [false, "disconnected"]);
});
