/** Paints one fighter, from the far arm to the near one. */
import {
  clamp,
  corner,
  dryStroke,
  heading,
  lerp,
  mix,
  polygon,
  ribbon,
  shape,
  step,
  stroke,
  swell,
  times,
} from "./brush.js";
import { hairColour, head, outlined } from "./head.js";
import { DYES, SKINS } from "./looks.js";
import { facing, HOME, joints } from "./skeleton.js";
import { INK, TONE, WHITE } from "./svg.js";

/**
 * @typedef {import("./brush.js").Point} Point
 * @typedef {import("./svg.js").Mark} Mark
 * @typedef {import("./skeleton.js").Pose} Pose
 * @typedef {import("./looks.js").FullLook} FullLook
 * @typedef {{x: number, y: number, phase: number}} Wind How the fighter has just moved, and the cloth's ripple.
 */

/** Half-widths of chest and waist, thickness of limbs, hang of sleeves (0 is bare), length of the robe's skirt.
 * @type {Record<string, number[]>} */
const BUILDS = {
  lean: [19, 13.5, 1, 10, 30],
  woman: [15.5, 10.5, 0.88, 14, 40],
  broad: [24, 15.5, 1.16, 0, 22],
  stout: [21, 23, 1.14, 13, 32],
};

/** Outline and creases, from the wrist. @type {Record<string, string>} */
const HANDS = {
  fist: "M-1-4L4-5.5 10-6Q13-5.5 13-2L12.5 4Q11 6 7 5.5L-1 4ZM9-2.4H13M9 1.2H12.5M4-2L7-1V3",
  palm: "M-1-3.6L9-4.2 19-3.4Q21-1.6 19.4 0L17.4 2.4 10 3.4 11.6 5.6Q10 7.4 7 6L-1 3.6ZM12-1.6H19M11.6.8L18 .6",
  claw: "M-1-4L5-6 11-9 16-6 15-4 11-6 10-4 17-3 19 1 17 2 15-.5 10 0 15 3 15 7 13 7 12 4 8 4 9 9 6 9 3 5-1 4Z",
  beak: "M-1-3.6Q6-7 11-4L20 4 19 5.5 9 3.5-1 3.6ZM9-.5L18 4",
  hook: "M-1-3.6L8-5 21 0 20.5 2.4 11 1 11 5 5 5.5-1 3.6ZM7 1H11",
  point: "M-1-4L8-5 22-4.5V-1.5L12-.8 11.5 4 6 5.5-1 4ZM7 0L11 1",
  cup: "M-1-4L7-7 14-5 16 0 13 .5 11-2.5 7-1 8 3 13 3 13 6 5 6-1 4Z",
};
const SHOE = "M-5-2L4-2Q7 2 14 3L19 2Q20 7 15 8H-6Q-8 3-5-2Z";
const TROUSERS = "#3b3940";

/** The clockwise outline of a bent limb. @param {Point[]} bones @param {number[]} widths Five, from root to end. */
function limb([root, joint, end], widths) {
  const upper = heading(root, joint);
  const bend = ((heading(joint, end) - upper + 540) % 360) - 180;
  const lower = upper + bend;
  const edge = (/** @type {number} */ side) => {
    const [top, high, middle, low, bottom] = widths.map((width) => width * side);
    const crook = middle / Math.max(0.55, Math.cos((bend * Math.PI) / 360));
    const turn =
      side * bend > 25
        ? [corner(step(joint, upper + bend / 2, 0, crook))]
        : [step(joint, upper, -4, middle), step(joint, lower, 4, middle)];
    return [
      step(root, upper, 0, top),
      step(mix(root, joint, 0.45), upper, 0, high),
      ...turn,
      step(mix(joint, end, 0.6), lower, 0, low),
      corner(step(end, lower, 0, bottom)),
    ];
  };
  return [step(root, upper, -widths[0] * 0.85), ...edge(-1), ...edge(1).reverse()];
}

class Figure {
  /** @type {Mark[]} */ marks = [];
  /** @type {Mark[]} */ silhouette = [];

