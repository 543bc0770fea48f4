import { points, polygon, stroke, times } from "../brush.js";
import { box, EDGE } from "../painter.js";
import { hall } from "../scenery.js";
import { TONE } from "../svg.js";

/** Dunes beyond the last watchtower. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(-10, -160, 70);
  for (const [y, strength] of points(-112, 0.3, -84, 0.45, -52, 0.6)) {
    for (let x = -EDGE + p.random(-90, 0); x < EDGE; x += p.random(240, 340)) {
      const top = y + p.random(-22, 10);
      const dune = `M${x - 300} ${y + 70}Q${x - 110} ${y + 40} ${x} ${top}Q${x + 110} ${y + 34} ${x + 300} ${y + 70}Z`;
      p.cover(dune, p.gradient(TONE.sand, [1, 0.5, 0.2]), strength);
      p.fill(
        `M${x} ${top}C${x + 50} ${y + 30} ${x - 50} ${y + 30} ${x + 30} ${y + 70}H${x + 300}Q${x + 110} ${y + 34} ${x} ${top}`,
        p.gradient(TONE.wash),
        strength * 0.5,
      );
      p.brush([x, top, x - 80, y + 26, x - 220, y + 58], 3, strength);
    }
    if (y === -84) {
      p.cover(
        polygon(points(244, -36, 254, -142, 316, -142, 326, -36)),
        p.gradient(TONE.wash, [1, 0.7, 0.3]),
        0.45,
      );
      p.fill(
        times(5, (i) => box(252 + i * 14, -149, 10, 8)).join("") + box(279, -116, 12, 22),
        TONE.wash,
        0.55,
      );
      hall(p, 285, -144, 42, 26, 0.65);
    }
  }
  p.birds(-240, -206);
  p.ground();
  p.ripples(4, 22, 50, TONE.sand, 0.6);
  p.rock(-400, 6, 38);
  p.rock(470, 16, 26);
  p.fill(stroke(points(-330, -10, -322, -170), 4));
  p.brush([-312, -152, -356, -160, -384, -146, -430, -156], 24, 0.9, TONE.red);
}
