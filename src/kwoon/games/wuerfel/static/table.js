/** Joins the arena, the dice and the seats, and keeps the order: look, turn the cards over, then roll. */
import { fill, h, set } from "../../../static/dom.js";
import { playSound } from "../../../static/sound.js";
import { Arena, outlook, target } from "./arena.js";
import { Bout, sign } from "./bout.js";
import { actOut, beginTurn } from "./director.js";
import { Mat } from "./mat.js";
import { Pace } from "./pace.js";
import { openPicker } from "./picker.js";
import { Reveal, turnedUp } from "./reveal.js";
import { Seats } from "./seats.js";

/**
 * @typedef {import("../../../static/boards/board.js").Choice} Choice
 * @typedef {import("../../../static/boards/board.js").State & Live} State
 *
 * @typedef {object} Live What a table in progress adds to a frame. A replay has none of it.
 * @property {number} [step]
 * @property {number[]} [yours]
 * @property {{done: boolean} | null} [lesson]
 */

/** The game does not wait for spectators, so their page holds a card for this long. */
const GLANCE_MILLISECONDS = 2500;

export class WuerfelTable {
  /** @type {State | null} */
  #state = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The reveal under way, with what it holds back. @type {{step?: number, row: string[], active: number, rolled: string[]} | null} */
  #up = null;
  /** The step of the last reveal that was ended here. @type {number | undefined} */
  #seen = -1;
  /** @type {HTMLDialogElement | null} */
  #picker = null;
  #destroyed = false;
  /** The step for which kept dice are on their way to the server. @type {number | undefined} */
  #sent = -1;

  /** @param {import("../../../static/boards/board.js").Host} host */
  constructor(host) {
    this.host = host;
    this.pace = new Pace(host, playSound);
    this.seats = new Seats(host);
    this.arena = new Arena(host, this.pace, (place) => this.#challenge(place));
    this.mat = new Mat(host, this.pace, (choice) => this.#keep(choice));
    this.reveal = new Reveal(host);
    this.element = h(
      "div",
      { class: "wuerfel" },
      this.seats.element,
      this.arena.element,
      this.mat.element,
      this.reveal.voice,
    );
    // A key that is held down must not run through one question after another.
    this.element.addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    );
    // Every face is fetched at the start, so that a card is never blank as it turns.
    this.faces = Object.keys(host.cards()).map((card) => h("img", { src: host.picture(card) }));
  }

  get stopsToLook() {
    return Boolean(this.#state?.showing);
  }

  get faceUp() {
    return Boolean(this.#state?.rules.face_up);
  }

  get lastTurns() {
    return typeof this.#state?.view.turns_left === "number";
  }

  /** @param {State} state @param {boolean} animate */
  show(state, animate) {
    return this.#inTurn(async () => {
      const before = this.#state;
      this.#state = state;
      if (!state.view?.row) return;
      if (animate && state.story[0]?.index === 0) this.#clear(state);
      if (state.step !== before?.step) this.#picker?.close();
      if (this.#up?.step !== state.step || !this.#mustLook(state))
        await this.#advance(state, animate && !!before);
      else this.#drawSeats(state, this.seats.standing.active);
      if (state.showing && this.#seen === state.step) this.host.looked();
    });
  }

  /** @param {string[]} faces */
  async roll(faces) {
    await this.mat.roll(faces);
    if (this.#state?.options.length)
      this.host.announce(this.host.t("wuerfel.rolled", { dice: this.mat.words(faces) }));
    await this.pace.pause(200);
  }

  destroy() {
    this.#destroyed = true;
    this.pace.skip();
    this.reveal.destroy();
    this.element.remove();
  }

  /** @param {State} state @param {boolean} animate */
  async #advance(state, animate) {
    if (animate && state.story.length) this.#withdraw();
    await this.#turnOver(state, animate);
    const look = this.#mustLook(state);
    if (animate) await actOut(this, look ? untilShown(state.story) : state.story);
    if (animate && !look) await this.arena.turnAll(lying(state));
    if (!look) return this.#draw(state);
    this.#drawReveal(state, animate);
    if (animate && !state.yours?.length) await this.pace.hold(GLANCE_MILLISECONDS);
  }

  /** The table before the deal. @param {State} state */
  #clear({ view, story }) {
    this.#up = null;
    this.reveal.end();
    this.arena.draw([], view.pile_size + story.filter((line) => line.event.kind === "draw").length);
    this.mat.draw([], []);
  }

  /** @param {State} state */
  #mustLook(state) {
    return Boolean(state.showing && state.view.shown.length && !state.ending && state.step !== this.#seen);
  }

  /** The cards are up, and the dice that the server has already rolled stay out of sight. @param {State} state @param {boolean} acted */
  #drawReveal(state, acted) {
    const { host, arena, mat } = this;
    const { view } = state;
    const row = turnedUp(view);
    const last = state.story.findLast((line) => line.event.kind === "challenge")?.event;
    this.#up = { step: state.step, row: view.row, active: view.active, rolled: view.rolled };
    this.#phase("look");
    this.#drawSeats(state, last?.seat ?? view.active);
    arena.draw(row, view.pile_size);
    arena.offer([]);
    if (!last?.fighter || last.won) {
      mat.draw([], []);
      mat.present(sign("eye"), host.t("wuerfel.look"));
    } else if (!acted) {
      mat.draw(last.faces, []);
      new Bout(this, last).settle();
    }
    const cards = row.flatMap((card, index) =>
      card && card !== view.row[index]
        ? [`${host.t("wuerfel.field", { place: index + 1 })}: ${arena.describe(card)}.`]
        : [],
    );
    this.reveal.say([host.t("wuerfel.look"), ...cards].join(" "));
    // In a slow game, an open page does not mean that someone is in front of it.
    const timed = Boolean(last) && !this.#taught && !state.clock?.days;
    if (state.yours?.length)
      fill(
        mat.action,
        this.reveal.button(timed, () => this.#ready(state.step)),
      );
  }

  /** @param {number | undefined} step */
  #ready(step) {
    this.#inTurn(async () => {
      const state = this.#state;
      if (!state || this.#up?.step !== step) return;
      this.#seen = step;
      await this.#turnOver(state, true, () => this.host.looked());
      this.#draw(state);
    });
  }

