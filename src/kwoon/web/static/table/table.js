/**
 * The shell round a board. It queues the server's pushes, has the board act each one out, and sends the moves.
 *
 * @typedef {import("../boards/board.js").State} State
 * @typedef {import("../boards/board.js").Line} Line
 * @typedef {{name: string, bot: string | null, taken: boolean, present: boolean, away: number | null,
 *   wins: number, figure: number, kept_for: string | null, program: boolean, kept_bot: string | null}} Seat
 *
 * @typedef {object} Surroundings What a push holds beside the frame; see docs/http.md.
 * @property {string} id
 * @property {string} title
 * @property {"waiting" | "playing" | "over" | "closed"} status
 * @property {number} step
 * @property {boolean} custom The cards are not the original ones.
 * @property {number} since
 * @property {Seat[]} seats
 * @property {number[]} yours
 * @property {number[]} sides Each seat's side. Partners have the same.
 * @property {string | null} automatic
 * @property {import("../time-left.js").Clock | null} clock
 * @property {{resign: boolean, takeback: boolean, rematch: boolean, hints: boolean, leave: boolean,
 *   plays_on: boolean, claim: number[], replace: number[], return: number[], rematch_without: number[]}} can
 * @property {{agreed: number[], on: boolean}} hints
 * @property {string | null} invite
 * @property {number} spectators
 * @property {number} takebacks
 * @property {number | null} retried_at
 * @property {number[]} absent
 * @property {{games: number, draws: number}} series
 * @property {{wanted: number[], table: string | null}} rematch
 * @property {{text: string, number: number, of: number, done: boolean, closed: boolean} | null} lesson
 *
 * @typedef {Omit<State, "players"> & Surroundings} Push
 * @typedef {{id: string, token: string | null, game: string, catalog: import("../api.js").Catalog,
 *   faces: import("../api.js").Faces, waiting: boolean, puzzle?: import("../puzzles/puzzle.js").Puzzle}} Place
 *   `waiting` says that the faces are from before the start.
 */
import { justSeated, Refusal, request } from "../api.js";
import { noteFeats } from "../belts/feats.js";
import { sleep, stylesheet } from "../dom.js";
import { showFailure } from "../router.js";
import { settings } from "../settings.js";
import { playSound } from "../sound.js";
import { complain, toast } from "../widgets.js";
import { Connection } from "./connection.js";
import { Cover } from "./cover.js";
import { EndScreen } from "./end.js";
import { Hints } from "./hints.js";
import { createHost } from "./host.js";
import { waitingRoom } from "./invite.js";
import { Layout } from "./layout.js";
import { Log } from "./log.js";
import { Panels } from "./panels.js";

await Promise.all(
  ["table.css", "sheets.css", "panels.css", "coach.css", "clocks.css"].map((name) =>
    stylesheet(new URL(`../styles/${name}`, import.meta.url)),
  ),
);

/** A push with more events than this is drawn at once, without animation. */
const LONG_ABSENCE = 150;
const AUTOMATIC_PAUSE = 650;
const RETRY_PAUSE = 2000;

/** When the table has moved on, its push says more than the refusal would. @param {unknown} error */
function complainUnlessStale(error) {
  if (!(error instanceof Refusal && error.code === "stale")) complain(error);
}

export class Table {
  /** The push on screen. @type {Push | null} */ push = null;
  /** The game's story up to that push. @type {Line[]} */ story = [];
  /** @type {import("./replay.js").Replay | null} */ replay = null;
  skipping = false;
  closed = false;
  /** @type {Push[]} */ #queue = [];
  #presenting = false;
  #redraw = false;
  /** The step that a move has been sent for. */
  #answered = -1;

  /** @param {HTMLElement} root @param {Place} place @param {import("../boards/board.js").CreateBoard} createBoard */
  constructor(root, place, createBoard) {
    this.place = place;
    this.host = createHost(this);
    this.log = new Log();
    this.panels = new Panels(this);
    this.hints = new Hints(this);
    this.layout = new Layout(root, this);
    this.cover = new Cover(this);
    this.endScreen = new EndScreen(this);
    this.board = createBoard(this.layout.board, this.host);
    this.log.chapters = this.board.chapters ?? [];
    this.connection = new Connection(place.id, place.token, {
      state: (push) => {
        place.puzzle?.arrive(push, this.connection);
        noteFeats(push, place);
        this.layout.arrive(push);
        this.#receive(push);
      },
      online: (online, moveWaits) => this.layout.online(online, moveWaits),
      refused: (error) => showFailure(root, error),
    });
  }

  close() {
    this.closed = true;
    this.replay?.stop();
    this.connection.close();
    this.layout.close();
    this.board.destroy();
  }

  skip() {
    this.skipping = this.#presenting;
    this.board.skip();
  }

