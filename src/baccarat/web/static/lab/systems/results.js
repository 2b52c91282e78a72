/** What the systems did: the verdict, how they compare, and one system's charts and figures. */

import { fill, h } from "../../lib/dom.js";
import { percent } from "../../lib/money.js";
import { chart } from "../../parts/chart.js";
import { figures } from "../../ui/controls.js";
import { note } from "../../ui/dialog.js";
import { more } from "../shared/fields.js";
import { amount, scrolling, share, tiles, verdict } from "../shared/figures.js";
import { text, typeset } from "../words.js";

/** @typedef {import("../shared/types.js").Data} Result */

const say = text.results;

/** @param {Result[]} all */
function sentence(all) {
  if (all.length === 1) return all[0].verdict;
  const ranked = all.toSorted((a, b) => b.expected_net - a.expected_net);
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  const [least, most] = [best, worst].map((each) => amount(Math.abs(each.expected_net)));
  if (best.expected_net > 0) return say.oneWins(best.system, least);
  return least === most
    ? say.allAlike(least)
    : say.noneWins(least, best.system, most, worst.system);
}

/** Where nine sessions in ten ended, on one scale for all. @param {Result} result @param {Result[]} all */
function range({ net }, all) {
  const low = Math.min(0, ...all.map((each) => each.net.p5));
  const span = Math.max(0, ...all.map((each) => each.net.p95)) - low || 1;
  const [from, middle, to, zero] = [net.p5, net.p50, net.p95, 0].map((n) => (n - low) / span);
  const label = say.between(amount(net.p5, true), amount(net.p95, true));
  const places = { "--from": from, "--middle": middle, "--to": to, "--zero": zero };
  return h(
    "span",
    { class: "range", role: "img", "aria-label": label, title: label, ...places },
    h("i"),
  );
}

/** @param {Result[]} all @param {(result: Result) => void} choose */
function comparison(all, choose) {
  const rows = all.map((result, index) => {
    const radio = { type: "radio", name: "shown", checked: !index, onchange: () => choose(result) };
    return [
      h("label", { class: "check" }, h("input", radio), result.system),
      range(result, all),
      share(result.ahead),
      share(result.ruin),
      amount(result.mean_staked),
      amount(result.expected_net, true),
    ];
  });
  const table = scrolling(say.compared, figures(say.columns, rows, 2));
  return h("section", { class: "panel rows compared" }, table, note(say.choose));
}

/** @param {Result} result */
function spreads(result) {
  const rows = Object.entries(say.percentiles).map(([key, name]) => [
    name,
    amount(result.net[key], true),
    ...["drawdown", "largest_stake", "length"].map((measure) => amount(result[measure][key])),
  ]);
  return scrolling(say.everyFigure, figures(say.spreadColumns, rows));
}

/** @param {Result} result @param {boolean} alone */
function detail(result, alone) {
  const endings = Object.entries(result.endings)
    .filter(([, part]) => part)
    .map(([name, part]) => `${text.endings[name] ?? name} ${share(part)}`);
  const cost = result.mean_staked ? percent(-result.expected_net / result.mean_staked) : "–";
  return [
    h("h2", {}, result.system),
    !alone && h("p", {}, typeset(result.verdict)),
    tiles([
      [
        say.mean,
        h("span", {}, amount(result.mean_net, true), h("small", {}, ` ± ${amount(result.margin)}`)),
      ],
      [say.ahead, share(result.ahead)],
      [say.staked, amount(result.mean_staked)],
      [say.edge, cost],
    ]),
    h("div", { class: "plots" }, ...result.charts.map(chart)),
    note(say.ended(endings.join(" · "))),
    more(say.everyFigure, spreads(result)),
  ];
}

/** @param {Result[]} all @param {string} table */
export function results(all, table) {
  const [{ sessions, seed, complete }] = all;
  const alone = all.length === 1;
  const panel = h("section", { class: "panel rows" }, ...detail(all[0], alone));
  const basis = say.basis(sessions, table, seed) + (alone ? "" : ` ${say.sameShoes}`);
  const early = !complete && h("span", { class: "tag" }, say.stopped);
  return [
    verdict(sentence(all), h("p", {}, early, basis)),
    !alone && comparison(all, (result) => fill(panel, ...detail(result, false))),
    panel,
  ];
}
