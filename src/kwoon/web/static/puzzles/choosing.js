/**
 * Which puzzle comes next.
 *
 * @typedef {{id: string, game: string, grade: string}} Listed
 */
import { request } from "../api.js";
import { solvedPuzzles } from "../belts/feats.js";
import { recall, remember } from "../settings.js";

export const GRADES = ["easy", "medium", "hard"];

/** @returns {Promise<Listed[]>} */
export const fetchPuzzles = async () => (await request("puzzles")).puzzles;

/** @param {Listed} puzzle */
export const nameOf = ({ game, id }) => `${game}/${id}`;

/** @param {Listed} puzzle */
export const noteSeen = (puzzle) => remember(`local/puzzle-seen/${nameOf(puzzle)}`, Date.now());

/** Whoever has just seen the answer has not solved it. @param {Listed} puzzle */
export const noteMissed = (puzzle) =>
  remember(`local/puzzle-missed/${nameOf(puzzle)}`, new Date().toDateString());

/** @param {Listed} puzzle */
export const missedToday = (puzzle) =>
  recall(`local/puzzle-missed/${nameOf(puzzle)}`, "") === new Date().toDateString();

/** The address of an unsolved one. Those that were missed come back once all the others have been seen.
 * @param {Listed[]} puzzles */
export function nextOf(puzzles) {
  const solved = solvedPuzzles();
  const keyed = puzzles.map((puzzle) => ({
    name: nameOf(puzzle),
    seen: recall(`local/puzzle-seen/${nameOf(puzzle)}`, 0),
    done: Number(solved.has(nameOf(puzzle))),
  }));
  return `/puzzles/${keyed.sort((a, b) => a.done - b.done || a.seen - b.seen)[0].name}`;
}

/** Of the same game and grade, or of the next grade once those are solved. @param {Listed} last @param {Listed[]} all */
export function nextAfter(last, all) {
  const solved = solvedPuzzles();
  const others = all.filter((each) => each.game === last.game && each.id !== last.id);
  for (const grade of [...GRADES.slice(GRADES.indexOf(last.grade)), ...GRADES]) {
    const open = others.filter((each) => each.grade === grade && !solved.has(nameOf(each)));
    if (open.length) return nextOf(open);
  }
  return "/puzzles";
}
