/** The players: each one's mascot, points, won cards and progress. */
import { fill, h, set } from "../../../static/dom.js";
import { colourSeats } from "../../../static/stage/figures.js";
import { icon, pips } from "./icons.js";
import { figureColour, mascot } from "./mascots.js";

/**
 * @typedef {object} Scores
 * @property {import("../../../static/boards/board.js").Player[]} players
 * @property {number[]} scores
 * @property {string[][]} won
 * @property {number | null} active
 * @property {number} goal The number of cards that starts the end.
 * @property {boolean} lastTurns
 * @property {number[]} winners
 * @property {number[]} awaited Who is still looking at the cards, on another device.
 */

const MOST_SLOTS = 6;
/** A longer name than this needs a row of its own. */
const SHORT_NAME = 10;

export class Seats {
  /** @type {Scores} */
  standing = {
    players: [],
    scores: [],
    won: [],
    active: null,
    goal: 0,
    lastTurns: false,
    winners: [],
    awaited: [],
  };
  #drawn = "";

  /** @param {import("../../../static/boards/board.js").Host} host */
  constructor(host) {
    this.host = host;
    this.element = h("ul", { class: "w-seats", "aria-label": host.t("wuerfel.players") });
  }

  /** @param {Partial<Scores>} changes */
  draw(changes) {
    const { players } = Object.assign(this.standing, changes);
    const drawn = JSON.stringify(this.standing);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    colourSeats(this.element, players);
    const long = players.some(({ name }) => name.length > SHORT_NAME);
    fill(
      set(this.element, { "data-players": players.length, "data-long-names": long }),
      players.map((_, seat) => this.#seat(seat)),
    );
  }

  /** Which animal a seat has. @param {number} seat */
  figure(seat) {
    return this.standing.players[seat]?.figure ?? seat;
  }

  /** @param {number} seat @param {string} fighter @param {number} score */
  award(seat, fighter, score) {
    const { won, scores } = this.standing;
    this.draw({ won: won.with(seat, [...won[seat], fighter]), scores: scores.with(seat, score) });
  }

  /** @param {number} seat @param {string} selector A part of a seat, or else all of it. */
  part(seat, selector) {
    const element = this.element.children[seat];
    return element.querySelector(selector) ?? element;
  }

  /** @param {number} seat */
  #seat(seat) {
    const { t } = this.host;
    const { players, scores, won, active, goal, lastTurns, winners, awaited } = this.standing;
    const { name, bot, present } = players[seat];
    const playing = seat === active;
    const winner = winners.includes(seat);
    const away = present === false;
    const facts = [
      t("wuerfel.points", { n: scores[seat] }),
      t("wuerfel.progress", { n: won[seat].length, goal }),
      playing && t(lastTurns ? "wuerfel.last-turn" : "wuerfel.playing"),
      awaited.includes(seat) && t("wuerfel.looking"),
      winner && t("wuerfel.winner"),
    ];
    return h(
      "li",
      {
        class: "w-seat",
        "aria-current": playing || null,
        "data-away": away,
        vars: { seat: figureColour(this.figure(seat)) },
      },
      h(
        "span",
        { class: "w-badge" },
        mascot(this.figure(seat), winner ? "glad" : "calm"),
        winner && icon("crown"),
        awaited.includes(seat) ? icon("eye") : playing && lastTurns && icon("flag"),
      ),
      h(
        "span",
        { class: "w-name" },
        bot && icon("bot"),
        h("span", {}, h("bdi", {}, name), away && [" ", h("small", {}, t("wuerfel.away"))]),
      ),
      h("span", { class: "unseen" }, facts.filter(Boolean).join(", ")),
      h("b", { class: "w-score", "aria-hidden": true }, scores[seat]),
      this.#trophies(won[seat], goal),
      pips(scores[seat]),
    );
  }

  /** @param {string[]} won @param {number} goal */
  #trophies(won, goal) {
    const { host } = this;
    const few = goal <= MOST_SLOTS;
    const gaps = Array.from({ length: few ? Math.max(0, goal - won.length) : 0 }, (_, index) =>
      h("span", { class: "w-gap" }, index === goal - won.length - 1 && icon("flag")),
    );
    const cards = won
      .slice(few ? -MOST_SLOTS : -3)
      .map((id) => h("img", { src: host.picture(id), alt: host.cards()[id].name }));
    return h(
      "span",
      { class: "w-trophies" },
      cards,
      gaps,
      !few && h("small", { "aria-hidden": true }, `${won.length}/${goal}`),
    );
  }
}
