/** A settled coup in words. */

import { t } from "../../lib/text.js";
import { TITLES } from "./names.js";

/** Who won on each side, for one side as for two. @param {Api.BankHands} coup @returns {Record<string, string>} */
export const winners = ({ winner }) => (typeof winner === "string" ? { player: winner } : winner);

/** @param {string} side @param {string} winner */
function sideResult(side, winner) {
  if (winner === "tie") return t("{side} ties", { side });
  return winner === "player" ? t("{side} wins", { side }) : t("{side} loses", { side });
}

/** "The Banker wins, 7 against 5", or "Side 1 wins · Side 2 loses". @param {Api.BankHands} coup */
export function resultCall({
  winner,
  player: cards = [],
  player_total: punters = 0,
  banker_total: banker,
}) {
  if (winner === "tie") return t("A tie, {total} all", { total: banker });
  const totals = { punters, banker };
  if (winner === "banker") return t("The Banker wins, {banker} against {punters}", totals);
  if (winner === "player") {
    return cards.length === 2 && punters >= 8
      ? t("The punters win, a natural {punters} against {banker}", totals)
      : t("The punters win, {punters} against {banker}", totals);
  }
  return Object.entries(winner)
    .map(([side, won]) => sideResult(TITLES[side], won))
    .join(" · ");
}
