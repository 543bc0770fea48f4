/** A film: the duel table for its fights, the team above it, and sheets over it in between. */
import { classes, fill, h, keepFocus, stylesheet } from "../../../static/dom.js";
import { icon } from "../../../static/icons.js";
import { readable, readCards } from "../../../static/reader.js";
import { recall, remember } from "../../../static/settings.js";
import { portrait } from "../../../static/stage/stage.js";
import { button, openDialog } from "../../../static/widgets.js";
import { addWords, t } from "../../../static/words.js";
import { heroLook } from "./cast.js";
import { credits } from "./credits.js";
import { decks, piles, Ring } from "./ring.js";
import { keepSurvivors } from "./roster.js";
import { casting, fork, latest, lessons, poster, titleCard } from "./sheets.js";

await Promise.all([
  addWords(new URL("../words.json", import.meta.url)),
  ...["pictures.css", "film.css"].map((name) => stylesheet(new URL(name, import.meta.url))),
]);

/** @typedef {import("../../../static/boards/board.js").State} State */

/** How long a title card stays in a replay, and for a spectator. */
const GLANCE = 1500;
const READING = 9000;
/** The events that hold the story on a card. */
const CARDS = ["poster", "fight", "stage"];

class FilmBoard {
  /** @type {State | null} */ #state = null;
  /** @type {import("../../../static/boards/board.js").Line[]} */ #story = [];
  #animate = false;
  #drawn = "";
  #dismiss = () => {};
  #destroyed = false;
  #strip = h("div", { class: "cast-strip" });
  #fight = h("div", { class: "fight" });
  #sheet = h("div", { class: "film-sheet", hidden: true });
  decks = decks;
  piles = piles;
  chapters = ["poster", "scene"];

