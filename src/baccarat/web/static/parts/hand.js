/** One hand on the cloth: its name, its running total, and up to three cards. */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { card, slideFrom } from "./card.js";

/** @param {string} name Also its class, which gives it its colour. @param {string} title */
export function hand(name, title) {
  const total = h("span", { class: "total" });
  const natural = h("span", { class: "natural", hidden: true }, t("Natural"));
  const cards = h("div", { class: "cards" });
  const heading = h("div", { class: "hand-title" }, total, h("h2", {}, title), natural);
  const element = h("div", { class: `hand ${name}` }, heading, cards);

  /** @param {number | null} value */
  function showTotal(value, isNatural = false) {
    total.textContent = value === null ? "" : String(value);
    natural.hidden = !isNatural;
  }

  return {
    element,
    showTotal,
    /** Set out cards at once. With none, the hand is cleared. @param {(string | null)[]} names */
    lay(names = [], value = /** @type {number | null} */ (null), isNatural = false) {
      fill(cards, ...names.map(card));
      showTotal(value, isNatural);
      element.classList.remove("won");
    },
    /** Deal it a card, face down. @param {Element} shoe */
    async take(shoe) {
      const dealt = cards.appendChild(card(null));
      await slideFrom(dealt, shoe);
      return dealt;
    },
    /** @param {boolean} won */
    showWon(won) {
      element.classList.toggle("won", won);
    },
  };
}
