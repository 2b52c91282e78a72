/** An audit: how the file was read, its faults, and its results set against chance. */

import { h } from "../../lib/dom.js";
import { INITIALS, SIDES } from "../../lib/names.js";
import { locale, plural, t } from "../../lib/text.js";
import { figures } from "../../ui/controls.js";
import { note, section } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { scrolling, share } from "../shared/figures.js";
import { box, more } from "../shared/layout.js";

/** What each finding counts. @type {Record<string, string>} */
const COUNTED = { results: t("Result"), streaks: t("Streak"), memory: t("Pattern") };
const RAREST = 1e-4;

/** @param {Api.FileAudit} audit */
export function saySummary({ fault_count: count, coups, shoes }) {
  const size = {
    count,
    coups: plural("{count} coup", "{count} coups", { count: coups }),
    shoes: plural("{count} shoe", "{count} shoes", { count: shoes }),
  };
  return count
    ? plural("{count} fault in {coups}, {shoes}", "{count} faults in {coups}, {shoes}", size)
    : t("No faults in {coups}, {shoes}", size);
}

/** @param {Api.FileAudit} audit @param {number} count How many decks. */
function howRead({ readings, coups_with_cards: withCards }, count) {
  const item = (/** @type {string} */ said) => h("li", {}, said);
  const sources = readings.map(({ source, notes }) =>
    h("div", {}, h("p", {}, source), h("ul", { class: "note" }, ...notes.map(item))),
  );
  const against = plural(
    "Cards are counted against {count} deck, unless the file says otherwise.",
    "Cards are counted against {count} decks, unless the file says otherwise.",
    { count },
  );
  return section(t("How it was read"), ...sources, withCards > 0 && note(against));
}

/** @param {Api.FileAudit} audit */
function faultTable({ faults, fault_count: total, readings }) {
  const rows = faults.map(({ source, row, shoe, coup, message }) => [
    readings.length > 1 ? t("{source}, {row}", { source, row: String(row) }) : String(row),
    String(shoe ?? "–"),
    String(coup ?? "–"),
    message,
  ]);
  const table = figures([t("Row"), t("Shoe"), t("Coup"), t("What is wrong")], rows, 4);
  const first =
    total > rows.length && note(t("These are the first {count}.", { count: rows.length }));
  return section(t("Faults"), scrolling(t("Faults"), table), first);
}

/** @param {number} chance */
const strays = (chance) =>
  chance < RAREST
    ? t("Fair shoes stray this far under {share} of the time.", { share: share(RAREST, 2) })
    : t("Fair shoes stray this far {share} of the time.", { share: share(chance) });

/** @param {Api.FileAudit["findings"][number]} found */
function finding({ name, message, counts, unusual, p_value: chance }) {
  const rows = counts.map(({ name, observed, expected }) => [
    SIDES[name] ??
      name.replace(/[BP]/g, (letter) => INITIALS[letter === "B" ? "banker" : "player"]),
    ...[observed, expected].map((count) =>
      count.toLocaleString(locale, { maximumFractionDigits: 1 }),
    ),
  ]);
  return box(
    "finding",
    h("p", {}, unusual && h("span", { class: "tag" }, t("Unusual")), message),
    chance !== null && note(strays(chance)),
    rows.length > 0 && more(t("Counts"), figures([COUNTED[name], t("Seen"), t("Expected")], rows)),
  );
}

/** @param {Api.FileAudit} audit @param {number} decks */
export function auditReport(audit, decks) {
  const isClean = audit.fault_count === 0;
  const mark = icon(isClean ? "tick" : "close");
  const findings = section(t("Against chance"), ...audit.findings.map(finding));
  return box(
    "rows",
    h("h3", { class: `audited ${isClean ? "gain" : "loss"}` }, mark, saySummary(audit)),
    ...audit.notes.map((said) => note(said)),
    !isClean && faultTable(audit),
    box("sources", howRead(audit, decks), findings),
  );
}
