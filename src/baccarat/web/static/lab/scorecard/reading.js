/** The settings that say how to read a file. A refusal brings forward those in its remedy. */

import { h } from "../../lib/dom.js";
import { SIDES } from "../../lib/names.js";
import { t } from "../../lib/text.js";
import { checkbox } from "../../ui/controls.js";
import { bubble } from "../../ui/notices.js";
import { field, form, input, menu } from "../shared/fields.js";
import { box, more } from "../shared/layout.js";
import { repeatsCode } from "./state.js";

/** @typedef {import("./index.js").ScorecardPage} Page */

const USUAL_COLUMNS = ["winner", "shoe", "player", "banker"];

/** @param {string} legend @param {Node[]} fields @param {Node} [extra] */
const group = (legend, fields, extra) =>
  h("fieldset", {}, h("legend", {}, legend), box("fields", ...fields), extra);

/** Each control, by its setting's name. @param {Page} page @param {Api.Remedy[]} remedy @returns {Record<string, Node>} */
function controls(page, remedy) {
  const { labels, options } = page.catalogue;
  const { reading } = page.state;
  /** @param {"codes" | "columns" | "rest"} part @param {string} key */
  const set = (part, key) => (/** @type {string} */ value) =>
    page.set({ reading: { ...reading, [part]: { ...reading[part], [key]: value } } });
  /** @param {string} label @param {"codes" | "columns" | "rest"} part @param {string} key */
  const typed = (label, part, key) => field(label, input(reading[part][key], set(part, key)));
  /** @param {string} key */
  const choice = (key) =>
    menu(
      labels[key],
      { "": t("Work it out"), ...options[key] },
      reading.rest[key],
      set("rest", key),
    );

  const roles = Object.keys(options.columns);
  // Advice about columns has a value such as "player=1,banker=2".
  const advice = remedy.filter(({ setting }) => setting === "columns");
  const advised = roles.filter((role) => advice.some(({ value }) => value?.includes(`${role}=`)));
  const first = advised.length ? advised : USUAL_COLUMNS;
  const column = (/** @type {string} */ role) => typed(options.columns[role], "columns", role);
  const others = roles.filter((role) => !first.includes(role)).map(column);
  return {
    shoe_per: choice("shoe_per"),
    third_zero: choice("third_zero"),
    sheet: typed(labels.sheet, "rest", "sheet"),
    encoding: typed(labels.encoding, "rest", "encoding"),
    codes: group(
      t("Codes: how this file writes each result"),
      Object.entries(SIDES).map(([key, result]) =>
        typed(t("Code for {result}", { result }), "codes", key),
      ),
    ),
    columns: group(
      t("Columns: give a heading or a number"),
      first.map(column),
      more(t("Other columns"), box("fields", ...others)),
    ),
    skip_bad_rows: checkbox(labels.skip_bad_rows, "", reading.skip, (skip) =>
      page.set({ reading: { ...reading, skip } }),
    ),
  };
}

/** @param {Page} page @param {() => unknown} reread */
export function readingSettings(page, reread) {
  const { remedy, reading, fileRefusal } = page.state;
  if (!remedy) return null;
  const wanted = remedy.map(({ setting }) => setting);
  const all = Object.entries(controls(page, remedy));
  const [asked, others] = [true, false].map((isWanted) =>
    all.filter(([name]) => wanted.includes(name) === isWanted).map(([, control]) => control),
  );
  const again = h(
    "button",
    { class: `button ${fileRefusal ? "primary" : ""}` },
    t("Read it again"),
  );
  const content = asked.length
    ? [box("settings", ...asked, again), more(t("Other settings"), box("settings", ...others))]
    : [more(t("Read it another way"), box("settings", ...others, again))];
  /** @param {SubmitEvent} event */
  const submit = ({ submitter }) =>
    repeatsCode(reading)
      ? bubble(submitter ?? page.element, t("Give each code to one result only."))
      : reread();
  return form("reading rows", submit, ...content);
}
