import { step, stroke } from "../brush.js";
import { EDGE } from "../painter.js";
import { bamboo } from "../scenery.js";
import { TONE } from "../svg.js";

/** A clearing in a bamboo grove. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.glow([0, -170], 420, 220, TONE.light, 0.5);
  for (let x = -EDGE; x < EDGE; x += p.random(22, 48)) bamboo(p, x, 4, 0.22, TONE.jade);
  for (let x = -EDGE; x < EDGE; x += p.random(44, 84)) if (Math.abs(x) > 40) bamboo(p, x, 8, 0.42, TONE.jade);
  p.mist(-40, 70);
  p.ground();
  for (const x of [-690, -600, -476, -420, -304, 312, 396, 462, 590, 700])
    bamboo(p, x, p.random(10, 15), 0.78);
  p.rock(-380, 14, 28);
  p.rock(440, 16, 36);
  p.fill(
    p.scatter(30, [0, -110], [600, 130], (at) => stroke([at, step(at, p.random(0, 70), 15)], 3.4)),
    TONE.jade,
    0.55,
  );
}
