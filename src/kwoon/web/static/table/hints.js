/** The hint button, the coach's answer, and the agreement that hints need between people. */
import { request } from "../api.js";
import { noteHint } from "../belts/feats.js";
import { h } from "../dom.js";
import { announce, button, complain, iconButton, openDialog } from "../widgets.js";
import { t } from "../words.js";

/**
 * @typedef {import("./table.js").Push} Push
 * @typedef {import("../boards/board.js").Suggestion} Play
 * @typedef {Play & {step: number, chance: number, reason: string, rival: string}} Hint
 */

/** A hint with more letters would crowd the board off a phone, so there its reasons are a tap away. */
const LONG_HINT = 190;

/** An estimate is never certain, so it is never 0% or 100%. @param {number} chance */
export function percent(chance) {
  const n = Math.round(100 * chance);
  return t(n < 1 ? "percent.least" : n > 99 ? "percent.most" : "percent", { n });
}

export class Hints {
  button = iconButton("lantern", t("hint"), () => this.#ask(), {
    class: "button quiet ask-hint",
    hidden: true,
  });
  /** @type {Hint | "thinking" | null} */ #hint = null;
  /** @type {HTMLElement | null} */ #strip = null;
  #yours = false;
  #declined = false;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  putAway() {
    this.#hint = null;
    this.#strip?.remove();
    this.table.board.suggest?.(null);
  }

  /** The strip for the table at rest, if any. @param {Push} push @param {boolean} yours A question is open. */
  draw(push, yours) {
    const playing = push.status === "playing" && push.yours.length > 0 && !this.table.place.puzzle;
    this.#yours = yours;
    this.button.hidden = !playing || Boolean(push.lesson && !push.lesson.done);
    this.button.ariaDisabled = String(push.hints.on && !yours);
    this.#strip = !playing ? null : push.hints.on ? this.#answer() : this.#agreement(push);
    const shown = this.#strip && push.hints.on && this.#hint !== "thinking";
    this.table.board.suggest?.(shown ? /** @type {Hint} */ (this.#hint) : null);
    return this.#strip;
  }

  async #ask() {
    const { push, place } = this.table;
    if (!push || this.#hint === "thinking") return;
    if (!push.hints.on) return this.table.act("hints", { agree: true });
    if (!this.#yours) return;
    this.#show("thinking");
    /** @type {Hint | undefined} */
    const hint = await request(`tables/${place.id}/hint`, undefined, place.token).catch(
      (error) => this.table.push?.step === push.step && complain(error),
    );
    if (this.table.push?.step !== push.step) return;
    this.#show(hint?.step === push.step ? hint : null);
    if (hint) noteHint(place.id);
    if (hint) announce(`${hint.label}, ${chanceOf(hint)}. ${hint.reason} ${hint.rival}`);
  }

  /** @param {Hint | "thinking" | null} hint */
  #show(hint) {
    this.#hint = hint;
    this.table.refresh();
  }

  #answer() {
    const hint = this.#hint;
    if (!hint || !this.#yours) return null;
    if (hint === "thinking") return h("p", { class: "strip advice soft" }, t("hint.thinking"));
    const close = () => {
      this.#show(null);
      this.button.focus();
    };
    const reasons = () => [hint.reason, " ", h("span", { class: "soft" }, hint.rival)];
    const explain = () => openDialog(t("hint"), h("p", {}, h("b", {}, hint.label)), h("p", {}, reasons()));
    const long = (hint.label + hint.reason + hint.rival).length > LONG_HINT;
    const why = long && button(null, t("hint.why"), explain, { class: "why", "data-key": "why" });
    const advice = [h("b", {}, hint.label), " ", h("mark", {}, chanceOf(hint)), " ", why];
    return h(
      "section",
      { class: "strip advice answer", "aria-label": t("hint") },
      h(
        "div",
        { class: "uses" },
        button(null, t("hint.play"), () => this.table.play(hint.moves ?? [hint.move]), {
          "data-key": "follow",
        }),
        iconButton("close", t("hint.close"), close, { "data-key": "put-away" }),
      ),
      h("p", {}, advice, h("span", { class: "reasons" }, reasons())),
    );
  }

  /** @param {Push} push */
  #agreement({ hints, yours, seats }) {
    /** @param {string} key @param {boolean} agree */
    const answer = (key, agree) =>
      button(null, t(key), () => this.table.act("hints", { agree }), { "data-key": key });
    const strip = (/** @type {string} */ words, /** @type {HTMLElement[]} */ ...ways) =>
      h("div", { class: "strip advice" }, h("p", { role: "status" }, words), ways);
    if (!hints.agreed.length) this.#declined = false;
    if (!hints.agreed.length || this.#declined) return null;
    const decline = iconButton("close", t("hint.decline"), () => {
      this.#declined = true;
      this.table.refresh();
    });
    if (hints.agreed.some((seat) => yours.includes(seat)))
      return strip(t("hint.asked"), answer("hint.withdraw", false), decline);
    const names = hints.agreed.map((seat) => seats[seat].name).join(", ");
    return strip(t("hint.wanted", { names }), answer("hint.allow", true), decline);
  }
}

/** @param {Hint} hint */
const chanceOf = (hint) => t("hint.chance", { percent: percent(hint.chance) });
