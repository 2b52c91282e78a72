/** The Theo page: the same bets for some coups, what they cost, and how likely a result was. */

import { call, Refusal } from "../../lib/api.js";
import { announce } from "../../ui/notices.js";
import { follow } from "../shared/asking.js";
import { keep } from "../shared/kept.js";
import { box } from "../shared/layout.js";
import { Page } from "../shared/page.js";
import { tablesOf } from "../shared/tables.js";
import { results } from "./results.js";
import { requestOf, restoreStay } from "./state.js";
import { stayForm } from "./stay-form.js";

/** @typedef {import("./state.js").State} State */

const TYPING_MILLISECONDS = 350;

/** @extends {Page<State>} */
export class TheoPage extends Page {
  #pause = 0;
  #price = follow(
    () => call("POST /api/lab/theo", { body: requestOf(this.state) }),
    (answer) => this.#show(answer),
  );

  /** @param {Api.LabCatalogue} catalogue */
  constructor(catalogue) {
    super({ ...restoreStay(), tables: tablesOf(catalogue), answer: null, refusal: null });
    this.catalogue = catalogue;
  }

  shown() {
    this.set({ tables: tablesOf(this.catalogue) });
    this.#price();
  }

  catchUp() {
    this.set(restoreStay());
    this.shown();
  }

  draw() {
    return box("theo", stayForm(this), box("rows", ...results(this.state)));
  }

  /** A change is priced after a pause in the typing. @param {Partial<State>} next */
  edit(next) {
    this.set(next);
    const { table, stakes, terms } = this.state;
    keep("theo", { table, stakes, terms });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(this.#price, TYPING_MILLISECONDS);
  }

  /** @param {Api.ChartedTheo | Refusal} answer */
  #show(answer) {
    if (answer instanceof Refusal) return this.set({ answer: null, refusal: answer });
    this.set({ answer, refusal: null });
    announce(answer.verdicts[0]);
  }
}
