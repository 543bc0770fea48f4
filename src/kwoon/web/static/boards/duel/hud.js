/** Above the stage: each fighter's name, life bar, power and hand, and the clock between them. */
import { fill, h, set } from "../../dom.js";
import { icon } from "../../icons.js";
import { readable, readCards } from "../../reader.js";
import { portrait } from "../../stage/stage.js";
import { t } from "../../words.js";
import { InPlay } from "./in-play.js";

/**
 * @typedef {object} Gauges One fighter's numbers.
 * @property {string} label The phrase that names the bar.
 * @property {number} life
 * @property {number} full
 * @property {number} [power]
 * @property {number} [deck]
 * @property {string[]} badges
 * @property {string[]} known The cards in this hand that the viewer may see.
 */

/** Power has no cap, so its gauge is full here and the number says the rest. */
export const FULL_POWER = 40;
const MOST_BACKS = 8;

export class Corner {
  #face = h("span", { class: "face" });
  #name = h("span", { class: "name" });
  #power = h("span", { class: "power" });
  #extras = h("div", { class: "extras" });
  #badges = h("div", { class: "badges" });
  #life = new LifeBar();

  /** @param {import("../board.js").Host} host @param {number} side */
  constructor(host, side) {
    this.host = host;
    this.side = side;
    this.inPlay = new InPlay(host, side);
    const body = [this.#face, this.#name, this.#life.root, this.#extras, this.inPlay.root, this.#badges];
    this.root = h("div", { class: `corner side-${side}` }, body);
  }

  /** @param {import("../../stage/stage.js").Look | undefined} look */
  dress(look) {
    fill(this.#face, portrait(look, "face"));
  }

  /** @param {import("../board.js").State} state @param {Gauges} gauges */
  draw(state, gauges) {
    const { name } = state.players[this.side];
    fill(this.#name, nameplate(state, this.side));
    this.root.classList.toggle("to-act", state.actor === this.side);
    this.#life.draw(t(gauges.label, { name }), gauges.life, gauges.full);
    if (gauges.power !== undefined) this.power(gauges.power);
    const deck = h("span", { class: "deck" }, icon("deck"), gauges.deck, h("small", {}, t("duel.deck")));
    const backs = cardBacks(this.host, this.side, name, state.view.hand_sizes[this.side], gauges.known);
    const extras = [gauges.power !== undefined && this.#power, gauges.deck !== undefined && deck, backs];
    fill(this.#extras, extras);
    this.inPlay.draw(state);
    this.badges(gauges.badges);
  }

  /** @param {string[]} badges */
  badges(badges) {
    fill(
      this.#badges,
      badges.map((badge) => h("span", {}, badge)),
    );
  }

  /** @param {number} life @param {boolean} flash */
  life(life, flash) {
    this.#life.move(life, flash);
  }

  /** @param {number} power */
  power(power) {
    const gauge = h("i", { vars: { share: Math.min(1, power / FULL_POWER) } });
    fill(this.#power, icon("bolt"), h("b", {}, power), h("small", {}, t("duel.power")), gauge);
  }
}

export class LifeBar {
  #number = h("b", { class: "number" });
  #bar = h("div", { class: "bar", role: "meter", "aria-valuemin": 0 }, h("i"), h("i"));
  #change = h("span", { class: "change", "aria-hidden": true });
  root = h("div", { class: "life" }, this.#bar, this.#number, this.#change);
  #life = 0;
  #full = 1;

  /** @param {string} label @param {number} life @param {number} full */
  draw(label, life, full) {
    this.#full = full;
    set(this.#bar, { "aria-label": label });
    this.move(life, false);
  }

  /** @param {number} life @param {boolean} flash Shows by how much it changed. */
  move(life, flash) {
    const change = life - this.#life;
    this.#life = life;
    const most = Math.max(this.#full, life);
    fill(this.#number, life);
    const vars = { share: life / most, notches: most <= 20 ? most : 10 };
    set(this.#bar, { "aria-valuenow": life, "aria-valuemax": most, "aria-valuetext": life, vars });
    this.#bar.classList.toggle("low", life <= most / 4);
    if (!flash || !change) return;
    fill(
      this.#change,
      h("b", { class: change > 0 ? "gain" : "loss" }, change > 0 ? "+" : "−", Math.abs(change)),
    );
  }
}

/** A seat's name, and whether its player is the viewer, is away, or is a program.
 * @param {import("../board.js").State} state @param {number} seat */
export function nameplate(state, seat) {
  const { name, program, present } = state.players[seat];
  const away = !present && !state.ending && "duel.away";
  const note = state.seat === seat && !state.replay ? "duel.you" : away || (program && "bot");
  return [h("b", { vars: { letters: name.length } }, name), note && h("small", {}, t(note))];
}

/** A hand from behind, with any cards that the viewer may see.
 * @param {import("../board.js").Host} host @param {number} seat @param {string} name @param {number} count @param {string[]} known */
export function cardBacks(host, seat, name, count, known) {
  const pages = known.map((id) => readable(host, id, seat));
  const pictures = Array.from({ length: Math.min(count, MOST_BACKS) }, (_, place) =>
    h("img", { src: pages[place]?.picture ?? host.picture("back"), alt: "" }),
  );
  const holds = t("duel.holds", { name, n: count });
  const contents = [h("span", {}, pictures), h("b", {}, count)];
  if (!known.length) return h("span", { class: "backs", role: "img", "aria-label": holds }, contents);
  const props = {
    type: "button",
    class: "backs known",
    "data-key": `known-${seat}`,
    "aria-label": `${holds}. ${t("duel.known", { cards: pages.map((page) => page.name).join(", ") })}`,
    onclick: () => readCards(t("duel.their-hand", { name }), pages),
  };
  return h("button", props, contents, icon("eye"));
}
