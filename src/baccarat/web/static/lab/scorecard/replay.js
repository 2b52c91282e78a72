/** A system played over the user's own shoes, and set among shuffled ones. */

import { Refusal } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { money, signedMoney, toCents } from "../../lib/money.js";
import { chart } from "../../parts/chart.js";
import { figures } from "../../ui/controls.js";
import { note } from "../../ui/dialog.js";
import { announce } from "../../ui/notices.js";
import { jobBar } from "../shared/asking.js";
import { faults, more } from "../shared/fields.js";
import { scrolling, tiles, verdict } from "../shared/figures.js";
import { isTexts, keep, restore } from "../shared/kept.js";
import { sessionOf, systemOf, systemPicker, termField } from "../shared/system-picker.js";
import { text } from "../words.js";

/** @typedef {import("../shared/types.js").Data} Data */
/** @typedef {import("../shared/types.js").Rules} Rules */

const say = text.replay;
const COUPS_LISTED = 500;

/** @param {Data} replay @param {number[]} running @param {Rules} rules */
function ledger({ bets, stakes, nets }, running, rules) {
  const rows = bets
    .slice(0, COUPS_LISTED)
    .map((/** @type {string | null} */ bet, /** @type {number} */ index) => [
      String(index + 1),
      bet ? (rules.bets[bet]?.title ?? bet) : "–",
      money(stakes[index]),
      signedMoney(nets[index]),
      signedMoney(running[index + 1]),
    ]);
  const title = bets.length > COUPS_LISTED ? say.firstCoups(COUPS_LISTED) : say.everyCoup;
  return more(title, scrolling(title, figures(say.columns, rows, 2)));
}

/** @param {Data} replay @param {Rules} rules */
function report(replay, rules) {
  const running = [0];
  for (const net of replay.nets) running.push(running[running.length - 1] + toCents(net));
  const { simulated } = replay;
  const ending = say.ending(replay.coups, text.endings[replay.ending] ?? replay.ending);
  return [
    verdict(replay.verdict, h("p", {}, ending)),
    tiles([
      [say.net, signedMoney(replay.net)],
      [say.staked, money(replay.staked)],
      [say.largest, money(replay.largest_stake)],
      [say.drawdown, money(replay.drawdown)],
    ]),
    h("div", { class: "plots" }, ...replay.charts.map(chart)),
    note(simulated ? say.among(simulated.sessions) : say.alone),
    ledger(replay, running, rules),
  ];
}

/** @param {import("../shared/types.js").Catalogue} catalogue @param {() => Rules} rules @param {() => object} file */
export function replayPanel(catalogue, rules, file) {
  /** @type {Record<"system" | "terms", Record<string, string>>} */
  const fresh = { system: { progression: "martingale", on: "banker" }, terms: {} };
  const work = restore("replay", fresh, ({ system, terms }) => isTexts(system) && isTexts(terms));
  const changed = () => keep("replay", work);
  const [picker, outcome, home] = [
    h("div"),
    h("div", { class: "rows" }),
    h("div", { class: "contents" }),
  ];
  const runner = h("button", { class: "button primary" }, say.run);
  const job = jobBar(runner);
  const terms = ["unit", "bankroll", "goal", "loss_limit"].map((key) =>
    termField(work.terms, key, changed),
  );
  const form = h(
    "form",
    { class: "replay" },
    picker,
    h("div", { class: "fields" }, ...terms),
    runner,
  );
  const title = h("h2", {}, say.title);
  const element = h(
    "section",
    { class: "panel rows", hidden: true },
    title,
    form,
    job.element,
    home,
    outcome,
  );
  const refuse = faults(form, home);
  let files = 0;

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (runner.ariaDisabled === "true") return;
    refuse();
    const [played, number] = [rules(), files];
    const asked = { ...file(), ...sessionOf(work.terms), system: systemOf(work.system, played) };
    const answer = await job.run("replay", { ...asked, rules: played });
    if (!answer || number !== files) return;
    fill(outcome, ...(answer instanceof Refusal ? [] : report(answer, played)));
    if (answer instanceof Refusal) refuse(answer.message);
    else announce(answer.verdict);
    element.scrollIntoView({ block: "start" });
  });

  const refresh = () => fill(picker, systemPicker(catalogue, rules(), work.system, 1, changed));
  return {
    element,
    refresh,
    /** Forget the last file's replay. @param {boolean} shown */
    reset(shown) {
      files++;
      job.stop();
      refuse();
      fill(outcome);
      element.hidden = !shown;
    },
  };
}
