/** Faces, hair and hats, drawn about the middle of a head that looks right. */
import { DYES, SKINS } from "./looks.js";
import { GOLD, INK, VERMILION, WHITE } from "./svg.js";

/** @typedef {import("./svg.js").Mark} Mark */
/** @typedef {import("./looks.js").FullLook} FullLook */

const SKULL = "M-12-4C-13-18 10-19 12-7L12-2.5 15.2 4 12.6 5.4";
const JAW = `${SKULL}Q13 10 11.5 14.5Q7 17-3 11Q-11 7-12-4Z`;
const FINE_JAW = `${SKULL}Q12.6 10 9.6 14.4Q4 15-3 9Q-11 6-12-4Z`;
const CAP = "M12.5-8C11-20-10-21-13.5-7Q-15 3-8 9L-6 0Q-3-3-1 0L1 3 2-6Q6-11 12.5-8Z";
const FRINGE = "M14-5C14-21-11-22-14-7Q-15 4-8 9L-5 0-2-2Q-2 8 1 13Q0 2 3-8Q7-10 10-9Z";
const KNOT = "M-8-15C-16-27 2-31 0-17Z";

/** @type {Record<string, string>} */
const HAIR = {
  topknot: CAP + KNOT,
  white: CAP + KNOT,
  ponytail: `${FRINGE}M-13-9C-22-18-9-26-5-16Z`,
  buns: `${FRINGE}M-12-7a7 7 0 1 1 5-9ZM-2-17a6 6 0 1 1 9 2Z`,
  long: FRINGE,
  queue: CAP,
  short: "M13-7L15-14 10-14 10-20 4-17 0-22-3-18-10-20-10-15-16-12-13-7Q-14 3-8 8L-6 0-2-2 1 3 2-7 6-9Z",
  wild: "M14-6L19-15 11-15 12-25 4-19-2-29-5-20-17-26-14-16-26-15-17-8-26-1-16 1-19 11-8 8-6 0-2-2 1 6 2-7 8-9Z",
};

/** @type {Record<string, string>} */
const BEARDS = {
  moustache: "M13 6Q6 5 5 11Q4 17 5 22Q7 14 8 10Q10 8 13 8Z",
  goatee: "M13 6Q7 5.5 6 10L9 8.2 13 7.6ZM12 12L7 13Q7 19 11 23Q13 17 12 12Z",
  full: "M-2 2L2 3Q4 8 7 6.5L13 6V8L7.5 9 8 12 13 11.5Q16 19 10 22L8 20 4 22Q-5 16-2 2Z",
  long: "M13 6Q5 5 3 14L8 9 13 8ZM12.5 11.5L3 12Q3 26 10 40Q10 33 12 30L14 33Q15 20 12.5 11.5Z",
};

const EYE = "M4-1.6Q8-3.4 11-1Q8 2.2 4-1.6Z";
const FROWN = "M1.5-7.5Q7-7.5 12-3L11-2.4Q6-5 1.5-7.5Z";
const BROW = "M1.5-5.2Q6-8 11.8-4.8L11.4-3.9Q6-6 1.5-5.2Z";
const LIPS = "M8 9.2L12.6 8.6V9.5Z";
/** Brow and mouth, then the lids if the eyes are closed. @type {Record<string, string[]>} */
const FACES = {
  calm: [BROW, LIPS],
  fierce: [FROWN, "M7.4 10.2Q10 8.2 12.6 8.8V9.6Z"],
  shout: [FROWN, "M12.6 7.4Q7 6.6 6.6 11Q9 13 12 12.4Q10.6 10 12.6 7.4Z"],
  grin: [BROW, "M6.4 7Q9 9 12.6 8.4Q9 12 6.4 7Z"],
  hurt: ["M2-4Q7-5 11-8L11.6-7Q7-3.4 2-4Z", "M12.6 8Q7 7 7 12L12 11.6Z", "M4.5-2.4L10-.6 5 1"],
  shut: [BROW, LIPS, "M4.5-1Q7.5 1.2 10.5-.6"],
};

/** @type {(d: string, fill: string, width?: number) => Mark} */
export const outlined = (d, fill, width = 1.2) => ({ d, fill, stroke: INK, width });

/** @type {Record<string, (dye: string) => Mark[]>} */
const HEADGEAR = {
  headband: (dye) => [outlined("M12.6-11.5Q0-14-13.6-8L-14-3Q0-9 12.6-7Z", dye, 0.9)],
  circlet: () => [outlined("M12.6-10Q0-12-13.6-7V-4Q0-9.5 12.6-7.5Zm-2 0a2.5 2.5 0 1 1 .1 0", GOLD, 0.8)],
  "straw-hat": () => [
    outlined("M-31-2Q-12-15-2-28Q12-17 32-10Q0-10-31-2Z", "#d8b46a", 1.5),
    outlined("M-2-28L-16-6M-2-28L-2-8M-2-28L14-10", "none", 0.6),
  ],
  cap: (dye) => [outlined("M13-8C12-24-13-24-14-5Z", "#35333b"), outlined("M13.4-11V-7L-14-3V-8Z", dye, 0.8)],
  crown: () => [
    outlined("M-9-15L-13-29-6-25-2-34 2-25 8-28 6-16Q-2-19-9-15ZM-21-19L14-23V-22Z", GOLD, 1),
    { d: "M-2-25l2 3-2 3-2-3Z", fill: VERMILION },
  ],
  mask: (dye) => [outlined("M15.6 2.6Q14 12 10 20Q-2 15-11 4L-10 1Q2 4 15.6 2.6Z", dye)],
  eyepatch: () => [outlined("M3.5-3H11.5Q11 3 7.5 3T3.5-3L-12-5ZM10-3L11-10Z", INK)],
};

/** @param {FullLook} look */
export const hairColour = (look) => (look.hair === "white" ? "#ebe7df" : INK);

/** The shapes that make the head's silhouette, and the details that go on them. @param {FullLook} look @param {string} face */
export function head(look, face) {
  const woman = look.build === "woman";
  const skin = SKINS[look.skin];
  const dye = DYES[look.sash];
  const [brow, mouth, lids] = FACES[face];
  const skull = outlined(woman ? FINE_JAW : JAW, skin, 1.3);
  const hair = outlined(HAIR[look.hair] ?? "", hairColour(look), 0.9);
  const hat = HEADGEAR[look.headgear]?.(dye) ?? [];
  const eye = lids
    ? [outlined(lids, "none", 1.1)]
    : [outlined(EYE, WHITE, 0.6), outlined("M3-2.2Q7.5-3.2 11-1.2M8.2-2v1.8h1V-2Z", INK, 1)];
  const marks = [
    skull,
    { d: "M1 4a4 2.6 0 1 0 8 0a4 2.6 0 1 0-8 0", fill: VERMILION, opacity: woman ? 0.22 : 0.1 },
    outlined("M-1 0C-6-4-7 5-1 6", skin, 0.8),
    ...eye,
    outlined(brow, INK, woman ? 0.2 : 0.9),
    { d: mouth, fill: "#571a16", stroke: woman ? "#b02a25" : INK, width: woman ? 1.2 : 0.5 },
    hair,
    outlined(BEARDS[look.beard] ?? "", hairColour(look), 0.6),
    { d: hair.d && "M-9-9Q-5-16 4-15Q-4-14-9-9Z", fill: "#9aa0b0", opacity: 0.7 },
    ...hat,
  ];
  return { silhouette: [skull, hair, ...hat.slice(0, 1)], marks };
}
