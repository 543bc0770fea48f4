import { pagoda, pine } from "../scenery.js";
import { TONE } from "../svg.js";

/** A ledge above the clouds. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.sun(205, -200, 42);
  p.range(-165, 95, 0.24, TONE.water);
  p.peak(-560, -270, 130, 0.45);
  p.peak(-235, -236, 92, 0.45);
  p.peak(-305, -186, 84, 0.6);
  p.peak(262, -226, 88, 0.42);
  p.peak(590, -262, 120, 0.5);
  p.peak(350, -170, 105, 0.6);
  pagoda(p, 350, -166, 17, 0.85);
  p.mist(-62, 44);
  p.range(-66, 120, 0.26);
  p.birds(40, -216);
  p.ground();
  pine(p, [-500, 0, -470, -70, -486, -124, -430, -176, -372, -196, -330, -226], 24);
  p.rock(-480, 8, 52);
  p.rock(450, 10, 40);
  p.rock(300, 26, 18);
}
