/** The pictures that stand in for words, drawn in ink on a grid of 48. */
import { h, s } from "../../../static/dom.js";
import { fileAt } from "../../../static/transport.js";

/** Each is a filled shape, and the lines drawn over it. */
const ICONS = {
  tick: ["", "M9 26l10 11L40 12"],
  cross: ["", "M13 13l22 22M35 13L13 35"],
  back: ["", "M21 10L7 24l14 14M8 24h33"],
  ask: ["", "M14 17c0-14 22-14 20 0-1 7-10 7-10 15M24 41v.5"],
  eye: [
    "M1 24a11 14 0 1 0 22 0a11 14 0 1 0-22 0M25 24a11 14 0 1 0 22 0a11 14 0 1 0-22 0",
    "M8 20a3 3.5 0 1 0 6 0a3 3.5 0 1 0-6 0M32 20a3 3.5 0 1 0 6 0a3 3.5 0 1 0-6 0",
  ],
  thumb: ["M15 22c6-4 7-9 8-16 7-1 8 7 5 14h11c7 1 3 22-4 22H15ZM5 22h10v20H5Z", "M35 28h6M34 35h5"],
  hand: ["M17 27V7c0-5 7-5 7 0v12l14 3c5 2 3 14-2 22H20L7 29c-2-4 3-7 10 2Z", "M24 19v7M31 21v6"],
  keep: ["M4 31h11l3 5h12l3-5h11v13H4ZM18 3h12v12h8L24 29 10 15h8Z", ""],
  dice: [
    "M12 9l26-4q5 0 5 4l3 26q0 5-4 5l-26 4q-5 0-5-4L8 14q0-5 4-5Z",
    "M19 18h.1M33 16h.1M27 24.5h.1M21 33h.1M35 31h.1M1 22h3M2 31h3",
  ],
  flag: ["M11 6c11-5 17 7 31 1l-6 10 6 10c-14 6-20-6-31-1Z", "M11 4v41"],
  crown: ["M7 38L4 13l12 10 8-16 8 16 12-10-3 25Z", "M8 44h32"],
  bot: ["M8 16h32v25H8Z", "M24 16V7M18 26v2M30 26v2M19 35h10"],
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const [shape, lines] = ICONS[name];
  return s(
    "svg",
    { class: `w-icon w-icon-${name}`, viewBox: "0 0 48 48", "aria-hidden": true },
    shape && s("path", { class: "w-icon-shape", d: shape }),
    lines && s("path", { d: lines }),
  );
}

/** A round badge that says yes or no by its shape. @param {boolean} yes */
export const mark = (yes) =>
  h("span", { class: `w-mark ${yes ? "w-yes" : "w-no"}` }, icon(yes ? "tick" : "cross"));

/** @param {string} face */
export const facePicture = (face, alt = "") =>
  h("img", { class: "w-face", src: fileAt(`/art/dice/${face}.svg`), alt, draggable: "false" });

const MOST_PIPS = 30;

/** Points to count, in fives. A large score is shown as a number only. @param {number} points */
export function pips(points) {
  const fives = [];
  for (let left = points > MOST_PIPS ? 0 : points; left > 0; left -= 5)
    fives.push(
      h(
        "span",
        { class: "w-five" },
        Array.from({ length: Math.min(5, left) }, () => h("i", { class: "w-pip" })),
      ),
    );
  return h("span", { class: "w-pips" }, fives);
}
