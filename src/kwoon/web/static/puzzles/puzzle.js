/**
 * A puzzle at a table. Each move is judged before it is played. A wrong one is held back, and after the right one the
 * table stands still, so that no die or card can seem to mark the answer.
 *
 * @typedef {import("../table/table.js").Push} Push
 * @typedef {{label: string, reason: string, next: string, theme: string, moves: string[], chance: number,
 *   next_chance: number}} Solution
 */
import { request } from "../api.js";
import { note } from "../belts/feats.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { link } from "../router.js";
import { playSound } from "../sound.js";
import { percent } from "../table/hints.js";
import { announce, button, complain, iconButton, once } from "../widgets.js";
import { t } from "../words.js";
import { missedToday, noteMissed } from "./choosing.js";

export class Puzzle {
  /** @type {import("../table/table.js").Table | null} */ table = null;
  /** @type {Solution | null} */ solution = null;
  /** @type {"" | "close" | "wrong"} */ #miss = "";
  #gaveUp = false;
  #lookingAtTable = false;
  /** The moves that have been played of a plan that goes on, such as a walk. @type {string[]} */ #begun = [];
  /** The step at which the answer was sent. */
  #answeredAt = Number.POSITIVE_INFINITY;

  /** @param {import("./choosing.js").Listed} listed @param {() => Promise<void>} begin Sets the table afresh.
   * @param {() => string} next The address of the next puzzle. */
  constructor(listed, begin, next) {
    this.listed = listed;
    this.begin = begin;
    this.next = next;
  }

  /** @param {Push} push */
  isOver({ step }) {
    return step > this.#answeredAt;
  }

  /** @param {Push} push @param {import("../table/connection.js").Connection} connection */
  arrive(push, connection) {
    if (this.isOver(push)) connection.close();
  }

  /** Whether the table may play these moves. @param {string[]} moves @param {number} step */
  async allows(moves, step) {
    if (step > this.#answeredAt) {
      this.#show(false);
      return false;
    }
    if (!this.solution) {
      const found = await this.#ask({ moves: [...this.#begun, ...moves] });
      if (found?.verdict === "unfinished") return Boolean(this.#begun.push(...moves));
      if (found && !found.solution) await this.#missed(found.verdict);
      if (!found?.solution) return false;
      this.solution = found.solution;
      const { game, id, grade } = this.listed;
      if (!missedToday(this.listed)) note({ game, puzzle: id, grade });
      playSound("win");
    }
    this.#answeredAt = step;
    return true;
  }

  /** An answer that was asked for is played once the table is at rest. */
  rest() {
    if (this.solution && this.#answeredAt === Number.POSITIVE_INFINITY) this.table?.play(this.solution.moves);
  }

  /** @param {Push} push */
  prompt(push) {
    return this.isOver(push) ? t(this.#gaveUp ? "puzzle.answer" : "puzzle.solved") : null;
  }

  /** @param {Push} push */
  strip(push) {
    if (this.solution) {
      const ways = [button(null, t("puzzle.why"), () => this.#show(false)), this.#nextLink()];
      return this.isOver(push) && this.#lookingAtTable && h("div", { class: "strip puzzle" }, ways);
    }
    const grade = h("b", {}, t(`puzzle.${this.listed.grade}.title`));
    const words = this.#miss ? h("b", {}, t(`puzzle.${this.#miss}`)) : [grade, " ", t("puzzle.task")];
    const giveUp = button(
      null,
      t("puzzle.give-up"),
      once(() => this.#giveUp()),
      { "data-key": "give-up" },
    );
    return h("div", { class: `strip puzzle ${this.#miss}` }, h("p", {}, words), giveUp);
  }

  /** @param {Push} push */
  sheet(push) {
    if (!this.solution || !this.isOver(push) || this.#lookingAtTable) return null;
    const { label, reason, next, theme, chance, next_chance } = this.solution;
    /** @param {string} play @param {number} share @param {string} kind */
    const bar = (play, share, kind) =>
      h("li", { class: kind, vars: { share } }, h("span", {}, play), h("b", {}, percent(share)));
    return h(
      "section",
      { class: "sheet stack ending solution", "aria-labelledby": "result" },
      h(
        "div",
        { class: "result" },
        h("div", {}, h("h2", { id: "result" }, this.prompt(push)), h("p", { class: "soft" }, theme)),
        iconButton("close", t("end.hide"), () => this.#show(true), { "data-key": "hide" }),
      ),
      h("p", {}, h("b", {}, `${label}.`), " ", reason),
      h("h3", {}, t("puzzle.chances")),
      h(
        "ul",
        {},
        bar(label, chance, "best"),
        bar(t("puzzle.next-best", { play: next }), next_chance, "rival"),
      ),
      missedToday(this.listed) && h("p", { class: "soft" }, t("puzzle.comes-back")),
      h(
        "div",
        { class: "row ways" },
        this.#nextLink(),
        link("/puzzles", { class: "button" }, t("puzzles.all")),
      ),
    );
  }

  #nextLink() {
    return link(
      this.next(),
      { class: "button primary", "data-key": "next", "data-focus": true },
      icon("next"),
      t("puzzle.next"),
    );
  }

  /** @param {boolean} table Whether the table is looked at, and not the solution. */
  #show(table) {
    this.#lookingAtTable = table;
    this.table?.refresh();
  }

  /** @param {object} body @returns {Promise<{verdict: string, solution?: Solution} | undefined>} */
  #ask(body) {
    return request(`puzzles/${this.listed.game}/${this.listed.id}/answer`, body).catch(complain);
  }

  /** @param {string} verdict */
  async #missed(verdict) {
    this.#miss = verdict === "close" ? "close" : "wrong";
    noteMissed(this.listed);
    announce(t(`puzzle.${this.#miss}`));
    await this.#startOver();
  }

  async #giveUp() {
    this.solution = (await this.#ask({ give_up: true }))?.solution ?? null;
    this.#gaveUp = Boolean(this.solution);
    if (this.#gaveUp) noteMissed(this.listed);
    await this.#startOver();
  }

  async #startOver() {
    // The table's own move ends first, so that it takes the next.
    if (this.#begun.splice(0).length) await this.begin().catch(complain);
    else setTimeout(() => this.table?.refresh(true));
  }
}
