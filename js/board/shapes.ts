/** Arrows, rings and their labels as SVG. picture/shapes.py draws the same in a picture. */

import {
  ARROW,
  ARROW_HEAD,
  LABEL,
  LABEL_HEIGHT,
  LABEL_LETTER,
  LABEL_PADDING,
  LABEL_SHIFTS,
  LABEL_STOPS,
  LEAST_BOLDNESS,
  LEAST_OPACITY,
  MOST_OPACITY,
  RING,
  RING_EDGES,
  RING_STROKE,
} from "../protocol.ts";
import type { Point } from "./motion.ts";

/** An arrow between the middles of two cards, or a ring if they are the same. */
export interface Shape {
  start: Point;
  end: Point;
  ink: string[];
  label: string;
  weight: number;
  /** Attributes, as markup of the package's own. */
  look: string;
}

interface Box {
  x: number;
  y: number;
  width: number;
}

/** The boldest lie on top, and labels above all. Each `text` element is for one of the `labels`. */
export function drawShapes(shapes: Shape[], room: number): { markup: string; labels: string[] } {
  const inOrder = [...shapes].sort((a, b) => a.weight - b.weight);
  const labelled = inOrder.filter(({ label }) => label).reverse();
  const boxes: Box[] = [];
  const plates = labelled.map((shape) => {
    const box = clearestBox(shape, boxes, room);
    boxes.push(box);
    const { x, y, width } = box;
    const plate = filled(LABEL, { left: -width / 2, width, fill: shape.ink[0], text: "" });
    return `<g class="ct-label" transform="translate(${x} ${y})">${plate}</g>`;
  });
  const markup = [...inOrder.map(outline), ...plates].join("");
  return { markup, labels: labelled.map(({ label }) => label) };
}

function filled(template: string, values: Record<string, unknown>): string {
  return template.replace(/{(\w+)}/g, (_, name) => `${values[name]}`);
}

function outline({ start: [x, y], end, ink: [fill, edge, stripes], weight, look }: Shape): string {
  const [dx, dy] = [end[0] - x, end[1] - y];
  const boldness = LEAST_BOLDNESS + (1 - LEAST_BOLDNESS) * weight;
  const opacity = LEAST_OPACITY + (MOST_OPACITY - LEAST_OPACITY) * weight;
  const shaft = Math.hypot(dx, dy) / boldness - ARROW_HEAD;
  const inner = RING_STROKE * boldness;
  const isArrow = dx || dy;
  const turn = isArrow ? `rotate(${(Math.atan2(dy, dx) * 180) / Math.PI}) scale(${boldness})` : "";
  const values = { fill, edge, stripes, shaft, inner, outer: inner + RING_EDGES };
  const markup = filled(isArrow ? ARROW : RING, values);
  return `<g ${look} transform="translate(${x} ${y}) ${turn}" opacity="${opacity}">${markup}</g>`;
}

/** The first place along a shape where its label covers the fewest others. */
function clearestBox({ start: [x, y], end, label }: Shape, taken: Box[], room: number): Box {
  const width = LABEL_PADDING + LABEL_LETTER * [...label].length;
  const clashes = (box: Box): number =>
    taken.filter(
      (other) =>
        Math.abs(box.x - other.x) < (width + other.width) / 2 &&
        Math.abs(box.y - other.y) < LABEL_HEIGHT,
    ).length;
  const choices = LABEL_SHIFTS.flatMap((shift) =>
    LABEL_STOPS.map((stop) => ({
      x: Math.min(Math.max(x + (end[0] - x) * stop, width / 2), room - width / 2),
      y: y + (end[1] - y) * stop + shift * (LABEL_HEIGHT + 1),
      width,
    })),
  );
  return choices.reduce((best, other) => (clashes(other) < clashes(best) ? other : best));
}
