/** The glossary, which narrows as the reader types. */

import { h } from "../../lib/dom.js";
import { locale, t } from "../../lib/text.js";

/** Without case or accents, so that "a cheval" finds "À cheval". @param {string} phrase */
const plain = (phrase) => phrase.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {Api.Guide} data */
export function glossary(data) {
  const entries = Object.entries(data.glossary)
    .sort(([one], [other]) => one.localeCompare(other, locale))
    .map(([term, meaning]) => h("div", {}, h("dt", {}, term), h("dd", {}, meaning)));
  const status = h("p", { class: "note", role: "status" });
  const input = h("input", { class: "input", type: "search" });
  input.addEventListener("input", () => {
    const wanted = plain(input.value);
    for (const entry of entries) entry.hidden = !plain(entry.textContent).includes(wanted);
    const found = entries.filter((entry) => !entry.hidden).length;
    const none = t("No word matches that. Try fewer letters.");
    status.textContent = wanted && (found ? t("Words found: {found}.", { found }) : none);
  });
  const field = h("label", { class: "field" }, t("Find a word"), input);
  return {
    tab: t("Glossary"),
    title: t("Glossary"),
    content: [
      h("div", { class: "row finder" }, field, status),
      h("dl", { class: "terms" }, ...entries),
    ],
  };
}
