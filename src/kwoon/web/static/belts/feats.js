/** Noting in the profile what counts towards a belt: lessons, puzzles and wins. */
import { add, askToLast, items } from "../profile/store.js";
import { recall, remember } from "../settings.js";
import { playSound } from "../sound.js";
import { toast } from "../widgets.js";
import { t } from "../words.js";
import { currentBelt, FEATS, weakest } from "./belts.js";

/** @param {{game: string, lesson?: true, beat?: string, puzzle?: string, grade?: string}} feat */
export function note(feat) {
  if (items(FEATS).some((each) => JSON.stringify(each) === JSON.stringify(feat))) return;
  const before = currentBelt();
  add(FEATS, feat);
  askToLast();
  if (currentBelt() === before) return;
  toast(t("belt.earned", { belt: t(`belt.${currentBelt()}`) }));
  playSound("win");
}

/** As `GAME/ID`. */
export const solvedPuzzles = () =>
  new Set(items(FEATS).flatMap(({ game, puzzle }) => (puzzle ? [`${game}/${puzzle}`] : [])));

/** @param {string} table */
export const hintsAt = (table) => recall(`hints/${table}`, 0);

/** @param {string} table */
export const noteHint = (table) => remember(`hints/${table}`, hintsAt(table) + 1);

/** A win counts if the player earned it alone, with the original cards.
 * @param {import("../table/table.js").Push} push @param {import("../table/table.js").Place} place */
export function noteFeats(push, { id, game }) {
  const { yours, seats, sides, winners, lesson } = push;
  if (lesson?.done && yours.length) note({ game, lesson: true });
  if (push.status !== "over" || yours.length !== 1 || !winners.includes(yours[0])) return;
  const helped = lesson || push.takebacks || push.retried_at !== null || push.custom || hintsAt(id);
  const foes = seats.filter((_, seat) => sides[seat] !== sides[yours[0]]);
  const outright = winners.every((seat) => sides[seat] === sides[yours[0]]);
  const beat = weakest(foes.map(({ bot }) => bot));
  if (beat && outright && !helped) note({ game, beat });
}
