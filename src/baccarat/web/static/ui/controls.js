/** Buttons and fields in the house style. */

import { h } from "../lib/dom.js";
import { icon } from "./icons.js";
import { explainRefusal } from "./notices.js";
import { oneAtATime } from "./presses.js";

let groups = 0;

/**
 * A button. It waits for its action to finish, and if that is refused, says why.
 * @param {string} label @param {() => unknown} action
 * @param {{look?: string, picture?: import("./icons.js").IconName, key?: string, repeats?: boolean}} [options]
 *   `look` is any of "primary", "quiet", "small" and "large". `key` is its shortcut at a table.
 *   With `repeats`, every one of several quick presses counts.
 */
export function button(label, action, { look = "", picture, key, repeats = false } = {}) {
  const act = repeats ? action : oneAtATime(action);
  /** @param {{currentTarget: HTMLElement}} event */
  const onclick = ({ currentTarget: pressed }) =>
    pressed.ariaDisabled !== "true" && explainRefusal(pressed, act);
  const element = h(
    "button",
    {
      type: "button",
      class: `button ${look}`,
      "aria-keyshortcuts": key,
      "data-repeats": repeats,
      onclick,
    },
    picture && icon(picture),
    h("span", { class: "label" }, label),
  );
  if (key) element.title = `${label} (${key})`;
  return element;
}

/**
 * Radio buttons as one bar, or with the look "tray", as chips.
 * @template T
 * @param {string} label @param {{value: T, name: string, face?: Node}[]} options
 * @param {T} chosen @param {(value: T) => void} choose
 */
export function choices(label, options, chosen, choose, look = "segments") {
  const group = { type: "radio", name: `choices-${++groups}` };
  const radios = options.map(({ value, name, face }) => {
    const state = { checked: value === chosen, "aria-label": name, onchange: () => choose(value) };
    return h("label", {}, face ?? name, h("input", { ...group, ...state }));
  });
  return h("div", { class: look, role: "radiogroup", "aria-label": label }, ...radios);
}

/** @param {string} label @param {string} note @param {boolean} checked @param {(on: boolean) => void} change */
export function checkbox(label, note, checked, change) {
  const input = h("input", {
    type: "checkbox",
    checked,
    onchange: (e) => change(e.target.checked),
  });
  const text = h("span", {}, label, note && h("span", { class: "note" }, note));
  return h("label", { class: "check" }, input, text);
}

/**
 * One input and its button. A refusal appears beside the input.
 * @param {string} label @param {import("../lib/dom.js").Attributes} attributes
 * @param {string} verb @param {(value: string) => unknown} submit
 */
export function oneLineForm(label, attributes, verb, submit) {
  const input = h("input", { class: "input", required: true, "aria-label": label, ...attributes });
  const form = h("form", { class: "row" }, input, h("button", { class: "button" }, verb));
  const send = oneAtATime(() => submit(input.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    explainRefusal(input, send);
  });
  return form;
}

/**
 * A table of figures.
 * @param {string[]} headings @param {import("../lib/dom.js").Child[][]} rows
 * @param {number} wordColumns How many columns, from the first, hold words and not numbers.
 */
export function figures(headings, rows, wordColumns = 1) {
  /** @param {"th" | "td"} tag @param {import("../lib/dom.js").Child[]} cells */
  const row = (tag, cells) =>
    h("tr", {}, ...cells.map((cell, i) => h(tag, { class: i < wordColumns && "words" }, cell)));
  const body = h("tbody", {}, ...rows.map((cells) => row("td", cells)));
  return h("table", { class: "figures" }, h("thead", {}, row("th", headings)), body);
}
