/** What the systems did: the verdict, how they compare, and one system's charts and figures. */

import { h } from "../../lib/dom.js";
import { percent } from "../../lib/money.js";
import { plural, sentences, t, translateTitle } from "../../lib/text.js";
import { figures } from "../../ui/controls.js";
import { note } from "../../ui/dialog.js";
import { amount, ENDINGS, plots, scrolling, share, tiles, verdict } from "../shared/figures.js";
import { more, panel } from "../shared/layout.js";
import { memo } from "../shared/page.js";
import { starters } from "./starters.js";

/** @typedef {Api.ChartedResult} Result */

const PERCENTILES = /** @type {const} */ ([
  ["min", t("Least")],
  ["p1", percent(0.01, 0)],
  ["p5", percent(0.05, 0)],
  ["p25", percent(0.25, 0)],
  ["p50", t("Median")],
  ["p75", percent(0.75, 0)],
  ["p95", percent(0.95, 0)],
  ["p99", percent(0.99, 0)],
  ["max", t("Most")],
]);

/** @param {Result[]} all */
export function sayVerdict(all) {
  if (all.length === 1) return all[0].verdict;
  const ranked = all.toSorted((a, b) => b.expected_net - a.expected_net);
  const ends = [ranked[0], ranked[ranked.length - 1]];
  const [best, worst] = ends.map((each) => each.system);
  const [least, most] = ends.map((each) => amount(Math.abs(each.expected_net)));
  if (ranked[0].expected_net > 0) {
    return t("Under these rules {best} does best, and in the long run wins {amount} a session.", {
      best,
      amount: least,
    });
  }
  if (least === most)
    return t("None of these wins in the long run: each costs {amount} a session.", {
      amount: least,
    });
  return t(
    "None of these wins in the long run: each pays the house edge on what it stakes, from {least} a session for {best} to {most} for {worst}.",
    { least, best, most, worst },
  );
}

/** Where nine sessions in ten ended, on one scale for all. @param {Result} result @param {Result[]} all */
function range({ net }, all) {
  const low = Math.min(0, ...all.map((each) => each.net.p5));
  const span = Math.max(0, ...all.map((each) => each.net.p95)) - low || 1;
  const [from, middle, to, zero] = [net.p5, net.p50, net.p95, 0].map((n) => (n - low) / span);
  const label = t("From {low} to {high}", {
    low: amount(net.p5, true),
    high: amount(net.p95, true),
  });
  const places = { "--from": from, "--middle": middle, "--to": to, "--zero": zero };
  const look = { class: "range", role: "img", "aria-label": label, title: label };
  return h("span", { ...look, ...places }, h("i"));
}

/** @param {Result[]} all @param {number} chosen @param {(index: number) => void} choose */
function comparison(all, chosen, choose) {
  const columns = [
    t("System"),
    t("9 sessions in 10"),
    t("Ahead"),
    t("Ruined"),
    t("Staked"),
    t("Long run"),
  ];
  const rows = all.map((result, index) => {
    const radio = { type: "radio", name: "shown", checked: index === chosen };
    const chooser = h("input", { ...radio, onchange: () => choose(index) });
    return [
      h("label", { class: "check" }, chooser, result.system),
      range(result, all),
      share(result.ahead),
      share(result.ruin),
      amount(result.mean_staked),
      amount(result.expected_net, true),
    ];
  });
  return panel(
    "compared",
    scrolling(t("The systems compared"), figures(columns, rows, 2)),
    note(t("Staked and long run are for one session. Choose a system to see its charts.")),
  );
}

/** @param {Result} result */
function percentiles({ net, drawdown, largest_stake: largest, length }) {
  const columns = [t("Percentile"), t("Result"), t("Drawdown"), t("Largest stake"), t("Coups")];
  const rows = PERCENTILES.map(([key, name]) => [
    name,
    amount(net[key], true),
    ...[drawdown, largest, length].map((measure) => amount(measure[key])),
  ]);
  return more(t("Percentiles"), scrolling(t("Percentiles"), figures(columns, rows)));
}

/** @param {Result} result @param {boolean} alone */
function detail(result, alone) {
  const endings = Object.entries(result.endings)
    .filter(([, part]) => part)
    .map(([name, part]) => t("{ending} {share}", { ending: ENDINGS[name], share: share(part) }));
  const margin = h("small", {}, ` ± ${amount(result.margin)}`);
  return panel(
    "detail",
    h("h2", {}, result.system),
    !alone && h("p", {}, result.verdict),
    tiles([
      [t("Mean result"), h("span", {}, amount(result.mean_net, true), margin)],
      [t("Finished ahead"), share(result.ahead)],
      [t("Mean staked"), amount(result.mean_staked)],
      [
        t("House edge"),
        result.mean_staked ? percent(-result.expected_net / result.mean_staked) : "–",
      ],
    ]),
    memo(plots, result.charts),
    note(t("How sessions ended: {endings}", { endings: endings.join(" · ") })),
    percentiles(result),
  );
}

/** @param {import("./index.js").SystemsPage} page */
export function results(page) {
  const { outcome, chosen } = page.state;
  if (!outcome) return [starters((trial) => page.run(trial))];
  const [all, table] = [outcome.results, translateTitle(outcome.asked.rules.title)];
  const [{ sessions: count, seed, complete }] = all;
  const alone = all.length === 1;
  const values = { count, table, seed: String(seed) };
  const basis = sentences(
    plural(
      "{count} session of {table}, seed {seed}.",
      "{count} sessions of {table}, seed {seed}.",
      values,
    ),
    alone ? "" : t("Every system played the same shoes."),
  );
  const early = !complete && h("span", { class: "tag" }, t("Stopped early"));
  return [
    verdict(sayVerdict(all), h("p", {}, early, basis)),
    !alone && comparison(all, chosen, (chosen) => page.set({ chosen })),
    detail(all[chosen], alone),
  ];
}
