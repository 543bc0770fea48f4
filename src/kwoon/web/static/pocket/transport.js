/** `../transport.js` for the static site. The tables are in a worker, and a page's address follows a `#`. */
import { h, stylesheet } from "../dom.js";
import { items, reportGamesTrouble, trouble } from "../profile/store.js";
import { t } from "../words.js";
import { Engine } from "./engine.js";
import { FIXED } from "./fixed.js";
import { keepOffline } from "./offline.js";

export { offlineStrip } from "./offline.js";

stylesheet(new URL("pocket.css", import.meta.url));

/** @typedef {import("../transport.js").Sending} Sending */

export const HAS_SERVER = false;
const SITE = new URL("../../", import.meta.url);
/** A wait for the engine that is shorter than this is not worth a notice. */
const NOTICED = 250;

/** @type {Map<number, LocalSocket>} */
const sockets = new Map();
let socketsOpened = 0;

const myTables = () => items("seats").map(({ id }) => id);

const engine = new Engine({
  heard: (number, message) => sockets.get(number)?.hear(message),
  trouble: reportGamesTrouble,
  ended: () => {
    for (const socket of sockets.values()) socket.hear(1006);
  },
});
// The download for offline use waits, so that it does not slow down the first game.
engine
  .start()
  .finally(() => keepOffline(SITE))
  .then(() => {
    // A profile that cannot be read would seem to want none of the games.
    if (!trouble() && myTables().length) return engine.call("clearOut", myTables());
  })
  // The next request tries again, and tells the player.
  .catch(() => {});

/** @type {typeof import("../transport.js").send} */
export async function send(path, { method, headers, body }) {
  const { pathname, searchParams } = new URL(path, "http://site/api/");
  const names = [`${pathname.slice(1)}.${searchParams.get("lang")}.json`, `${pathname.slice(1)}.json`];
  const file = method === "GET" && names.find((name) => FIXED.includes(name));
  try {
    if (file) return await fetch(new URL(file, SITE));
    // The list of games fills in by itself, and nobody is waiting for it.
    await started(path !== "summaries");
    const answer = await engine.call("request", `/api/${path}`, body ?? "", JSON.stringify(headers));
    return new Response(answer.slice(4), { status: Number(answer.slice(0, 3)) });
  } catch (error) {
    console.warn(error);
    return new Response(JSON.stringify({ error: "pocket", message: t("pocket.failed") }), { status: 503 });
  }
}

/** @param {boolean} awaited The player is told of a long wait. */
async function started(awaited) {
  const notice = h("p", { class: "toast loading", role: "status", popover: "manual" }, t("pocket.loading"));
  const timer = setTimeout(() => {
    if (!awaited || document.querySelector(".toast.loading")) return;
    (document.querySelector("dialog[open]") ?? document.body).append(notice);
    notice.showPopover?.();
  }, NOTICED);
  await engine.start().finally(() => {
    clearTimeout(timer);
    notice.remove();
  });
}

/** As much of a WebSocket as a table's connection uses. */
class LocalSocket {
  /** @type {number} */ readyState = WebSocket.OPEN;
  /** @type {any} */ onopen = null;
  /** @type {any} */ onmessage = null;
  /** @type {any} */ onclose = null;
  #number = ++socketsOpened;

  /** @param {string} path */
  constructor(path) {
    sockets.set(this.#number, this);
    this.#tell("open", `/api/${path}`);
    queueMicrotask(() => this.onopen?.());
  }

  /** @param {string} text */
  send(text) {
    // The line cannot go dead, and a worker whose bot is thinking would answer late.
    if (JSON.parse(text).type === "ping") setTimeout(() => this.hear('{"type":"pong"}'));
    else this.#tell("send", text);
  }

  close() {
    if (sockets.delete(this.#number)) this.#tell("close");
  }

  /** @param {string | number} message A number closes the socket. */
  hear(message) {
    if (typeof message === "string") return this.onmessage?.({ data: message });
    sockets.delete(this.#number);
    this.onclose?.({ code: message });
  }

  /** @param {string} method @param {string[]} given */
  #tell(method, ...given) {
    engine.call(method, this.#number, ...given).catch(() => this.hear(1006));
  }
}

/** @type {typeof import("../transport.js").openSocket} */
export const openSocket = (path) => /** @type {any} */ (new LocalSocket(path));

/** @type {typeof import("../transport.js").isReachable} */
export const isReachable = async () => true;

/** @type {typeof import("../transport.js").fileAt} */
export const fileAt = (path) => new URL(`.${path}`, SITE).href;

/** @type {typeof import("../transport.js").pageAt} */
export const pageAt = (page) => `#${page}`;

/** @type {typeof import("../transport.js").here} */
export const here = () => new URL(`http://site/${location.hash.replace(/^#\/*/, "")}`);

/** @type {typeof import("../transport.js").storedGames} */
export const storedGames = () => engine.call("exportTables", myTables());

/** @type {typeof import("../transport.js").storeGames} */
export const storeGames = (games) => engine.call("importTables", games);
