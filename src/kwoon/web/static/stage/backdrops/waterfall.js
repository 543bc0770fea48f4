import { box } from "../painter.js";
import { pine } from "../scenery.js";
import { TONE } from "../svg.js";

/** A pool at the foot of a fall. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.range(-240, 140, 0.2, TONE.jade);
  p.cover(box(-84, -310, 168, 270), p.gradient(TONE.water, [1, 0.6, 0.1]), 0.5);
  for (let i = 0; i < 26; i++) {
    const [x, y] = [p.random(-74, 74), p.random(-360, -200)];
    p.brush(
      [x, y, x * 1.04, y + 110, x * 1.14, y + 240],
      12,
      i % 4 ? 0.6 : 0.3,
      i % 4 ? TONE.light : TONE.water,
    );
  }
  for (const side of [-1, 1]) {
    p.peak(side * 165, -370, 165, 0.6);
    p.peak(side * 340, -250, 150, 0.5, TONE.jade);
    p.peak(side * 230, -150, 130, 0.45);
    p.peak(side * 560, -220, 170, 0.6);
  }
  p.water(-60);
  for (const x of [-80, 0, 80]) p.glow([x, -64], 110, 48, TONE.light, 0.8);
  p.specks(70, [0, -76], [130, 30], 2.4, TONE.light, 0.9);
  p.ground();
  pine(p, [520, 0, 490, -80, 506, -140, 430, -190, 350, -222], 22);
  p.rock(-400, 4, 50);
  p.rock(-300, -16, 22);
  p.rock(480, 12, 42);
}
