/** Runs in the page for `legibility.py`. */

/** Pixels that rounding may cost. */
const SLACK = 1.5;
/** A word with more letters than any real one fits no column. It may break, if its pieces can be read. */
const LONGEST_WORD = 24;
const SHORTEST_PIECE = 8;
const WORD = /\p{N}+(?:[.,:–-]\p{N}+)+|[\p{L}\p{M}\p{N}]+/gu;
const AXES = [
  { from: "left", to: "right", overflow: "overflowX", scroll: "scrollLeft" },
  { from: "top", to: "bottom", overflow: "overflowY", scroll: "scrollTop" },
];
const root = document.documentElement;
const style = (element) => getComputedStyle(element);
const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
const shown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
const nameOf = (element) => [element.localName, ...element.classList].join(".");

/** The boxes of a text's lines, less the empty bands above and below the letters. */
function linesOf(node, from = 0, to = node.length) {
  const range = new Range();
  range.setStart(node, from);
  range.setEnd(node, to);
  return [...range.getClientRects()]
    .filter(({ width }) => width > 0.5)
    .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.22, width, height * 0.6));
}

/** The element and the ancestors that can clip it, which a positioned box skips some of. */
function holders(element) {
  if (!element || element === document.body || element === root) return [];
  const placed = ["absolute", "fixed"].includes(style(element).position) && element instanceof HTMLElement;
  return [element, ...holders(placed ? element.offsetParent : element.parentElement)];
}

function insideOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const [across, down] = element.offsetWidth
    ? [element.offsetWidth - element.clientWidth, element.offsetHeight - element.clientHeight]
    : [0, 0];
  return new DOMRect(x + element.clientLeft, y + element.clientTop, width - across, height - down);
}

const clips = (element) => style(element).overflow !== "visible" && !/^(inline|contents)$/.test(style(element).display);

/** Text for screen readers sits in a box of one pixel. */
const forEars = (box) => style(box).position === "absolute" && box.clientWidth <= 1;

function cutOff({ boxes, clippers }, line) {
  for (const { from, to, overflow, scroll } of AXES) {
    let [start, end] = [line[from], line[to]];
    for (const box of clippers) {
      const [room, kind] = [insideOf(box), style(box)[overflow]];
      if (scrolls(kind)) {
        if (start + box[scroll] < room[from] - SLACK) return `cut off by ${nameOf(box)}`;
        if (room[to] - room[from] < Math.min(line.height, end - start)) return `cut off by ${nameOf(box)}`;
        if (start < room[from] || end > room[to]) [start, end] = [room[from], room[to]];
      } else if (kind !== "visible" && (start < room[from] - SLACK || end > room[to] + SLACK))
        return `cut off by ${nameOf(box)}`;
    }
    const fixed = boxes.length > 0 && style(boxes.at(-1)).position === "fixed";
    const locked = [root, document.body].some((each) => /hidden|clip/.test(style(each).overflowY));
    const [first, last] =
      from === "left"
        ? [0, root.clientWidth]
        : fixed || locked
          ? [0, innerHeight]
          : [-scrollY, Number.POSITIVE_INFINITY];
    if (start < first - SLACK || end > last + SLACK) return "off the screen";
  }
}

function shortened({ clippers }) {
  const box = clippers.find((each) => style(each).textOverflow === "ellipsis");
  return box && box.scrollWidth > box.clientWidth && `cut off by the ellipsis of ${nameOf(box)}`;
}

function broken({ node, lines }) {
  if (lines.length < 2) return;
  for (const { 0: word, index } of node.data.matchAll(WORD)) {
    const pieces = new Set(linesOf(node, index, index + word.length).map(({ y }) => Math.round(y))).size;
    const excused = word.length > LONGEST_WORD && pieces <= Math.ceil(word.length / SHORTEST_PIECE);
    if (pieces > 1 && !excused) return `broken inside "${word}"`;
  }
}

function paints(element) {
  if (!shown(element) || element.closest("[popover]")) return false;
  if (element.matches("img, canvas, video") || element instanceof SVGGeometryElement) return true;
  const { backgroundColor, backgroundImage } = style(element);
  const alpha = backgroundColor.match(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/)?.[1] ?? 1;
  return alpha > 0.4 || backgroundImage !== "none";
}