  /** @param {FullLook} look @param {Pose} pose @param {Wind} wind */
  constructor(look, pose, wind) {
    this.look = look;
    this.pose = pose;
    this.wind = wind;
    this.joints = joints(pose);
    this.robe = DYES[look.robe];
    this.sash = DYES[look.sash];
    this.skin = SKINS[look.skin];
    const build = BUILDS[look.build];
    this.chest = build[0];
    this.waist = build[1];
    this.girth = build[2];
    this.sleeve = build[3];
    this.hem = build[4];

    const [leadHand, rearHand] = pose.hands.split(" ");
    this.streamers();
    this.arm(this.joints.leadArm, pose.leadArm, leadHand);
    this.leg(this.joints.leadLeg, pose.leadLeg);
    this.leg(this.joints.rearLeg, pose.rearLeg);
    this.skirt(this.joints.leadLeg, 1);
    this.skirt(this.joints.rearLeg, -1);
    this.torso();
    this.belt();
    this.head();
    this.arm(this.joints.rearArm, pose.rearArm, rearHand);
  }

  /** A coloured shape in a brushed contour. @param {Point[]} outline @param {string} fill */
  inked(outline, fill, weight = 1.7) {
    const contour = { d: shape(swell(outline, weight)), fill: INK };
    this.silhouette.push(contour);
    this.marks.push(contour, { d: shape(outline), fill });
  }

  /** @param {Point[][]} lines @param {number} width @param {number} opacity */
  strokes(lines, width, opacity, fill = INK) {
    this.marks.push({ d: lines.map((line) => stroke(line, width)).join(""), fill, opacity });
  }

  /** @param {Mark} mark */
  solid(mark) {
    this.silhouette.push(mark);
    this.marks.push(mark);
  }

  /** Wash, light and creases on a limb. @param {Point[]} bones @param {number} width */
  folds([root, joint, end], width) {
    const [upper, lower] = [heading(root, joint), heading(joint, end)];
    const under = end[0] >= root[0] ? width : -width;
    const line = (/** @type {number} */ share) => [
      step(root, upper, 2, under * share),
      step(joint, upper, -7, under * share),
      step(mix(joint, end, 0.9), lower, 0, under * share * 0.7),
    ];
    this.strokes([line(0.5)], width * 0.9, 0.2);
    this.marks.push({ d: dryStroke(line(-0.42), width * 0.62), fill: WHITE, opacity: 0.3 });
    this.marks.push({ d: dryStroke(line(0.72).reverse(), width * 0.7, 2), fill: INK, opacity: 0.55 });
    const inner = Math.sin(((lower - upper) * Math.PI) / 180) > 0 ? width : -width;
    const crook = step(joint, upper, -5, inner * 0.85);
    const creases = [
      [crook, step(joint, upper, -5, inner * 0.2), step(joint, upper, -1, -inner * 0.4)],
      [crook, step(joint, upper, -13, inner * 0.3), step(joint, upper, -23, -inner * 0.1)],
      [step(joint, lower, 7, inner * 0.6), step(joint, lower, 17, -inner * 0.3)],
    ];
    this.strokes(creases, 1.5, 0.85);
  }

  /** @param {Point[]} bones @param {number[]} arm @param {string} hand */
  arm(bones, [, , flex, side], hand) {
    const [shoulder, elbow, wrist] = bones;
    const angle = heading(elbow, wrist);
    const bare = this.sleeve ? [5, 5, 5, 4.6, 3.4] : [9, 9, 6, 6.8, 4];
    this.inked(limb(bones, bare), this.skin, 1.2);
    const transform = `translate(${wrist}) rotate(${angle + flex}) scale(${this.girth * 1.05} ${side < 0 ? -1.1 : 1.1})`;
    this.solid({ ...outlined(HANDS[hand], this.skin, 1.1), transform });
    const band = (/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ half) =>
      [
        step(wrist, angle, from, -half),
        step(wrist, angle, to, -half),
        step(wrist, angle, to, half),
        step(wrist, angle, from, half),
      ].map(corner);
    if (!this.sleeve) {
      this.inked(band(-13, -1, 5.4), this.sash, 1.2);
      this.strokes([[step(shoulder, heading(shoulder, elbow), 10, -7), mix(shoulder, elbow, 0.5)]], 1.3, 0.6);
      return;
    }
    const cloth = [shoulder, elbow, step(wrist, angle, -8)];
    const cuff = this.sleeve * 0.78;
    this.inked(limb(cloth, [8 * this.girth, 8.6 * this.girth, 8.4, lerp(8, cuff, 0.7), cuff]), this.robe);
    this.folds(cloth, 8.5);
    this.inked(band(-11, -5, cuff), this.look.robe === "white" ? this.sash : WHITE, 1.2);
  }

