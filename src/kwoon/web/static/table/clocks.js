/** The players' clocks. The server keeps the time, and these only count on from its last word. */
import { classes, fill, h, set } from "../dom.js";
import { playSound } from "../sound.js";
import { timeLeft } from "../time-left.js";
import { announce } from "../widgets.js";
import { t } from "../words.js";

const TICK = 200;
/** With so few seconds left, a clock is marked, and its player is warned once. */
const LOW = 30;

export class Clocks {
  root = h("div", { class: "clocks", role: "group", "aria-label": t("clock"), hidden: true });
  /** @type {import("./table.js").Push | null} */ #push = null;
  /** @type {Map<number, {root: HTMLElement, time: HTMLElement}>} */ #faces = new Map();
  #heard = 0;
  #timer = 0;
  #warned = false;

  /** @param {import("./table.js").Push} push It has just arrived. */
  follow(push) {
    const { clock, seats, status } = push;
    this.stop();
    [this.#push, this.#heard] = [push, performance.now()];
    this.root.hidden = !clock || status !== "playing";
    if (!clock || this.root.hidden) return;
    this.#faces.clear();
    seats.forEach(({ name, bot, program }, seat) => {
      // A slow game has a time only for the move that is due.
      if (clock.days ? !clock.running.includes(seat) : bot && !program) return;
      const time = h("b", { role: "timer" });
      const label = clock.days && clock.running.length === 1 ? t("clock.to-move", { name }) : name;
      this.#faces.set(seat, { root: h("p", { "data-seat": seat }, h("bdi", {}, label), time), time });
    });
    fill(
      this.root,
      [...this.#faces.values()].map(({ root }) => root),
    );
    this.#draw();
    if (clock.running.length) this.#timer = setInterval(() => this.#draw(), TICK);
  }

  /** While the server cannot be reached, there is no telling whether its clocks run. */
  stop() {
    clearInterval(this.#timer);
  }

  #draw() {
    const { clock, yours = [] } = this.#push ?? {};
    if (!clock) return;
    const used = (performance.now() - this.#heard) / 1000 - clock.free;
    for (const [seat, { root, time }] of this.#faces) {
      const running = clock.running.includes(seat);
      const left = clock.left[seat] - (running ? Math.max(0, used) : 0);
      const text = timeLeft(clock, left);
      if (time.textContent !== text) fill(time, text);
      set(root, { class: classes("clock", running && "running", left <= LOW && "low") });
      if (running && left <= LOW && yours.includes(seat) && !this.#warned) {
        this.#warned = true;
        announce(t("clock.low", { n: Math.ceil(left) }));
        playSound("turn");
      }
    }
  }
}
