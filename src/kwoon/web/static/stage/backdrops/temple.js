import { oval, points, stroke } from "../brush.js";
import { box } from "../painter.js";
import { hall, pagoda, pine } from "../scenery.js";
import { TONE } from "../svg.js";

/** The steps of a mountain temple. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(-270, -214, 26);
  p.range(-215, 130, 0.24);
  for (const x of [-400, 400]) pagoda(p, x, -50, 50, 0.45);
  hall(p, 0, -176, 140, 36, 0.55);
  hall(p, 0, -66, 230, 84, 0.55);
  p.fill(box(-24, -208, 48, 18), TONE.lamp, 0.8);
  for (let i = 0; i < 5; i++) {
    p.cover(box(-190 - i * 14, -67 + i * 7, 380 + i * 28, 7), p.gradient(TONE.wash, [0.1, 1]), 0.25);
  }
  p.mist(-86, 80, 0.55);
  p.floor(90);
  for (const x of [-290, 290]) {
    p.fill(
      oval([x, -48], 23, 17) +
        box(x - 27, -68, 54, 6) +
        [-16, 0, 16].map((u) => stroke(points(x + u, -44, x + u * 1.3, -12), 7)).join(""),
      TONE.wash,
      0.85,
    );
    p.glow([x, -74], 34, 28, TONE.lamp, 0.7);
    p.brush([x, -68, x - 10, -100, x + 12, -136, x - 8, -174, x + 10, -220], 11, 0.3, TONE.flick);
  }
  pine(p, [560, 0, 540, -80, 566, -140, 510, -200, 470, -244], 24);
  pine(p, [-560, 0, -544, -90, -560, -150, -500, -226], 22);
}
