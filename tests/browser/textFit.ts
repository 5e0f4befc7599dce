/** Runs in the page. Lists the text that is clipped, leaves its box or the stage, or lies on other text. */
export function misfits() {
  const stage = document.querySelector('.stage');
  const slack = stage.getBoundingClientRect().width / stage.offsetWidth;
  const scrolls = (box, way = 'overflow') => /auto|scroll/.test(getComputedStyle(box)[way]);
  const scrollerOf = (box) => (box === stage ? null : scrolls(box) ? box : scrollerOf(box.parentElement));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const within = (a, b) =>
    a.left >= b.left - slack &&
    a.right <= b.right + slack &&
    a.top >= b.top - slack &&
    a.bottom <= b.bottom + slack;

  /** What scrolls has no ends, in the direction that it scrolls. */
  function sidesOf(box) {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const { localName, className } = box;
    const sides = scrolls(box, 'overflowY')
      ? { left, right, top: -Infinity, bottom: Infinity }
      : { left: -Infinity, right: Infinity, top, bottom };
    return { localName, className, getBoundingClientRect: () => sides };
  }

  /** Every ancestor that clips, and every one with a fill up to a badge, which may overhang on purpose. */
  function* boxesAround(element) {
    for (let box = element, badge = false; stage.contains(box); box = box.parentElement) {
      const { overflow, contain, backgroundColor, position } = getComputedStyle(box);
      const clips = overflow !== 'visible' || /strict|paint/.test(contain);
      if (scrolls(box)) return yield sidesOf(box);
      if (clips || (!badge && backgroundColor !== 'rgba(0, 0, 0, 0)')) yield box;
      badge ||= position === 'absolute';
    }
  }

  const lines = [];
  const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: element } = walker.currentNode;
    if (!text.trim() || !element.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.setStart(walker.currentNode, 0);
    range.setEnd(walker.currentNode, text.trimEnd().length);
    // A key's badge hides whatever lies under any part of it.
    const solid = element.matches('.dish-key');
    for (const { left, right, top, bottom, height } of (solid ? element : range).getClientRects()) {
      // A line's box has room above and below the letters.
      const room = solid ? 0 : height / 5;
      lines.push({ text, element, left, right, top: top + room, bottom: bottom - room });
    }
  }

  // Playing cards lie on each other, and have a test of their own.
  const onCard = ({ element }) => element.closest('.face, .table-card');
  const layerOf = ({ element }) =>
    scrollerOf(element) ?? element.closest('.veil, .callouts > *, .replay-bar, .inn-notices');
  const faults = lines.flatMap((line, index) => [
    ...[...boxesAround(line.element)]
      .filter((box) => !within(line, box.getBoundingClientRect()))
      .map((box) => `"${line.text}" leaves ${box.localName}.${box.className}`),
    ...lines
      .slice(index + 1)
      .filter(
        (other) =>
          !onCard(line) &&
          !onCard(other) &&
          other.element !== line.element &&
          layerOf(other) === layerOf(line) &&
          overlap(line, other),
      )
      .map((other) => `"${line.text}" lies on "${other.text}"`),
  ]);
  for (const box of stage.querySelectorAll(
    '.panel, .signboard, .bubble, .card, .button, .well, .replay-bar',
  )) {
    const frame = box.parentElement.closest('.sprout-corner, .panel:has(.button)') ?? stage;
    const scroller = scrollerOf(box.parentElement);
    const outer = scroller ? sidesOf(scroller) : box.matches('.signboard') ? stage : frame;
    if (!within(box.getBoundingClientRect(), outer.getBoundingClientRect()))
      faults.push(`.${box.className} leaves .${outer.className}`);
  }
  for (const part of stage.querySelectorAll('.card > *, .panel-body > *, .well > *')) {
    const { paddingLeft, paddingRight } = getComputedStyle(part.parentElement);
    const room = part.parentElement.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (part.offsetWidth > room + 1)
      faults.push(`"${part.textContent}" is wider than .${part.parentElement.className}`);
  }
  return lines.length > 0 ? faults : ['There is no text at all'];
}

/** Runs in the page. Lists the text under 11 px on the screen and, with `targets`, the controls under 44 px. */
export function tooSmall({ targets }) {
  const stage = document.querySelector('.stage');
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  function scaleOf(element) {
    if (element instanceof SVGGraphicsElement)
      return Math.hypot(element.getScreenCTM().a, element.getScreenCTM().b);
    const { transform, scale } = getComputedStyle(element);
    const { a, b } = new DOMMatrix(transform);
    const own = Math.hypot(a, b) * (parseFloat(scale) || 1);
    return element === stage || element.matches(':modal') ? own : own * scaleOf(element.parentElement);
  }

  const faults = new Set();
  const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: element } = walker.currentNode;
    if (!text.trim() || !shown(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    if (size < 10.99) faults.add(`"${text}" is ${size.toFixed(1)} px`);
  }
  const controls = (document.querySelector(':modal') ?? stage).querySelectorAll(
    'button, a, input, select, textarea, [role="button"]',
  );
  for (const control of targets ? [...controls].filter(shown) : []) {
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
    if (Math.min(width, height) < 43.9)
      faults.add(
        `"${control.ariaLabel ?? control.textContent}" is ${width.toFixed()}×${height.toFixed()} px`,
      );
  }
  return [...faults];
}
