/** The chapter on the other forms of the game, each with a seat at it. */

import { h } from "../../lib/dom.js";
import { money, percent, toCents } from "../../lib/money.js";
import { t } from "../../lib/text.js";
import { gameCard } from "../../lobby/game-card.js";
import { openTable } from "../../lobby/open-table.js";
import { card } from "../../parts/card.js";
import { figures } from "../../ui/controls.js";
import { note } from "../../ui/dialog.js";

/** @param {Api.LobbyGame} game */
function seatAt(game) {
  return gameCard(game, () => openTable(game.preset));
}

/** The same wins at each table. A gain that is not that table's usual one stands out. @param {Api.Guide} data */
function comparison({ banker_wins: { stake, coups }, tables }) {
  const rows = coups.map(({ cards, total, gains }) => [
    h(
      "span",
      { class: "held" },
      h("span", { class: "fan" }, ...cards.map(card)),
      cards.length === 2 ? t("Two-card {total}", { total }) : t("Three-card {total}", { total }),
    ),
    ...gains.map((gain, table) =>
      h(
        gain === coups[0].gains[table] ? "span" : "mark",
        {},
        toCents(gain) ? money(gain) : t("Push"),
      ),
    ),
  ]);
  return h(
    "figure",
    { class: "panel rows compared" },
    h("figcaption", { class: "note" }, t("What {stake} on Banker wins", { stake: money(stake) })),
    figures([t("Banker wins with"), ...tables.map(({ title }) => title)], rows),
  );
}

/** @param {Api.LobbyGame} game @param {Api.Guide} data */
function bankGame(game, { how_to_play: how, chemin_de_fer: solved }) {
  const element = seatAt(game);
  const steps = how[game.rules.game].map((step) => h("li", {}, step));
  element.querySelector(".about")?.replaceWith(h("ol", {}, ...steps));
  if (game.preset === "chemin-de-fer") {
    const losses = t(
      "With best play on both sides, and after the house’s cut, the Banker loses {banker} of each stake and the punters {punters}.",
      { banker: percent(solved.banker), punters: percent(solved.punters) },
    );
    element.lastChild?.before(note(losses));
  }
  element.append(
    note(t("Or in a terminal:"), " ", h("code", {}, `baccarat play --rules ${game.preset}`)),
  );
  return element;
}

/** @param {Api.Guide} data @param {Api.LobbyGame[]} games */
export function variants(data, games) {
  const [, ...house] = games.filter((game) => game.bets.length);
  const bank = games.filter((game) => !game.bets.length);
  const older = t(
    "In the two older games you play against each other, and some draws are yours to choose.",
  );
  return {
    tab: t("Variants"),
    title: t("The other tables"),
    lead: t(
      "Every table against the house deals by the rules above. They differ in their limits, their side bets, and how they pay Banker. Those with no commission take their share from one kind of win instead.",
    ),
    content: [
      comparison(data),
      h("div", { class: "games" }, ...house.map(seatAt)),
      h("h3", {}, t("Holding the bank")),
      h("p", {}, older),
      h("div", { class: "games" }, ...bank.map((game) => bankGame(game, data))),
    ],
  };
}
