import { points } from "../brush.js";
import { box, EDGE } from "../painter.js";
import { hall, pine, plum } from "../scenery.js";
import { TONE } from "../svg.js";

/** A high pass in falling snow. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.fill(box(-EDGE, -310, 2 * EDGE, 290), p.gradient(TONE.water, [1, 0.7, 0.3]), 0.36);
  for (const [x, top] of points(-600, -220, -330, -244, 330, -226, 620, -250, 20, -200)) {
    p.peak(x, top, 230, 1, TONE.light);
    p.peak(x + 70, top + 80, 170, 0.3, TONE.water);
  }
  hall(p, 270, -30, 70, 52, 0.75, TONE.light);
  p.ground(TONE.light);
  p.ripples(6, 20, 26, TONE.water, 0.3);
  pine(p, [-400, -10, -390, -80, -408, -140, -380, -190, -384, -240], 20, TONE.light);
  plum(p, [500, 0, 480, -60, 496, -110, 440, -160, 410, -206], 17);
  p.rock(-470, 8, 34);
  p.specks(260, [0, -140], [EDGE, 160], 2.8, "#fff", 0.9);
}
