/** Every bet on the felt, with what it pays and costs. Choosing one opens its pay table. */

import { h } from "../../lib/dom.js";
import { percent } from "../../lib/money.js";
import { list, plural, t, translateTitle } from "../../lib/text.js";
import { button, figures } from "../../ui/controls.js";
import { note } from "../../ui/dialog.js";
import { pickOne } from "../shared/fields.js";
import { edge, share } from "../shared/figures.js";
import { addBet, chooseBet, inventBet, sheetOf } from "./state.js";

/** @typedef {import("./index.js").OddsPage} Page */

const COLUMNS = [t("Bet"), t("Pays"), t("Wins"), "", t("House edge"), t("From full shoe")];

/** @param {string[]} odds */
function pays(odds) {
  const count = odds.length;
  return count > 2
    ? plural("{count} payout", "{count} payouts", { count })
    : list(odds, "unit") || "–";
}

/** How far the cards taken out have moved the edge. @param {number | null} now @param {number} fresh */
function change(now, fresh) {
  const moved = now === null ? 0 : now - fresh;
  return moved ? `${moved > 0 ? "▲" : "▼"} ${percent(Math.abs(moved), 3)}` : "–";
}

/** @param {Page} page @param {import("./state.js").State} next */
function openBet(page, next) {
  page.edit(next);
  page.reveal(".bet-editor");
}

/** @param {Page} page */
function table(page) {
  const { catalogue, state } = page;
  const sheet = sheetOf(state);
  const dearest = Math.max(
    0.01,
    ...Object.values(sheet?.bets ?? {}).map((bet) => bet.house_edge ?? 0),
  );
  const rows = [...catalogue.standing_bets, ...state.rules.side_bets].map((name) => {
    const onclick = () => openBet(page, chooseBet(state, name));
    const look = { "aria-pressed": String(name === state.bet), onclick };
    const chooser = h("button", look, translateTitle(state.rules.bets[name].title) || name);
    if (!sheet || !Object.hasOwn(sheet.bets, name)) return [chooser, "–", "–", "", "–", "–"];
    const [bet, { winning_odds: odds, fresh_house_edge: fresh }] = [
      sheet.bets[name],
      sheet.pay_tables[name],
    ];
    const bar = h("i", { class: "cost", "--part": Math.max(0, (bet.house_edge ?? 0) / dearest) });
    const wins = bet.needs !== null ? "–" : share(bet.hit_rate, 2);
    return [chooser, pays(odds), wins, bar, edge(bet), change(bet.house_edge, fresh)];
  });
  return h("div", { class: state.seen.length ? "bets" : "bets fresh" }, figures(COLUMNS, rows, 2));
}

/** @param {Page} page */
export function parSheet(page) {
  const { bets } = page.catalogue;

  function offer() {
    const spare = Object.keys(bets).filter((name) => !(name in page.state.rules.bets));
    pickOne(
      t("Add a known bet"),
      spare.map((name) => [name, translateTitle(bets[name].title)]),
      (name) => openBet(page, addBet(page.state, name, bets[name])),
    );
  }

  function invent() {
    openBet(page, inventBet(page.state));
    page.focus(".bet-title input", { select: true });
  }

  const adders = h(
    "div",
    { class: "row" },
    button(t("Add a known bet"), offer, { look: "small" }),
    button(t("Invent a bet"), invent, { look: "small" }),
  );
  return h(
    "section",
    { class: "panel rows par-sheet" },
    h("div", { class: "row apart" }, h("h2", {}, t("Par sheet")), adders),
    table(page),
    note(t("Exact, over every way the next coup can fall. Choose a bet to change what it pays.")),
  );
}