  /** Draws the latest push again, from scratch if the board has been showing something else. */
  refresh(fromScratch = false) {
    this.#redraw ||= fromScratch;
    const { push } = this;
    if (push && !this.#queue.length) this.#receive({ ...push, story: [], since: this.story.length });
  }

  /** A request about this table. A refusal is shown, and gives null. @param {string} route @param {object} body */
  async act(route, body = {}) {
    const { heard } = this.connection;
    try {
      return await request(`tables/${this.place.id}/${route}`, body, this.place.token);
    } catch (error) {
      complainUnlessStale(error);
      return null;
    } finally {
      // The push usually comes before the answer. If it has not, the socket may be dead.
      if (!this.closed && heard === this.connection.heard) this.connection.probe();
    }
  }

  /** @param {string[]} moves @param {string} [narration] */
  async play(moves, narration) {
    const step = this.push?.step;
    if (step === undefined || step === this.#answered || this.closed) return false;
    this.#answered = step;
    this.layout.busy(true);
    const allowed = (await this.place.puzzle?.allows(moves, step)) ?? true;
    if (allowed && (await this.#send({ step, moves, narration: narration || undefined }))) return true;
    if (this.#answered === step) this.#answered = -1;
    this.layout.busy(this.#presenting);
    return false;
  }

  /** Over the socket, or else by a request. @param {Parameters<Connection["move"]>[0]} move */
  async #send(move) {
    try {
      return (await this.connection.move(move)) || (!this.closed && (await this.act("moves", move)));
    } catch (error) {
      complainUnlessStale(error);
      return false;
    }
  }

  /** @param {Push} push */
  async #receive(push) {
    this.#queue.push(push);
    if (this.#presenting) return;
    this.#presenting = true;
    try {
      for (let next = this.#queue.shift(); next && !this.closed; next = this.#queue.shift())
        await this.#show(next);
    } finally {
      this.#presenting = false;
      this.skipping = false;
    }
    if (this.push && !this.closed && !this.replay) this.#settle(this.push);
  }

  /** @param {Push} push */
  async #show(push) {
    if (this.place.waiting && push.status !== "waiting") await this.#fetchCards();
    const before = this.push;
    const begins = before ? before.status === "waiting" : justSeated.delete(push.id);
    // A second try opens at its decision: the player has seen all that led up to it.
    const opening = begins && push.retried_at === null;
    const animate = !this.#redraw && (opening || (push.since > 0 && push.story.length < LONG_ABSENCE));
    const anew = push.step !== before?.step;
    if (before && push.since) this.#tellHandovers(push);
    this.push = push;
    this.story = [...this.story.slice(0, push.since), ...push.story];
    this.layout.surround(push);
    if (this.replay || push.status === "waiting" || push.status === "closed") return;
    this.#redraw = false;
    if (anew || begins) this.layout.overlay(null);
    if (anew) this.hints.putAway();
    const state = this.cover.screen(this.#stateOf(push));
    if (opening) await this.present({ ...state, options: [], story: [] }, false);
    await this.present(animate && !opening ? state : { ...state, story: this.story }, animate);
    if (anew && before && push.ending && push.yours.length)
      playSound(push.yours.some((seat) => push.winners.includes(seat)) ? "win" : "lose");
  }

  /** A guest may have brought a deck. */
  async #fetchCards() {
    while (this.place.waiting && !this.closed) {
      const faces = await request(`tables/${this.place.id}/cards`).catch(() => sleep(RETRY_PAUSE));
      if (faces) Object.assign(this.place, { faces, waiting: false });
    }
  }

  /** Whoever left or came back knows it already. @param {Push} push */
  #tellHandovers({ story, yours, can }) {
    const own = [...yours, ...can.return];
    for (const { event, text } of story)
      if (event.kind === "handover" && !own.includes(event.seat)) toast(text);
  }

  /** Has the board show a state, with the log and the prompt in step. @param {State} whole @param {boolean} animate */
  async present(whole, animate) {
    const state = { ...whole, story: this.cover.censor(whole.story) };
    if (animate) this.log.expect(state.story);
    else this.log.reset(state.story);
    if (state.story.length) this.layout.busy(true);
    await this.board.show(state, { animate });
    if (this.closed) return;
    this.log.tell();
    this.panels.update(state);
  }

  /** @param {Push} push @returns {State} */
  #stateOf(push) {
    const overtaken = this.#queue.some((later) => later.step !== push.step);
    return { ...push, players: push.seats, options: push.automatic || overtaken ? [] : push.options };
  }

  /** The board is at rest: asks the question, or shows whatever stands in its place. @param {Push} push */
  #settle(push) {
    const answered = push.step === this.#answered || push.automatic !== null;
    this.layout.busy(answered && !this.place.puzzle?.isOver(push));
    this.layout.rest(push, this.#overlayFor(push));
    this.place.puzzle?.rest();
    if (push.automatic && !this.place.puzzle?.solution) this.#answerFor(push);
  }

  /** @param {Push} push */
  #overlayFor(push) {
    if (this.place.puzzle) return this.place.puzzle.sheet(push);
    if (push.status === "playing") return this.cover.draw(push);
    return push.status === "over" ? this.endScreen.draw(push) : waitingRoom(this, push);
  }

  /** @param {Push} push */
  async #answerFor({ step, automatic }) {
    await sleep(settings.speed && AUTOMATIC_PAUSE / settings.speed);
    if (!automatic || this.push?.step !== step || this.#answered === step) return;
    if (await this.play([automatic])) return;
    // The player has no button for this move, so it is tried again.
    await sleep(5000);
    if (!this.closed && this.push.step === step) this.refresh();
  }
}
