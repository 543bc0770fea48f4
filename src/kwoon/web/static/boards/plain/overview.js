/** The upper part of the plain board: a fighter and a plaque for each seat, and the facts of the table. */
import { classes, fill, h } from "../../dom.js";
import { colourSeats, figureOf } from "../../stage/figures.js";
import { backdrop, backdropFor, FIGURE_LOOKS, portrait } from "../../stage/stage.js";
import { t } from "../../words.js";
import { cardOf } from "./hand.js";

/** @typedef {import("../board.js").State} State */

/** A text up to this length is set large, like a score. */
const SHORT = 4;

/** The players who were drawn last. @type {State["players"]} */
let seated = [];

/** @param {number} seat @param {number} figure */
export const lookOf = (seat, figure = figureOf(seated, seat)) => FIGURE_LOOKS[figure];

export class Overview {
  #sides = [h("div", { class: "p-side" }), h("div", { class: "p-side right" })];
  #facts = h("dl", { class: "p-facts p-shared", hidden: true });
  #seats = h("ul", { class: "p-seats", "aria-label": t("plain.players") });
  #poses = "";

  /** @param {import("../board.js").Host} host */
  constructor(host) {
    this.host = host;
    const [left, right] = this.#sides;
    const stage = h("div", { class: "p-stage" }, backdrop(backdropFor(host.table)), left, this.#facts, right);
    this.parts = [stage, this.#seats];
  }

  /** @param {State} state */
  draw(state) {
    seated = state.players;
    colourSeats(this.#seats, seated);
    const shared = state.facts?.table ?? [];
    fill(this.#facts, shared.map(fact)).hidden = !shared.length;
    fill(
      this.#seats,
      state.players.map((_, seat) => this.#plaque(state, seat)),
    );
    const { length } = state.players;
    // The seats fill their rows evenly: up to four across, or two on a phone.
    this.#seats.style.setProperty("--across", String(Math.ceil(length / Math.ceil(length / 4))));
    this.#seats.classList.toggle("crowded", length > 4);
    this.#drawFighters(state);
  }

  /** @param {State} state */
  #drawFighters({ players, winners, ending, actor }) {
    const poses = players.map((_, seat) => {
      if (ending) return winners.includes(seat) ? "victory" : winners.length ? "kneel" : "salute";
      return seat === actor ? "guard" : "salute";
    });
    if (String(poses) === this.#poses) return;
    this.#poses = String(poses);
    const fighters = poses.map((pose, seat) => portrait(lookOf(seat), pose));
    const half = Math.ceil(fighters.length / 2);
    [fighters.slice(0, half), fighters.slice(half).reverse()].forEach((some, side) => {
      fill(this.#sides[side], some).style.setProperty("--fighters", String(half));
    });
  }

  /** @param {State} state @param {number} seat */
  #plaque(state, seat) {
    const { name, program, present } = state.players[seat];
    const acting = seat === state.actor && !state.ending;
    const won = state.winners.includes(seat);
    const notes = [
      seat === state.seat && !state.replay && t("plain.you"),
      acting && t("plain.to-move"),
      won && t("plain.winner"),
      program && t("bot"),
      !present && t("plain.away"),
    ];
    const facts = (state.facts?.seats ?? []).map(([label, texts]) => fact([label, texts[seat] ?? ""]));
    const open = seat !== state.seat && state.hands?.[seat];
    if (open && open.length > 0)
      facts.push(
        fact([t("plain.their-hand"), open.map((id) => cardOf(this.host, id, seat)?.name ?? id).join(", ")]),
      );
    const who = [h("b", { title: name }, name), h("small", {}, notes.filter(Boolean).join(" · "))];
    return h(
      "li",
      { class: classes("p-seat", acting && "acting", won && "won") },
      h("div", { class: "p-who" }, portrait(lookOf(seat), "face"), h("span", {}, who)),
      facts.length > 0 && h("dl", { class: "p-facts" }, facts),
    );
  }
}

/** A text of several lines may be a grid, so it keeps its columns. @param {[string, string]} labelled */
function fact([label, text]) {
  const shape = text.includes("\n") ? "p-lines" : text.length <= SHORT ? "p-short" : null;
  return h("div", { class: shape }, h("dt", {}, label), h("dd", {}, text));
}
