/** The loss limit: offered on sitting down, and open to anyone who has not set one. */

import { Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { mayLose, money, toAmount, toCents } from "../lib/money.js";
import { t } from "../lib/text.js";
import { button, oneLineForm } from "../ui/controls.js";
import { note, openDialog } from "../ui/dialog.js";
import { announce } from "../ui/notices.js";

/** @import { TableShell } from "./felt.js" */

const OFFERS_IN_MINIMUM_BETS = [25, 50, 100];

/** Take the offer of a limit off the cloth. @param {TableShell} table */
export function withdrawOffer(table) {
  table.stage.querySelector(".offer")?.remove();
}

/** @param {TableShell} table @param {number} cents */
async function setLimit(table, cents) {
  await table.act("limit", { loss_limit: toAmount(cents) });
  withdrawOffer(table);
  announce(t("Your loss limit is {limit}.", { limit: money(cents) }));
}

/** Empty if there is no limit. @param {Api.TableView} view */
export const limitStatus = (view) =>
  view.you?.loss_limit
    ? t("Your limit is {limit}. You may still risk {left}.", {
        limit: money(view.you.loss_limit),
        left: money(mayLose(view)),
      })
    : "";

/** The limit in force, or a form to set one. @param {TableShell} table @param {() => void} done */
export function limitControls(table, done) {
  if (table.view.you?.loss_limit) return [h("p", {}, limitStatus(table.view))];
  const field = { type: "number", min: 1, max: 1e9, step: 0.01, inputmode: "decimal" };
  const submit = async (/** @type {string} */ amount) => {
    if (!(toCents(amount) > 0))
      throw new Refusal("bad_amount", t("Write an amount above zero, like 500."));
    await setLimit(table, toCents(amount));
    done();
  };
  return [
    oneLineForm(t("Loss limit"), field, t("Set limit"), submit),
    note(t("No stake can then take you past it.")),
  ];
}

/** Lies on the cloth until it is answered, or cards are dealt. It stops nobody betting. @param {TableShell} table */
export function offerLimit(table) {
  if (table.dealing) return;
  const look = "small";
  const amounts = OFFERS_IN_MINIMUM_BETS.map((times) => times * toCents(table.view.rules.min_bet));
  const other = () => {
    const dialog = openDialog(
      t("Loss limit"),
      limitControls(table, () => dialog.close()),
    );
  };
  const offer = h(
    "section",
    { class: "offer", "aria-label": t("Loss limit") },
    h("h2", {}, t("Coups are quick. Set a loss limit?")),
    note(t("No stake can then take you past it.")),
    h(
      "div",
      { class: "row" },
      ...amounts.map((cents) => button(money(cents), () => setLimit(table, cents), { look })),
      button(t("Other…"), other, { look }),
      button(t("No limit"), () => withdrawOffer(table), { look: "small quiet" }),
    ),
  );
  table.stage.prepend(offer);
  announce(t("Coups are quick. Set a loss limit?"));
}
