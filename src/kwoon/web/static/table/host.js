/** What the shell lends to a board. */
import { request } from "../api.js";
import { reducedMotion, settings } from "../settings.js";
import { announce } from "../widgets.js";
import { t } from "../words.js";

/** @param {import("../api.js").Faces} faces */
const cardsOf = ({ seats }) =>
  seats.map((seat) =>
    Object.fromEntries(Object.entries(seat).map(([key, card]) => [key, { copies: 0, ...card.row, ...card }])),
  );

/** @param {import("./table.js").Table} table @returns {import("../boards/board.js").Host} */
export function createHost(table) {
  const { place } = table;
  let known = { faces: place.faces, cards: cardsOf(place.faces) };
  const of = (/** @type {number} */ seat) => {
    if (known.faces !== place.faces) known = { faces: place.faces, cards: cardsOf(place.faces) };
    return known.cards[seat] ?? known.cards[0];
  };
  return {
    table: place.id,
    play: (moves, narration) => table.play(moves, narration),
    async playsWith(cards) {
      const query = new URLSearchParams(cards.map((card) => ["card", card]));
      const asking = request(`tables/${place.id}/options?${query}`, undefined, place.token);
      const answer = await asking.catch(() => null);
      return answer?.step === table.push?.step ? answer.options : null;
    },
    looked() {
      if (table.place.token && !table.replay && !table.closed)
        table.act("looked", { step: table.push?.step });
    },
    cards: (seat = 0) => of(seat),
    picture: (card, seat = 0) => (card === "back" ? place.faces.back : of(seat)[card].face),
    speed: () => (table.skipping ? 0 : settings.speed),
    reducedMotion,
    t,
    announce,
    tell(line) {
      table.log.tell(line.index);
      if (line.text) table.layout.narrate(line.text);
    },
    open: (panel) => table.panels.open(panel),
  };
}
