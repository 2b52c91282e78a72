/** Where things are round the oval table, in the scene's units from its middle. */

import { PHONE, SHORT } from "../../lib/dom.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{rail: Point, spot: Point, width: number}} Place A seat, and where its chips stand. */

/** Each oval is two straights, joined by half ellipses with these radii. */
const STRAIGHT = 170;
const RAIL = { x: 268, y: 256 };
const SPOTS = { x: 168, y: 184 };
const BEND = (Math.PI * (RAIL.x + RAIL.y)) / 2;
const PLATE = 116;

/** How far from the middle a phone's two rows of seats are, and their chips. */
export const rows = () => (SHORT.matches ? { rail: 163, spot: 127 } : { rail: 264, spot: 205 });
const ROW = { span: 384, widest: 96 };

/** oval.css has the same sizes. */
export const size = () => ({ x: PHONE.matches ? 390 : 1000, y: SHORT.matches ? 364 : 580 });

/** @param {number} turn The share of a lap, anticlockwise from the top. @param {Point} radii @returns {Point} */
function onOval(turn, radii) {
  if (turn > 0.5) {
    const { x, y } = onOval(1 - turn, radii);
    return { x: -x, y };
  }
  const along = turn * (4 * STRAIGHT + 2 * BEND);
  const bent = Math.max(0, Math.min(along - STRAIGHT, BEND));
  const straight = Math.min(along, STRAIGHT, 2 * STRAIGHT + BEND - along);
  const angle = (Math.PI * bent) / BEND;
  return { x: -straight - radii.x * Math.sin(angle), y: -radii.y * Math.cos(angle) };
}

/** A phone has no room at the sides, so its seats are in two rows. @param {number} slots @returns {Place[]} */
function inRows(slots) {
  const reach = Math.floor((slots - 1) / 4);
  const above = 2 * reach + 1;
  return Array.from({ length: slots }, (_, slot) => {
    const isAbove = slot <= reach || slot >= slots - reach;
    const width = Math.min(ROW.span / (isAbove ? above : slots - above), ROW.widest);
    const column = isAbove ? (slot <= reach ? -slot : slots - slot) : slot - slots / 2;
    const [x, side] = [column * width, isAbove ? -1 : 1];
    return {
      rail: { x, y: side * rows().rail },
      spot: { x, y: side * rows().spot },
      width: width - 3,
    };
  });
}

/** Every place, anticlockwise from the head of the table. @param {number} slots @returns {Place[]} */
export function ring(slots) {
  if (PHONE.matches) return inRows(slots);
  return Array.from({ length: slots }, (_, slot) => ({
    rail: onOval(slot / slots, RAIL),
    spot: onOval(slot / slots, SPOTS),
    width: PLATE,
  }));
}

/** An SVG path through every spot, or `outset` outside them. */
export function track(outset = 0) {
  const [straight, x, y, upright] = PHONE.matches
    ? [SHORT.matches ? 154 : 150, 26 + outset, 26 + outset, rows().spot - 26]
    : [STRAIGHT, SPOTS.x + outset, SPOTS.y + outset, 0];
  const bend = `a${x} ${y} 0 0 0`;
  const half = (/** @type {number} */ way) =>
    `h${-2 * way * straight}${bend} ${-way * x} ${way * y}v${2 * way * upright}${bend} ${way * x} ${way * y}`;
  return `M${straight} ${-y - upright}${half(1)}${half(-1)}Z`;
}

/** Stand an element of the class "at" on a point. @param {HTMLElement} element @param {Point} point */
export function put(element, { x, y }) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
}
