// Lists the text on a page that is clipped, spills from its control, overlaps other text or is tiny.
(() => {
  const SMALLEST_PIXELS = 8.5;
  const SLACK = 1.5;
  /** What must hold its own text. */
  const FRAMES = "button, .button, .dial, .offer, .panel, .plate, .seat, .spot, dialog, th, td";
  /** What is meant to lie over other things, or to slide beneath them. */
  const LAYERS = ".banner, .bubble, .card, .chip, .offer, .ribbon, .road button, .stack, .tag";
  /** Pictures with a mark on them, whose meaning is also given in words. */
  const PICTURES = ".chip, .mark, .stack";
  /** What a user typed may be cut short, with an ellipsis. */
  const TYPED = "bdi, .purse-name, .sign b, .whose";
  /** Lines that are turned together, so that their upright boxes cross although they do not. */
  const TURNED = ".seat, .spot";

  const past = (inner, outer) => ({
    x: Math.max(outer.left - inner.left, inner.right - outer.right) > SLACK,
    y: Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > SLACK,
  });

  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });

  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;

  /** The boxes of a text's lines, less the room that a font leaves above and below its letters. */
  function inkOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    return [...range.getClientRects()]
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      })
      .filter(hasArea);
  }

  /** The owner's ancestors, as far as the first that is placed on the screen and not the page. */
  function ancestry(owner) {
    const all = [];
    for (let each = owner; each && each !== document.body; each = each.parentElement) {
      const style = getComputedStyle(each);
      all.push({ element: each, style });
      if (style.position === "fixed") break;
    }
    return all;
  }

  /** What of a line can be seen, once scrolling has hidden the rest. Reports any other loss. */
  function follow(line, owner, above, report) {
    let seen = line;
    const scrolls = { x: false, y: false };
    let framed = false;
    for (const { element, style } of above) {
      const box = element.getBoundingClientRect();
      const out = past(seen, box);
      const flows = { x: style.overflowX, y: style.overflowY };
      const shortened = style.textOverflow === "ellipsis" && owner.matches(TYPED);
      for (const axis of ["x", "y"]) {
        scrolls[axis] ||= /auto|scroll/.test(flows[axis]);
        if (!out[axis] || scrolls[axis] || shortened) continue;
        if (flows[axis] !== "visible") report("clipped");
        else if (!framed && element.matches(FRAMES)) report("spills");
      }
      framed ||= element.matches(FRAMES);
      if (flows.x !== "visible") seen = shared(seen, box);
      if (!hasArea(seen)) return null;
    }
    if (seen.left < -SLACK || seen.right > innerWidth + SLACK) report("off the screen");
    return seen;
  }

  const faults = new Set();
  const lines = [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const [owner, text] = [node.parentElement, node.data.trim().slice(0, 40)];
    if (!text || owner.closest(`${PICTURES}, option, textarea`)) continue;
    if (!owner.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const above = ancestry(owner);
    if (above.some(({ style }) => style.clipPath === "inset(50%)")) continue; // For screen readers.
    const report = (fault) => faults.add(`${fault}: ${text}`);
    const matrix = owner.getScreenCTM?.();
    const size =
      Number.parseFloat(above[0].style.fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < SMALLEST_PIXELS) report(`${size.toFixed(1)} px`);
    if (owner.closest(".spot") && text.endsWith("…")) report("cut short");
    const floats = above.find(({ style }) => /fixed|sticky/.test(style.position))?.element;
    const [layer, turned] = [owner.closest(LAYERS) ?? floats, owner.closest(TURNED)];
    for (const line of inkOf(node)) {
      const box = follow(line, owner, above, report);
      if (box) lines.push({ node, text, box, layer, turned });
    }
  }

  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(0, index)) {
      const apart = a.node === b.node || a.layer !== b.layer || (a.turned && a.turned === b.turned);
      if (!apart && hasArea(shared(a.box, b.box))) faults.add(`overlap: ${b.text} / ${a.text}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
})();
