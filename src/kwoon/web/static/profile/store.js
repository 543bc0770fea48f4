/**
 * The player's profile in the browser's storage, as docs/browser.md describes it.
 *
 * Each value, and each item of a list, is an entry of its own. Storage has no lock between tabs, so a tab that rewrote
 * the whole profile could undo what another had just added.
 *
 * @typedef {"full" | "forbidden" | "newer" | "damaged"} Trouble
 */
export const VERSION = 1;
const PREFIX = "kwoon:";
/** Entries about this browser, which do not travel in a file. */
export const LOCAL = "local/";
const HEADER = `${LOCAL}version`;
const WEEK = 7 * 24 * 3600 * 1000;

/** What could not be stored. It lasts until the page is left; null is a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
/** Sends `trouble` when one begins or ends. */
export const profileEvents = new EventTarget();
/** @type {Trouble | null} */
let current = null;

/** The static site keeps its games apart from the profile. @type {Trouble | null} */
let ofGames = null;

/** Why the player should be warned, if they should. */
export const trouble = () => current ?? ofGames;

/** @param {Trouble | null} kind */
export function reportGamesTrouble(kind) {
  if (kind === ofGames) return;
  ofGames = kind;
  profileEvents.dispatchEvent(new Event("trouble"));
}

/** @param {Trouble | null} kind */
function report(kind) {
  if (kind === current) return;
  current = kind;
  profileEvents.dispatchEvent(new Event("trouble"));
}

/** The storage, unless it is forbidden or a later Kwoon has taken it over. */
function storage() {
  try {
    if (!(Number(localStorage.getItem(PREFIX + HEADER)) > VERSION)) return localStorage;
    report("newer");
  } catch {
    report("forbidden");
  }
  return null;
}

/** Undefined if the text is not JSON. @param {string | null | undefined} text @returns {any} */
export function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {string | null} text */
function store(name, text) {
  const place = storage();
  try {
    if (text === null) place?.removeItem(PREFIX + name);
    else place?.setItem(PREFIX + name, text);
  } catch (error) {
    report(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden");
    return false;
  }
  return place !== null;
}

/** @param {string} name @returns {any} */
export const read = (name) =>
  parse(unsaved.has(name) ? unsaved.get(name) : storage()?.getItem(PREFIX + name));

/** False if it could not be stored. @param {string} name @param {unknown} value Null removes the entry. */
export function write(name, value) {
  const text = value === null || value === undefined ? null : JSON.stringify(value);
  if (!store(name, text)) {
    unsaved.set(name, text);
    return false;
  }
  unsaved.delete(name);
  // There may be room again.
  for (const [other, waiting] of unsaved) if (store(other, waiting)) unsaved.delete(other);
  if (current === "full" && !unsaved.size) report(null);
  return true;
}

/** @param {string} prefix */
const storedNames = (prefix) =>
  Object.keys(storage() ?? {})
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));

/** The entries whose names begin with `start`, under the rest of their names. @returns {[string, any][]} */
export function entries(start = "") {
  const waiting = [...unsaved.keys()].filter((name) => name.startsWith(start));
  const names = new Set([...storedNames(PREFIX + start), ...waiting.map((name) => name.slice(start.length))]);
  /** @type {[string, any][]} */
  const found = [...names].map((name) => [name, read(start + name)]);
  return found.filter(([, value]) => value !== null && value !== undefined);
}

/** 64-bit FNV-1a of a value's JSON. A page on plain HTTP has no `crypto.subtle`. @param {unknown} value */
export function fingerprint(value) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(value)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** @param {string} list @param {unknown} item */
const nameOf = (list, item) => `${list}/${fingerprint(item)}`;

/** A list's items, newest first. @param {string} list @returns {any[]} */
export const items = (list) =>
  entries(`${list}/`)
    .map(([, entry]) => entry)
    .filter((entry) => entry.item)
    .sort((a, b) => b.at - a.at)
    .map((entry) => entry.item);

let lastAdded = 0;

/** Puts an item first in a list, once. False if it could not be stored. @param {string} list @param {unknown} item */
export function add(list, item) {
  lastAdded = Math.max(Date.now(), lastAdded + 1);
  return write(nameOf(list, item), { at: lastAdded, item });
}

/** @param {string} list @param {unknown} item */
export const remove = (list, item) => write(nameOf(list, item), null);

/** Whether the item will still be there after a reload. @param {string} list @param {unknown} item */
export const isStored = (list, item) => Boolean(read(nameOf(list, item))) && !unsaved.has(nameOf(list, item));

/** Asks the browser not to clear the profile. Firefox puts the question to the player, so it is asked once a week at most. */
export function askToLast() {
  const asked = `${LOCAL}asked-to-last`;
  if (Date.now() - Number(read(asked)) > WEEK && write(asked, Date.now()))
    navigator.storage?.persist?.().catch(() => {});
}

/** Moves text that cannot be read to where nothing overwrites it. */
function setAsideDamage() {
  for (const name of storedNames(PREFIX).filter((each) => read(each) === undefined)) {
    const text = localStorage.getItem(PREFIX + name);
    report("damaged");
    if (add("damaged", { name, text })) write(name, null);
  }
}

/** The first release kept each value under `kwoon.NAME`. Those stay, and are taken over again if it changes them. */
function takeOver() {
  for (const name of storedNames("kwoon.")) {
    const text = localStorage.getItem(`kwoon.${name}`);
    const [value, mark] = [parse(text), `${LOCAL}taken-over/${name}`];
    if (read(mark) === fingerprint(text)) continue;
    if (value === undefined) report("damaged");
    const stored = Array.isArray(value)
      ? [...value].reverse().map((item) => add(name, item))
      : name === "settings"
        ? Object.entries(value ?? {}).map(([key, each]) => write(`settings/${key}`, each))
        : [value === undefined || write(name, value)];
    if (stored.every(Boolean)) write(mark, fingerprint(text));
  }
}

setAsideDamage();
if (read(HEADER) !== VERSION) write(HEADER, VERSION);
takeOver();
