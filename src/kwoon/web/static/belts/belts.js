/**
 * The belts, and what each asks for. The profile keeps the feats, and a belt follows from them.
 *
 * @typedef {{kind: string, wanted: number, has: number}} Task
 */
import { h } from "../dom.js";
import { items } from "../profile/store.js";

export const FEATS = "feats";
const LEVELS = ["random", "pupil", "master", "grandmaster"];

/** A level's number is that of the different games in which it is to be beaten. @type {Record<string, Record<string, number>>} */
export const BELTS = {
  white: {},
  yellow: { lessons: 1, puzzles: 1 },
  orange: { puzzles: 5, random: 1 },
  green: { lessons: 2, puzzles: 15, pupil: 1 },
  blue: { puzzles: 30, master: 1 },
  brown: { lessons: 4, puzzles: 60, hard: 10, master: 3 },
  black: { puzzles: 100, hard: 25, grandmaster: 2 },
};

/** @param {string} belt @returns {Task[]} */
export function tasksOf(belt, feats = items(FEATS)) {
  /** @param {string} kind */
  const count = (kind) => {
    const games = (/** @type {any[]} */ some) => new Set(some.map(({ game }) => game)).size;
    if (kind === "lessons") return games(feats.filter((feat) => feat.lesson));
    if (kind === "puzzles") return feats.filter((feat) => feat.puzzle).length;
    if (kind === "hard") return feats.filter((feat) => feat.grade === "hard").length;
    // A win counts for the lower levels too.
    return games(feats.filter((feat) => LEVELS.indexOf(feat.beat) >= LEVELS.indexOf(kind)));
  };
  return Object.entries(BELTS[belt]).map(([kind, wanted]) => ({ kind, wanted, has: count(kind) }));
}

/** Belts are earned in order. */
export function currentBelt() {
  const [names, feats] = [Object.keys(BELTS), items(FEATS)];
  const open = names.findIndex((belt) => tasksOf(belt, feats).some(({ wanted, has }) => has < wanted));
  return names[(open < 0 ? names.length : open) - 1];
}

/** The weakest of these bots, or nothing if one is not a built-in bot. @param {(string | null)[]} bots */
export const weakest = (bots) => LEVELS[Math.min(...bots.map((bot) => LEVELS.indexOf(bot ?? "")))];

/** @param {string} belt */
export const beltPicture = (belt) => h("i", { class: `belt ${belt}` });
