/** Arrows, rings and their labels as SVG. picture/shapes.py draws the same in a picture. */

import type { Size } from "../fit.ts";
import {
  ARROW,
  ARROW_HEAD,
  BOW_LEFT,
  BOW_RIGHT,
  LABEL,
  LABEL_HEIGHT,
  LABEL_LETTER,
  LABEL_PADDING,
  LABEL_SHIFTS,
  LABEL_STOPS,
  LEAST_BOLDNESS,
  LEAST_OPACITY,
  MARK_EDGES,
  MARK_STROKE,
  MOST_BOW,
  MOST_OPACITY,
  RING,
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
export function drawShapes(shapes: Shape[], room: Size): { markup: string; labels: string[] } {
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
  const markup = [...inOrder.map((shape) => outline(shape, room)), ...plates].join("");
  return { markup, labels: labelled.map(({ label }) => label) };
}

function filled(template: string, values: Record<string, unknown>): string {
  return template.replace(/{(\w+)}/g, (_, name) => `${values[name]}`);
}

/** How far down an arrow is pulled. It is towards the middle, and only if it is level. */
function bowOf({ start: [x, y], end, label }: Shape, room: Size): number {
  const across = Math.abs(end[0] - x);
  if (!label || !across) return 0;
  const levelness = (across / Math.hypot(across, end[1] - y)) ** 8;
  const pull = Math.min(across * (end[0] > x ? BOW_RIGHT : BOW_LEFT), MOST_BOW) * levelness;
  return y < room.height / 2 ? pull : -pull;
}

function outline(shape: Shape, room: Size): string {
  const { start, end, weight, look } = shape;
  const [fill, edge, stripes] = shape.ink;
  const boldness = LEAST_BOLDNESS + (1 - LEAST_BOLDNESS) * weight;
  const opacity = LEAST_OPACITY + (MOST_OPACITY - LEAST_OPACITY) * weight;
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const [viaX, viaY] = [dx / 2, dy / 2 + bowOf(shape, room)];
  const angle = Math.atan2(dy - viaY, dx - viaX);
  const head = ARROW_HEAD * boldness;
  const neck = `${dx - head * Math.cos(angle)} ${dy - head * Math.sin(angle)}`;
  const markup = filled(dx || dy ? ARROW : RING, {
    fill,
    edge,
    stripes,
    inner: MARK_STROKE * boldness,
    outer: (MARK_STROKE + MARK_EDGES) * boldness,
    shaft: `M0 0Q${viaX} ${viaY} ${neck}`,
    head: `translate(${neck}) rotate(${(angle * 180) / Math.PI}) scale(${boldness})`,
  });
  return `<g ${look} transform="translate(${start})" opacity="${opacity}">${markup}</g>`;
}

/** The first place along a shape where its label covers the fewest others. */
function clearestBox(shape: Shape, taken: Box[], room: Size): Box {
  const { end, label } = shape;
  const [x, y] = shape.start;
  const bow = bowOf(shape, room);
  const width = LABEL_PADDING + LABEL_LETTER * [...label].length;
  const clashes = (box: Box): number =>
    taken.filter(
      (other) =>
        Math.abs(box.x - other.x) < (width + other.width) / 2 &&
        Math.abs(box.y - other.y) < LABEL_HEIGHT,
    ).length;
  const choices = LABEL_SHIFTS.flatMap((shift) =>
    LABEL_STOPS.map((stop) => ({
      x: Math.min(Math.max(x + (end[0] - x) * stop, width / 2), room.width - width / 2),
      y: y + (end[1] - y) * stop + 2 * stop * (1 - stop) * bow + shift * (LABEL_HEIGHT + 1),
      width,
    })),
  );
  return choices.reduce((best, other) => (clashes(other) < clashes(best) ? other : best));
}
