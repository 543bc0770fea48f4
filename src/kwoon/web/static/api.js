/** Talks to the server, as docs/http.md describes, and keeps this browser's seats. */
import { add, askToLast, items, remove } from "./profile/store.js";
import { settings } from "./settings.js";
import { HAS_SERVER, send } from "./transport.js";
import { language, phrase, t } from "./words.js";

/**
 * @typedef {object} HouseRule
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {"switch" | "number" | "choice"} kind
 * @property {any} default
 * @property {number} [least]
 * @property {number} [most]
 * @property {{value: string, label: string}[]} [choices]
 *
 * @typedef {{name: string, title: string, about: string, rules: Record<string, unknown>}} Preset
 * @typedef {{id: string, title: string, players: string, length: string, flavour: string, seats: number[],
 *   most_decks: number, lesson: boolean, back: string, rules: HouseRule[], brings: string[],
 *   cooperative: boolean, cards_of: string, language: string, presets: Preset[]}} Game
 *   `cards_of` is the id of the game whose decks it plays with, or empty if it has its own.
 * @typedef {{id: string, title: string, facts: string, flavour: string, start: string, brings: string[],
 *   language: string}} Mode
 *   A game that the lists leave out, because it is set up in a way of its own.
 * @typedef {{games: Game[], modes: Mode[], broken: string[], levels: string[], bots: string[], compiled: boolean,
 *   version: string, share_url: string | null, limits: {name: number, narration: number, claim_after: number},
 *   playtest?: import("./workshop/decks.js").Listed[], source?: string | null}} Catalog
 *   The static site has the last two: its designer's decks, and where to get Kwoon.
 * @typedef {{id: string, name: string, text: string, face: string, row: Record<string, any>}} Face
 * @typedef {{seats: Record<string, Face>[], back: string}} Faces
 * @typedef {{id: string, game: string, title: string, status: string, yours: number[], your_move: boolean,
 *   seats: {name: string, bot: string | null, program: boolean, taken: boolean, figure: number,
 *     kept_for: string | null}[],
 *   lesson: boolean, kept: boolean, late: boolean, winners: number[],
 *   ending: string | null, caption: string, standing: number[], updated: number, next: string | null,
 *   clock: import("./time-left.js").Clock | null, sides?: number[]}} Summary Only an invitation's has `sides`.
 * @typedef {{id: string, token: string}} Ticket A seat: its table, and the secret that holds it.
 */

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super((!HAS_SERVER && phrase(`pocket.refusal.${code}`)) || (phrase(`refusal.${code}`) ?? message));
    this.code = code;
  }
}

/** The `bot` of a program that has joined by an invitation. */
export const JOINED = "program";
const PATIENCE = 150_000;

/** A GET, or with a body a POST. Either names the page's language.
 * @param {string} path @param {object} [body] @param {string | null} [token] @returns {Promise<any>} */
export async function request(path, body, token) {
  const asked = body ? path : `${path}${path.includes("?") ? "&" : "?"}lang=${language()}`;
  const response = await send(asked, {
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify({ lang: language(), ...body }),
    signal: AbortSignal.timeout(PATIENCE),
  });
  return answerOf(response);
}

/** Posts a file as the whole body. It may take long, so only the server limits the time.
 * @param {string} path @param {Blob} body @param {string} token @returns {Promise<any>} */
export async function upload(path, body, token) {
  const headers = { "Content-Type": "application/octet-stream", Authorization: `Bearer ${token}` };
  return answerOf(await send(path, { method: "POST", headers, body }));
}

/** @param {Response | null} response */
async function answerOf(response) {
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw new Refusal("unreachable", t("refusal.unreachable"));
  if (!response.ok) throw new Refusal(answer.error, answer.message);
  return answer;
}

/** @returns {Promise<Catalog>} */
export const fetchCatalog = () => request("games");

/** The player's seats, the one used last first. A table may have several. @returns {Ticket[]} */
export const mySeats = () =>
  items("seats").filter(({ id, token }) =>
    [id, token].every((text) => typeof text === "string" && /^[\w-]{1,200}$/.test(text)),
  );

/** The token that was used last at a table. @param {string} id */
export const tokenFor = (id) => mySeats().find((seat) => seat.id === id)?.token ?? null;

/** @param {Ticket} seat */
export function forgetSeat({ id, token }) {
  for (const seat of mySeats()) if (seat.id === id && seat.token === token) remove("seats", seat);
}

/** Keeps a seat beside any others at its table. @param {string} id @param {string | null} token Null forgets the one used last. */
export function keepSeat(id, token) {
  if (token) add("seats", { id, token });
  else forgetSeat({ id, token: tokenFor(id) ?? "" });
}

/** Tables that this page has just sat down at, whose opening is worth acting out. @type {Set<string>} */
export const justSeated = new Set();

/** What a request for a seat says about the player. */
export const arrival = () => ({
  name: settings.name || undefined,
  figure: settings.figure ?? undefined,
  looks: true,
});

/** Takes a seat by a request, and returns the table's address. @param {string} path @param {object} body @param {string} [id] */
export async function sitDown(path, body, id) {
  const linked = "seats" in body && Array.isArray(body.seats) && body.seats.includes("human", 1);
  if (linked && !HAS_SERVER) throw new Error(t("pocket.no-invitation"));
  const answer = await request(path, { ...arrival(), ...body });
  keepSeat(id ?? answer.id, answer.token);
  askToLast();
  justSeated.add(id ?? answer.id);
  return `/t/${id ?? answer.id}`;
}

/** A seat's name, and whose seat it is if a bot stands in. Someone's own bot may have any name, so it is marked.
 * @param {{name: string, kept_for: string | null, program: boolean}} seat */
export function seatName({ name, kept_for, program }) {
  if (kept_for && kept_for !== name) return t("seat.stand-in", { name, person: kept_for });
  return program ? t("seat.program", { name }) : name;
}