  /** @param {HTMLElement} container @param {import("../../../static/boards/board.js").Host} host */
  constructor(container, host) {
    this.host = host;
    this.root = h("div", { class: "film", lang: "en" }, this.#strip, this.#fight, this.#sheet);
    container.append(this.root);
    this.ring = new Ring(this.#fight, host, (kind) => this.#interrupt(kind));
    this.ring.duel.byFigure = false;
  }

  /** @param {State} state @param {{animate: boolean}} how */
  async show(state, { animate }) {
    const reopened = !this.#state && !animate;
    this.#state = state;
    this.#animate = animate;
    this.#story = animate ? [...this.#story, ...state.story] : state.story;
    keepSurvivors(state);
    const cards = state.story.filter(({ event }) => CARDS.includes(event.kind));
    if (animate && state.view.duel && cards.length) this.#unread = cards.map(({ index }) => index);
    await this.ring.show(state, animate);
    if (reopened) await this.#showUnread(state);
    this.#drawStrip(state);
    const drawing = JSON.stringify([state.view, state.options, state.players.map((player) => player.name)]);
    if (drawing !== this.#drawn) this.#lay(this.#between(state));
    this.#drawn = drawing;
  }

  skip() {
    this.ring.duel.skip();
    this.#dismiss();
  }

  destroy() {
    this.#destroyed = true;
    this.#dismiss();
    this.ring.duel.destroy();
    this.root.remove();
  }

  /** @param {import("../../../static/boards/board.js").Line[]} story */
  finale(story) {
    const state = this.#state;
    if (!state?.ending) return null;
    return {
      title: t(`film.end.${state.ending}`),
      body: credits(state, story, this.host.table),
      again: state.winners.length ? "film.sequel" : "film.take-two",
    };
  }

  /** @param {import("../../../static/dom.js").Child} contents */
  #lay(contents) {
    this.#drawn = "";
    fill(this.#sheet, contents).hidden = !contents;
    this.#sheet.scrollTo(0, 0);
    this.#fight.inert = Boolean(contents);
  }

  /** @param {State} state */
  #drawStrip(state) {
    keepFocus(this.#strip, () => fill(this.#strip, this.#team(state), this.#sceneButton(state)));
  }

  /** @param {string[]} kinds */
  #prose(...kinds) {
    return kinds.map((kind) => latest(this.#story, kind)?.film ?? "").join(" ");
  }

  /** @param {State} state */
  #between(state) {
    const { phase, duel } = state.view;
    if (phase === "cast") return casting(state, this.host);
    if (phase === "vote") return fork(state, this.host, this.#prose("scene"));
    if (phase === "lesson") return lessons(state, this.host, this.#prose("scene-won"));
    return duel ? null : h("div", { class: "title-card" }, poster(state));
  }

  /** The cards that the player has yet to read, by their place in the story. They are stored, so that a reload skips none.
   * @returns {number[]} */
  get #unread() {
    return recall(`local/unread-cards/${this.host.table}`, []);
  }

  set #unread(cards) {
    if (this.#state?.yours?.length && !this.#destroyed)
      remember(`local/unread-cards/${this.host.table}`, cards.length ? cards : null);
  }

  /** @param {State} state */
  async #showUnread(state) {
    if (!state.yours?.length) return;
    const cards = state.story.filter(({ index }) => this.#unread.includes(index));
    const last = state.story.findLast(({ event }) => CARDS.includes(event.kind));
    // If the film has gone on elsewhere, they are out of date.
    if (state.view.duel && !state.ending && cards.at(-1) === last)
      for (const { event } of cards) if (!this.#destroyed) await this.#hold(state, event.kind);
    this.#unread = [];
  }

  /** @param {string} kind */
  async #interrupt(kind) {
    if (this.#state?.view.duel && this.#animate) await this.#hold(this.#state, kind);
  }

  /** Holds the story on a card until it has been read. @param {State} state @param {string} kind */
  async #hold(state, kind) {
    const voted = latest(this.#story, "vote")?.index ?? -1;
    const opening = voted > (latest(this.#story, "scene")?.index ?? 0) ? [] : ["scene"];
    const prose = kind === "stage" ? this.#prose("stage") : this.#prose(...opening, "fight");
    const card = kind === "poster" ? poster(state) : titleCard(state, prose, this.host);
    const label = t(kind === "poster" ? "film.begin" : "film.fight");
    const go = button(null, label, () => this.#dismiss(), { class: "button primary big go" });
    this.#drawStrip(state);
    this.#lay(h("div", { class: "title-card" }, card, go));
    if (!state.replay) go.focus({ preventScroll: true });
    await new Promise((resolve) => {
      this.#dismiss = () => resolve(undefined);
      if (state.replay) setTimeout(resolve, this.host.speed() && GLANCE / this.host.speed());
      else if (state.seat === null) setTimeout(resolve, READING);
    });
    this.#unread = this.#unread.slice(1);
    this.#lay(null);
  }

  /** @param {State} state */
  #team({ view, players }) {
    if (players.length < 2 && view.duel) return null;
    const chips = players.map(({ name }, seat) => {
      const { life, most_life, hand, style } = view.heroes[seat];
      const part = !life
        ? "out"
        : view.duel && (seat === view.ring ? "ring" : seat === view.second && "second");
      const pages = hand.map((/** @type {string} */ id) => readable(this.host, id, 0));
      const props = {
        type: "button",
        class: classes("chip", part),
        disabled: !pages.length,
        "data-key": `hero-${seat}`,
        "aria-description": t("film.hand", { name }),
        onclick: () => readCards(t("film.hand", { name }), pages),
        vars: { share: life / most_life },
      };
      const standing = [h("b", {}, life), part && h("span", { class: "part" }, " ", t(`film.${part}`))];
      const words = h("span", {}, h("b", { class: "name" }, name), h("small", {}, standing));
      return h("button", props, style && portrait(heroLook(view.heroes, seat), "face"), words);
    });
    return h("div", { class: "team", role: "group", "aria-label": t("film.team") }, chips);
  }

  /** @param {State} state */
  #sceneButton(state) {
    const { place, rules, duel, scene, scenes } = state.view;
    if (!duel) return null;
    const where = `${t("film.scene", { at: scene + 1, of: scenes })} · ${place.name}`;
    const reread = () => {
      const card = titleCard(state, this.#prose("scene", "fight"), this.host);
      openDialog(state.view.poster.title, h("div", { class: "title-card", lang: "en" }, card));
    };
    const words = h("span", {}, h("b", {}, where), h("small", {}, [...place.rules, ...rules].join(" ")));
    const props = {
      type: "button",
      class: "chip terrain",
      "data-key": "scene",
      onclick: reread,
    };
    return h("button", props, icon("clapper"), words);
  }
}

/** @type {import("../../../static/boards/board.js").CreateBoard} */
export const createBoard = (container, host) => new FilmBoard(container, host);
