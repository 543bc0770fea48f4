/** The cards in the hand: side by side if there is room, and otherwise as tiles with a picture and words. */
import { classes, fill, h } from "../../dom.js";
import { icon } from "../../icons.js";
import { readable, readCards } from "../../reader.js";
import { playSound } from "../../sound.js";
import { t } from "../../words.js";
import { without } from "./builder.js";

/** @typedef {import("./builder.js").Builder} Builder @typedef {import("../board.js").State} State */

/** In pixels. On a narrower card the name cannot be read, and the words under it run too long. */
const NARROWEST_CARD = 108;

export class Hand {
  root = h("div", { class: "hand", role: "group", "aria-label": t("duel.hand") });
  // Fitting changes the hand's height, which an observer may not do in its own frame.
  #watcher = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #width = 0;
  /** @type {Builder | null} */ #builder = null;
  /** @type {string[]} */ #shown = [];
  /** @type {import("../../reader.js").Readable[]} */ #pages = [];

  /** @param {import("../board.js").Host} host @param {() => void} changed @param {boolean} tiles Even if there is room. */
  constructor(host, changed, tiles = false) {
    this.tiles = tiles;
    this.host = host;
    this.changed = changed;
    this.#watcher.observe(this.root);
  }

  /** @param {State} state @param {Builder} builder @param {boolean} deal New cards slide in. */
  draw(state, builder, deal = false) {
    const { hand } = builder;
    this.#builder = Object.assign(builder, { abridged: Boolean(state.abridged) });
    builder.complete(this.host).then((grown) => grown && builder === this.#builder && this.changed());
    this.#holdStill(builder.picked.length > 0);
    const seat = state.seat ?? 0;
    const [old, seen] = [[...this.#shown], [...(state.view.exposed ?? [])]];
    const takeFrom = (/** @type {string[]} */ list, /** @type {string} */ id) =>
      list.includes(id) && list.splice(list.indexOf(id), 1).length > 0;
    this.#pages = hand.map((id) => ({ ...readable(this.host, id, seat), note: state.barred[id] }));
    // Cards stay bright while choosing who fights or goes first, since the choice depends on them.
    const asked = state.options.length > 0 && !["stay", "order"].includes(state.options[0].verb);
    const cards = hand.map((id, place) => {
      const card = this.#card(builder, place, asked, takeFrom(seen, id));
      card.classList.toggle("dealt", !takeFrom(old, id) && deal);
      return card;
    });
    this.#shown = [...hand];
    const why = state.seat === null ? "duel.watching" : "duel.no-cards";
    const empty = h("p", { class: "soft" }, t(why));
    fill(this.root, cards.length ? cards : empty);
    this.#fit();
    // The buttons are drawn next, and take their room first.
    if (asked && !builder.picked.length) queueMicrotask(() => this.#showPlayable());
  }

  /** If the hand is too long for its room, it opens at a card that can be played. */
  #showPlayable() {
    const card = this.root.querySelector(".playable");
    const below = card ? card.getBoundingClientRect().bottom - this.root.getBoundingClientRect().bottom : 0;
    if (below > 0) this.root.scrollBy(0, below + 4);
  }

  /** Fades cards as they are played, without moving the others. @param {string[]} cards */
  spend(cards) {
    for (const id of cards) {
      const copies = [...this.root.querySelectorAll(`[data-card="${CSS.escape(id)}"]:not(.spent)`)];
      (copies.find((copy) => copy.ariaPressed === "true") ?? copies[0])?.classList.add("spent");
      this.#shown = without(this.#shown, [id]) ?? this.#shown;
    }
  }

  read(place = 0) {
    if (this.#pages.length) readCards(t("duel.hand"), this.#pages, place);
  }

  destroy() {
    this.#watcher.disconnect();
  }

  /** @param {Builder} builder @param {number} place @param {boolean} asked @param {boolean} seen */
  #card(builder, place, asked, seen) {
    const { name, text, picture, note } = this.#pages[place];
    const playable = builder.playable(place);
    const picked = builder.picked.includes(place);
    const joins = playable && !picked && builder.joins(place);
    const preview = playable && !picked ? previewOf(builder, place, joins) : null;
    const press = () => {
      if (!playable || this.root.closest(".acting")) return this.read(place);
      builder.toggle(place);
      playSound("card");
      this.changed();
    };
    const enlarge = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.read(place);
    };
    const props = {
      type: "button",
      class: classes("card", playable && "playable", joins && "joins", asked && !playable && "barred"),
      "data-key": `card-${place}`,
      "data-card": builder.hand[place],
      "data-focus": playable,
      "aria-pressed": playable ? picked : null,
      "aria-description": text,
      onclick: press,
      oncontextmenu: enlarge,
    };
    const face = h("span", { class: "face" }, h("img", { src: picture, alt: "", draggable: "false" }));
    const tag = h(
      "span",
      { class: classes("tag", preview?.lethal && "lethal", !asked && "rule") },
      seen && h("span", { class: "mark seen", role: "img", "aria-label": t("duel.seen") }, icon("eye")),
      picked && h("span", { class: "mark picked" }, icon("check")),
      h("span", {}, asked ? unbroken(playable ? preview?.preview : note) : text),
    );
    // The style sheet keeps room for the longest that this card may come to say.
    const room = { class: "says", "data-longest": playable ? unbroken(longestOf(builder, place)) : null };
    return h("button", props, face, h("b", { class: "title" }, name), h("span", room, tag));
  }

  /** While a play is built the stage keeps its height and the hand does not grow, so other buttons move no card.
   * @param {boolean} still */
  #holdStill(still) {
    const table = this.root.parentElement;
    this.root.style.maxHeight = still ? `${this.root.getBoundingClientRect().height}px` : "";
    if (!still) table?.style.removeProperty("--stage");
    else table?.style.setProperty("--stage", `${table.firstElementChild?.getBoundingClientRect().height}px`);
  }

  #fit() {
    const count = Math.max(this.#shown.length, 1);
    const width = this.root.offsetWidth;
    if (width !== this.#width) this.#holdStill(false);
    this.#width = width;
    this.root.classList.toggle("tiles", this.tiles || width / count < NARROWEST_CARD);
  }
}

/** Keeps "7 → 5" and "8-48" on one line. @param {string | undefined} words */
export const unbroken = (words = "") =>
  words.replaceAll(" → ", "\u00a0→\u00a0").replace(/\d[-–](?=\d)/g, "$&\u2060");

/** @param {Builder} builder @param {number} place */
function longestOf(builder, place) {
  return builder.plays
    .filter(({ cards }) => cards.includes(builder.hand[place]))
    .reduce((longest, { preview }) => (preview.length > longest.length ? preview : longest), t("duel.joins"));
}

/** What picking this card would lead to. @param {Builder} builder @param {number} place @param {boolean} joins */
function previewOf(builder, place, joins) {
  const cards = [...(joins ? builder.cards : []), builder.hand[place]];
  const [match] = builder.matches(cards);
  if (match || builder.discards.length) return match;
  return { preview: t("duel.joins"), lethal: false };
}
