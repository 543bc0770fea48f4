/** Trees and buildings that several backdrops share. */
import { along, oval, points, polygon, shape, step, stroke, times } from "./brush.js";
import { across, box, EDGE } from "./painter.js";
import { TONE } from "./svg.js";

/** @typedef {import("./painter.js").Painter} Painter */
/** @typedef {import("./brush.js").Point} Point */

/** A gnarled trunk through x, y, x, y… Returns the tips of its boughs. @param {Painter} p @param {number[]} flat @param {number} width */
function trunk(p, flat, width) {
  const line = points(...flat);
  p.fill(
    stroke(line, width, (t) => 1.05 - t * 0.95 + Math.sin(t * 31) * 0.07),
    TONE.wash,
    0.88,
  );
  p.brush(flat, width * 0.45, 0.3, TONE.paper);
  const tips = times(7, (i) => {
    const root = along(line, 0.36 + i * 0.095);
    const angle = (i % 2 ? -165 : -15) + p.random(-22, 22);
    const length = width * p.random(2, 3.6);
    const bough = [root, step(root, angle, length / 2, p.random(-10, 10)), step(root, angle, length)];
    p.fill(
      stroke(bough, width * 0.26, (t) => 1 - t * 0.8),
      TONE.wash,
      0.88,
    );
    return bough[2];
  });
  return [...tips, along(line, 1)];
}

/** @param {Painter} p @param {number[]} flat @param {number} width */
export function pine(p, flat, width, tint = TONE.jade) {
  const fan = (/** @type {Point} */ at) =>
    times(7, (i) => polygon([at, step(at, -170 + i * 27, p.random(9, 15)), step(at, 0, 1.5, 1)])).join("");
  for (const [x, y] of trunk(p, flat, width)) {
    p.fill(
      p.scatter(6, [x, y - 6], [24, 5], (at) => oval(at, p.random(12, 22), 7)),
      tint,
      0.5,
    );
    p.fill(p.scatter(10, [x, y], [32, 5], fan), TONE.wash, 0.8);
  }
}

/** A plum tree in flower. @param {Painter} p @param {number[]} flat @param {number} width */
export function plum(p, flat, width) {
  for (const tip of trunk(p, flat, width)) {
    p.glow(tip, 46, 32, TONE.red, 0.2);
    p.fill(times(4, () => stroke([tip, step(tip, p.random(-200, 20), 32)], 1.8)).join(""));
    p.specks(13, tip, [28, 19], 4.6, "#e8968a", 0.85);
    p.specks(11, tip, [26, 18], 3.8, "#c8372d", 0.85);
  }
}

/** One stalk of bamboo and its leaves. @param {Painter} p @param {number} x @param {number} width @param {number} strength */
export function bamboo(p, x, width, strength, colour = TONE.wash) {
  const lean = p.random(-97, -83);
  let [stalk, leaves] = ["", ""];
  for (let node = [x, width * 2.6 - 34]; node[1] > -310; ) {
    const next = step(node, lean, 30 + width * p.random(2.4, 3.4));
    stalk += stroke([step(node, lean, 2.5), next], width, (t) => 0.82 + (2 * t - 1) ** 4 * 0.3);
    if (next[1] < -110) {
      const way = p.random() < 0.5 ? 20 : 160;
      const twig = step(next, -way, p.random(14, 40));
      const leaf = () =>
        stroke([twig, step(twig, way + p.random(-50, 50), p.random(24, 34) + width)], 4 + width / 4);
      leaves += stroke([next, twig], 1.4) + times(4, leaf).join("");
    }
    node = next;
  }
  p.fill(stalk, colour, strength);
  p.fill(leaves, colour, strength * 1.1);
}

/** A tiled roof with swept eaves at `y`. @param {Painter} p @param {number} x @param {number} y @param {number} half @param {number} strength */
export function roof(p, x, y, half, strength, tint = TONE.wash) {
  const rise = Math.min(46, half * 0.42);
  const ridge = half - rise * 1.35;
  const side = (/** @type {number} */ s) => [
    [x + s * ridge, y - rise, 1],
    [x + s * (half - rise * 0.7), y - rise * 0.42],
    [x + s * (half + 4), y - rise * 0.4, 1],
    [x + s * (half - rise * 0.6), y - 1],
    [x + s * ridge * 0.6, y],
  ];
  p.cover(shape([...side(1), ...side(-1).reverse()]), p.gradient(tint, [0.6, 0.8, 1]), strength);
  const count = Math.round(half / 4);
  const tiles = times(count + 1, (i) => {
    const u = (2 * i) / count - 1;
    return stroke(
      points(
        x + u * (half - rise * 0.6),
        y - 2,
        x + u * (ridge + 6),
        y - rise * 0.5,
        x + u * ridge,
        y - rise,
      ),
      1.6,
    );
  });
  const crest = points(
    x - ridge - 7,
    y - rise - 7,
    x - ridge + 5,
    y - rise,
    x,
    y - rise,
    x + ridge - 5,
    y - rise,
    x + ridge + 7,
    y - rise - 7,
  );
  p.fill(tiles.join(""), TONE.wash, strength * 0.6);
  p.fill(
    stroke(crest, 4, (t) => Math.sin(Math.PI * t) ** 0.3) +
      [1, -1].map((s) => stroke(side(s).slice(2), 4)).join(""),
    TONE.wash,
    strength * 1.2,
  );
}

