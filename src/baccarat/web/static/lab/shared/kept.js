/** A page's work, kept across reloads. Whatever is stored in another shape is passed over. */

import { recall, remember } from "../../lib/storage.js";

/** @typedef {Record<string, unknown>} Stored */

const VERSION = 1;

/** @param {unknown} value @returns {value is Stored} */
export const isRecord = (value) => value instanceof Object && !Array.isArray(value);

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/** @param {unknown} value */
export const isCard = (value) => isText(value) && /^[A2-9TJQK0][SHDC]?$/.test(value);

/** @param {unknown} value @param {(item: unknown) => boolean} fits @returns {value is unknown[]} */
export const isList = (value, fits) => Array.isArray(value) && value.every(fits);

/** @param {unknown} value */
export const isTexts = (value) => isRecord(value) && Object.values(value).every(isText);

/**
 * What is kept under the keys of `fresh`, or if it does not fit, `fresh` itself.
 * @template {Stored} T @param {string} name @param {T} fresh @param {(stored: Stored) => boolean} fits
 * @returns {T}
 */
export function restore(name, fresh, fits) {
  const stored = recall(`lab.${name}`, /** @type {Stored} */ ({}));
  if (stored.version !== VERSION || !fits(stored)) return fresh;
  const entries = Object.keys(fresh).map((key) => [key, stored[key] ?? fresh[key]]);
  return Object.fromEntries(entries);
}

/** @param {string} name @param {object} work */
export const keep = (name, work) => remember(`lab.${name}`, { ...work, version: VERSION });
