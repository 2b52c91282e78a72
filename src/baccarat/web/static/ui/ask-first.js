/** A question before an act that should not be done in passing. */

import { h } from "../lib/dom.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";

/**
 * Resolves to whether the answer was yes. No is the one that stands out, and closing means no.
 * @param {string} title @param {string[]} facts @param {{no: string, yes: string}} labels
 * @returns {Promise<boolean>}
 */
export function askFirst(title, facts, { no, yes }) {
  const answers = [
    button(no, () => dialog.close(), { look: "primary" }),
    button(yes, () => dialog.close("yes")),
  ];
  const dialog = openDialog(title, [
    h("div", { class: "rows" }, ...facts.map((fact) => h("p", {}, fact))),
    h("div", { class: "row yes-or-no" }, ...answers),
  ]);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
