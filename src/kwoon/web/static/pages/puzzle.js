/** A puzzle's address. It opens a table of its own, which is not among the player's games. */
import { arrival, fetchCatalog, request } from "../api.js";
import { findGame, loadBoard } from "../games.js";
import { fetchPuzzles, nextAfter, noteSeen } from "../puzzles/choosing.js";
import { Puzzle } from "../puzzles/puzzle.js";
import { Table } from "../table/table.js";
import { t } from "../words.js";

/** @type {import("../router.js").OpenPage} */
export async function open(root, signal, game, id) {
  const [catalog, all] = await Promise.all([fetchCatalog(), fetchPuzzles()]);
  const listed = all.find((each) => each.game === game && each.id === id);
  if (!listed) throw new Error(t("puzzle.missing"));
  const createBoard = await loadBoard(findGame(catalog, game));
  /** @type {Table | undefined} */
  let table;
  const begin = async () => {
    const seat = await request(`puzzles/${game}/${id}/begin`, arrival());
    const faces = await request(`tables/${seat.id}/cards`);
    table?.close();
    if (signal.aborted) return;
    table = new Table(root, { ...seat, catalog, faces, game, waiting: false, puzzle }, createBoard);
    puzzle.table = table;
  };
  const puzzle = new Puzzle(listed, begin, () => nextAfter(listed, all));
  signal.addEventListener("abort", () => table?.close());
  noteSeen(listed);
  await begin();
}
