import { points, polygon, step, stroke, times } from "../brush.js";
import { box, EDGE } from "../painter.js";
import { TONE } from "../svg.js";

/** A hermit's cave, open to the sky. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(30, -176, 24);
  for (const x of [-120, 10, 130]) p.peak(x, p.random(-160, -110), 80, 0.3, TONE.water);
  for (const [width, height, strength] of [
    [250, 205, 0.22],
    [330, 236, 0.34],
    [440, 262, 0.6],
  ]) {
    const mouth = times(41, (i) => {
      const [x, y] = step([0, 0], -i * 4.5, p.random(0.94, 1.05));
      const fang = i % 3 === 1 && y < -0.6 ? p.random(10, 42) : 0;
      return [x * width, y * height - 20 + fang];
    });
    p.fill(polygon([[EDGE, 0], ...mouth, [-EDGE, 0], [-EDGE, -310], [EDGE, -310]]), TONE.wash, strength);
    for (const [x, y] of mouth) p.brush([x * 1.2, y - 70, x * 1.08, y - 34, x * 1.02, y], 12, 0.2);
  }
  p.ground();
  for (const side of [-1, 1]) {
    p.glow([side * 640, 10], 420, 110, TONE.wash, 0.6);
    p.rock(side * 440, 12, 46);
    const x = side * 292;
    p.glow([x, -112], 110, 110, TONE.lamp, 0.55);
    p.fill(stroke(points(x, -104, x, -6), 6) + box(x - 9, -104, 18, 6));
    p.fill(stroke(points(x, -102, x - 3, -118, x + 4, -142), 17), "#dd6a26");
    p.fill(stroke(points(x, -103, x - 1, -114, x + 1, -126), 9), "#f7d774");
  }
}
