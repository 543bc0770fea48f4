/** Geometry of the brush: points in, SVG path data out. Angles are degrees, clockwise from the right. */

/** @typedef {number[]} Point x and y; a third number marks a sharp corner. */

/** @type {(a: number, b: number, t: number) => number} */
export const lerp = (a, b, t) => a + (b - a) * t;
/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
/** @type {(a: Point, b: Point, t: number) => Point} */
export const mix = (a, b, t) => [lerp(a[0], b[0], t), lerp(a[1], b[1], t)];
/** @type {(a: Point, b: Point) => number} */
export const heading = (a, b) => (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
/** @type {(point: Point) => Point} */
export const corner = (point) => [point[0], point[1], 1];
/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export function times(count, make) {
  const made = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}
/** Pairs up x, y, x, y… @type {(...flat: number[]) => Point[]} */
export const points = (...flat) => times(flat.length / 2, (i) => [flat[2 * i], flat[2 * i + 1]]);

/** Walks `ahead` along `angle`, then `aside` to the right. @param {Point} from @param {number} angle @param {number} ahead */
export function step(from, angle, ahead, aside = 0) {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [from[0] + cos * ahead - sin * aside, from[1] + sin * ahead + cos * aside];
}

/** A repeatable source of numbers in a range. @param {string | number} seed */
export function chance(seed) {
  let state = 2166136261;
  for (const letter of String(seed)) state = Math.imul(state ^ letter.charCodeAt(0), 16777619);
  return (low = 0, high = 1) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return lerp(low, high, ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32);
  };
}

/** One decimal. Whole numbers print faster than fractions, and a frame prints thousands. @param {number} value */
function digits(value) {
  const tenths = Math.round(Math.abs(value) * 10);
  return `${value < 0 ? "-" : ""}${Math.floor(tenths / 10)}.${tenths % 10}`;
}
/** @type {(point: Point) => string} */
const write = (point) => `${digits(point[0])} ${digits(point[1])}`;
/** @type {(outline: Point[]) => string} */
export const polygon = (outline) => `M${outline.map(write).join("L")}Z`;
/** @type {(centre: Point, rx: number, ry?: number) => string} */
export const oval = ([x, y], rx, ry = rx) =>
  `M${write([x - rx, y])}a${write([rx, ry])} 0 1 0 ${write([2 * rx, 0])}a${write([rx, ry])} 0 1 0 ${write([-2 * rx, 0])}Z`;

/** @type {(before: Point, at: Point, after: Point) => Point} */
const handle = (before, at, after) =>
  at[2] ? at : [at[0] + (after[0] - before[0]) / 6, at[1] + (after[1] - before[1]) / 6];

/** A smooth closed shape through the points. @param {Point[]} outline */
export function shape(outline) {
  const at = (/** @type {number} */ i) => outline[(i + outline.length) % outline.length];
  const curves = outline.map((point, i) =>
    [handle(at(i - 1), point, at(i + 1)), handle(at(i + 2), at(i + 1), point), at(i + 1)].map(write),
  );
  return `M${write(outline[0])}C${curves.flat().join(" ")}Z`;
}

/** The point a share `t` of the way along a smooth line. @param {Point[]} line @param {number} t */
export function along(line, t) {
  const last = line.length - 1;
  const i = clamp(Math.floor(t * last), 0, last - 1);
  const [a, b, c, d] = [line[i - 1] ?? line[i], line[i], line[i + 1], line[i + 2] ?? line[i + 1]];
  const u = t * last - i;
  const cubic = (/** @type {number} */ k) =>
    lerp(b[k], c[k], u * u * (3 - 2 * u)) + (u * (1 - u) * ((c[k] - a[k]) * (1 - u) - (d[k] - b[k]) * u)) / 2;
  return [cubic(0), cubic(1)];
}

/** The brush lands, presses and lifts away. @type {(t: number) => number} */
const press = (t) => Math.sin(Math.PI * t ** 0.62) ** 0.8;

/** The outline of one stroke. @param {Point[]} line @param {number} width */
export function ribbon(line, width, profile = press) {
  const count = Math.max(6, line.length * 3);
  const spine = times(count + 1, (i) => along(line, i / count));
  const outline = Array(2 * count + 2);
  spine.forEach(([x, y], i) => {
    const [before, after] = [spine[i - 1] ?? spine[i], spine[i + 1] ?? spine[i]];
    const [dx, dy] = [after[0] - before[0], after[1] - before[1]];
    const reach = (width * profile(i / count)) / (2 * Math.sqrt(dx * dx + dy * dy) || 1);
    outline[i] = [x + dy * reach, y - dx * reach];
    outline[2 * count + 1 - i] = [x - dy * reach, y + dx * reach];
  });
  return outline;
}

/** One tapered stroke. @param {Point[]} line @param {number} width */
export const stroke = (line, width, profile = press) => polygon(ribbon(line, width, profile));

/** A stroke of a dry brush, whose hairs part and let the paper through. @param {Point[]} line @param {number} width */
export function dryStroke(line, width, seed = 1) {
  const random = chance(seed);
  return times(7, (hair) => {
    const [from, to] = [random(0, 0.22), random(0.6, 1)];
    const path = times(line.length + 1, (i) => {
      const t = lerp(from, to, i / line.length);
      const angle = heading(along(line, t - 0.01), along(line, t + 0.01));
      return step(along(line, t), angle, 0, (hair / 6 - 0.5) * width * (1 - t * 0.45));
    });
    return stroke(path, width * random(0.07, 0.26));
  }).join("");
}

/** An uneven drop of ink. @param {Point} centre @param {number} radius @param {(low: number, high: number) => number} random */
export const blot = (centre, radius, random) =>
  shape(times(7, (i) => step(centre, (i * 360) / 7, radius * random(0.7, 1.2))));

/** Grows a clockwise outline unevenly, most on its underside: laid beneath the shape, it is its brushed contour.
 * @param {Point[]} outline @param {number} weight */
export function swell(outline, weight) {
  return outline.map((point, i) => {
    const outward = heading(outline.at(i - 1) ?? point, outline[(i + 1) % outline.length]) - 90;
    const shadow = Math.max(0, Math.cos(((outward - 115) * Math.PI) / 180));
    const grown = step(point, outward, weight * (0.7 + shadow * 1.05 + 0.68 * Math.sin(i * 2.4)));
    return point[2] ? corner(grown) : grown;
  });
}
