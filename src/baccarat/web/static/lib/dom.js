/** Building the page. Strings always become text, never markup, so a name cannot run as code. */

/** @typedef {Node | string | null | undefined | false} Child */
/**
 * `onclick` and the like set handlers, and `--name` sets a custom property.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (typeof value === "function") {
      // A property can be copied to another element. Its result is dropped, as false would cancel.
      Object.assign(element, { [name]: (/** @type {Event} */ event) => void value(event) });
    } else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * An HTML element: `h("p", { class: "note" }, "Hello")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace an element's children, skipping any that are null or false.
 * @template {Element} E
 * @param {E} element @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/** The element that a page's markup promises. @param {string} selector */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** Add a stylesheet, and wait until it applies. @param {URL} url */
export function loadStyles(url) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href: url.pathname, onload, onerror }));
  });
}

/** Mark a control as unavailable without taking the focus from it. @template {Element} E @param {E} control @param {boolean} enabled */
export function enable(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
  return control;
}

/** A phone, held either way. The stylesheets have the same three tests. */
export const PHONE = matchMedia("(max-width: 700px), (max-height: 500px)");
export const SIDEWAYS = matchMedia("(max-height: 500px) and (min-width: 560px)");
/** A phone that is sideways, or small, or whose browser takes much of its height. */
export const SHORT = matchMedia("(max-width: 700px) and (max-height: 780px), (max-height: 500px)");

/** Draw again whenever the screen takes another of those shapes. @param {() => void} draw */
export function onReshape(draw) {
  for (const shape of [PHONE, SIDEWAYS, SHORT]) shape.addEventListener("change", draw);
}
