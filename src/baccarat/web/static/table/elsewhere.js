/** Money that the bettor has on other tables. */

import { tableList } from "../bettor/own-tables.js";
import { call } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { moneyElsewhere } from "../lib/limits.js";
import { toCents } from "../lib/money.js";
import { t } from "../lib/text.js";
import { button } from "../ui/controls.js";
import { note, openDialog } from "../ui/dialog.js";

/** @import { TableShell } from "./felt.js" */

/** @param {TableShell} table */
async function openElsewhere(table) {
  const holding = async () =>
    (await call("GET /api/me")).tables.filter(
      ({ id, staked }) => id !== table.view.id && toCents(staked),
    );
  const changed = async () => {
    const [left] = await Promise.all([holding(), table.refresh()]);
    if (left.length) fill(list, tableList(left, changed));
    else dialog.close();
  };
  const list = h("div", {}, tableList(await holding(), changed));
  const dialog = openDialog(t("Your money on other tables"), [list], { width: 620 });
  if (!list.querySelector("li")) await changed();
}

/** It takes the place of any dialog that it is in, whose sum would go stale. @param {TableShell} table */
function takeButton(table) {
  const open = () => {
    take.closest("dialog")?.close();
    return openElsewhere(table);
  };
  const take = button(t("Take it back…"), open, { look: "small" });
  return take;
}

/** Whether the bettor cannot play here without that money. @param {Api.TableView} view */
const isNeeded = (view) =>
  moneyElsewhere(view) && view.you && toCents(view.you.may_risk) < toCents(view.rules.min_bet);

/** Lies on the cloth until the money is back, or cards are dealt. @param {TableShell} table */
export function offerToTakeBack(table) {
  if (table.dealing || !isNeeded(table.view)) return;
  const tools = h("div", { class: "row" }, takeButton(table));
  table.stage.prepend(
    h("div", { class: "offer elsewhere" }, h("p", {}, moneyElsewhere(table.view)), tools),
  );
}

/** A line that is hidden while there is no such money. @param {TableShell} table */
export function elsewhereLine(table) {
  const sum = note();
  const element = h("div", { class: "row apart" }, sum, takeButton(table));
  /** @param {Api.TableView} view */
  const show = (view) => {
    sum.textContent = moneyElsewhere(view);
    element.hidden = !sum.textContent;
    if (!isNeeded(view)) table.stage.querySelector(".offer.elsewhere")?.remove();
  };
  show(table.view);
  return { element, show };
}
