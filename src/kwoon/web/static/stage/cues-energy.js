/** Cues of the blast and of gathered power. */
import { clamp, times } from "./brush.js";
import { aura, clash, dust, fade, motes, ring, splash, streaks } from "./effects.js";
import { ghost } from "./figure.js";
import { pose } from "./poses.js";
import { plunge, snap } from "./scene.js";
import { facing, spot } from "./skeleton.js";
import { GOLD } from "./svg.js";

/** @typedef {import("./scene.js").Scene} Scene */

const HEIGHT = -112;

/** A blast of `side`'s, `x` ahead of their place. @param {number} side @param {number} x @param {number} radius */
const orbAt = (side, x, radius, y = HEIGHT) => ({ x: spot(side, x, y)[0], y, radius, side });

/** Leaves a blast hanging before its sender. @param {Scene} scene @param {number} side @param {number} radius */
function hang(scene, side, radius) {
  const { world } = scene;
  world.dropAttack();
  world.orb = orbAt(side, 112, radius);
  world.held[side] = pose("palms", { x: -14 - radius });
  world.held[1 - side] = { ...world.rest(1 - side), x: -radius * 0.9 };
  scene.fly(scene.length, world.orb, snap);
}

/** The blast flies past its target, or is worn down against their hands. @param {Scene} scene @param {number} side @param {boolean} evaded */
export function answerBlast(scene, side, evaded) {
  const { world } = scene;
  const radius = world.orb?.radius ?? 20;
  const stopped = orbAt(1 - side, 176 - radius * 0.6, radius);
  world.orb = evaded ? orbAt(1 - side, 385, radius * 0.6, -196) : { ...stopped, radius: radius * 0.7 };
  scene.fly(170, evaded ? orbAt(1 - side, 216, radius) : stopped, plunge);
  scene.fly(400, world.orb, snap);
  if (!evaded) scene.effect(170, 440, splash(spot(side, 36, HEIGHT), -90, 52, GOLD));
  scene.sound(0, "whoosh");
}

/** The blast bursts on `side`. Returns when and where. @param {Scene} scene @param {number} side */
export function landBlast(scene, side) {
  const radius = scene.world.orb?.radius ?? 20;
  const at = spot(side, 6, HEIGHT);
  scene.fly(150, orbAt(1 - side, 210, radius), plunge);
  scene.fly(190, orbAt(1 - side, 216, radius * 1.5));
  scene.fly(260, orbAt(1 - side, 226, 0));
  scene.effect(150, 520, ring(at, 66 + radius, scene.world.colour(1 - side)));
  scene.sound(150, "blast");
  return { time: 150, at };
}

/** Any blast goes out like a candle. @param {Scene} scene */
export function disperse(scene) {
  const { orb } = scene.world;
  if (!orb) return;
  scene.fly(220, { ...orb, radius: 0 });
  scene.effect(0, 320, ring([orb.x, orb.y], orb.radius * 2, GOLD));
}

/** @type {Record<string, import("./scene.js").Script>} */
export const ENERGY_CUES = {
  blast(scene, { side, dice = 2 }) {
    const radius = clamp(6 + 12.5 * Math.sqrt(Math.max(0, dice)), 14, 58);
    scene.length = 640;
    scene.flight = [];
    scene.fly(0, orbAt(side, -48, 0, -84));
    scene.fly(330, orbAt(side, -56, radius * 0.6, -84));
    scene.strike(side, 170, 330, pose("gather", { gust: 0.5 }));
    hang(scene, side, radius);
    scene.move(side, 440, scene.world.rest(side), snap);
    scene.effect(40, 340, (t) => ring(spot(side, -54, -84), 80, GOLD)(1 - t));
    scene.effect(340, 640, dust(spot(side, -40, 0)[0]), true);
    scene.sound(0, "charge");
    scene.sound(340, "blast", 3);
  },
  reflect(scene, { side }) {
    const radius = scene.world.orb?.radius ?? 24;
    scene.length = 600;
    scene.fly(scene.flight.length ? 190 : 0, orbAt(1 - side, 190 - radius, radius), plunge);
    scene.fly(200, orbAt(side, 26 + radius, radius));
    scene.strike(side, 160, 240, pose("parry", { x: -20 }));
    hang(scene, side, radius);
    scene.move(side, 360, scene.world.rest(side), snap);
    scene.effect(170, 520, ring(spot(side, 10, -100), 100, scene.world.colour(side)));
    scene.effect(190, 440, clash(spot(side, 30, HEIGHT)));
    scene.sound(190, "block", 4);
    scene.sound(260, "whoosh");
  },
  homing(scene, { side }) {
    const radius = Math.min(58, (scene.world.orb?.radius ?? 14) / 0.6);
    scene.length = 680;
    scene.fly(scene.flight.length ? 160 : 0, orbAt(side, 256, radius * 0.6, -208), plunge);
    scene.fly(300, orbAt(side, 106, radius * 0.7, -196), (t) => t);
    scene.fly(400, orbAt(side, 70, radius * 0.9, -150), (t) => t);
    scene.strike(side, 180, 360, pose("heave", { x: -30 }));
    hang(scene, side, radius);
    scene.effect(160, 560, ring(spot(side, 200, -170), 140, GOLD, 0.36), true);
    scene.sound(60, "charge");
  },
  "power-up"(scene, { side, amount = 7 }) {
    const { world } = scene;
    const power = clamp(0.55 + amount / 24, 0.6, 1);
    world.dropAttack();
    scene.move(side, 170, pose("focus"));
    scene.strike(side, 280, 480, pose("roar", { gust: 1 }));
    const flare = (/** @type {number} */ t) => power * Math.sin(Math.PI * t) ** 0.5;
    scene.effect(150, 660, (t) => aura(spot(side, 0, 0), flare(t), world.colour(side), t * 12), true);
    scene.effect(220, 600, ring(spot(side, 0, -4), 140, GOLD, 0.14), true);
    scene.effect(180, 660, motes(spot(side, 0, -80), GOLD));
    scene.sound(0, "charge");
    scene.keyTime = 380;
    scene.length = 660;
  },
  boost(scene, { side, images = 0 }) {
    const { world } = scene;
    world.dropAttack();
    const shades = times(clamp(Math.round(images) + 1, 1, 5), (i) => {
      const echo = pose(["coil", "high-kick", "punch", "chamber", "jab"][i], { x: -24 - i * 36 });
      return ghost(world.looks[side], echo, side, world.colour(side));
    });
    shades.forEach((marks, i) => {
      scene.effect(
        70 + i * 30,
        540,
        (t) => marks.map((mark) => ({ ...mark, opacity: 0.26 * fade(t) })),
        true,
      );
    });
    scene.move(side, 80, pose("brace", { x: -40 }));
    scene.strike(side, 220, 360, pose("stalk", { x: 36 }));
    scene.effect(60, 480, streaks(spot(side, 10, -90), facing(side)), true);
    scene.sound(60, "whoosh");
    scene.keyTime = 280;
    scene.length = 540;
  },
};
