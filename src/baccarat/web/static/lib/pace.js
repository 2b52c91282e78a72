/** All waiting and movement goes through here, so that speed, Skip and reduced motion rule it all. */

import { settings } from "./settings.js";

/** How long things take at each speed. @type {Record<string, number>} */
const SPEEDS = { relaxed: 1.6, normal: 1, quick: 0.45, instant: 0 };

const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<() => void>} */
const waiting = new Set();
let skipping = false;

/** Finish everything under way, and take no time until `resume`. */
export function skip() {
  skipping = true;
  for (const finish of waiting) finish();
}

export function resume() {
  skipping = false;
}

export const isSkipping = () => skipping || document.hidden;

/** @param {number} milliseconds */
const scaled = (milliseconds) =>
  isSkipping() ? 0 : milliseconds * (SPEEDS[settings().speed] ?? 1);

/** How long after a deal has ended a press may still have been meant to skip it. */
export const timeToReact = () => (SPEEDS[settings().speed] === 0 ? 0 : 500);

/** Whether `move` would show anything. If not, its frames need not be measured. */
export const isMoving = () => !STILL.matches && scaled(1) > 0;

/** Make the stylesheets' own transitions keep the bettor's speed. */
export function paceStyles() {
  document.documentElement.style.setProperty("--speed", String(SPEEDS[settings().speed] ?? 1));
}

/**
 * Wait until `start` calls back, or the bettor skips.
 * @param {(finish: () => void) => void} start @returns {Promise<void>}
 */
export function until(start) {
  return new Promise((resolve) => {
    const finish = () => {
      waiting.delete(finish);
      resolve();
    };
    waiting.add(finish);
    start(finish);
  });
}

/** @param {number} milliseconds At normal speed. */
export async function pause(milliseconds) {
  const duration = scaled(milliseconds);
  if (duration) await until((finish) => setTimeout(finish, duration));
}

/**
 * Animate an element, and leave it as its styles have it. With reduced motion, only wait.
 * @param {Element} element @param {Keyframe[]} frames @param {number} milliseconds
 */
export async function move(element, frames, milliseconds, easing = "cubic-bezier(.2,.7,.2,1)") {
  const duration = scaled(milliseconds);
  const motion = isMoving() ? element.animate(frames, { duration, easing, fill: "both" }) : null;
  await pause(milliseconds);
  motion?.cancel();
}
