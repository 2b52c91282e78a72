/** What a stay costs: the verdict, its figures, and the spread of its results. */

import { h } from "../../lib/dom.js";
import { money, percent } from "../../lib/money.js";
import { sentences, t } from "../../lib/text.js";
import { figures } from "../../ui/controls.js";
import { note } from "../../ui/dialog.js";
import { amount, NO_FIGURES, plots, scrolling, tiles, verdict } from "../shared/figures.js";
import { panel } from "../shared/layout.js";
import { memo } from "../shared/page.js";

/** @param {Api.ChartedTheo["bands"]} bands */
function percentiles(bands) {
  const names = Object.keys(bands).map((key) =>
    key === "p50" ? t("Median") : percent(Number(key.slice(1)) / 100, 0),
  );
  const cells = Object.values(bands).map((result) => amount(result, true));
  const table = figures([t("Percentile"), ...names], [[t("Result"), ...cells]]);
  return scrolling(t("Percentiles"), table);
}

/** @param {import("./state.js").State} state */
export function results({ answer, refusal }) {
  if (!answer) return [note(refusal ? NO_FIGURES : t("Working…"))];
  const [cost, ...further] = answer.verdicts;
  return [
    verdict(cost, ...further.map((sentence) => h("p", { class: "further" }, sentence))),
    panel(
      "spread",
      tiles([
        [t("Staked"), money(answer.staked)],
        [t("House edge"), percent(answer.house_edge)],
        [t("Expected"), amount(answer.expected, true)],
        [t("Standard deviation"), amount(answer.sd)],
      ]),
      memo(plots, answer.charts),
      percentiles(answer.bands),
      note(sentences(...answer.notes)),
    ),
  ];
}
