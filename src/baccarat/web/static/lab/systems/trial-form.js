/** The form of the Systems page: a table, the systems, and the terms of each session. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { button } from "../../ui/controls.js";
import { jobBar, startButton } from "../shared/asking.js";
import {
  enabled,
  faultHome,
  field,
  form,
  more,
  optionsOf,
  removeButton,
  select,
  tableField,
  withRefusal,
} from "../shared/fields.js";
import { systemPicker, termFields } from "../shared/system-picker.js";
import { rulesOf } from "../shared/tables.js";
import { addSystem, removeSystem } from "./state.js";

/** @typedef {import("./index.js").SystemsPage} Page */

const USUAL_TERMS = ["unit", "bankroll", "coups", "goal", "loss_limit", "sessions"];
const POLICIES = [
  {
    key: "at_max",
    label: t("At the table maximum"),
    names: { cap: t("Stake it"), reset: t("Start again"), stop: t("Leave") },
  },
  {
    key: "new_shoe",
    label: t("At a new shoe"),
    names: { continue: t("Carry on"), reset: t("Start again") },
  },
];

/** @param {Page} page */
function systemList(page) {
  const { systems, tables, table } = page.state;
  const rows = systems.map((choice, index) => {
    const picker = systemPicker(
      choice,
      rulesOf(tables, table),
      index + 1,
      `systems.${index + 1}`,
      (next) => page.edit({ systems: systems.with(index, next) }),
    );
    const remover = removeButton(t("Remove system {number}", { number: index + 1 }), () => {
      page.edit(removeSystem(page.state, index));
      page.focus(".trial > .button");
    });
    return h("div", { class: "listed" }, picker, systems.length > 1 && remover);
  });
  return h("div", { class: "rows" }, ...rows);
}

/** @param {Page} page */
function sessionTerms(page) {
  const { terms } = page.state;
  const fields = (/** @type {string[]} */ keys) =>
    termFields(keys, terms, (terms) => page.edit({ terms }));
  const policies = POLICIES.map(({ key, label, names }) => {
    const options = optionsOf(Object.entries(names), terms[key]);
    return field(
      label,
      select(options, (value) => page.edit({ terms: { ...terms, [key]: value } })),
    );
  });
  return h(
    "div",
    { class: "rows" },
    h("h2", { class: "eyebrow" }, t("Each session")),
    h("div", { class: "fields" }, ...fields(USUAL_TERMS)),
    more(t("More settings"), h("div", { class: "fields pairs" }, ...policies, ...fields(["seed"]))),
  );
}

/** @param {Page} page */
export function trialForm(page) {
  const { systems, tables, table, progress, refusal } = page.state;
  const add = () => {
    page.edit(addSystem(page.state));
    page.focus(".listed:last-child select");
  };
  const adder = button(t("Add a system to compare"), add, { look: "small" });
  const drawing = form(
    "panel rows trial",
    () => page.run({}),
    tableField(tables, table, (table) => page.edit({ table })),
    systemList(page),
    enabled(adder, systems.length < page.catalogue.limits.systems),
    sessionTerms(page),
    h(
      "div",
      { class: "run rows" },
      startButton(t("Run"), progress),
      jobBar(progress, page.job.stop),
      faultHome(),
    ),
  );
  return withRefusal(refusal, "trial-fault", drawing);
}
