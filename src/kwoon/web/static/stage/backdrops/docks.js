import { corner, points, polygon, shape, stroke, times } from "../brush.js";
import { box } from "../painter.js";
import { TONE } from "../svg.js";

/** A jetty, with junks at anchor. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(0, -128, 46);
  p.range(-150, 150, 0.26, TONE.water);
  p.water(-92);
  p.fill(
    p.scatter(16, [-24, -62], [30, 26], ([x, y]) => stroke(points(x, y, x + 50, y), 2.4)),
    TONE.sun,
    0.55,
  );
  for (const [x, y, size] of [
    [190, -86, 0.36],
    [-560, -76, 0.6],
    [-300, -58, 0.95],
    [390, -50, 1.15],
  ]) {
    const at = (/** @type {number[]} */ ...flat) =>
      points(...flat).map(([u, v]) => [x + u * size, y + v * size]);
    for (const [mast, tall] of [
      [-46, 100],
      [18, 150],
    ]) {
      p.cover(
        shape(
          at(
            mast - 18,
            -26,
            mast - 22,
            -tall * 0.8,
            mast + 22,
            -tall,
            mast + 48,
            -tall * 0.6,
            mast + 52,
            -28,
          ).map(corner),
        ),
        TONE.red,
        size * 0.3 + 0.35,
      );
      const battens = times(5, (i) =>
        stroke(
          at(mast - 22, -26 - i * tall * 0.15, mast + 54 - i * i * 1.6, -28 - i * tall * 0.18),
          2 * size,
        ),
      );
      p.fill(battens.join("") + stroke(at(mast, -10, mast, -tall - 12), 4 * size), TONE.wash, 0.7);
    }
    p.cover(
      polygon(at(-96, -30, -56, -17, 48, -17, 58, -32, 96, -38, 72, 4, -60, 4)),
      TONE.wash,
      size * 0.4 + 0.35,
    );
  }
  p.birds(-110, -216);
  p.floor(26, TONE.sand, 0.5);
  for (const x of [-660, -460, -250, 250, 460, 660]) {
    p.cover(box(x - 8, -70, 16, 44), TONE.wash, 0.7);
    p.fill(
      times(3, (i) => stroke(points(x - 11, -60 + i * 4, x + 11, -58 + i * 4), 3)).join("") +
        (x !== -250 ? stroke(points(x, -56, x + 104, -38, x + 208, -56), 3) : ""),
      TONE.sand,
    );
  }
}
