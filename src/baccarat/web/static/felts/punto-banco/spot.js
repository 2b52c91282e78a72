/** One betting spot: its printing, the chips on it, and what they came to. */

import { isOneChip, stack } from "../../art/chips.js";
import { fill, PHONE, svg } from "../../lib/dom.js";
import { money, signedMoney, toCents, tone } from "../../lib/money.js";
import { move } from "../../lib/pace.js";
import { list, sentences, t } from "../../lib/text.js";
import { outline, place, standing } from "../../parts/arc.js";
import { printing } from "./printing.js";

/** @import { Box } from "../../parts/arc.js" */

const OTHERS_SHOWN = 4;

/** Where the bettor's chips stand, and where other bettors' do. @param {Api.Spot} spot @param {Box} box */
function standings(spot, { from, to, near, far }) {
  const middle = (near + far) / 2;
  if (!PHONE.matches) {
    const [inset, size] = spot.side_bet ? [22, 0.72] : spot.name === "tie" ? [36, 1] : [46, 1.16];
    return {
      own: place(to - inset, middle + (spot.side_bet ? -8 : 6)),
      size,
      others: [from + 24, spot.side_bet ? middle : middle + 20],
    };
  }
  return spot.side_bet
    ? { own: place(to - 31, near + 12), size: 0.62, others: [from + 15, near + 14] }
    : { own: place((from + to) / 2, near + 25), size: 0.9, others: [from + 20, near + 22] };
}

/** An amount on a small plate. @param {string} label @param {string} look @param {number} y */
function tag(label, look, y) {
  const width = 14 + label.length * 7.4;
  return svg(
    "g",
    { class: `tag ${look}`, transform: `translate(0 ${y})` },
    svg("rect", { x: -width / 2, y: -9.5, width, height: 19, rx: 9.5 }),
    svg("text", { y: 4.5 }, label),
  );
}

/** @param {Api.Spot} spot @param {Box} box @param {(anchor: Element) => void} press */
export function spotOnCloth(spot, box, press) {
  const { own, size, others } = standings(spot, box);
  const [pile, label, crowd] = [svg("g"), svg("g"), svg("g")];
  const description = t("{bet}. {terms}. Limits {least} to {most}.", {
    bet: spot.title,
    terms: list([t("Pays {odds}", { odds: spot.headline }), ...spot.small_print], "unit"),
    least: money(spot.min),
    most: money(spot.max),
  });
  const centre = standing((box.from + box.to) / 2, (box.near + box.far) / 2);
  const element = svg(
    "g",
    {
      class: `spot ${spot.side_bet ? "side-bet" : spot.name}`,
      role: "button",
      tabindex: 0,
      "data-bet": spot.name,
      "data-repeats": true,
    },
    svg(
      "title",
      {},
      spot.pays.map(({ when, odds }) => t("{when}: {odds}", { when, odds })).join("\n"),
    ),
    svg("path", { class: "halo", d: outline(box) }),
    svg("path", { class: "box", d: outline(box) }),
    !spot.side_bet && svg("path", { class: "inlay", d: outline(box, 5) }),
    svg(
      "g",
      { transform: centre },
      ...printing(spot, place(box.to, box.far).x - place(box.from, box.far).x, box.far - box.near),
    ),
  );
  element.addEventListener("click", () => press(element));
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) press(element);
  });
  const mine = svg(
    "g",
    { transform: `translate(${own.x} ${own.y})` },
    svg("g", { transform: `scale(${size})` }, pile),
    label,
  );
  const labelY = 20 * size + (spot.side_bet || PHONE.matches ? 2 : 12);
  let staked = 0;

  return {
    element,
    /** Drawn after every spot, so that no box cuts across a stack. */
    chips: svg("g", { class: "chips", "data-bet": spot.name, "aria-hidden": "true" }, crowd, mine),
    /** @param {string | undefined} stake @param {string[]} otherStakes @param {string} [result] The last coup's. */
    show(stake, otherStakes, result) {
      const cents = toCents(stake ?? "0");
      element.setAttribute(
        "aria-label",
        sentences(description, stake && t("Your stake: {amount}.", { amount: money(stake) })),
      );
      if (cents !== staked || !cents) fill(pile, cents > 0 && stack(cents));
      const chips = pile.querySelectorAll(".stack > g");
      const top = chips[chips.length - 1];
      if (cents > staked && top) move(top, [{ translate: "0 -22px", opacity: 0, offset: 0 }], 180);
      staked = cents;
      fill(
        label,
        stake
          ? !isOneChip(cents) && tag(money(stake), "", labelY)
          : result && resultTag(result, PHONE.matches ? labelY - 12 : 0),
      );
      const shown = otherStakes.slice(
        0,
        spot.side_bet || spot.name === "tie" || PHONE.matches ? 1 : OTHERS_SHOWN,
      );
      fill(
        crowd,
        ...shown.map((amount, index) => {
          const { x, y } = place(
            others[0] + (index % 2) * 30,
            others[1] - Math.floor(index / 2) * 24 - (index % 2) * 10,
          );
          return svg(
            "g",
            { transform: `translate(${x} ${y}) scale(0.56)` },
            stack(toCents(amount)),
          );
        }),
      );
    },
    /** Sweep a lost stake to the croupier, or pay a win and push both to the bettor. @param {string} net */
    async settle(net) {
      const cents = toCents(net);
      const croupier = { translate: `${-own.x / size}px ${(-430 - own.y) / size}px`, opacity: 0 };
      fill(label, resultTag(net, labelY));
      if (cents > 0) {
        const winnings = svg("g", {}, svg("g", { transform: "translate(-30 -16)" }, stack(cents)));
        pile.prepend(winnings);
        await move(winnings, [{ ...croupier, offset: 0 }], 500);
        await move(winnings, [], 450);
      }
      const bettor = { translate: `${-own.x / size}px ${(-20 - own.y) / size}px`, opacity: 0 };
      await move(pile, [cents < 0 ? croupier : bettor], 450, "ease-in");
      fill(pile);
      staked = 0;
    },
  };
}

/** @param {string} net @param {number} y */
function resultTag(net, y) {
  return tag(toCents(net) ? signedMoney(net) : t("Push"), `result ${tone(toCents(net))}`, y);
}