  /** @param {Point[]} bones @param {number[]} leg */
  leg([hip, knee, ankle], [, , angle, side]) {
    const transform = `translate(${ankle}) rotate(${angle}) scale(${side < 0 ? -0.85 : 1} 1)`;
    const shin = heading(knee, ankle);
    this.inked(limb([knee, mix(knee, ankle, 0.5), ankle], [7, 7, 6.4, 5, 4.2]), WHITE, 1.3);
    const wraps = times(3, (i) => [step(ankle, shin, -3 - i * 5, -5), step(ankle, shin, -7 - i * 5, 6)]);
    this.strokes(wraps, 1.3, 0.8);
    this.solid({ ...outlined(SHOE, INK), transform });
    this.marks.push({ d: "M-5.5 6.4H17L15 7.8H-5.5Z", fill: WHITE, transform });
    const cloth = [hip, knee, mix(knee, ankle, 0.58)];
    this.inked(
      limb(
        cloth,
        [12, 13.5, 11.5, 11.5, 6.5].map((width) => width * this.girth),
      ),
      TROUSERS,
      2,
    );
    this.folds(cloth, 12 * this.girth);
  }

  /** One flap of the robe, lying along a thigh. @param {Point[]} bones @param {number} side */
  skirt([hip, knee], side) {
    const { trunk } = this.joints;
    const flutter = Math.sin(this.wind.phase + side) * 4 + clamp(this.wind.x * 0.4, -14, 14);
    const thigh = ((heading(hip, knee) + 450) % 360) - 90;
    const angle = lerp(thigh, 90 + this.pose.body[2] * 0.7, 0.16) + flutter;
    const wide = 15 * this.girth;
    const hem = [
      step(hip, angle, this.hem - side * 3, -wide - 2),
      step(hip, angle, this.hem + 2),
      step(hip, angle, this.hem + side * 3, wide + 2),
    ];
    const [front, back] = side > 0 ? [this.waist, -4] : [4, -this.waist];
    const outline = [
      corner(trunk(back, 12)),
      corner(trunk(front, 12)),
      step(hip, angle, 8, -wide + 1),
      corner(hem[0]),
      hem[1],
      corner(hem[2]),
      step(hip, angle, 8, wide - 1),
    ];
    this.inked(outline, this.robe);
    this.strokes([[trunk(back / 2, 10), mix(hem[1], hem[2], 0.5)]], 11, 0.18);
    this.marks.push({
      d: stroke(
        hem.map((point) => step(point, angle, -2.5)),
        3.4,
        () => 1,
      ),
      fill: this.sash,
    });
    this.strokes(
      [0.45, 1.3].map((t) => [trunk(side * 5, 8), mix(hem[0], hem[1], t)]),
      1.3,
      0.7,
    );
  }

  torso() {
    const {
      chest,
      waist,
      joints: { trunk },
    } = this;
    const on = (/** @type {number[]} */ ...flat) =>
      times(flat.length / 2, (i) => trunk(flat[2 * i], flat[2 * i + 1]));
    const belly = lerp(waist, chest, 0.5) + (waist > chest ? 3 : 0);
    this.inked(
      ribbon([trunk(0, 52), this.joints.head], 10.5 * this.girth, () => 1),
      this.skin,
      1,
    );
    const back = on(-waist, 9, -belly + 1, 25, -chest, 42, -chest + 3, 53, -6, 59);
    this.inked([...back, ...on(6, 57, chest - 3, 52, chest, 39, belly, 25, waist, 9)], this.robe, 2);
    this.strokes([on(-chest + 7, 52, -chest + 7, 34, -waist + 5, 10)], 12, 0.2);
    this.marks.push({
      d: dryStroke(on(-chest + 2, 50, -chest + 4, 34, -waist + 2, 10), 8),
      fill: INK,
      opacity: 0.5,
    });
    this.marks.push({
      d: dryStroke(on(chest - 5, 50, chest - 5, 37, belly - 5, 18), 6),
      fill: WHITE,
      opacity: 0.3,
    });
    this.marks.push({ d: polygon(on(-5, 59.5, 7, 58, 6, 42)), fill: this.skin });
    const trim = this.look.robe === "white" ? this.sash : WHITE;
    for (const lapel of [on(-6, 59, -1, 48, 6, 39), on(8, 58, 7, 42, -3, 26, -8, 16)]) {
      this.marks.push(
        outlined(
          stroke(lapel, 4.2, () => 1),
          trim,
          0.9,
        ),
      );
    }
    this.strokes([on(4, 16, 8, 24, 12, 33), on(9, 16, belly - 3, 25)], 1.3, 0.7);
  }

