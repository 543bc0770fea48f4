/** One fighter alone, for posters and menus. */
import { dryStroke, points } from "./brush.js";
import { figure } from "./figure.js";
import { completeLook } from "./looks.js";
import { pose } from "./poses.js";
import { joints } from "./skeleton.js";
import { paint, sheet, TONE } from "./svg.js";

/** A square picture of a fighter who faces right. It has no size of its own and is hidden from screen readers.
 * @param {import("./looks.js").Look} [look]
 * @param {string} [poseName] One of POSE_NAMES, "guard" for the look's own stance, or "face" for a close-up. */
export function portrait(look, poseName = "guard") {
  const full = completeLook(look);
  const held = pose(poseName === "guard" ? full.stance : poseName === "face" ? "salute" : poseName);
  const [x, y] = joints(held).head;
  const picture = sheet({ viewBox: poseName === "face" ? `${x - 36} ${y - 35} 72 72` : "-112 -222 236 236" });
  const ground = { d: dryStroke(points(-84, 3, 0, 2, 104, 3), 9), fill: TONE.flick, opacity: 0.3 };
  paint(picture, [ground, ...figure(full, held)]);
  return picture;
}
