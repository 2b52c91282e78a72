/**
 * The table's clock, for a bettor who is still squeezing. The views that carry it are held back
 * until the cards have turned, so this asks for it, and turns the cards while there is time to act.
 */

import { ignoreRefusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { skip } from "../lib/pace.js";
import { t } from "../lib/text.js";
import { isSqueezing } from "../parts/card.js";
import { countdown } from "../parts/clock.js";

const ASK_MILLISECONDS = 1000;
const SECONDS_TO_ACT = 10;

/** @param {() => Promise<Api.TableView>} ask */
export function hurry(ask) {
  const clock = countdown();
  const look = { class: "banner hurry", hidden: true };
  const element = h("p", look, t("The table is waiting for you."), clock.element);

  /** @param {Api.TableView | void} view */
  function show(view) {
    const awaited = view?.you && view.waiting_for.includes(view.you.seat) && isSqueezing();
    const seconds = awaited ? view.seconds_left : null;
    element.hidden = seconds === null;
    clock.show(seconds);
    if (seconds !== null && seconds <= Math.min(SECONDS_TO_ACT, (view?.clock ?? Infinity) / 2))
      skip();
  }

  async function watch() {
    show(isSqueezing() ? await ask().catch(ignoreRefusal) : undefined);
    setTimeout(watch, ASK_MILLISECONDS);
  }

  watch();
  return { element, hide: () => show() };
}
