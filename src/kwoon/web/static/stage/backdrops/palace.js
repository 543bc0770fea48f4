import { points, polygon } from "../brush.js";
import { box, EDGE } from "../painter.js";
import { hall, railing } from "../scenery.js";
import { TONE } from "../svg.js";

/** The marble terrace of a palace with golden roofs. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(250, -220, 26);
  p.range(-170, 170, 0.14, TONE.water);
  p.cover(box(-EDGE, -116, 2 * EDGE, 90), p.gradient(TONE.red, [1, 0.6, 0.2]), 0.45);
  p.cover(box(-EDGE, -124, 2 * EDGE, 9), TONE.lamp, 0.7);
  for (const x of [-470, 470]) hall(p, x, -116, 130, 46, 0.7, TONE.lamp);
  hall(p, 0, -178, 170, 30, 0.75, TONE.lamp);
  hall(p, 0, -50, 262, 96, 0.75, TONE.lamp);
  p.mist(-80, 84, 0.7);
  railing(p, TONE.light, 0.8);
  p.floor(80);
  p.fill(polygon(points(-44, -32, 44, -32, 76, 40, -76, 40)), TONE.red, 0.6);
  for (const x of [-570, -305, 305, 570]) {
    p.fill(box(x - 2, -250, 4, 236) + box(x - 26, -238, 52, 3) + box(x - 11, -22, 22, 10), TONE.wash, 0.85);
    p.cover(
      polygon(points(x - 22, -235, x + 22, -235, x + 26, -104, x + 4, -122, x - 18, -104)),
      TONE.red,
      0.95,
    );
    p.brush([x - 12, -214, x + 12, -216, x - 8, -198, x + 12, -194, x - 12, -178], 6, 1, TONE.lamp);
    p.brush([x, -174, x + 7, -160, x - 4, -146, x + 4, -126], 7, 1, TONE.lamp);
  }
}
