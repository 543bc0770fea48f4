/** A worker that runs Python, and the calls to it. One that has failed is replaced at the next call. */

/**
 * @typedef {object} Listeners
 * @property {(socket: number, message: string | number) => void} [heard]
 * @property {(trouble: "full" | "forbidden" | null) => void} [trouble] With storing the games.
 * @property {() => void} [ended]
 */

/** The second worker takes much memory, so it ends after this long without a job. */
const IDLE = 60_000;

export class Engine {
  /** @type {Worker | null} */ #worker = null;
  /** @type {Promise<void> | null} */ #started = null;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */ #calls =
    new Map();
  #count = 0;
  /** @type {Engine | null} */ #second = null;
  #idle = 0;

  /** @param {Listeners} on @param {"tables" | "jobs"} role */
  constructor(on, role = "tables") {
    this.on = on;
    this.role = role;
  }

  start() {
    this.#started ??= this.#launch().catch((error) => {
      this.stop(error);
      throw error;
    });
    return this.#started;
  }

  /** Calls one of the methods in `worker.js`. @param {string} method @param {unknown[]} given @returns {Promise<any>} */
  async call(method, ...given) {
    await this.start();
    return this.#post(method, given);
  }

  stop(error = new Error("The worker was stopped.")) {
    this.#worker?.terminate();
    this.#worker = this.#started = null;
    for (const { reject } of this.#calls.values()) reject(error);
    this.#calls.clear();
    this.on.ended?.();
  }

  async #launch() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = ({ message }) => this.stop(new Error(message ?? "The worker did not load."));
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    await this.#post("start", [this.role]);
  }

  /** @param {string} method @param {unknown[]} given */
  #post(method, given) {
    const call = ++this.#count;
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new Error("The worker was stopped."));
      this.#calls.set(call, { resolve, reject });
      this.#worker.postMessage({ call, method, given });
    });
  }

  /** @param {any} message */
  #hear(message) {
    if ("socket" in message) this.on.heard?.(message.socket, message.message);
    else if ("trouble" in message) this.on.trouble?.(message.trouble);
    else if ("job" in message) this.#runApart(message.number, message.job);
    else {
      const waiting = this.#calls.get(message.call);
      this.#calls.delete(message.call);
      if (message.error) waiting?.reject(new Error(message.error));
      else waiting?.resolve(message.result);
      if (message.fatal) this.stop();
    }
  }

  /** @param {number} number @param {string} job */
  async #runApart(number, job) {
    this.#second ??= new Engine({}, "jobs");
    const second = this.#second;
    const result = await second.call("runJob", job).catch(() => null);
    this.call("jobDone", number, result).catch(() => {});
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => second.#calls.size || second.stop(), IDLE);
  }
}