  /** Ends a reveal, and throws the dice that it held back. @param {State} state @param {boolean} animate @param {() => void} [turned] */
  async #turnOver(state, animate, turned) {
    if (!this.#up) return;
    const { row, active, rolled } = this.#up;
    this.#up = null;
    this.#withdraw();
    this.reveal.end();
    this.mat.draw([], []);
    if (!animate) this.pace.skip();
    await this.arena.turnAll(row);
    turned?.();
    if (!animate || state.ending) return;
    await beginTurn(this, active, this.lastTurns);
    await this.roll(rolled);
  }

  /** @param {State} state */
  #draw(state) {
    const { host, arena, mat } = this;
    const { view, options } = state;
    const verb = options[0]?.verb;
    this.#drawSeats(state, state.ending ? null : view.active);
    arena.draw(lying(state), view.pile_size);
    arena.offer(verb === "challenge" ? options : [], this.#taught);
    mat.draw(state.ending ? [] : view.kept, state.ending ? [] : view.rolled);
    if (verb === "keep") mat.offer(options, this.#taught);
    this.#drawWait();
    if (state.ending)
      mat.present(
        sign(
          "crown",
          state.winners.map((seat) => this.seats.figure(seat)),
        ),
      );
    else if (view.phase === "challenge")
      mat.present(sign("hand", [this.seats.figure(view.active)]), outlook(host, options));
    this.#phase(state.ending ? "over" : (verb ?? "watch"));
  }

  /** @param {State} state @param {number | null} active */
  #drawSeats({ players, view, rules, winners, looking = [], yours = [] }, active) {
    const goal = Number(rules.cards_to_win);
    const lastTurns = this.lastTurns && active === view.active;
    const awaited = looking.filter((seat) => !yours.includes(seat));
    this.seats.draw({
      players,
      scores: view.scores,
      won: view.won,
      active,
      goal,
      lastTurns,
      winners,
      awaited,
    });
  }

  /** Takes the controls away while things move. */
  #withdraw() {
    this.#phase("busy");
    this.mat.wait("");
    this.arena.offer([]);
    this.mat.offer([]);
  }

  /** @param {Choice} choice */
  async #keep(choice) {
    const step = this.#state?.step;
    if (this.#sent === step) return;
    this.#sent = step;
    this.#drawWait();
    if (await this.host.play([choice.move])) return;
    if (this.#sent === step) this.#sent = -1;
    this.#drawWait();
  }

  /** The server holds kept dice back until everyone has looked at the cards, so say who has not. */
  #drawWait() {
    const { awaited, players } = this.seats.standing;
    const [first, ...others] = this.#sent === this.#state?.step ? awaited : [];
    const key = others.length ? "wuerfel.wait-more" : "wuerfel.wait";
    this.mat.wait(
      first === undefined ? "" : this.host.t(key, { name: players[first].name, n: others.length }),
    );
  }

  /** @param {number} place */
  #challenge(place) {
    const choices = this.#state?.options.filter((choice) => target(choice).place === place) ?? [];
    const play = (/** @type {Choice} */ choice) => this.host.play([choice.move]);
    if (!choices.length) return;
    if (target(choices[0]).fighter)
      this.#picker = openPicker(this.host, this.element, choices, this.#taught, play);
    else play(choices[0]);
  }

  get #taught() {
    return this.#state?.lesson?.done === false;
  }

  /** @param {string} phase */
  #phase(phase) {
    set(this.element, { "data-phase": phase });
  }

  /** One thing at a time: a state may arrive while the cards are still turning. @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(async () => {
      if (this.#destroyed) return;
      this.pace.resume();
      const held = this.element.contains(document.activeElement);
      await work();
      if (held) this.#refocus();
    });
    this.#queue = done.catch(reportError);
    return done;
  }

  #refocus() {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.matches(".wuerfel :disabled")) return;
    const next =
      this.element.querySelector("[data-focus][data-glow]") ?? this.element.querySelector("[data-focus]");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/** The row outside a reveal. In a replay or a finished game, shown cards stay face up. @param {State} state */
function lying({ replay, ending, view }) {
  return replay || ending ? turnedUp(view) : view.row;
}

/** The story up to the last card turned up. The next turn waits until the people have looked. @param {State["story"]} story */
function untilShown(story) {
  return story.slice(0, story.findLastIndex(({ event }) => !["turn", "roll"].includes(event.kind)) + 1);
}
