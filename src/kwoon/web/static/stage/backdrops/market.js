import { along, points, stroke, times } from "../brush.js";
import { box, EDGE } from "../painter.js";
import { hall, lantern, pagoda } from "../scenery.js";
import { TONE } from "../svg.js";

/** A street of stalls, strung with lanterns. @param {import("../painter.js").Painter} p */
export function draw(p) {
  p.range(-190, 150, 0.16, TONE.water);
  pagoda(p, 0, -80, 36, 0.3);
  for (const x of [-160, 160, -380, 380, -620, 620]) {
    hall(p, x, -110, 92, Math.abs(x) / 12 + 26, 0.2 + Math.abs(x) / 1500);
    hall(p, x, -32, 118, 66, 0.2 + Math.abs(x) / 1500);
  }
  p.mist(-60, 70, 0.6);
  p.floor(52);
  for (const [i, x] of [-560, -345, 345, 560].entries()) {
    p.fill(box(x - 66, -128, 4, 116) + box(x + 62, -128, 4, 116), TONE.wash, 0.8);
    p.cover(box(x - 62, -52, 124, 36), TONE.sand, 0.6);
    p.fill(
      times(3, (k) => stroke(points(x - 68, -52 + k * 17, x + 70, -52 + k * 17), 3)).join(""),
      TONE.wash,
      0.7,
    );
    for (let k = 0; k < 8; k++) {
      const [top, hem] = [x - 60 + k * 15, x - 80 + k * 20];
      p.cover(
        `M${top} -146h15L${hem + 20} -114q-10 14-20 0Z`,
        k % 2 ? TONE.light : i % 2 ? TONE.red : TONE.water,
        0.8,
      );
    }
    [TONE.jade, TONE.lamp, TONE.red].forEach((colour, k) => {
      p.specks(20, [x - 40 + k * 40, -63], [13, 6], 6, colour, 0.95);
      p.fill(`M${x - 59 + k * 40} -60h38l-5 9h-28Z`, TONE.wash, 0.7);
    });
  }
  for (const side of [-1, 1]) {
    const cord = points(0, -262, side * 230, -226, side * 470, -228, side * EDGE, -270);
    p.fill(
      stroke(cord, 1.2, () => 1),
      TONE.wash,
      0.7,
    );
    for (let i = 0; i < 7; i++) {
      const [x, y] = along(cord, (i + 0.5) / 7);
      lantern(p, x, y + 14, 9, 6);
    }
  }
}
