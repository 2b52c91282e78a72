/** The marks of the roads. Each can differ from its opposite by a letter or a shape, as well as colour. */

import { svg } from "../lib/dom.js";
import { INITIALS } from "../lib/names.js";

/** @typedef {Omit<Api.Cell, "ties"> & Partial<Api.Cell>} Cell */

export const CELL = 20;

/** @param {string} text @param {number} size */
const letter = (text, size) => svg("text", { y: size * 0.36, "font-size": size }, text);

/**
 * A derived road's mark. Blue has a second shape, for the colour-blind setting.
 * @param {Cell} cell @param {string} look @param {number} width @param {string} usual @param {string} other
 */
function derived({ mark }, look, width, usual, other) {
  /** @param {string} d @param {string} setting */
  const path = (d, setting) =>
    svg("path", { class: `${look} ${setting}`, d, "stroke-width": width });
  return mark === "red" ? [path(usual, "")] : [path(usual, "usual"), path(other, "colour-blind")];
}

/** Round, or else a diamond. @param {Cell} cell @param {number} size @param {string} look */
function token(cell, size, look) {
  const [reach, half] = [size * 1.17, `A${size} ${size} 0 0 0 0 `];
  const diamond = `M0 ${-reach}L${reach} 0L0 ${reach}L${-reach} 0Z`;
  return derived(cell, look, 3.2, `M0 ${-size}${half}${size}${half}${-size}Z`, diamond);
}

/** @param {Cell} cell */
function bigRoadMark({ mark, ties = 0 }) {
  return [
    mark && svg("circle", { class: "hollow", r: 7.4, "stroke-width": 2 }),
    mark && letter(INITIALS[mark], 8.5),
    ties > 0 && svg("path", { class: "hollow tie", d: "M-7.5 7.5L7.5-7.5", "stroke-width": 2 }),
    ties > 1 && svg("text", { class: "tie-count", x: 6.5, y: -3, "font-size": 9 }, String(ties)),
  ];
}

/** @type {Record<string, (cell: Cell) => import("../lib/dom.js").Child[]>} */
const SHAPES = {
  bead_plate: (cell) => [
    svg("circle", { class: "solid", r: 8.5 }),
    letter(INITIALS[cell.mark ?? "tie"], 10.5),
  ],
  big_road: bigRoadMark,
  big_eye_boy: (cell) => token(cell, 6.6, "hollow"),
  small_road: (cell) => token(cell, 7.6, "solid"),
  cockroach_pig: (cell) => derived(cell, "hollow", 3.8, "M-6 6L6-6", "M-6-6L6 6"),
};

/** A cell's mark, in its place. @param {string} road @param {Cell} cell */
export function mark(road, cell, look = "") {
  const place = `translate(${(cell.column + 0.5) * CELL} ${(cell.row + 0.5) * CELL})`;
  return svg(
    "g",
    { class: `mark ${cell.mark ?? ""} ${look}`, transform: place },
    ...SHAPES[road](cell),
    cell.banker_pair && svg("circle", { class: "pair banker", cx: -6.3, cy: -6.3, r: 3.2 }),
    cell.player_pair && svg("circle", { class: "pair player", cx: 6.3, cy: 6.3, r: 3.2 }),
  );
}
