/** A table's socket, for its states and the player's moves. It notices when the line has gone dead, and comes back where the story left off. */
import { Refusal } from "../api.js";
import { HAS_SERVER, isReachable, openSocket } from "../transport.js";
import { language } from "../words.js";

const HEARTBEAT = 15_000;
const PATIENCE = 5_000;
const LONGEST_RETRY = 4_000;
/** The table has closed the socket so that the page connects afresh. */
const TRY_AGAIN = 1013;
/** A move usually has its answer long before this. If it has not, the line is tested. */
const SLOW_MOVE = 1_000;
/** In bytes: the server's limit for a message. */
const LONGEST_MESSAGE = 16_384;
/** A move that has been lost with so many sockets may be the cause. */
const MOST_TRIES = 5;
/** Refusals that no retry will mend. */
const FINAL = ["token", "missing", "fault", "damaged"];

export class Connection {
  /** How many messages have come. */
  heard = 0;
  /** @type {import("../transport.js").Socket | null} */ #socket = null;
  #place = { since: 0, takebacks: 0 };
  /** The parts of a long story that have come ahead of their state. @type {{since: number, story: any[]} | null} */
  #earlier = null;
  /** The move that waits for its answer.
   * @type {{step: number, text: string, tries: number, settle: (outcome: boolean | Refusal) => void} | null} */
  #move = null;
  /** Whether a state has come over this socket. */
  #caughtUp = false;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #listening = new AbortController();
  #knocking = new AbortController();
  #heartbeat = setInterval(() => this.probe(), HEARTBEAT);

  /**
   * @param {string} id @param {string | null} token
   * @param {{state: (state: any) => void, online: (online: boolean, moveWaits?: boolean) => void,
   *   refused: (error: Error) => void}} on
   */
  constructor(id, token, on) {
    this.address = `tables/${id}/socket`;
    this.token = token;
    this.on = on;
    const { signal } = this.#listening;
    window.addEventListener("online", () => this.probe(), { signal });
    if (HAS_SERVER) window.addEventListener("offline", () => this.#lost(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.probe(), { signal });
    this.#connect();
  }

  /** Asks for a sign of life, or reconnects at once if the line is known to be down. */
  probe() {
    if (!this.#socket) this.#reconnect();
    else if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ type: "ping" }));
      this.#deadline ||= setTimeout(() => this.#lost(), PATIENCE);
    }
  }

  /**
   * True once the table has moved on, and a refusal is thrown. If the line is down, the move waits until it is back.
   * False if a socket cannot take the move.
   * @param {{step: number, moves: string[], narration?: string}} move @returns {Promise<boolean>}
   */
  async move(move) {
    const text = JSON.stringify({ type: "move", ...move });
    if (this.#move || this.#listening.signal.aborted || new Blob([text]).size > LONGEST_MESSAGE) return false;
    const slow = setTimeout(() => this.probe(), SLOW_MOVE);
    const outcome = await new Promise((settle) => {
      this.#move = { step: move.step, text, tries: 0, settle };
      if (this.#caughtUp) this.#sendMove();
      else if (this.#failures) this.on.online(false, true);
    });
    clearTimeout(slow);
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }

  close() {
    this.#listening.abort();
    clearInterval(this.#heartbeat);
    this.#settle(false);
    this.#hangUp();
  }

  /** Firefox delays a socket by up to a minute after failed ones, so none is tried until the server answers. */
  async #reconnect() {
    this.#hangUp();
    this.#knocking = new AbortController();
    const { signal } = this.#knocking;
    this.#deadline = setTimeout(() => this.#lost(), 2 * PATIENCE);
    const reachable = await isReachable(signal);
    if (signal.aborted) return;
    if (reachable) this.#connect();
    else this.#lost();
  }

  #connect() {
    this.#hangUp();
    const socket = openSocket(this.address);
    this.#socket = socket;
    this.#deadline = setTimeout(() => this.#lost(), 2 * PATIENCE);
    socket.onopen = () => {
      socket.send(JSON.stringify({ token: this.token, lang: language(), ...this.#place }));
      // The state of a long game may take a while, and a ping is answered meanwhile.
      this.probe();
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => (code === TRY_AGAIN && !this.#failures++ ? this.#connect() : this.#lost());
  }

  /** @param {any} message */
  #hear(message) {
    this.heard += 1;
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (message.story && this.#earlier && message.since) {
      for (const line of message.story) this.#earlier.story.push(line);
      Object.assign(message, this.#earlier);
    }
    if (message.type === "story") this.#earlier = { since: message.since, story: message.story };
    else if (message.type === "state") {
      this.#earlier = null;
      this.#failures = 0;
      this.#place = { since: message.told, takebacks: message.takebacks };
      this.on.online(true);
      if (this.#move && message.step > this.#move.step) this.#settle(true);
      else if (!this.#caughtUp) this.#sendMove();
      this.#caughtUp = true;
      this.on.state(message);
    } else if (message.type === "refused") {
      if (message.step === this.#move?.step) this.#settle(new Refusal(message.error, message.message));
    } else if (message.type === "error" && FINAL.includes(message.error)) {
      this.close();
      this.on.refused(new Refusal(message.error, message.message));
    }
  }

  /** It is safe to send a move again, since a step is played only once. */
  #sendMove() {
    if (this.#move && this.#move.tries++ < MOST_TRIES) this.#socket?.send(this.#move.text);
    else this.#settle(false);
  }

  /** @param {boolean | Refusal} outcome Of the move that waits, if any does. */
  #settle(outcome) {
    this.#move?.settle(outcome);
    this.#move = null;
  }

  #lost() {
    this.#hangUp();
    this.on.online(false, this.#move !== null);
    this.#retry = setTimeout(() => this.#reconnect(), Math.min(LONGEST_RETRY, 250 * 2 ** this.#failures++));
  }

  #hangUp() {
    this.#knocking.abort();
    for (const timer of [this.#retry, this.#deadline]) clearTimeout(timer);
    this.#deadline = 0;
    this.#earlier = null;
    this.#caughtUp = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