/** A pillared storey under a roof. @param {Painter} p @param {number} x @param {number} foot @param {number} half @param {number} height @param {number} strength */
export function hall(p, x, foot, half, height, strength, tint = TONE.wash) {
  const [top, bays] = [foot - height, 2 * Math.floor(half / 56) + 1];
  const [left, bay] = [x - half * 0.72, (half * 1.44) / bays];
  p.cover(box(left, top, bay * bays, height), p.gradient(TONE.wash, [1, 0.3, 0.15]), strength * 0.6);
  const windows = times(bays, (i) =>
    times(4, (k) => box(left + bay * (i + 0.22 + k * 0.15), top + height * 0.3, bay * 0.11, height * 0.4)),
  );
  p.fill(windows.flat().join(""), TONE.lamp, strength);
  const girth = 2 + half / 30;
  p.fill(
    times(bays + 1, (i) => box(left + bay * i - girth / 2, top, girth, height)).join(""),
    TONE.red,
    strength * 1.2,
  );
  roof(p, x, top + 3, half, strength, tint);
}

/** @param {Painter} p @param {number} x @param {number} foot @param {number} half @param {number} strength */
export function pagoda(p, x, foot, half, strength) {
  for (let i = 0; i < 5; i++) hall(p, x, foot - i * half * 0.64, half * (1 - i * 0.11), half * 0.4, strength);
  p.fill(stroke(points(x, foot - half * 3.1, x, foot - half * 3.8), 3), TONE.wash, strength);
}

/** @param {Painter} p @param {number} x @param {number} y @param {number} size @param {number} cord */
export function lantern(p, x, y, size, cord) {
  p.glow([x, y], size * 4.5, size * 4.5, TONE.lamp, 0.36);
  p.fill(
    box(x - 0.5, y - cord - size, 1, cord) + box(x - size * 0.45, y - size, size * 0.9, size * 2),
    TONE.wash,
    0.85,
  );
  p.fill(
    oval([x, y], size, size * 0.86) + stroke(points(x, y + size * 2.3, x, y + size), size * 0.3),
    "#c8402f",
  );
  p.glow([x, y], size * 0.8, size * 0.86, TONE.lamp, 0.9);
  p.fill(
    [-0.6, 0, 0.6]
      .map((u) =>
        stroke(points(x + u * size * 0.5, y - size, x + u * size, y, x + u * size * 0.5, y + size), 0.8),
      )
      .join(""),
    TONE.wash,
    0.4,
  );
}

/** A balustrade behind the fighters. @param {Painter} p @param {string} colour @param {number} strength */
export function railing(p, colour, strength, height = (/** @type {number} */ _x) => -32) {
  const rail = (/** @type {number} */ up) =>
    stroke(
      times(13, (i) => [(i / 6 - 1) * EDGE, height((i / 6 - 1) * EDGE) - up]),
      4,
      () => 1,
    );
  p.cover(rail(34) + rail(14), colour, strength);
  p.cover(
    across(84, (x) => box(x + 38, height(x + 42) - 42, 8, 43) + oval([x + 42, height(x + 42) - 47], 5, 6)),
    colour,
    strength,
  );
  p.fill(
    across(84, (x) => stroke(points(x + 46, height(x + 42) - 46, x + 46, height(x + 42)), 2)),
    TONE.wash,
    0.5,
  );
}

/** A near pillar that runs out of the picture. @param {Painter} p @param {number} x */
export function pillar(p, x, colour = TONE.red) {
  p.cover(box(x - 14, -310, 28, 290), colour, 0.85);
  p.brush([x + 8, -16, x + 8, -400], 13, 0.4);
  p.brush([x - 7, -330, x - 7, -20], 5, 0.3, TONE.light);
  p.fill(stroke(points(x - 14, -20, x - 14, -340), 2.6) + stroke(points(x + 14, -340, x + 14, -10), 3.4));
  p.cover(
    shape([
      [x - 17, -26, 1],
      [x + 17, -26, 1],
      [x + 22, -12, 1],
      [x - 22, -12, 1],
    ]),
    TONE.wash,
    0.7,
  );
}
