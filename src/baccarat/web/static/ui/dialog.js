/** Modal dialogs. The browser keeps the focus inside one, and gives it back afterwards. */

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { icon } from "./icons.js";
import { byPointer } from "./presses.js";

/** @param {string} title @param {import("../lib/dom.js").Child[]} content */
export function openDialog(title, content, { width = 460 } = {}) {
  const close = { class: "button quiet", "aria-label": t("Close"), onclick: () => dialog.close() };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "dialog", "aria-label": title, "--width": `${width}px` },
    h("div", { class: "dialog-title" }, h("h2", {}, title), h("button", close, icon("close"))),
    h("div", { class: "dialog-body rows", tabindex: 0 }, ...content),
  );
  const [opener, clicked] = [document.activeElement, byPointer()];
  dialog.addEventListener("close", () => {
    dialog.remove();
    // Whoever uses a mouse does not expect the space bar to press the opener again.
    if ((clicked || byPointer()) && opener instanceof HTMLButtonElement) opener.blur();
  });
  // A drag that only ends outside, as in selecting text, does not close it.
  let outside = false;
  dialog.addEventListener("pointerdown", (event) => {
    outside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => outside && event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** An item of a list with the class "lines". @param {import("../lib/dom.js").Child[]} about @param {Node[]} tools */
export const line = (about, tools) =>
  h("li", { class: "row apart" }, h("div", {}, ...about), h("div", { class: "row" }, ...tools));

/** A titled part of a dialog or a panel. @param {string} title @param {import("../lib/dom.js").Child[]} content */
export const section = (title, ...content) =>
  h("section", { class: "rows" }, h("h3", { class: "eyebrow" }, title), ...content);

/** @param {import("../lib/dom.js").Child[]} text */
export const note = (...text) => h("p", { class: "note" }, ...text);
