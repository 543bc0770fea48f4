import { oval, points, step, stroke, times } from "../brush.js";
import { box, EDGE } from "../painter.js";
import { lantern, pillar } from "../scenery.js";
import { TONE } from "../svg.js";

/** A tea room, with a round window on the hills. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(36, -190, 22);
  p.range(-150, 70, 0.34, TONE.jade);
  const wall = `${box(-EDGE, -310, 2 * EDGE, 280)}${oval([0, -148], 98)}`;
  p.cover(wall, p.gradient(TONE.sand, [1, 0.6, 0.5]), 0.3);
  p.fill(
    stroke(
      times(17, (i) => step([0, -148], i * 23, 99)),
      7,
      () => 1,
    ),
    TONE.wash,
    0.65,
  );
  for (const x of [-640, -470, -250, 140, 360, 530]) {
    p.cover(box(x, -226, 110, 140), TONE.lamp, 0.24);
    p.fill(
      times(
        7,
        (i) => box(x + i * 18, -226, i % 6 ? 1.2 : 3, 140) + box(x, -226 + i * 23, 110, i % 6 ? 1.2 : 3),
      ).join(""),
      TONE.wash,
      0.34,
    );
  }
  p.cover(box(-EDGE, -274, 2 * EDGE, 18), TONE.wash, 0.7);
  p.floor(34, TONE.sand, 0.5);
  for (const x of [-305, 305, -680, 680]) pillar(p, x);
  for (const x of [-420, -200, 200, 420]) lantern(p, x, -218, 14, 26);
  for (const x of [-410, 410]) {
    p.fill(
      box(x - 56, -64, 112, 7) +
        box(x - 46, -58, 92, 7) +
        [-48, 42].map((u) => box(x + u, -58, 6, 52)).join(""),
      TONE.wash,
      0.85,
    );
    p.fill(
      [-96, 68]
        .map((u) => box(x + u, -34, 28, 5) + box(x + u + 2, -30, 4, 28) + box(x + u + 22, -30, 4, 28))
        .join(""),
      TONE.wash,
      0.75,
    );
    p.fill(
      oval([x, -75], 13, 11) +
        oval([x, -87], 4, 3) +
        stroke(points(x + 8, -72, x + 17, -76, x + 22, -86), 5) +
        box(x - 34, -71, 9, 7) +
        box(x + 32, -71, 9, 7),
      TONE.jade,
    );
    p.brush([x + 22, -90, x + 16, -104, x + 26, -118, x + 20, -134], 5, 0.7, TONE.light);
  }
}
