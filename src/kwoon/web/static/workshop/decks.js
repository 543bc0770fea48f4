/**
 * The workshop's requests, as docs/workshop.md describes them.
 *
 * @typedef {Record<string, any>} Row A card's fields.
 * @typedef {{id: string, game: string, title: string, about: string, ready: boolean, size: number,
 *   sound: boolean, cover: string[], updated: number | null, damaged?: boolean}} Listed
 * @typedef {{id: string, row: Row, text: string | null, face: string | null, status: string,
 *   original_copies: number}} Shown
 * @typedef {{index: number | null, card: string, field: string, message: string}} Fault
 * @typedef {{id: string, game: string, title: string, about: string, ready: boolean, yours: boolean,
 *   revision: number, cards: Shown[], faults: Fault[], contents: import("./contents.js").Contents,
 *   saved_edits: Record<string, number>, fingerprint: string}} Deck
 * @typedef {{name: string, label: string, help: string, kind: string, default: any, least: number, most: number,
 *   choices: string[], choice_labels?: string[], group: string, only_with: [string, unknown[]] | null}} Column
 * @typedef {{label: string, about: string, fields: Row, face: string}} Starter
 * @typedef {{blank: Row, copies: Column, columns: Column[], relevant: Record<string, string[]>,
 *   pieces: string[], starters: Starter[], measurable: boolean, picture_columns: Column[]}} Form
 * @typedef {{games: Record<string, Form>, sheets: {name: string, label: string}[],
 *   limits: Record<string, number>}} Forms
 */
import { Refusal, request } from "../api.js";
import { deckKeys } from "../settings.js";
import { phrase } from "../words.js";
import { storedDrafts } from "./drafts.js";

/** The server takes no more in one request. */
const MOST_KEYS = 100;

/** Setting a table loads this module too, and should offer each deck with the edits that were left. */
const leftSaved = storedDrafts().length > 0 && import("./saver.js").then((saver) => saver.saveLeftDrafts());

/** Too long to guess. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export const allKeys = () => deckKeys().slice(0, MOST_KEYS).join(",");

/** Asks with all of the player's keys. @param {string} path @param {object} [body] */
export const ask = (path, body) =>
  request(path, body, allKeys()).catch((error) => {
    // The usual words for a refusal speak of tables and games.
    throw Object.assign(error, { message: phrase(`shop.refusal.${error.code}`) ?? error.message });
  });

/** @type {Map<string, any>} */
const answers = new Map();

/** While the server cannot be reached, its last answer will do. @template T @param {string} name @param {() => Promise<T>} fetch @returns {Promise<T>} */
export async function orLastKnown(name, fetch) {
  try {
    answers.set(name, await fetch());
  } catch (error) {
    if (!(answers.has(name) && error instanceof Refusal && error.code === "unreachable")) throw error;
  }
  return answers.get(name);
}

/** @returns {Promise<Listed[]>} */
export async function listDecks(evenDamaged = false) {
  await leftSaved;
  return (await ask("decks")).decks.filter((/** @type {Listed} */ deck) => evenDamaged || !deck.damaged);
}

/** @param {string} id @returns {Promise<Deck>} */
export const fetchDeck = (id) => ask(`decks/${encodeURIComponent(id)}`);

/** The number of cards, without other pieces. @param {Form} form @param {import("./contents.js").Contents} contents */
export const sizeOf = ({ columns, pieces }, { cards }) =>
  cards
    .filter(({ row }) => !pieces.includes(row[columns[0]?.name]))
    .reduce((sum, { row }) => sum + (Number(row.copies) || 0), 0);
