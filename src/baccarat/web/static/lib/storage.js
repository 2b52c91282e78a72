/** What this browser remembers. Where storage is refused or full, it lasts as long as the page. */

import { carry } from "./handover.js";

/** @type {Map<string, unknown>} */
const unsaved = carry("unsaved", () => unsaved) ?? new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key));
  try {
    return JSON.parse(localStorage.getItem(`baccarat.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Gives whether it will outlast the page. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`baccarat.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}