/** What is painted over a line: an element, nothing, or `root` if the line is not in view. */
function lidOf(element, { x, y, width, height }) {
  const steps = Math.ceil(width / 28);
  for (let step = 0; step <= steps; step++) {
    const inset = Math.min(3, width / 2);
    const along = x + inset + ((width - 2 * inset) * step) / steps;
    const down = y + height * (step % 2 ? 0.25 : 0.75);
    // The topmost element is found sooner than the whole pile.
    if (document.elementFromPoint(along, down) === element) continue;
    const pile = document.elementsFromPoint(along, down);
    const depth = pile.findIndex((each) => each === element);
    if (depth < 0) return root;
    const lid = pile.slice(0, depth).find((each) => !element.contains(each) && paints(each));
    if (lid) return lid;
  }
}

/** A line counts as covered only if it still is when scrolled to the middle. */
function covered({ node, element, clippers }, place, scrolled) {
  const line = () => linesOf(node)[place];
  if (!line() || !lidOf(element, line())) return;
  for (const box of [...clippers.filter((each) => /auto|scroll/.test(style(each).overflow)), root]) {
    if (!scrolled.has(box)) scrolled.set(box, { left: box.scrollLeft, top: box.scrollTop });
    const room = box === root ? new DOMRect(0, 0, innerWidth, innerHeight) : insideOf(box);
    box.scrollBy({ top: line().y - room.y - room.height / 2, behavior: "instant" });
  }
  const lid = lidOf(element, line());
  return lid && lid !== root && `covered by ${nameOf(lid)}`;
}

/** Texts that scroll together and lie on each other. A text that is drawn twice is its own outline. */
function overprinted(text, texts) {
  const meet = (a, b) => AXES.every(({ from, to }) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK);
  const other = texts.find(
    (each) =>
      each.layer === text.layer &&
      each.node.data !== text.node.data &&
      each.lines.some((line) => text.lines.some((own) => meet(line, own))),
  );
  return other && `covered by the text "${other.node.data.trim().slice(0, 30)}"`;
}

/** A list's choice and a field's placeholder are no text nodes, and cannot be scrolled. */
function tooLongForField(field) {
  const list = field.localName === "select";
  const words = list ? field.selectedOptions[0]?.label : !field.value && field.placeholder;
  if (!words) return;
  const { fontStyle, fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, appearance } = style(field);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  const arrow = list && appearance !== "none" ? 16 : 0;
  const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
  return pen.measureText(words).width > room + SLACK && `${nameOf(field)} "${words}": cut off by its field`;
}

function textsIn(scope) {
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    let element = node.parentElement;
    while (style(element).display === "contents") element = element.parentElement;
    if (!node.data.trim() || !shown(element) || element.closest("[inert], select, textarea")) continue;
    const [boxes, lines] = [holders(element), linesOf(node)];
    const clippers = boxes.filter(clips);
    const layer = boxes.find((box) => /auto|scroll|sticky|fixed/.test(style(box).overflow + style(box).position));
    if (lines.length && !clippers.some(forEars)) texts.push({ node, element, boxes, clippers, lines, layer });
  }
  return texts;
}

/** A few frames, so that whatever watches a size has had its turn. */
async function settled() {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}

function unreadableText() {
  for (const animation of document.getAnimations())
    if (animation.playbackRate && Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  // What lets clicks through can still hide text.
  const solid = new CSSStyleSheet();
  solid.replaceSync(":not(svg *), text, tspan { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const texts = textsIn(scope);
  const first = (list, find) => list.reduce((found, each, place) => found || find(each, place), null);
  const cuts = texts.map((text) => shortened(text) || first(text.lines, (line) => cutOff(text, line)));
  const whole = texts.filter((_, at) => !cuts[at]);
  const faults = texts.map((text, at) => cuts[at] || broken(text) || overprinted(text, whole));
  const scrolled = new Map();
  const found = texts.map((text, at) => {
    const fault = faults[at] || first(text.lines, (_, place) => covered(text, place, scrolled));
    const where = [text.element.parentElement, text.element].map(nameOf).join(" > ");
    return fault && `${where} "${text.node.data.trim().slice(0, 60)}": ${fault}`;
  });
  for (const [box, place] of scrolled) box.scrollTo({ ...place, behavior: "instant" });
  document.adoptedStyleSheets.pop();
  const fields = [...scope.querySelectorAll("select, input")].filter((each) => shown(each) && !each.closest("[inert]"));
  return [...new Set([...found, ...fields.map(tooLongForField)].filter(Boolean))];
}
