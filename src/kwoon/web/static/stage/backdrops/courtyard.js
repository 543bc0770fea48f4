import { oval, points, step, stroke, times } from "../brush.js";
import { across, box, EDGE } from "../painter.js";
import { hall, lantern, pagoda, plum, roof } from "../scenery.js";
import { TONE } from "../svg.js";

/** A school's yard: a moon gate in a white wall, and a plum tree in flower. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(215, -206, 34);
  p.range(-205, 120, 0.16, TONE.water);
  pagoda(p, -215, -112, 36, 0.36);
  hall(p, 430, -100, 150, 62, 0.55);
  p.cover(box(-EDGE, -122, 2 * EDGE, 92), p.gradient(TONE.light, [0.2, 1, 0.6]), 0.3);
  p.fill(box(-EDGE, -122, 2 * EDGE, 24), p.gradient(TONE.wash), 0.22);
  p.cover(box(-EDGE, -134, 2 * EDGE, 13), TONE.wash, 0.36);
  p.fill(
    across(8, (x) => stroke(points(x, -119, x + 2, -136), 2.4)) + box(-EDGE, -136, 2 * EDGE, 2),
    TONE.wash,
    0.36,
  );
  p.fill(
    across(30, (x) => box(x, -50, 28, 8) + box(x + 15, -41, 28, 8)),
    TONE.wash,
    0.12,
  );
  p.cover(box(-74, -160, 148, 128), p.gradient(TONE.wash, [1, 0.4, 0.3]), 0.24);
  for (const x of [-74, 74]) p.brush([x, -176, x, -10], 4, 0.5);
  p.cover(oval([0, -84], 60), TONE.wash, 0.4);
  p.cover(oval([0, -84], 54), p.gradient(TONE.jade, [0.1, 0.4, 1]), 0.4);
  p.fill("M-52-70Q-36-84-24-112Q-12-100-2-76Q14-104 24-96T52-66L34-42H-34Z", p.gradient(TONE.jade), 0.5);
  p.brush(times(12, (i) => step([0, -84], 100 + i * 38, 58)).flat(), 7, 0.55);
  roof(p, 0, -158, 100, 0.6);
  p.floor(70);
  for (const x of [-268, 268]) lantern(p, x, -100, 9, 12);
  plum(p, [-440, -8, -418, -80, -440, -130, -372, -186, -318, -198, -258, -236], 24);
  p.rock(-470, 2, 40);
  p.rock(400, -8, 30);
  p.specks(26, [-240, -60], [260, 80], 2.4, "#d9695c", 0.7);
}
