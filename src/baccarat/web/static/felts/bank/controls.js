/** The bar under the felt: whose turn it is, the clock, and what the bettor may do. */

import { fill, h } from "../../lib/dom.js";
import { limitStop, moneyElsewhere } from "../../lib/limits.js";
import { toCents } from "../../lib/money.js";
import { skip } from "../../lib/pace.js";
import { sentences, t } from "../../lib/text.js";
import { countdown } from "../../parts/clock.js";
import { button } from "../../ui/controls.js";
import { announce } from "../../ui/notices.js";
import { KEYS, moveButton, turnMoves } from "./moves.js";

/** @import { TableShell, View } from "./types.js" */
/** @import { Child } from "../../lib/dom.js" */

/** Whether the bettor has too little to play with, and nothing on the table. @param {View} view */
const isShort = ({ you, rules }) => you !== null && toCents(you.may_risk) < toCents(rules.min_bet);

/** Whose turn it is, and what about it. @param {View} view */
function prompt(view) {
  const { you, turn, seats, status, actions, to_play: hand } = view;
  const speaker = seats.find(({ seat }) => seat === turn);
  const trouble =
    limitStop(view) ||
    (isShort(view) && sentences(t("You are short of the minimum."), moneyElsewhere(view)));
  if (!speaker) return [you ? t("Waiting") : t("Watching"), trouble || status];
  if (!speaker.you) return [t("{name}’s turn", { name: speaker.name }), trouble || status];
  if (!hand) return [t("Your turn"), trouble || status];
  const total = view.hands[hand].total ?? 0;
  return [
    t("Your turn"),
    actions.length > 1
      ? t("You hold {total}. The choice is yours.", { total })
      : t("You hold {total}, and the rules leave no choice.", { total }),
  ];
}

/**
 * @param {TableShell} table
 * @param {{acted: () => void, mistake: (sentence: string) => void, addOpponent: () => unknown}} felt
 */
export function turnControls(table, felt) {
  const [whose, status, clock] = [h("b", { class: "whose" }), h("span"), countdown()];
  // Away from the moves, so that a second click on it cannot make one.
  const skipButton = button(t("Skip"), skip, { look: "small skip", key: "N" });
  // Not among the moves, which go while the others play.
  const rebuy = button(t("Rebuy"), () => table.act("rebuy"), { look: "small primary" });
  rebuy.title = t("More play money, free. It does not reset a loss limit.");
  const line = h(
    "p",
    { class: "prompt", tabindex: -1 },
    clock.element,
    skipButton,
    rebuy,
    whose,
    status,
  );
  const settings = h("div", { class: "settings" });
  const moves = h("div", { class: "moves", role: "group", "aria-label": t("What you may do") });
  fill(table.controls, line, settings, moves);

  /** @type {import("./moves.js").LastStake} */
  const last = {};
  /** @type {((by: number) => void) | undefined} */
  let step;
  let shown = "";
  let sending = false;

  /** @type {import("./moves.js").MoveListener} */
  const listener = {
    async send(work) {
      if (sending) return;
      sending = true;
      felt.acted();
      await work().finally(() => {
        sending = false;
      });
    },
    advise(sentence) {
      status.textContent = sentence;
      announce(sentence);
    },
    mistake: felt.mistake,
  };

  /** @param {Child[]} buttons @param {Child[]} inputs */
  function offer(buttons, inputs = []) {
    // The focus waits on the prompt, so that a second Enter cannot make the next choice.
    if (table.controls.contains(document.activeElement)) line.focus({ preventScroll: true });
    fill(settings, ...inputs);
    fill(moves, ...buttons);
  }

  /** @param {boolean} wanted */
  function showSkip(wanted) {
    if (!wanted && document.activeElement === skipButton) line.focus({ preventScroll: true });
    skipButton.hidden = !wanted;
  }

  /** What may be done out of turn. @param {View} view */
  function extras(view) {
    const { you, seats, legal_actions: legal } = view;
    const look = { look: "primary" };
    return [
      legal.includes("sit") && moveButton(t("Sit down"), "", table.sit, look),
      you &&
        seats.length < 2 &&
        moveButton(
          t("Add a computer opponent"),
          t("It draws by the solved strategy, and sees only its own cards."),
          felt.addOpponent,
          look,
        ),
    ].map((made) => (made ? made.element : null));
  }

  /** @param {View} view */
  function show(view) {
    clock.show(view.turn && view.computers.includes(view.turn) ? null : view.seconds_left);
    showSkip(false);
    rebuy.hidden = !isShort(view) || Boolean(limitStop(view));
    const [who, what] = prompt(view);
    // A view that changes nothing here must not reset a half-chosen amount.
    const wanted = JSON.stringify([
      who,
      what,
      view.actions,
      view.hands,
      view.seats.length < 2,
      view.legal_actions.includes("sit"),
    ]);
    if (wanted === shown) return;
    shown = wanted;
    const turn = view.actions.length ? turnMoves(table, last, listener) : null;
    [whose.textContent, status.textContent, step] = [who, what, turn?.step];
    line.classList.toggle("yours", Boolean(turn));
    offer([...(turn?.buttons ?? []), ...extras(view)], turn?.settings);
    if (turn) announce(t("{call}. {detail}", { call: who, detail: what }));
  }

  /** Take the choices away until the next view. @param {string} who @param {string} what */
  function suspend(who, what = "") {
    [whose.textContent, status.textContent, step, shown] = [who, what, undefined, ""];
    line.classList.remove("yours");
    clock.show(null);
    if (moves.childElementCount) offer([]);
  }

  /** @param {string} key */
  const press = (key) =>
    /** @type {HTMLElement | null} */ (
      moves.querySelector(`[aria-keyshortcuts="${key}"]`)
    )?.click();

  /** @param {string} key */
  const chooseSide = (key) =>
    settings
      .querySelectorAll("input[type=radio]")
      [Number(key) - 1]?.dispatchEvent(new MouseEvent("click"));

  return {
    show,
    dealing() {
      suspend(t("Dealing"));
      showSkip(true);
    },
    /** @param {Api.TurnEvent} turn */
    awaiting({ seat, name, text: sentence }) {
      if (seat === table.view.you?.seat) suspend(t("Your turn"));
      else suspend(t("{name}’s turn", { name }), sentence);
    },
    /** @param {boolean} twoSides @returns {import("../../table/felt.js").Shortcut[]} */
    shortcuts: (twoSides) => [
      ...Object.entries(KEYS)
        .filter(([key]) => !twoSides || key !== "A")
        .map(([key, { label }]) => ({ keys: [key], label, press })),
      { keys: ["H"], label: t("Hint"), press },
      { keys: ["N", " "], label: t("Skip the deal"), press: () => table.dealing && skip() },
      {
        keys: ["-", "+"],
        label: t("Change the amount"),
        press: (key) => step?.(key === "+" ? 1 : -1),
      },
      ...(twoSides
        ? [{ keys: ["1", "2", "3"], label: t("Side 1, side 2, à cheval"), press: chooseSide }]
        : []),
    ],
  };
}
