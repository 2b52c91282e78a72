/** The bettor's own results at this table: the chart, the loss limit and the history. */

import { call, fetchFile, ignoreRefusal } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { money, signedMoney, toCents, tone } from "../lib/money.js";
import { locale, plural, sentences, t, translateTitle } from "../lib/text.js";
import { inlineCard } from "../parts/card.js";
import { button, figures } from "../ui/controls.js";
import { note, openDialog, section } from "../ui/dialog.js";
import { saveFile } from "../ui/files.js";
import { bankrollChart } from "./bankroll-chart.js";
import { limitControls, limitStatus } from "./loss-limit.js";

/** @import { Felt, TableShell } from "./felt.js" */

const PAGE = 20;
const COLUMNS = [t("Time"), t("Coup"), t("Stakes"), t("Result"), t("Balance")];
/** @type {Record<string, string>} */
const KINDS = { "buy-in": t("Buy-in"), rebuy: t("Rebuy") };

/** @param {TableShell} table */
const getBankroll = ({ view }) =>
  call("GET /api/tables/{table_id}/bankroll", { table_id: view.id });

/** The small chart beside the felt. @param {TableShell} table */
export function yourPlayPanel(table) {
  const chart = bankrollChart();
  const limit = note();
  let shown = "";
  return {
    element: h(
      "div",
      { class: "your-play" },
      h("h2", { class: "eyebrow" }, t("Your play")),
      chart.element,
      limit,
    ),
    /** @param {Api.TableView} view */
    async show(view) {
      limit.textContent = limitStatus(view);
      const wanted = `${view.shoe_number} ${view.coups.length}`;
      if (wanted === shown) return;
      shown = wanted;
      const bankroll = await getBankroll(table).catch(ignoreRefusal);
      if (wanted !== shown) return;
      // During a deal, the answer may include the coup that is still being turned.
      if (bankroll && !table.dealing) chart.show(bankroll);
      else shown = "";
    },
  };
}

/** @param {import("./witness.js").Hands} coup @param {Felt} felt */
function coupCell(coup, { hands, titles }) {
  const dealt = hands.filter((hand) => coup[hand]?.length);
  const lines = dealt.map((hand) =>
    h(
      "span",
      { class: `history-hand ${hand}` },
      h("b", {}, `${titles[hand]} ${coup[`${hand}_total`]}`),
      h("span", {}, ...(coup[hand] ?? []).map(inlineCard)),
    ),
  );
  return h("div", { class: "history-coup" }, ...lines);
}

/** @param {Api.HistoryRow} row @param {TableShell} table @param {Felt} felt */
function historyCells(row, table, felt) {
  const { rules } = table.view;
  const title = (/** @type {string} */ bet) =>
    "bets" in rules ? translateTitle(rules.bets[bet].title) : felt.titles[bet];
  const stakes = Object.entries(row.stakes).map(([bet, amount]) =>
    h("div", {}, `${title(bet)} ${money(amount)}`),
  );
  return [
    new Date(row.time).toLocaleTimeString(locale, { timeStyle: "short", hourCycle: "h23" }),
    row.coup ? coupCell(row.coup, felt) : KINDS[row.kind],
    h("div", {}, ...stakes),
    h("span", { class: tone(toCents(row.change)) }, signedMoney(row.change)),
    money(row.balance_after),
  ];
}

/** @param {TableShell} table @param {Felt} felt */
async function history(table, felt) {
  const list = h("div", { class: "history" });
  /** @type {import("../lib/dom.js").Child[][]} */
  const rows = [];
  /** @type {number | null} */
  let before = null;
  const load = async () => {
    const page = await call("GET /api/me/history", { table: table.view.id, limit: PAGE, before });
    for (const row of page.rows) rows.push(historyCells(row, table, felt));
    before = page.next;
    more.hidden = !page.next;
    fill(
      list,
      rows.length
        ? figures(COLUMNS, rows, 3)
        : note(t("Nothing yet. Each coup that you stake on will be listed here.")),
    );
  };
  const more = button(t("Show earlier"), load, { look: "small" });
  const save = button(
    t("Download all as CSV"),
    async () => saveFile("history.csv", await fetchFile("GET /api/me/history.csv")),
    {
      look: "small",
    },
  );
  await load();
  return section(t("History"), list, h("div", { class: "row" }, more, save));
}

/** @param {TableShell} table @param {Felt} felt */
export async function openYourPlay(table, felt) {
  const [bankroll, rows] = await Promise.all([getBankroll(table), history(table, felt)]);
  if (table.dealing) return;
  const chart = bankrollChart();
  const summary = plural("{count} coup, {staked} staked.", "{count} coups, {staked} staked.", {
    count: bankroll.coups,
    staked: money(bankroll.staked),
  });
  const content = [
    section(
      t("At this table"),
      chart.element,
      note(
        sentences(
          summary,
          bankroll.expected &&
            t("The dotted line is what the house edge takes on average. The gap is luck."),
        ),
      ),
    ),
    table.view.you && section(t("Loss limit"), ...limitControls(table, () => dialog.close())),
    rows,
  ];
  const dialog = openDialog(t("Your play"), content, { width: 760 });
  chart.show(bankroll);
}
