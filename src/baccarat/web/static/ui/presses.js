/**
 * One press, one act. The second half of a double click or a double tap would act on whatever the
 * first had put under it, so it is stopped here, before any control hears of it.
 *
 * A control that is meant to be pressed again and again says so with `data-repeats`, on itself or
 * on a parent. Fields need not.
 */

const REPEATS = "[data-repeats], input, label, select, summary, textarea";
const DOUBLE_MILLISECONDS = 500;
const FINGER_PIXELS = 30;
const COMPOSING = 229;

/** The last press that was let through. */
let last = { time: -Infinity, x: 0, y: 0, repeats: false };
/** "mouse", "touch" or "pen", or empty if a key was pressed since. */
let pointer = "";

/** Whether the latest press was a pointer's, and not a key's. */
export const byPointer = () => pointer !== "";

/** @param {Event} event */
const repeats = ({ target }) => target instanceof Element && target.closest(REPEATS) !== null;

/** @param {MouseEvent} event */
function isSecond({ detail: count, timeStamp, clientX, clientY }) {
  const soon = timeStamp - last.time < DOUBLE_MILLISECONDS;
  // The system counts a mouse's clicks, at the speed that its owner chose. Not all count taps.
  if (pointer === "mouse") return count === 2 || (count > 2 && soon);
  return soon && Math.hypot(clientX - last.x, clientY - last.y) < FINGER_PIXELS;
}

/** @param {MouseEvent} event */
function judgeClick(event) {
  if (!event.detail) return; // A key or a script made it.
  if (isSecond(event) && !(last.repeats && repeats(event))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  last = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeats: repeats(event) };
}

/**
 * Enter, held down, would press a button many times a second. And a key that an input method has
 * taken is no shortcut: Safari marks the Enter that ends a composition only by its code.
 * @param {KeyboardEvent} event
 */
function judgeKey(event) {
  pointer = "";
  if (event.isComposing || event.keyCode === COMPOSING) event.stopImmediatePropagation();
  if (event.repeat && event.key === "Enter" && !repeats(event)) event.preventDefault();
}

/** @param {PointerEvent} event */
function notePointer(event) {
  pointer = event.pointerType;
}

addEventListener("pointerdown", notePointer, true);
addEventListener("click", judgeClick, true);
addEventListener("keydown", judgeKey, true);

/**
 * The action, but doing nothing while an earlier call of it is still under way.
 * @param {() => unknown} action
 */
export function oneAtATime(action) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await action();
    } finally {
      busy = false;
    }
  };
}
