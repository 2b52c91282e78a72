/**
 * The curve of the table. Lengths are in the scene's units, from the middle of its bottom edge.
 * A place is given as a distance `along` the rail from its middle, and a `lift` in from it.
 */

import { PHONE, SIDEWAYS } from "../lib/dom.js";

/** css/scene.css has the same widths. */
export function dimensions() {
  // Sideways, the rail runs on under the cards, so it is all but straight.
  if (SIDEWAYS.matches) return { width: 390, radius: 60_000, rail: 42 };
  return PHONE.matches
    ? { width: 390, radius: 1500, rail: 44 }
    : { width: 1000, radius: 1860, rail: 58 };
}

/** @param {number} along @param {number} lift */
export function place(along, lift) {
  const { radius, rail } = dimensions();
  const angle = along / radius;
  return {
    x: (radius - lift) * Math.sin(angle),
    y: (radius - lift) * Math.cos(angle) - radius - rail,
    degrees: (-angle * 180) / Math.PI,
  };
}

/** An SVG path along the curve. @param {number} from @param {number} to @param {number} lift */
export function arc(from, to, lift, start = "M") {
  const [a, b, radius] = [place(from, lift), place(to, lift), dimensions().radius - lift];
  return `${start}${a.x} ${a.y}A${radius} ${radius} 0 0 ${from < to ? 0 : 1} ${b.x} ${b.y}`;
}

/** @typedef {{from: number, to: number, near: number, far: number}} Box `near` and `far` are lifts. */

/** The outline of a curved box, drawn `inset` inside its edge. @param {Box} box */
export function outline({ from, to, near, far }, inset = 0) {
  const [left, right] = [from + inset, to - inset];
  return `${arc(left, right, near + inset)}${arc(right, left, far - inset, "L")}Z`;
}

/** An SVG transform that stands something square to the rail. @param {number} along @param {number} lift */
export function standing(along, lift) {
  const { x, y, degrees } = place(along, lift);
  return `translate(${x} ${y}) rotate(${degrees})`;
}
