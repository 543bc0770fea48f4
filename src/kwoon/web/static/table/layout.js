/** The frame round a board: the top bar, the prompt line, the strips under it, and the overlay. */
import { notify, withdraw } from "../attention.js";
import { fill, h, set } from "../dom.js";
import { icon } from "../icons.js";
import { link } from "../router.js";
import { change, settings } from "../settings.js";
import { playSound } from "../sound.js";
import { announce, button, iconButton } from "../widgets.js";
import { phrase, t } from "../words.js";
import { Clocks } from "./clocks.js";
import { openMenu } from "./menu.js";
import { ownBotStrips } from "./own-bots.js";
import { absenceStrip, lessonStrip, standInStrip } from "./strips.js";

/** @typedef {import("./table.js").Push} Push */

export class Layout {
  board = h("div", { class: "board" });
  /** The replay's controls go here. */
  dock = h("div");
  #title = h("h1");
  #prompt = h("p", { class: "prompt", tabindex: -1 });
  #strips = h("div");
  #offline = h("p", { class: "strip warning", role: "status" });
  #overlay = h("div", { class: "overlay", hidden: true });
  #watchers = h("span", { class: "watchers soft" });
  #mute = iconButton("sound", t("mute"), () => {
    change({ muted: !settings.muted });
    this.drawMute();
  });
  #clocks = new Clocks();
  #asked = "";
  /** Whether the latest push waits for this player. Null before the first. @type {boolean | null} */ #awaited =
    null;
  /** The seats of leavers whose notice has been put away. @type {Set<number>} */ #noted = new Set();
  /** The same for the notices about people's own bots. @type {Set<string>} */ #read = new Set();

  /** @param {HTMLElement} root @param {import("./table.js").Table} table */
  constructor(root, table) {
    this.table = table;
    this.takeBack = iconButton("undo", t("take-back"), () => {
      table.skip();
      table.act("takeback", { step: table.push?.step });
    });
    this.takeBack.hidden = true;
    const skip = iconButton("skip", t("skip"), () => table.skip(), { class: "button quiet skip" });
    this.result = button(null, t("end.show"), () => table.endScreen.show(), { hidden: true });
    const bar = h(
      "header",
      { class: "top-bar" },
      link("/", { class: "button quiet", "aria-label": t("home"), title: t("home") }, icon("home")),
      this.#title,
      this.#watchers,
      table.hints.button,
      this.takeBack,
      iconButton("scroll", t("panel"), () => table.panels.open(), { class: "button quiet narrow-only" }),
      this.#mute,
      iconButton("menu", t("menu"), () => openMenu(table)),
    );
    this.line = h("div", { class: "prompt-line" }, this.#prompt, this.result, skip);
    const felt = h("div", { class: "felt" }, this.board, this.#overlay);
    const above = [this.line, this.#clocks.root, this.#offline, this.#strips, this.dock];
    this.main = h("main", { "aria-busy": true }, above, felt);
    this.main.addEventListener("keydown", ({ key }) => key === "Escape" && table.skip());
    fill(root, h("div", { class: "table" }, bar, this.main, table.panels.root));
    this.drawMute();
  }

  drawMute() {
    fill(set(this.#mute, { "aria-pressed": settings.muted }), icon(settings.muted ? "silent" : "sound"));
  }

  close() {
    this.#clocks.stop();
    withdraw(this.table.place.id);
  }

  /** What cannot wait for earlier pushes to be acted out, least of all in a hidden tab. @param {Push} push */
  arrive(push) {
    this.#clocks.follow(push);
    const { id, title, yours, options, automatic, clock } = push;
    const awaited = !automatic && (options.length > 0 || yours.some((seat) => clock?.running.includes(seat)));
    document.title = `${awaited ? `${t("tables.your-move")} · ` : ""}${title} · Kwoon`;
    if (awaited && this.#awaited === false) notify(id, title);
    if (!awaited) withdraw(id);
    this.#awaited = awaited;
  }

  /** Draws the parts that need not wait for the animation. @param {Push} push */
  surround(push) {
    fill(this.#title, push.title);
    const count = push.spectators;
    fill(
      this.#watchers,
      count > 0 && [icon("eye"), count, h("span", { class: "unseen" }, t("watching", { n: count }))],
    );
  }

  /** @param {boolean} online */
  online(online, moveWaits = false) {
    if (!online) this.#clocks.stop();
    const text = online ? "" : t(moveWaits ? "offline.move" : "offline");
    if (this.#offline.textContent !== text) fill(this.#offline, text);
  }

  /** Busy is from sending a move until the board is at rest again. @param {boolean} busy */
  busy(busy) {
    set(this.main, { "aria-busy": busy });
  }

  /** While the board acts, the prompt line follows the story. @param {string} text */
  narrate(text) {
    fill(set(this.#prompt, { vars: { letters: text.length || 1 } }), text);
    this.line.classList.remove("yours");
  }

  /** @param {Push} push @param {HTMLElement | null} overlay */
  rest(push, overlay) {
    const yours = push.options.length > 0 && !push.automatic && !overlay;
    const prompt = this.table.place.puzzle?.prompt(push) ?? promptOf(push, this.table.place.game);
    this.narrate(prompt);
    this.line.classList.toggle("yours", yours);
    set(this.main, { "data-step": push.step, "data-actor": push.actor });
    const { puzzle } = this.table.place;
    this.takeBack.hidden = !push.can.takeback || Boolean(puzzle);
    this.result.hidden = push.status !== "over" || overlay !== null || Boolean(puzzle);
    const strips = [
      lessonStrip(push),
      puzzle?.strip(push),
      absenceStrip(this.table, push),
      standInStrip(this.table, push, this.#noted),
      ownBotStrips(this.table, push, this.#read),
      this.table.hints.draw(push, yours),
    ];
    fill(this.#strips, strips);
    this.overlay(overlay);
    const asked = `${push.step} ${prompt} ${yours}`;
    if (asked !== this.#asked) {
      if (yours && push.lesson && !push.lesson.done) announce(push.lesson.text);
      if (yours && document.hidden) playSound("turn");
      if (!push.ending) announce(prompt);
    }
    this.#asked = asked;
    this.rescueFocus();
  }

  /** Lays a sheet over the board, or takes it away. @param {HTMLElement | null} sheet */
  overlay(sheet) {
    if (sheet !== this.#overlay.firstElementChild) fill(this.#overlay, sheet);
    this.#overlay.hidden = !sheet;
    this.board.inert = Boolean(sheet);
  }

  /** If a redraw took the focus away, gives it to the first thing worth pressing. */
  rescueFocus() {
    if (document.activeElement !== this.#prompt && holdsFocus(document.activeElement)) return;
    const area = this.#overlay.hidden ? this.board : this.#overlay;
    const asking =
      area === this.#overlay || this.line.classList.contains("yours") || this.table.push?.showing;
    const target =
      asking && (area.querySelector("[data-focus]:is(a, :enabled)") ?? area.querySelector("button:enabled"));
    (target instanceof HTMLElement ? target : this.#prompt).focus({ preventScroll: true });
  }
}

/** @param {Element | null} element */
function holdsFocus(element) {
  if (!element || element === document.body || element.closest("[inert], :disabled")) return false;
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

/** @param {Push} push @param {string} game */
function promptOf({ status, prompt, yours, options, seats, actor, showing, looking = [] }, game) {
  if (status === "waiting" || status === "closed") return t(`prompt.${status}`);
  if (showing && status === "playing") return phrase(`${game}.prompt.look`) ?? t("prompt.look");
  if (looking.length && status === "playing" && !options.length)
    return t("prompt.looking", { names: looking.map((seat) => seats[seat].name).join(", ") });
  return yours.length > 1 && options.length && actor !== null ? `${seats[actor].name} · ${prompt}` : prompt;
}
