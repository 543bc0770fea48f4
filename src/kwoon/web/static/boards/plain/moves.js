/** The plain board's buttons, one for each move. A long list scrolls, and can be searched. */
import { classes, fill, h } from "../../dom.js";
import { button, singlePress } from "../../widgets.js";
import { t } from "../../words.js";

/** @typedef {import("../board.js").Choice} Choice */

const MOST_WITHOUT_SEARCH = 24;
/** Labels up to this length, such as the squares of a grid, get small buttons. */
const SHORT = 5;

export class MoveList {
  /** @type {Choice[]} */ #options = [];
  /** @type {Record<string, string>} */ #barred = {};
  /** @type {string | null} */ #card = null;
  #search = h("input", { class: "input", type: "search", hidden: true, oninput: () => this.#list() });
  #buttons = h("div", { class: "p-buttons" });
  root = h(
    "div",
    { class: "p-moves", role: "group", "aria-label": t("plain.moves") },
    this.#search,
    this.#buttons,
  );

  /** @param {import("../board.js").Host} host @param {() => void} putBack */
  constructor(host, putBack) {
    this.host = host;
    this.putBack = putBack;
  }

  /** @param {import("../board.js").State} state */
  draw({ options, barred }) {
    this.#options = options;
    this.#barred = barred;
    this.#card = null;
    const label = t("plain.search", { n: options.length });
    const hidden = options.length <= MOST_WITHOUT_SEARCH;
    Object.assign(this.#search, { value: "", placeholder: label, ariaLabel: label, hidden });
    const small = options.every((option) => option.label.length <= SHORT && !option.preview && !option.most);
    this.#buttons.classList.toggle("small", small && options.length > 4);
    this.#list();
  }

  /** Shows only the moves that use a card, or with null all. @param {string | null} card */
  narrow(card) {
    this.#card = card;
    const shown = this.#list();
    if (card !== null) this.host.announce(shown.map(({ label }) => label).join(". ") || this.#whyNone());
  }

  #list() {
    const [card, wanted] = [this.#card, this.#search.value.trim().toLowerCase()];
    const shown = this.#options.filter(
      ({ cards, label, preview }) =>
        (card === null || cards.includes(card)) && `${label} ${preview}`.toLowerCase().includes(wanted),
    );
    const parts = [
      shown.map((option) => this.#move(option, shown.length === 1)),
      !shown.length && this.#options.length > 0 && h("p", { class: "soft" }, this.#whyNone()),
      card !== null && button("close", t("plain.all-moves"), this.putBack, { class: "button quiet" }),
    ];
    fill(this.#buttons, parts);
    this.#buttons.scrollTo(0, 0);
    return shown;
  }

  #whyNone() {
    const card = this.#card;
    return (card !== null && Object.hasOwn(this.#barred, card) && this.#barred[card]) || t("plain.no-match");
  }

  /** @param {Choice} option @param {boolean} only */
  #move({ move, label, preview, most, cards, x = 1 }, only) {
    /** @type {Promise<Choice[] | null> | undefined} */
    let asked;
    const outcome = h("small", {}, preview);
    const props = {
      type: "button",
      class: classes("button p-move", only && "primary"),
      "data-key": `move-${move}`,
      "data-move": move,
      "data-focus": true,
      ...singlePress(() => this.host.play([most ? `${move}:${x}` : move])),
    };
    const control = h("button", props, h("span", {}, label || move), outcome);
    if (!most) return control;
    const range = { min: 1, max: most, value: x, "aria-label": t("plain.x", { label }) };
    const box = h("input", { class: "input", type: "number", ...range });
    box.addEventListener("input", async () => {
      x = Math.min(most, Math.max(1, Math.floor(box.valueAsNumber) || 1));
      asked ??= this.host.playsWith(cards);
      const whole = (await asked)?.find((each) => each.move === move);
      fill(outcome, whole?.by_x?.[x - 1]?.preview);
    });
    box.addEventListener("change", () => Object.assign(box, { value: x }));
    return h("div", { class: "p-with-x" }, box, control);
  }
}
