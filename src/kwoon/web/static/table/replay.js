/** Steps through a finished game on the same board, with every hand open. */
import { request } from "../api.js";
import { fill, h, set, sleep } from "../dom.js";
import { icon } from "../icons.js";
import { announce, button, closeDialogs, iconButton } from "../widgets.js";
import { t } from "../words.js";

/** @typedef {import("./table.js").Table} Table @typedef {import("../boards/board.js").State} State */

/**
 * @typedef {{name: string, bot: string | null}} Player
 * @typedef {{players: Player[], handovers?: (Player & {position: number, seat: number})[]}} Lineup
 */

const BETWEEN_MOVES = 350;

/** Whether "you" can only mean this seat's player. @param {import("./table.js").Push} push @param {number} seat */
export const isReader = ({ yours }, seat) => yours.length === 1 && yours[0] === seat;

/** Gives the focus to one of the end screen's buttons. @param {Table} table @param {string} key */
export function focusWay({ layout }, key) {
  const way = layout.main.querySelector(`[data-key="${key}"]`);
  if (way instanceof HTMLElement) way.focus();
}

/** Who held each seat after so many moves. @param {Lineup} record @param {number} position */
function holders({ players, handovers = [] }, position) {
  return players.map((first, seat) => {
    const { name, bot } =
      handovers.findLast((each) => each.seat === seat && each.position <= position) ?? first;
    return { name, bot };
  });
}

export class Replay {
  #shown = -1;
  #wanted = 0;
  #playing = false;
  /** @type {Promise<void> | null} */ #moving = null;

  /**
   * Opens with one seat's eyes, after `position` moves.
   * @param {Table} table @param {import("./table.js").Push} push
   * @param {{seat?: number, position?: number, name?: string, opener?: string}} from `name` is whose eyes they
   *   are. `opener` is the key of the end screen's button that gets the focus back.
   */
  static async open(table, push, { seat = push.yours[0] ?? 0, position = 0, name, opener = "replay" } = {}) {
    /** @type {(State & {position: number})[]} */
    const frames = [];
    for (let total = 1; frames.length < total; ) {
      const page = await request(`tables/${push.id}/replay?seat=${seat}&start=${frames.length}`);
      frames.push(...page.frames);
      total = page.total;
    }
    /** @type {Lineup} */
    const record = await request(`tables/${push.id}/record`);
    if (table.closed) return;
    const states = frames.map((frame) => {
      const held = holders(record, frame.position);
      const players = held.map(({ name, bot }, at) => {
        const program = bot !== null && !table.place.catalog.levels.includes(bot);
        return { ...push.seats[at], name, bot, program, present: true };
      });
      return { ...frame, players, rules: push.rules, replay: true };
    });
    const start = frames.findIndex((frame) => frame.position >= position);
    // An open dialog would keep the focus from the controls, and drop it on closing.
    closeDialogs();
    const eyes = isReader(push, seat) ? "" : t("review.eyes", { name: name ?? push.seats[seat].name });
    table.replay = new Replay(table, states, start, eyes, opener);
  }

  /** @param {Table} table @param {State[]} states @param {number} start @param {string} eyes @param {string} opener */
  constructor(table, states, start, eyes, opener) {
    this.opener = opener;
    this.table = table;
    this.states = states;
    const last = states.length - 1;
    this.slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": t("replay.move") });
    this.slider.addEventListener("input", () => this.#jump(this.slider.valueAsNumber));
    this.toggle = iconButton("play", t("replay.play"), () => this.#play(!this.#playing));
    this.place = h("span", { class: "place" });
    const next = iconButton("next", t("replay.next"), () => this.#jump(this.#wanted + 1));
    const controls = [
      iconButton("previous", t("replay.previous"), () => this.#jump(this.#wanted - 1)),
      this.toggle,
      next,
      this.slider,
      this.place,
      button("close", "", () => this.#leave(), { "aria-label": t("replay.leave"), title: t("replay.leave") }),
    ];
    const { layout } = table;
    fill(
      layout.dock,
      eyes && h("p", { class: "eyes" }, eyes),
      h("div", { class: "strip replay", role: "group", "aria-label": t("replay") }, controls),
    );
    layout.overlay(null);
    next.focus();
    this.#go(start);
  }

  stop() {
    this.#play(false);
    this.#wanted = this.#shown;
  }

  async #leave() {
    this.stop();
    this.table.board.skip();
    await this.#moving;
    fill(this.table.layout.dock);
    this.table.replay = null;
    // The end screen comes first, or the focus would land on its Rematch.
    const { layout, endScreen, push } = this.table;
    if (push) layout.overlay(endScreen.draw(push));
    focusWay(this.table, this.opener);
    this.table.refresh(true);
  }

  /** @param {boolean} playing */
  #play(playing) {
    this.#playing = playing;
    const label = t(playing ? "replay.pause" : "replay.play");
    fill(set(this.toggle, { "aria-label": label, title: label }), icon(playing ? "pause" : "play"));
    if (playing) this.#go((this.#wanted + 1) % this.states.length);
  }

  /** @param {number} to */
  #jump(to) {
    this.#play(false);
    if (this.#moving) this.table.board.skip();
    this.#go(to);
  }

  /** @param {number} to */
  #go(to) {
    this.#wanted = Math.max(0, Math.min(to, this.states.length - 1));
    this.slider.value = String(this.#wanted);
    fill(this.place, `${this.#wanted}/${this.states.length - 1}`);
    this.#moving ??= this.#catchUp().finally(() => {
      this.#moving = null;
    });
  }

  async #catchUp() {
    const { table, states } = this;
    while (this.#shown !== this.#wanted) {
      const forward = this.#shown >= 0 && this.#wanted === this.#shown + 1;
      this.#shown = this.#wanted;
      const state = states[this.#shown];
      const story = forward ? state.story : states.slice(0, this.#shown + 1).flatMap((each) => each.story);
      await table.present({ ...state, story }, forward);
      const told = state.story.findLast((line) => line.text)?.text ?? state.prompt;
      table.layout.narrate(told);
      table.layout.busy(false);
      if (!forward) announce(told);
      if (this.#playing) await sleep(BETWEEN_MOVES);
      if (this.#shown === states.length - 1) this.#play(false);
      else if (this.#playing) this.#go(this.#shown + 1);
    }
  }
}
