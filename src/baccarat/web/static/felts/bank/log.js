/** The croupier's latest calls, and the rules and terms behind them. */

import { h } from "../../lib/dom.js";
import { t, tIn } from "../../lib/text.js";
import { openDialog, section } from "../../ui/dialog.js";
import { countingLink } from "./why.js";

const KEPT_LINES = 40;

/** @param {import("./types.js").View} view */
function openRules({ title, how_to_play: steps, terms }) {
  const list = h("ol", { class: "how" }, ...steps.map((step) => h("li", {}, step)));
  const meanings = Object.entries(terms).flatMap(([term, meaning]) => [
    h("dt", {}, term),
    h("dd", {}, meaning),
  ]);
  const glossary = h("dl", { class: "terms" }, ...meanings);
  openDialog(
    title,
    [
      section(t("How it is played"), list, countingLink()),
      section(tIn("glossary", "Terms"), glossary),
    ],
    {
      width: 640,
    },
  );
}

/** @param {import("./types.js").TableShell} table */
export function croupiersLog(table) {
  const lines = h("ol", { tabindex: 0, "aria-label": t("The croupier") });
  const rules = h(
    "button",
    { class: "link", onclick: () => openRules(table.view) },
    t("Rules and terms"),
  );
  const title = h(
    "div",
    { class: "row apart" },
    h("h2", { class: "eyebrow" }, t("The croupier")),
    rules,
  );
  return {
    element: h("div", { class: "log" }, title, lines),
    /** The latest is first. @param {string} sentence @param {string} kind */
    add(sentence, kind) {
      lines.prepend(h("li", { "data-kind": kind }, sentence));
      if (lines.childElementCount > KEPT_LINES) lines.lastElementChild?.remove();
    },
  };
}
