/** The bank, in a ring that fills as it is covered, and the house's cut of it. */

import { h, svg } from "../../lib/dom.js";
import { money, toCents, totalCents } from "../../lib/money.js";
import { t, tIn } from "../../lib/text.js";
import { pile } from "./pile.js";

/** @import { Position } from "./position.js" */

/** What the ring's middle says, and the sum that is in it. @param {Position} position @param {boolean} open */
function reading({ bank, onOffer, seats }, open) {
  if (open && (bank || onOffer))
    return { title: t("Bank"), figure: tIn("a bank with no limit", "Open"), cents: 0 };
  const bid = Math.max(0, ...seats.map((seat) => toCents(seat.bid ?? "0")));
  const cents = toCents(bank?.amount ?? onOffer ?? "0");
  if (bank || onOffer) {
    return { title: bank ? t("Bank") : t("On offer"), figure: money(cents), cents };
  }
  return { title: bid ? t("Top bid") : t("No bank"), figure: bid ? money(bid) : "", cents: bid };
}

/** @param {boolean} open Whether the Banker answers for every stake, and so has no fixed sum. */
export function bankDial(open) {
  const cover = svg("circle", { class: "cover", r: 47, pathLength: 1 });
  const ring = svg(
    "svg",
    { class: "ring", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("circle", { class: "groove", r: 47 }),
    cover,
  );
  const [name, sum, covered] = [h("span", { class: "eyebrow" }), h("b"), h("span")];
  const chips = pile();
  const element = h("div", { class: "dial at" }, ring, chips.element, name, sum, covered);
  return {
    element,
    /** @param {Position} position */
    show(position) {
      const { title, figure, cents } = reading(position, open);
      const staked = position.seats.reduce((all, seat) => all + totalCents(seat.stakes), 0);
      const amount = money(staked);
      const progress = open ? t("{amount} staked", { amount }) : t("{amount} covered", { amount });
      name.textContent = title;
      sum.textContent = figure;
      covered.textContent = position.bank ? progress : "";
      element.style.setProperty("--letters", String(figure.length));
      element.style.setProperty("--covered", String(cents ? staked / cents : 0));
      chips.show(cents);
    },
  };
}

/** @param {string} cut As "5%". */
export function cagnotte(cut) {
  const sum = h("b");
  const element = h(
    "p",
    {
      class: "cagnotte at",
      title: t("What the house has taken from Bankers’ winnings in this shoe."),
    },
    h("span", {}, h("i", {}, t("Cagnotte")), " ", sum),
    h("small", {}, t("the house’s {rate}", { rate: cut })),
  );
  return {
    element,
    /** @param {Api.BankResult[]} coups */
    show(coups) {
      sum.textContent = money(coups.reduce((all, coup) => all + toCents(coup.cagnotte), 0));
    },
  };
}