  /** The line of something that hangs from `root` and streams in the wind. @param {Point} root @param {number} length @param {number} lift */
  trail(root, length, lift, offset = 0) {
    const { x, y, phase } = this.wind;
    const pull = heading([0, 0], [-lift - x * 0.07, 1 - y * 0.06 - this.pose.gust * 2.5]);
    const line = [root];
    for (let i = 0; i < 5; i++) {
      const next = step(line[i], pull + Math.sin(phase + offset - i * 1.25) * (10 + i * 6), length / 5);
      line.push([next[0], Math.min(next[1], -2 - this.pose.y)]);
    }
    return line;
  }

  /** Whatever flies behind the body: sash ends, long hair, a headband's tails. */
  streamers() {
    const { hair, headgear } = this.look;
    const onHead = (/** @type {number} */ x, /** @type {number} */ y) =>
      step(this.joints.head, this.pose.body[3], x, y);
    const cloth = (/** @type {Point[]} */ line, /** @type {number} */ width) =>
      this.solid(
        outlined(
          stroke(line, width, (t) => Math.min(0.5 + t * 0.7, (1 - t) * 7)),
          this.sash,
        ),
      );
    const lock = (/** @type {Point[]} */ line, /** @type {number} */ width) =>
      this.solid(outlined(stroke(line, width), hairColour(this.look), 0.7));
    const knot = this.joints.trunk(-this.waist + 2, 13);
    cloth(this.trail(knot, 70, 2.6), 8);
    cloth(this.trail(knot, 56, 1.1, 1.5), 7);
    for (const i of [0, 1, 2]) {
      if (hair === "ponytail")
        lock(this.trail(onHead(-13, -19), 64 - i * 9, 1.7 - i * 0.5, i * 0.5), 10 - i * 2);
      if (hair === "long" || hair === "white")
        lock(this.trail(onHead(-8, -11 + i * 4), 64 - i * 6, 1.1 - i * 0.25, i * 0.6), 12);
      if (i && (headgear === "headband" || hair === "buns"))
        cloth(this.trail(onHead(-14, -7), 28 + i * 7, i * 1.6, i), 4);
    }
    if (hair === "queue") {
      const plait = stroke(
        this.trail(onHead(-12, 0), 74, 0.9),
        6,
        (t) => 0.9 - t * 0.4 + Math.cos(t * 18 * Math.PI) * 0.2,
      );
      this.solid({ d: plait, fill: INK });
    }
  }

  belt() {
    const {
      waist,
      joints: { trunk },
    } = this;
    const band = [trunk(-waist - 1, 18), trunk(waist + 1.5, 18), trunk(waist + 1.5, 8), trunk(-waist - 1, 8)];
    this.inked(band.map(corner), this.sash, 1.4);
    this.strokes([[trunk(-waist, 15), trunk(0, 12), trunk(waist, 13)]], 1.2, 0.5);
  }

  head() {
    const transform = `translate(${this.joints.head}) rotate(${this.pose.body[3]}) scale(1.04)`;
    const { silhouette, marks } = head(this.look, this.pose.face);
    this.silhouette.push(...silhouette.map((mark) => ({ ...mark, transform })));
    this.marks.push(...marks.map((mark) => ({ ...mark, transform })));
  }
}

/** @type {Wind} */
export const BREEZE = { x: 0, y: 0, phase: 1 };

/** The transform that takes a fighter to their place in the scene. @param {number} side @param {Pose} pose */
export function placement(side, { x, y, spin, roll, body }) {
  const turn = Math.cos(spin * 2 * Math.PI);
  const width = Math.sign(turn) * Math.max(0.5, Math.abs(turn));
  return `scale(${facing(side)} 1) translate(${x - HOME} ${y}) scale(${width} 1) rotate(${roll} ${body[0]} ${body[1] - 14})`;
}

/** A fighter, on a rim of light that parts them from the backdrop. @param {FullLook} look @param {Pose} pose @returns {Mark[]} */
export function figure(look, pose, wind = BREEZE) {
  const { silhouette, marks } = new Figure(look, pose, wind);
  const rim = silhouette.map((mark) => ({ ...mark, stroke: TONE.rim, width: (mark.width ?? 0) + 1.8 }));
  return [...rim, ...marks];
}

/** An afterimage in one colour. @param {FullLook} look @param {Pose} pose @param {number} side @param {string} fill @returns {Mark[]} */
export function ghost(look, pose, side, fill) {
  const place = placement(side, pose);
  return new Figure(look, pose, BREEZE).silhouette.map(({ d, transform = "" }) => ({
    d,
    fill,
    transform: `${place} ${transform}`,
  }));
}
