/** The buttons that commit a play, each with its preview, the stepper for X, and the shortcuts. */
import { classes, fill, h, set } from "../../dom.js";
import { announce, button, iconButton } from "../../widgets.js";
import { phrase, t } from "../../words.js";

/** @typedef {import("./builder.js").Builder} Builder @typedef {import("./builder.js").Play} Play */

export class Controls {
  root = h("div", { class: "controls", role: "group", "aria-label": t("duel.move") });
  /** `begin` is called as the first move is sent. @type {(import("../board.js").Shortcut & {begin: () => void})[]} */
  shortcuts = [];

  /** @param {(moves: string[]) => void} commit @param {() => void} changed */
  constructor(commit, changed) {
    this.commit = commit;
    this.changed = changed;
  }

  /** @param {Builder} builder */
  draw(builder) {
    fill(this.root, this.parts(builder));
  }

  /** @param {Builder} builder @returns {import("../../dom.js").Child} */
  parts(builder) {
    return builder.picked.length ? this.#built(builder) : this.#bare(builder);
  }

  /** What could be committed now, for a screen reader. */
  summary() {
    const parts = this.root.querySelectorAll(".hint, .move > *");
    return [...parts].map((part) => part.textContent).join(". ");
  }

  /** With no card picked: the moves that need none. @param {Builder} builder */
  #bare(builder) {
    const moves = builder.matches();
    const anyCard = builder.hand.some((_, place) => builder.playable(place));
    const hint = anyCard && t(builder.discards.length && moves.length ? "duel.pick-discards" : "duel.pick");
    return [
      this.shortcuts.length > 0 && this.#shortcuts(),
      hint && moves.length < 2 && h("p", { class: "hint" }, hint),
      moves.map((option) => this.option(option, option.label, !anyCard && moves.length === 1)),
    ];
  }

  #shortcuts() {
    const buttons = this.shortcuts.map(({ label, preview, moves, begin }) => {
      const props = {
        type: "button",
        class: "button shortcut",
        title: preview,
        "aria-description": preview,
        "data-key": `shortcut-${moves.join(" ")}`,
        "data-moves": moves.join(" "),
      };
      const press = () => {
        begin();
        this.commit(moves.slice(0, 1));
      };
      return h("button", { ...props, ...once(press) }, label);
    });
    return h("div", { class: "shortcuts", role: "group", "aria-label": t("duel.shortcuts") }, buttons);
  }

  /** @param {Builder} builder */
  #built(builder) {
    const moves = [
      ...this.#discard(builder),
      ...builder.matches().map((option) => this.option(option, this.labelOf(option), true)),
    ];
    return [moves.length ? moves : h("p", { class: "hint" }, t("duel.add")), this.putBack(builder)];
  }

  /** What the button for a play of cards says. @param {Play} option */
  labelOf({ verb, label }) {
    return phrase(`duel.verb.${verb}`, { label }) ?? label;
  }

  /** @param {Builder} builder */
  putBack(builder, label = t("duel.put-back")) {
    const putBack = () => {
      const [place] = builder.picked;
      builder.clear();
      this.changed();
      const card = this.root.closest(".duel")?.querySelector(`[data-key="card-${place}"]`);
      if (card instanceof HTMLElement) card.focus();
    };
    return iconButton("close", label, putBack, { class: "button put-back" });
  }

  /** All the picked cards go at once, and the discard step ends if it is the player who ends it. @param {Builder} builder */
  #discard(builder) {
    const discards = builder.discarding();
    if (!discards.length) return [];
    const keep = builder.matches([]).map((option) => option.move);
    const control = this.#button(t("duel.discard", { n: discards.length }), "discard", true, () => [
      ...discards,
      ...keep,
    ]);
    control.append(h("small", {}, keep.length ? t("duel.keep-rest") : ""));
    return [control];
  }

  /** @param {Play} option @param {string} label @param {boolean} primary */
  option(option, label, primary) {
    let x = option.x ?? 1;
    const preview = h("small");
    const control = this.#button(
      label,
      option.move,
      primary,
      () => option.moves ?? [option.most ? `${option.move}:${x}` : option.move],
    );
    control.append(preview);
    const show = () => {
      const outcome = x === (option.x ?? 1) ? option.whole : option.by_x?.[x - 1];
      fill(preview, outcome?.preview);
      control.classList.toggle("lethal", Boolean(outcome?.lethal));
    };
    show();
    option.loading?.then(show);
    const choose = (/** @type {number} */ value) => {
      x = value;
      show();
      announce(`${t("duel.x")} ${x}: ${preview.textContent}`);
    };
    return option.most ? [stepper(x, option.most, choose), control] : control;
  }

  /** @param {string} label @param {string} move @param {boolean} primary @param {() => string[]} moves */
  #button(label, move, primary, moves) {
    const props = {
      type: "button",
      class: classes("button move", primary && "primary"),
      "data-key": `move-${move}`,
      "data-move": move,
      "data-focus": true,
      ...once(() => this.commit(moves())),
    };
    return h("button", props, h("span", {}, label));
  }
}

/** The second click of a double click, or a held key, would answer the next question unseen. @param {() => void} press */
function once(press) {
  return {
    onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && press(),
    onkeydown: (/** @type {KeyboardEvent} */ event) =>
      event.repeat && event.key === "Enter" && event.preventDefault(),
  };
}

/** @param {number} first @param {number} most @param {(x: number) => void} choose */
function stepper(first, most, choose) {
  const box = h("input", {
    type: "number",
    class: "input",
    min: 1,
    max: most,
    value: first,
    inputmode: "numeric",
  });
  const clamped = (/** @type {number} */ x) => Math.min(most, Math.max(1, Math.floor(x) || 1));
  const move = (/** @type {number} */ x) => {
    box.value = String(clamped(x));
    choose(clamped(x));
  };
  set(box, { oninput: () => choose(clamped(box.valueAsNumber)), onchange: () => move(box.valueAsNumber) });
  return h(
    "div",
    { class: "stepper" },
    iconButton("minus", t("duel.x.less"), () => move(box.valueAsNumber - 1), { class: "button" }),
    h("label", {}, h("span", {}, t("duel.x")), box),
    iconButton("plus", t("duel.x.more"), () => move(box.valueAsNumber + 1), { class: "button" }),
    button(null, t("duel.x.most"), () => move(most), { "aria-label": t("duel.x.most-label", { most }) }),
  );
}
