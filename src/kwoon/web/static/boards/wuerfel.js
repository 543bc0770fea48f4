/** The Würfel Kung Fu arena: a table that a child who cannot read can play. */
import { stylesheet } from "../dom.js";
import { addWords } from "../words/words.js";
import de from "../words/wuerfel.de.js";
import en from "../words/wuerfel.en.js";
import { mascot } from "./wuerfel/mascots.js";
import { Table } from "./wuerfel/table.js";

addWords({ en, de });
await Promise.all(
  ["table", "arena", "mat", "dice", "bout", "seats"].map((name) =>
    stylesheet(new URL(`wuerfel/${name}.css`, import.meta.url)),
  ),
);

/** @type {import("./board.js").CreateBoard} */
export function createBoard(container, host) {
  const table = new Table(host);
  container.append(table.element);
  return {
    show: (state, { animate }) => table.show(state, animate),
    skip: () => table.pace.skip(),
    destroy: () => table.destroy(),
    portrait: (seat) => mascot(seat, "glad"),
  };
}
