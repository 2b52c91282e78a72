/** The Scorecard page: a shoe entered by hand, its roads and odds, and below them, a user's files. */

import { call, Refusal } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { scoreboard } from "../../parts/roads.js";
import { announce } from "../../ui/notices.js";
import { follow, jobRunner } from "../shared/asking.js";
import { keep } from "../shared/kept.js";
import { box } from "../shared/layout.js";
import { Page } from "../shared/page.js";
import { tablesOf } from "../shared/tables.js";
import { board, nextOdds } from "./board.js";
import { keypad, pressKey, sayCall } from "./keypad.js";
import { catchFiles, records } from "./records.js";
import { replayPanel } from "./replay.js";
import { restoreCard, restoreReplay, start, tableRules } from "./state.js";

/** @typedef {import("./state.js").State} State */

/** @extends {Page<State>} */
export class ScorecardPage extends Page {
  roads = scoreboard();
  fileJob = jobRunner((fileProgress) => this.set({ fileProgress }));
  replayJob = jobRunner((replayProgress) => this.set({ replayProgress }));
  #score = follow(
    () => call("POST /api/lab/scorecard", { body: this.question() }),
    (answer) => this.#show(answer),
  );

  /** @param {Api.LabCatalogue} catalogue */
  constructor(catalogue) {
    super(start(restoreCard(catalogue.limits.entries), tablesOf(catalogue)));
    this.catalogue = catalogue;
    catchFiles(this);
    document.addEventListener("keydown", (event) => pressKey(this, event));
  }

  catchUp() {
    this.set({ card: restoreCard(this.catalogue.limits.entries), trial: restoreReplay() });
    this.shown();
  }

  shown() {
    this.set({ tables: tablesOf(this.catalogue) });
    this.#score();
  }

  draw() {
    const files = box("records rows", records(this), replayPanel(this));
    return box("scorecard", board(this), keypad(this), nextOdds(this), files);
  }

  rules() {
    return tableRules(this.state, this.catalogue.limits.decks);
  }

  question() {
    return { rules: this.rules(), entries: this.state.card.entries };
  }

  /** @param {Partial<import("./state.js").Card>} changes */
  edit(changes) {
    this.set({ card: { ...this.state.card, ...changes } });
    keep("scorecard", this.state.card);
    this.#score();
  }

  /** @param {import("./state.js").Entry} entry */
  enter(entry) {
    const { entries } = this.state.card;
    const full = t("The scorecard is full. Export it, and start a new shoe.");
    if (entries.length < this.catalogue.limits.entries) this.edit({ entries: [...entries, entry] });
    else this.set({ refusal: new Refusal("too_large", full) });
  }

  /** @param {Api.Scorecard | Refusal} score */
  #show(score) {
    if (score instanceof Refusal) {
      const { score: last } = this.state;
      return this.set({ refusal: score, score: last && { ...last, odds: null } });
    }
    this.set({
      score,
      refusal: score.problem ? new Refusal("impossible_cards", score.problem) : null,
    });
    this.roads.show(score.roads);
    announce(sayCall(score, this.state.card.mode));
  }
}
