/** What the bank games call their hands, and the croupier's calls. */

import { t } from "../../lib/text.js";

/** Also the stakes on each, and the bank itself. @type {Record<string, string>} */
export const TITLES = {
  player: t("Punters"),
  side1: t("Side 1"),
  side2: t("Side 2"),
  banker: t("Banker"),
  tie: t("Tie"),
  // Translators: The money that the Banker has put up.
  bank: t("Bank"),
};

/** The call in each phase, which is French in every language, and its meaning. @type {Record<string, string[]>} */
export const CALLS = {
  offer: ["Qui prend la main ?", t("Who will take the shoe, and put up a bank?")],
  auction: ["La banque est aux enchères", t("The bank is up for auction.")],
  take_over: ["Il y a une suite", t("The bank has been given up. Who will carry it on?")],
  staking: ["Faites vos jeux", t("Place your bets against the bank.")],
  drawing: ["Rien ne va plus", t("No more bets.")],
  keep_or_pass: ["La banque continue ?", t("Will the Banker go on?")],
  broken: ["La banque a sauté", t("The bank is broken.")],
  draw: ["Carte"],
  stand: ["Non"],
};
