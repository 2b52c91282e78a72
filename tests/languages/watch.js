// Tells the test of every piece of text that a page ever holds, however briefly.
(() => {
  const ATTRIBUTES = [
    "alt",
    "aria-description",
    "aria-label",
    "aria-roledescription",
    "aria-valuetext",
    "label",
    "placeholder",
    "title",
  ];
  const told = new Set();

  /** @param {Element | null} owner @param {string | null} text */
  function tell(owner, text) {
    if (!text?.trim()) return;
    const shown = `<${owner?.localName ?? ""}>${text.trim()}`;
    if (!told.has(shown)) console.debug(`shown ${shown}`);
    told.add(shown);
  }

  /** @param {Node} node */
  function read(node) {
    // A reader never sees <noscript>, and a <textarea> holds a file.
    if (node instanceof Text && !node.parentElement?.matches("noscript, textarea")) {
      tell(node.parentElement, node.data);
    }
    if (!(node instanceof Element)) return;
    for (const name of ATTRIBUTES) tell(node, node.getAttribute(name));
    node.childNodes.forEach(read);
  }

  /** @param {CSSRule} rule */
  function readRule(rule) {
    for (const [, text] of (rule.style?.content ?? "").matchAll(/"([^"]*)"/g)) tell(null, text);
    for (const inner of rule.styleSheet?.cssRules ?? rule.cssRules ?? []) readRule(inner);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      (type === "childList" ? addedNodes : [target]).forEach(read);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ATTRIBUTES,
  });

  // A felt adds its style sheet late.
  const readSheets = () => [...document.styleSheets].forEach(readRule);
  addEventListener("load", readSheets);
  document.addEventListener("load", readSheets, true);
})();
