/** A card on the page: face up or down, dealt, turned or squeezed. */

import { BACK_URL, faceUrl } from "../art/cards.js";
import { fill, h } from "../lib/dom.js";
import { cardName } from "../lib/names.js";
import { isMoving, isSkipping, move, pause, until } from "../lib/pace.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/text.js";

/** @type {Record<string, string>} */
const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const PEEL_TO_TURN = 0.46;
const SLIDE_MILLISECONDS = 300;

/** @param {string | null} name */
const picture = (name) =>
  h(
    "img",
    name
      ? { src: faceUrl(name), alt: cardName(name) }
      : { src: BACK_URL, alt: t("a card face down") },
  );

/** @param {string | null} name Null for a card face down: the page then holds no trace of it. */
export const card = (name) => h("span", { class: "card" }, picture(name));

/** A card as text, for a list. @param {string} name */
export function inlineCard(name) {
  const look = `card-name ${"HD".includes(name[1]) ? "red" : ""}`;
  const text = `${name[0].replace("T", "10")}${SYMBOLS[name[1]]}\ufe0e`;
  return h("span", { class: look, role: "img", "aria-label": cardName(name) }, text);
}

/** Slide a card into its place from another element. @param {Element} element @param {Element} source */
export function slideFrom(element, source) {
  sound("card");
  if (!isMoving()) return pause(SLIDE_MILLISECONDS);
  const [from, to] = [source, element].map((each) => each.getBoundingClientRect());
  const x = from.left + from.width / 2 - to.left - to.width / 2;
  const y = from.top + from.height / 2 - to.top - to.height / 2;
  const start = { translate: `${x}px ${y}px`, rotate: "-25deg", scale: 0.5, opacity: 0, offset: 0 };
  return move(element, [start, { opacity: 1, offset: 0.15 }], SLIDE_MILLISECONDS);
}

/** Turn a card face up. @param {Element} element @param {string} name */
export async function turn(element, name) {
  const face = picture(name);
  const flat = { transform: "perspective(600px) rotateY(0)" };
  const edgeOn = (/** @type {number} */ degrees) => ({
    transform: `perspective(600px) rotateY(${degrees}deg) scale(1.08)`,
  });
  await move(element, [flat, edgeOn(90)], 110, "ease-in");
  fill(element, face);
  sound("turn");
  await move(element, [edgeOn(-90), flat], 170, "ease-out");
}

/** Whether a card is waiting for the bettor to turn it. */
export const isSqueezing = () => document.querySelector(".card.squeezed") !== null;

/**
 * Let the bettor fold back a card's edge by dragging, or with the up arrow. A click turns it.
 * @param {HTMLElement} element @param {string} name
 */
export async function squeeze(element, name) {
  if (isSkipping()) return turn(element, name);
  const focused = document.activeElement;
  const edge = h("img", { src: faceUrl(name, { corners: false }), alt: "" });
  const grip = h("button", {
    class: "grip",
    "aria-label": t("Turn this card. The up arrow folds it back a little."),
  });
  element.classList.add("squeezed");
  element.append(h("span", { class: "fold" }, edge), grip);
  grip.focus({ preventScroll: true });
  await until((finish) => followGrip(element, grip, finish));
  if (document.activeElement === grip && focused instanceof HTMLElement) {
    focused.focus({ preventScroll: true });
  }
  element.classList.remove("squeezed");
  sound("turn");
  fill(element, picture(name));
}

/** @param {HTMLElement} element @param {HTMLElement} grip @param {() => void} finish */
function followGrip(element, grip, finish) {
  let peel = 0;
  let start = 0;
  let dragged = false;
  /** @param {number} fraction */
  const peelTo = (fraction) => {
    peel = Math.max(0, fraction);
    element.style.setProperty("--peel", String(peel));
    if (peel > PEEL_TO_TURN) finish();
  };
  const reach = () => 1.6 * element.getBoundingClientRect().height;
  grip.addEventListener("pointerdown", (event) => {
    grip.setPointerCapture(event.pointerId);
    start = event.clientY + peel * reach();
    dragged = false;
  });
  grip.addEventListener("pointermove", (event) => {
    if (!grip.hasPointerCapture(event.pointerId)) return;
    const fraction = (start - event.clientY) / reach();
    dragged ||= Math.abs(fraction - peel) > 0.02;
    if (dragged) peelTo(fraction);
  });
  grip.addEventListener("keydown", (event) => {
    dragged = false;
    if (event.key !== "ArrowUp") return;
    event.preventDefault();
    peelTo(peel + 0.08);
  });
  grip.addEventListener("click", () => dragged || finish());
}
