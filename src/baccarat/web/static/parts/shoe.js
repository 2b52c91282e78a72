/** The shoe at the croupier's hand, the burn, and the cut card. */

import { BACK_URL } from "../art/cards.js";
import { h, svg } from "../lib/dom.js";
import { move, pause } from "../lib/pace.js";
import { plural, t } from "../lib/text.js";
import { card, slideFrom, turn } from "./card.js";

const CARDS_IN_DECK = 52;
const LENGTH = 62;

export function dealingShoe() {
  const edges = svg("path", {
    stroke: "#efe7d2",
    "stroke-width": 44,
    "stroke-dasharray": "1.3 .5",
  });
  const wedge = svg("rect", { y: 8, width: 7, height: 44, rx: 1.5, fill: "#8a6a2e" });
  const picture = svg(
    "svg",
    { viewBox: "0 0 112 60", "aria-hidden": "true" },
    svg("rect", { x: 1, y: 1, width: 110, height: 58, rx: 7, fill: "#24130d", stroke: "#a8823a" }),
    svg("rect", { x: 34, y: 6, width: 72, height: 48, rx: 3, fill: "#0b0605" }),
    edges,
    wedge,
    svg("image", { href: BACK_URL, x: 3, y: 7, width: 33, height: 46 }),
    svg("path", { d: "M14 4H36V56H14V43A13 13 0 0 0 14 17Z", fill: "#351e16", stroke: "#a8823a" }),
  );
  const label = h("p");
  const cutCard = h("span", { class: "cut-card", hidden: true }, t("The cut card"));
  const element = h("div", { class: "shoe" }, picture, label, cutCard);

  return {
    element,
    /** Where cards come from. */
    mouth: picture,
    /** @param {Api.TableView} view */
    show({ shoe, shoe_number: number, rules }) {
      const all = rules.decks * CARDS_IN_DECK;
      const length = (LENGTH * (shoe?.cards_left ?? all)) / all;
      edges.setAttribute("d", `M37 30h${length}`);
      wedge.setAttribute("x", String(37 + length));
      const left = plural("{count} card", "{count} cards", { count: shoe?.cards_left ?? all });
      label.textContent = `${t("Shoe {shoe}", { shoe: number })} · ${left}`;
      cutCard.hidden = !shoe?.cut_card_out;
    },
    /** @param {HTMLElement} where @param {Api.BurnEvent} event @param {() => void} turned */
    async burn(where, { exposed, burned }, turned) {
      const top = card(null);
      const pile = h("div", { class: "burn" }, top);
      where.append(pile);
      await slideFrom(top, picture);
      await turn(top, exposed);
      turned();
      for (let count = 0; count < burned; count++) {
        slideFrom(pile.appendChild(card(null)), picture);
        await pause(70);
      }
      await pause(1000);
      await move(pile, [{ opacity: 0, translate: "-40% -60%" }], 300);
      pile.remove();
    },
    async showCutCard() {
      cutCard.hidden = false;
      await slideFrom(cutCard, picture);
      await pause(1600);
    },
  };
}
