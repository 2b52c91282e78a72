/** The loss limit at a table: its offer on sitting down, and what it leaves to play with. */

import { changeLimit, limitForm } from "../bettor/loss-limit.js";
import { h } from "../lib/dom.js";
import { money, toCents } from "../lib/money.js";
import { t } from "../lib/text.js";
import { button } from "../ui/controls.js";
import { note, openDialog } from "../ui/dialog.js";
import { announce } from "../ui/notices.js";

/** @import { TableShell } from "./felt.js" */

const OFFERS_IN_MINIMUM_BETS = [25, 50, 100];

/** Take an offer off the cloth: any, or only that of a limit. @param {TableShell} table @param {"" | ".limit"} kind */
export function withdrawOffer(table, kind = "") {
  table.stage.querySelector(`.offer${kind}`)?.remove();
}

/** Lies on the cloth until it is answered, or cards are dealt. It stops nobody betting. @param {TableShell} table */
export function offerLimit(table) {
  if (table.dealing || table.view.loss_limit || table.stage.querySelector(".offer")) return;
  const look = "small";
  const amounts = OFFERS_IN_MINIMUM_BETS.map((times) => times * toCents(table.view.rules.min_bet));
  const choose = (/** @type {number} */ cents) => changeLimit(cents).then(table.refresh);
  const other = () => {
    const form = limitForm(() => {
      dialog.close();
      return table.refresh();
    });
    const dialog = openDialog(t("Loss limit"), form);
  };
  const offer = h(
    "section",
    { class: "offer limit", "aria-label": t("Loss limit") },
    h("h2", {}, t("Coups are quick. Set a loss limit?")),
    note(t("No stake at any table can then take you past it.")),
    h(
      "div",
      { class: "row" },
      ...amounts.map((cents) => button(money(cents), () => choose(cents), { look })),
      button(t("Other…"), other, { look }),
      button(t("No limit"), () => withdrawOffer(table), { look: "small quiet" }),
    ),
  );
  table.stage.prepend(offer);
  announce(t("Coups are quick. Set a loss limit?"));
}
