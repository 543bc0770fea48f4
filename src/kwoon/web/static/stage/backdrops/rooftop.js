import { points, stroke } from "../brush.js";
import { across, box, EDGE } from "../painter.js";
import { hall, lantern, pagoda } from "../scenery.js";
import { TONE } from "../svg.js";

/** The ridge of a roof, high over the town. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(0, -150, 84);
  p.range(-140, 170, 0.16, TONE.water);
  pagoda(p, 330, -60, 56, 0.55);
  for (let x = -720; x < EDGE; x += 110) hall(p, x, p.random(-62, -40), p.random(44, 62), 26, 0.3);
  p.mist(-36, 30);
  for (const x of [-620, -400, -240, 230, 520]) hall(p, x, p.random(-14, 10), p.random(90, 120), 54, 0.6);
  for (const [x, y] of points(-300, -200, -380, -160, -450, -214, 210, -216, 470, -180))
    lantern(p, x, y, 5, 0);
  p.birds(-170, -216);
  p.cover(box(-EDGE, -8, 2 * EDGE, 48), p.gradient(TONE.water, [0.5, 0.8, 1]), 0.6);
  p.fill(
    across(17, (x) => stroke(points(x * 1.08, 44, x * 1.02, 20, x, 4), 6)),
    TONE.wash,
    0.6,
  );
  p.fill(
    across(17, (x) => stroke(points(x * 1.08 + 7, 44, x + 7, 6), 2)),
    TONE.light,
    0.4,
  );
  p.cover(box(-EDGE, -9, 2 * EDGE, 15), TONE.wash, 0.4);
  p.fill(
    box(-EDGE, -10, 2 * EDGE, 2) + box(-EDGE, 5, 2 * EDGE, 2.5) + across(44, (x) => box(x, -9, 1.4, 15)),
    TONE.wash,
    0.75,
  );
}
