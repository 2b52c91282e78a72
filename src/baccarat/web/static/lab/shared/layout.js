/** The boxes and buttons that the Lab's pages are built of. */

import { enable, h } from "../../lib/dom.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";

/** @typedef {import("../../lib/dom.js").Child} Child */

/** @param {string} look @param {Child[]} content */
export const box = (look, ...content) => h("div", { class: look }, ...content);

/** @param {string} look @param {Child[]} content */
export const panel = (look, ...content) =>
  h("section", { class: `${look} panel rows` }, ...content);

/** @param {string} title */
export const eyebrow = (title) => h("h2", { class: "eyebrow" }, title);

/** @param {string} summary @param {Child[]} content */
export const more = (summary, ...content) =>
  h("details", { class: "more", "data-key": summary }, h("summary", {}, summary), ...content);

/** @param {string} label @param {() => unknown} action */
export const small = (label, action, isEnabled = true) =>
  enable(button(label, action, { look: "small" }), isEnabled);

/** @param {string} label @param {() => unknown} action */
export const quiet = (label, action, isEnabled = true) =>
  enable(button(label, action, { look: "quiet small" }), isEnabled);

/** @param {string} label @param {() => void} onclick */
export function removeButton(label, onclick) {
  const look = { type: "button", class: "button quiet small", "aria-label": label };
  return h("button", { ...look, onclick }, icon("close"));
}
