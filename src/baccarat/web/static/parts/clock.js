/** The seconds left to act, counting down. The server's clock is the one that matters. */

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { announce } from "../ui/notices.js";

const WARNING_SECONDS = 5;

export function countdown() {
  const element = h("span", { class: "countdown", role: "timer", hidden: true });
  let timer = 0;
  let shown = 0;

  /** @param {number} deadline */
  function tick(deadline) {
    const left = Math.max(0, deadline - performance.now());
    const seconds = Math.ceil(left / 1000);
    if (seconds === WARNING_SECONDS && shown !== seconds) announce(t("Five seconds left."));
    shown = seconds;
    element.textContent = t("{seconds} s", { seconds });
    element.classList.toggle("urgent", seconds <= WARNING_SECONDS);
    if (left) timer = setTimeout(tick, (left % 1000) + 1, deadline);
  }

  return {
    element,
    /** @param {number | null} seconds */
    show(seconds) {
      clearTimeout(timer);
      element.hidden = seconds === null;
      if (seconds !== null) tick(performance.now() + seconds * 1000);
    },
  };
}
