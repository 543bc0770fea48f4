/**
 * How the page reaches its tables: here, through a server. The static site has `pocket/transport.js` in this file's
 * place, with the same exports. Nothing else knows how requests travel, or where the site lies.
 *
 * @typedef {{method: string, headers: Record<string, string>, body?: string | Blob, signal?: AbortSignal}} Sending
 * @typedef {Pick<WebSocket, "readyState" | "onopen" | "onmessage" | "onclose" | "close"> &
 *   {send: (text: string) => void}} Socket
 */

/** Whether there is a server, for friends to join and for the workshop. @type {boolean} */
export const HAS_SERVER = true;

/** @param {string} path Under `/api/`. @param {Sending} sending @returns {Promise<Response | null>} Null if nothing answers. */
export const send = (path, sending) => fetch(`/api/${path}`, sending).catch(() => null);

/** @param {string} path Under `/api/`. @returns {Socket} */
export const openSocket = (path) => new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/${path}`);

/** Whether a socket is worth trying. @param {AbortSignal} signal */
export async function isReachable(signal) {
  const asking = fetch("/static/seal.svg", { method: "HEAD", cache: "no-store", signal });
  // A proxy answers 502 for a server that is down.
  return ((await asking.catch(() => null))?.status ?? 500) < 500;
}

/** The address of a file, such as `/static/seal.svg`. @param {string} path */
export const fileAt = (path) => path;

/** The address of a page, such as `/t/ID`. @param {string} page */
export const pageAt = (page) => page;

/** The page that is open. @returns {{pathname: string, search: string, hash: string}} */
export const here = () => location;

/** The games that are stored in this browser, for a profile's file. @returns {Promise<object[]>} */
export const storedGames = async () => [];

/** Stores those that are new, and says how many they were. @param {unknown[]} _games */
export const storeGames = async (_games) => 0;

/** A line for the first page, on whether it works offline. @returns {HTMLElement | null} */
export const offlineStrip = () => null;
