/** Labelled fields, and refusals shown at the field that they name. */

import { enable, h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";

/** @typedef {import("../../lib/dom.js").Attributes} Attributes */
/** @typedef {import("../../lib/dom.js").Child} Child */
/** @typedef {[value: string, name: string]} Option */
/** @typedef {(value: string) => void} Change */

export const QUIET = { look: "quiet small" };

/** @param {string} label @param {HTMLElement} control @param {string} [name] The `field` of its refusals. */
export function field(label, control, name) {
  const labelled = h("label", { class: "field" }, h("span", {}, label), control);
  return h("div", { "data-field": name }, labelled);
}

/** @param {string | undefined} value @param {Change} change @param {Attributes} attributes */
export function input(value, change, attributes = {}) {
  const plain = { class: "input", autocomplete: "off", spellcheck: "false", autocapitalize: "off" };
  return h("input", { ...plain, value, oninput: (e) => change(e.target.value), ...attributes });
}

/** @param {string} value @param {Change} change @param {Attributes} attributes */
export function textArea(value, change, attributes) {
  const look = { class: "input code", spellcheck: "false", ...attributes };
  return Object.assign(h("textarea", { ...look, oninput: (e) => change(e.target.value) }), {
    value,
  });
}

/** @param {Option[]} options @param {unknown} chosen */
export const optionsOf = (options, chosen) =>
  options.map(([value, name]) => h("option", { value, selected: value === String(chosen) }, name));

/** @param {Child[]} options @param {Change} change @param {Attributes} attributes */
export const select = (options, change, attributes = {}) =>
  h(
    "select",
    { class: "input", onchange: (e) => change(e.target.value), ...attributes },
    ...options,
  );

/** @param {readonly string[]} values @param {Record<string, string>} names @returns {Option[]} */
export const named = (values, names) => values.map((value) => [value, names[value] ?? value]);

/** @param {number} most @param {number} decks @param {(decks: number) => void} change */
export function decksField(most, decks, change) {
  const counts = Array.from({ length: most }, (_, index) => String(index + 1));
  const menu = select(optionsOf(named(counts, {}), decks), (count) => change(Number(count)));
  return field(t("Decks"), menu, "decks");
}

/** @param {import("./tables.js").Tables} tables @param {string} chosen @param {Change} change */
export function tableField(tables, chosen, change) {
  const options = Object.entries(tables).map(([value, { name }]) =>
    h("option", { value, selected: value === chosen }, name),
  );
  return field(t("Table"), select(options, change));
}

/** @template {Element} E @param {E} control @param {boolean} isEnabled */
export function enabled(control, isEnabled) {
  enable(control, isEnabled);
  return control;
}

/** @param {string} label @param {() => void} onclick */
export const removeButton = (label, onclick) =>
  h(
    "button",
    { type: "button", class: "button quiet small", "aria-label": label, onclick },
    icon("close"),
  );

/** @param {string} look @param {(event: SubmitEvent) => unknown} submit @param {Child[]} content */
export function form(look, submit, ...content) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (event.submitter?.ariaDisabled !== "true") submit(event);
  };
  return h("form", { class: look, onsubmit }, ...content);
}

/** A dialog with a button for each option. @param {string} title @param {Option[]} options @param {Change} pick */
export function pickOne(title, options, pick) {
  const buttons = options.map(([value, name]) =>
    button(name, () => {
      dialog.close();
      pick(value);
    }),
  );
  const dialog = openDialog(title, [h("div", { class: "picks" }, ...buttons)], { width: 480 });
}

/** @param {string} summary @param {Child[]} content */
export const more = (summary, ...content) =>
  h("details", { class: "more", "data-key": summary }, h("summary", {}, summary), ...content);

/** Where a refusal goes that names no field on the page. */
export const faultHome = () => h("div", { class: "contents", "data-field": "" });

/**
 * Adds a refusal to a drawing, at the nearest field that holds the one it names.
 * @param {import("../../lib/api.js").Refusal | null} refusal @param {string} id @param {HTMLElement} drawing
 */
export function withRefusal(refusal, id, drawing) {
  if (!refusal) return drawing;
  const path = refusal.field?.split(".") ?? [];
  const names = [...path.map((_, up) => path.slice(0, path.length - up).join(".")), ""];
  const place = names
    .map((name) => drawing.querySelector(`[data-field="${CSS.escape(name)}"]`))
    .find(Boolean);
  // The message also says where, which is needed unless it stands right under that very field.
  const label = place?.matches(".fields > *") && place.querySelector("span")?.textContent;
  const beside = label
    ? t("{place}: {reason}", { place: label, reason: refusal.reason })
    : refusal.reason;
  const said = place?.getAttribute("data-field") === refusal.field ? beside : refusal.message;
  place?.append(h("p", { class: "fault", role: "alert", id }, said));
  place?.closest("details")?.setAttribute("open", "");
  const blamed = place?.querySelector("input.input, textarea") ?? place?.querySelector(".input");
  blamed?.setAttribute("aria-invalid", "true");
  blamed?.setAttribute("aria-describedby", id);
  return drawing;
}
