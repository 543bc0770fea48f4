import { along, points, polygon, step, stroke, times } from "../brush.js";
import { across, EDGE } from "../painter.js";
import { railing } from "../scenery.js";
import { TONE } from "../svg.js";

/** A red bridge over a river, under willows. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(-170, -200, 32);
  p.range(-180, 130, 0.26, TONE.water);
  p.range(-120, 110, 0.3, TONE.jade);
  p.water(-74);
  const deck = (/** @type {number} */ x) => -18 + (x / EDGE) ** 4 * 90;
  railing(p, TONE.red, 0.75, deck);
  const edge = (/** @type {number} */ down) =>
    times(25, (i) => [(i / 12 - 1) * EDGE, deck((i / 12 - 1) * EDGE) + down]);
  p.fill(polygon([...edge(0), ...edge(32).reverse()]), TONE.ground);
  p.fill(
    across(20, (x) => stroke(points(x * 1.04, deck(x * 1.04) + 32, x, deck(x)), 1.4)) + stroke(edge(0), 3),
    TONE.wash,
    0.4,
  );
  p.cover(
    stroke(edge(35), 9, () => 1),
    TONE.red,
    0.9,
  );
  p.fill(stroke(edge(41), 5), TONE.wash, 0.8);
  for (const side of [-1, 1]) {
    p.brush([side * 720, -200, side * 520, -270, side * 260, -290], 18);
    for (let x = 280; x < EDGE; x += p.random(9, 22)) {
      const frond = points(side * x, -300, side * x - 10, -240, side * x - 4, p.random(-200, -90));
      p.fill(stroke(frond, 1.2), TONE.wash, 0.5);
      p.fill(
        times(14, (i) =>
          stroke([along(frond, i / 13), step(along(frond, i / 13), i % 2 ? 60 : 120, 13)], 3),
        ).join(""),
        TONE.jade,
        0.6,
      );
    }
  }
}
