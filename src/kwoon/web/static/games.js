/**
 * Loads what a game brings in its `static` folder. The catalog's `brings` says which of these modules it has.
 *
 * @typedef {object} PosterModule `poster.js`, on the first page.
 * @property {string} [place] One of the stage's backdrops.
 * @property {string[]} [cards] The ids of three cards to fan out.
 * @property {() => Element[]} [cast] Fighters to show in place of cards. The last is turned to face the others.
 * @property {() => Promise<Element>} [picture] A picture of its own, in place of all three. It is asked for once the
 *   poster comes into sight, so what it imports does not hold up the page.
 * @property {boolean} [friend] The game's own setup takes `against`, so the poster offers "With a friend".
 * @property {import("./icons.js").IconName} [icon] For the button that starts a game.
 * @property {() => Promise<Element>} [daily] A tile for the row of things to come back for, from `pages/practice.js`.
 * @property {object[]} [samples] Three invented cards, for the workshop's poster.
 *
 * @typedef {object} SetupModule `setup.js`, which replaces the usual dialog. `/GAME` and `/GAME/NUMBER` open it too.
 * @property {(catalog: import("./api.js").Catalog, number?: string, own?: any, against?: "bot" | "friend") =>
 *   Promise<void>} openSetup `own` is something that the player has made in the game's part of the workshop.
 * @property {(catalog: import("./api.js").Catalog) => GuestChoice} [guestChoice]
 *
 * @typedef {object} GuestChoice Fields for an invitation's page, and what the guest then brings to the table.
 * @property {Element} root
 * @property {() => object | undefined} [brings] For the ruleset's `welcome`.
 * @property {() => Promise<object[] | undefined>} [deck] The cards for the guest's seat.
 *
 * @typedef {object} WorkshopModule `workshop.js`, for a game with more to make than cards.
 * @property {string} title For its tab.
 * @property {string} about What can be made there, in a line.
 * @property {(signal: AbortSignal) => Promise<Element>} section It stands above any decks of the game.
 * @property {(path: string, catalog: import("./api.js").Catalog, signal: AbortSignal) =>
 *   Promise<import("./dom.js").Child>} page The page at `/workshop/GAME/PATH`. With none, the game's shelf is shown.
 *
 * @typedef {{id: string, brings: string[]}} Installed
 */
import { h } from "./dom.js";
import { language, t } from "./words.js";

/** @param {string} game @param {string} part */
const load = (game, part) => import(`../games/${game}/static/${part}.js`);

/** Any installed game, listed or not. @param {import("./api.js").Catalog} catalog @param {string} id */
export const findGame = ({ games, modes }, id) => [...games, ...modes].find((game) => game.id === id);

/** A warning, if the game is not in the page's language. @param {{language?: string} | undefined} game */
export const languageNote = (game) =>
  game?.language === "en" && language() !== "en" && h("p", { class: "soft in-english" }, t("in-english"));

/** @param {Installed | undefined} game @returns {Promise<import("./boards/board.js").CreateBoard>} */
export async function loadBoard(game) {
  const own = game?.brings.includes("board") && load(game.id, "board");
  return (await (own || import("./boards/plain/plain.js"))).createBoard;
}

/** A poster that fails gives way to the plain one, so the first page still opens.
 * @param {Installed} game @returns {Promise<PosterModule>} */
export const loadPoster = async (game) =>
  game.brings.includes("poster") ? load(game.id, "poster").catch(() => ({})) : {};

/** @param {Installed} game @returns {Promise<SetupModule>} */
export const loadSetup = (game) => load(game.id, "setup");

/** @param {Installed | undefined} game @returns {Promise<WorkshopModule | undefined>} */
export const loadWorkshop = async (game) =>
  game?.brings.includes("workshop") ? load(game.id, "workshop") : undefined;
