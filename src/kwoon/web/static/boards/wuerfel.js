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

/** @param {import("./board.js").Host} host @param {import("./board.js").State} state */
function figures({ t }, { view, story }) {
  /** @type {string[][]} */
  const won = view.won;
  const challenges = story.map((line) => line.event).filter((event) => event.kind === "challenge");
  return [
    { label: t("wuerfel.figure.points"), values: view.scores },
    { label: t("wuerfel.figure.cards"), values: won.map((cards) => cards.length) },
    {
      label: t("wuerfel.figure.challenges"),
      values: won.map((_, seat) => challenges.filter((event) => event.seat === seat).length),
    },
  ];
}

/** @type {import("./board.js").CreateBoard} */
export function createBoard(container, host) {
  const table = new Table(host);
  container.append(table.element);
  return {
    show: (state, { animate }) => table.show(state, animate),
    skip: () => table.pace.skip(),
    destroy: () => table.destroy(),
    figures: (state) => figures(host, state),
    portrait: (seat) => mascot(seat, "glad"),
  };
}
