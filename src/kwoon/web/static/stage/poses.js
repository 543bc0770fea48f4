/** The key poses. Each row is body | lead arm | rear arm | lead leg | rear leg | hands | face, as in skeleton.js. */

/** @typedef {import("./skeleton.js").Pose} Pose */

const ROWS = {
  classic: "-4 -72 7 2 | 46 -6 -10 1 | 34 14 -10 1 | 46 0 0 1 | -52 0 0 -.7 | fist fist | calm",
  open: "-14 -68 2 0 | 56 0 -50 1 | -44 -24 40 -1 | 52 0 0 1 | -46 0 0 -.8 | palm palm | calm",
  tiger: "4 -60 20 2 | 52 -10 -25 1 | 42 26 -25 1 | 52 0 0 1 | -74 0 0 .6 | claw claw | fierce",
  crane: "-4 -97 4 4 | 50 -24 85 1 | -50 -26 -85 -1 | 16 -52 62 1 | -8 0 0 1 | beak beak | calm",
  snake: "-22 -50 10 -2 | 34 -26 78 1 | 46 22 -8 1 | 64 0 0 1 | -46 0 0 -.9 | palm palm | calm",
  monkey: "-12 -66 20 -8 | 26 -24 100 1 | -34 20 -70 -1 | 30 -30 40 1 | -22 0 0 1 | beak beak | grin",
  mantis: "-18 -66 16 0 | 46 -14 112 1 | 36 4 112 1 | 46 -4 -32 1 | -30 0 0 1 | hook hook | calm",
  drunken: "8 -80 -24 -8 | 44 -8 50 1 | 26 -2 60 1 | 50 -14 -28 1 | -18 0 0 1 | cup cup | grin",

  coil: "-16 -60 8 4 | 61 -10 -55 1 | -14 24 -40 1 | 60 0 0 1 | -56 0 0 -.9 | palm fist | shout",
  punch: "18 -68 24 4 | -14 26 -20 1 | 66 -14 0 1 | 56 0 0 1 | -62 0 14 1 | fist fist | shout",
  jab: "12 -70 14 2 | 66 -10 0 1 | -6 26 -30 1 | 52 0 0 1 | -62 0 0 1 | fist fist | shout",
  palms: "16 -60 18 2 | 60 -10 -70 1 | 60 12 60 1 | 56 0 0 1 | -70 0 0 1 | palm palm | shout",
  hammer: "14 -46 44 24 | -30 -22 0 1 | 56 26 0 1 | 50 0 0 1 | -70 0 20 1 | fist fist | shout",
  chamber: "-8 -94 -8 4 | 46 -2 -20 1 | -30 -30 30 -1 | 26 -56 50 1 | -14 0 0 1 | fist palm | fierce",
  "low-kick": "0 -80 -24 6 | 28 6 -20 1 | -54 6 0 -1 | 96 -38 -30 1 | -18 0 0 1 | fist palm | shout",
  "high-kick": "0 -96 -48 -10 | 40 12 0 1 | -12 30 0 1 | 88 -138 -70 1 | -10 0 0 -1 | fist fist | shout",
  soar: "0 -92 12 4 | 54 -8 -60 1 | -50 -26 -60 -1 | 24 -56 55 1 | -34 -30 80 1 | palm beak | fierce",
  "flying-kick": "0 -82 -26 4 | 44 10 0 1 | -48 -18 0 -1 | 99 -78 -68 1 | 6 -46 120 1 | fist fist | shout",
  stalk: "0 -58 30 4 | 52 -14 -40 1 | 46 22 -30 1 | 48 0 0 1 | -66 0 0 .6 | claw claw | fierce",
  grab: "14 -64 24 4 | 58 -8 0 1 | 60 12 0 1 | 54 0 0 1 | -60 0 0 1 | claw claw | shout",
  heave: "6 -70 -8 -22 | 36 -48 -40 1 | 40 -38 -40 1 | 48 0 0 1 | -54 0 0 -.8 | palm palm | shout",
  drop: "-26 -34 22 -2 | 56 22 -40 1 | -44 -34 -70 -1 | 68 0 -10 1 | -40 0 0 -.9 | palm beak | fierce",
  sweep: "0 -28 -22 6 | 34 -16 -30 1 | -28 62 70 1 | 99 -4 -50 1 | -6 0 0 1 | fist palm | shout",

  "block-high": "-12 -68 -4 6 | 28 -34 -25 1 | 2 26 -30 1 | 44 0 0 1 | -54 0 0 -.8 | fist fist | fierce",
  "block-low": "-6 -58 16 16 | 36 48 0 1 | 30 -6 -30 1 | 44 0 0 1 | -56 0 0 -.9 | fist palm | fierce",
  brace: "-10 -64 14 16 | 22 -16 -20 1 | 42 -14 -20 1 | 38 0 0 1 | -62 0 0 .8 | fist fist | fierce",
  parry: "-12 -66 -10 2 | 38 -16 -45 1 | -14 22 -40 1 | 50 0 0 1 | -52 0 0 -.9 | palm fist | grin",
  slip: "-4 -66 -52 -30 | 34 -12 -30 1 | -44 34 20 1 | 44 0 0 1 | -44 0 0 -.7 | palm palm | calm",
  crouch: "-12 -36 40 6 | 34 -2 -40 1 | 10 58 -70 1 | 30 0 0 1 | -84 0 20 .5 | fist palm | fierce",
  tuck: "0 -80 26 18 | 44 6 -30 1 | -44 -12 0 1 | 26 -48 40 1 | -16 -40 70 1 | palm palm | fierce",
  whirl: "0 -94 0 0 | 58 -6 -20 1 | -58 -2 20 -1 | 10 -44 60 1 | -2 -2 20 1 | palm palm | fierce",

  "hurt-high": "0 -78 -32 -42 | 44 16 40 1 | -36 34 30 1 | 48 -10 -30 1 | -40 0 0 1 | claw claw | hurt",
  "hurt-low": "-20 -70 42 26 | 30 42 30 1 | 14 30 0 1 | 14 -22 40 1 | -40 0 0 1 | claw fist | hurt",
  "hurt-body": "-26 -78 40 16 | 54 16 30 1 | 48 28 30 1 | 40 -14 -20 1 | -22 0 20 1 | claw claw | hurt",
  tumble: "0 -70 -66 -60 | 26 -48 30 1 | -42 34 20 1 | 70 -110 -50 1 | 72 -62 -10 1 | claw claw | hurt",
  flat: "0 -19 -88 -66 | 14 -52 40 1 | 44 14 10 .5 | 70 -34 -50 1 | 82 -8 -50 1 | claw palm | hurt",
  out: "0 -18 -94 -92 | 54 16 10 -.5 | 56 -6 0 .2 | 60 0 0 1 | 90 0 -62 1 | palm palm | shut",
  down: "-8 -17 -26 6 | 42 -6 -30 1 | -26 60 70 1 | 44 0 0 1 | 80 0 -55 1 | fist palm | fierce",
  "down-guard": "-8 -17 -38 4 | 26 -28 -30 1 | -26 60 70 1 | 46 -40 -50 1 | 56 0 0 1 | fist palm | fierce",
  "down-kick": "4 -44 -66 -10 | 32 6 0 1 | -12 62 80 1 | 84 -98 -80 1 | 26 0 0 1 | fist palm | shout",
  kneel: "-8 -54 20 10 | 26 30 0 1 | 2 50 0 1 | 38 0 0 1 | -62 -8 60 1 | fist fist | fierce",

  gather: "-10 -62 8 4 | -44 8 30 -.5 | -34 34 30 1 | 50 0 0 1 | -56 0 0 -.9 | claw claw | fierce",
  focus: "0 -66 10 22 | 14 38 -20 1 | -12 34 -20 1 | 48 0 0 1 | -48 0 0 -1 | fist fist | shut",
  roar: "0 -64 -4 -18 | 44 6 -20 1 | -44 6 20 -1 | 54 0 0 1 | -54 0 0 -1 | fist fist | shout",
  stare: "6 -84 16 8 | 62 -8 0 1 | -10 30 -30 1 | 36 0 0 1 | -42 0 0 1 | point fist | fierce",
  think: "0 -98 2 12 | -10 26 0 .6 | 24 2 -30 1 | 14 0 0 1 | -14 0 0 1 | fist fist | shut",
  peer: "0 -84 20 -4 | 20 -24 70 1 | -14 34 0 1 | 34 0 0 1 | -34 0 0 1 | palm fist | calm",
  meditate: "0 -97 0 8 | 12 12 -50 1 | 34 14 -60 1 | 16 -40 70 1 | -4 0 0 1 | palm palm | shut",
  salute: "0 -99 0 0 | 24 6 -60 1 | 40 8 0 1 | 10 0 0 1 | -10 0 0 1 | palm fist | calm",
  bow: "-10 -97 38 36 | 30 26 -50 1 | 42 26 0 1 | 10 0 0 1 | -10 0 0 1 | palm fist | shut",
  victory: "0 -92 -4 -12 | 26 -56 0 1 | -4 36 0 1 | 32 0 0 1 | -32 0 0 -1 | fist fist | grin",
};

/** @type {Record<string, number>} */
const TWISTS = { punch: 1, hammer: 1, palms: 0.6, grab: 0.6, heave: 0.4, mantis: 0.3, salute: 0.3, bow: 0.3 };

/** @param {string} name @param {string} row @returns {Pose} */
function read(name, row) {
  const cells = row.split(" | ");
  const [body, leadArm, rearArm, leadLeg, rearLeg] = cells.map((cell) => cell.split(" ").map(Number));
  const still = { twist: TWISTS[name] ?? 0, x: 0, y: 0, roll: 0, spin: 0, opacity: 1, gust: 0 };
  return { body, leadArm, rearArm, leadLeg, rearLeg, hands: cells[5], face: cells[6], ...still };
}

const POSES = new Map(Object.entries(ROWS).map(([name, row]) => [name, read(name, row)]));
export const POSE_NAMES = [...POSES.keys()];

/** @param {string} name @param {Partial<Pose>} changes @returns {Pose} */
export function pose(name, changes = {}) {
  const found = POSES.get(name);
  if (!found) throw new RangeError(`There is no pose "${name}". The poses are ${POSE_NAMES.join(", ")}.`);
  return { ...found, ...changes };
}
