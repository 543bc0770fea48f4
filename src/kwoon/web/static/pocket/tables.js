/**
 * The tables in IndexedDB, as docs/pocket.md describes them. What cannot be stored is held in memory, and tried again
 * with each later move.
 *
 * Every tab has its own worker. A table's `revision` shows whether another has changed it meanwhile.
 *
 * @typedef {[move: string, narration: string, chosen: boolean]} Move
 * @typedef {{id: string, version: number, setup: string, sheet: string, moves: Move[]}} Table
 * @typedef {Omit<Table, "setup"> & {setup: string | null, position: number}} Change Its moves replace those from `position` on.
 * @typedef {{table: Table, revision: number, unsaved: boolean}} Held `revision` is the stored one that it builds on.
 */

const NAME = "kwoon-tables";
const STORES = ["sheets", "setups", "moves"];
/** A table that is on no list of games is deleted once it is this old. */
const FORGOTTEN_AFTER = 30 * 24 * 3600 * 1000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} id */
const movesOf = (id, from = 0) => IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY]);

/** @param {any} table @returns {table is Table} */
const isTable = (table) =>
  ["id", "setup", "sheet"].every((key) => typeof table?.[key] === "string") &&
  Number.isInteger(table.version) &&
  Array.isArray(table.moves);

export class TableStore {
  /** @type {Promise<IDBDatabase> | null} */ #database = null;
  /** @type {Map<string, Held>} */ #held = new Map();
  /** @type {Promise<unknown>} */ #lastWrite = Promise.resolve();
  /** @type {BroadcastChannel | undefined} */ #otherTabs;

  /** @param {{changed: (id: string) => void, trouble: (trouble: "full" | "forbidden" | null) => void}} on */
  constructor(on) {
    this.on = on;
    try {
      this.#otherTabs = new BroadcastChannel(NAME);
      this.#otherTabs.onmessage = ({ data: id }) => on.changed(id);
    } catch {
      // A browser that forbids storage may forbid this too. Tabs then share nothing.
    }
  }

  /** @param {string} id @param {boolean} whole Or else only for a look, and perhaps with no moves. */
  async load(id, whole) {
    await this.#lastWrite;
    const [stored, held] = [await this.#read(id, whole).catch(() => null), this.#held.get(id)];
    const newest = stored && stored.revision > (held?.revision ?? 0) ? stored : held;
    if (newest && whole) this.#held.set(id, newest);
    return newest?.table ?? null;
  }

  /** False if another tab has changed the table meanwhile. @param {Change} change */
  save(change) {
    const saving = this.#lastWrite.then(() => this.#save(change));
    this.#lastWrite = saving;
    return saving;
  }

  /** @param {string[]} ids */
  async export(ids) {
    const found = [...new Set(ids)].map(async (id) => {
      const held = this.#held.get(id);
      return (held?.unsaved ? held : await this.#read(id).catch(() => held))?.table;
    });
    return (await Promise.all(found)).filter(Boolean);
  }

  /** Adds those that are new, and says how many they were. @param {unknown[]} tables */
  async import(tables) {
    let added = 0;
    for (const table of tables.filter(isTable))
      if (!this.#held.has(table.id) && !(await this.#read(table.id).catch(() => null)))
        added += Number(await this.save({ ...table, position: 0 }));
    return added;
  }

  /** @param {string[]} wanted The tables that the profile has a seat at. */
  async clearOut(wanted) {
    await this.#transaction("readwrite", async (sheets, setups, moves) => {
      for (const { id, updated } of await resultOf(sheets.getAll()))
        if (!wanted.includes(id) && Date.now() - updated > FORGOTTEN_AFTER) {
          for (const store of [sheets, setups]) store.delete(id);
          moves.delete(movesOf(id));
        }
    }).catch(() => {});
  }

  /** @param {Change} change */
  async #save({ position, ...change }) {
    const before = this.#held.get(change.id);
    const moves = (before?.table.moves ?? []).slice(0, position).concat(change.moves);
    const table = { ...change, moves, setup: change.setup ?? before?.table.setup ?? "" };
    const held = { table, revision: before?.revision ?? 0, unsaved: true };
    const whole = !before || before.unsaved || change.setup !== null;
    if (!(await this.#write(held, whole ? null : position))) {
      this.#held.delete(change.id);
      return false;
    }
    this.#held.set(change.id, held);
    if (held.unsaved) return true;
    // There may be room again.
    for (const other of this.#held.values()) if (other.unsaved) await this.#write(other, null);
    if (![...this.#held.values()].some(({ unsaved }) => unsaved)) this.on.trouble(null);
    return true;
  }

  /** False only if another tab has changed it. @param {Held} held @param {number | null} from Null writes it whole. */
  async #write(held, from) {
    const { id, version, setup, sheet, moves: played } = held.table;
    try {
      const written = await this.#transaction("readwrite", async (sheets, setups, moves) => {
        if (((await resultOf(sheets.get(id)))?.revision ?? 0) > held.revision) return false;
        sheets.put({ id, version, sheet, revision: held.revision + 1, updated: Date.now() }, id);
        if (from === null) setups.put(setup, id);
        moves.delete(movesOf(id, from ?? 0));
        for (let at = from ?? 0; at < played.length; at++) moves.put(played[at], [id, at]);
        return true;
      });
      if (!written) return false;
      Object.assign(held, { revision: held.revision + 1, unsaved: false });
      this.#otherTabs?.postMessage(id);
    } catch (/** @type {any} */ error) {
      this.on.trouble(error?.name === "QuotaExceededError" ? "full" : "forbidden");
    }
    return true;
  }

  /** @param {string} id @returns {Promise<Held | null>} */
  #read(id, withMoves = true) {
    return this.#transaction("readonly", async (sheets, setups, played) => {
      const asking = [
        sheets.get(id),
        setups.get(id),
        played.getAll(movesOf(id, withMoves ? 0 : Number.MAX_VALUE)),
      ];
      const [found, setup, moves] = await Promise.all(asking.map(resultOf));
      if (!found) return null;
      const { version, sheet, revision } = found;
      return { table: { id, version, setup, sheet, moves }, revision, unsaved: false };
    });
  }

  /** @template T @param {IDBTransactionMode} mode @param {(...stores: IDBObjectStore[]) => Promise<T>} work */
  async #transaction(mode, work) {
    try {
      const transaction = (await this.#open()).transaction(STORES, mode);
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return (await Promise.all([work(...STORES.map((name) => transaction.objectStore(name))), ended]))[0];
    } catch (error) {
      // A browser may close the connection, as Safari does in the background.
      this.#database = null;
      throw error;
    }
  }

  #open() {
    if (!this.#database) {
      const opening = indexedDB.open(NAME, 1);
      opening.onupgradeneeded = () => STORES.map((name) => opening.result.createObjectStore(name));
      this.#database = resultOf(opening).then((database) => {
        database.onversionchange = () => database.close();
        return database;
      });
    }
    return this.#database;
  }
}
