/** The dialog that starts a film: the team, saved heroes, the difficulty and the story. */

import { request, sitDown } from "../../../static/api.js";
import { fill, h, keepFocus, set, stylesheet } from "../../../static/dom.js";
import { needsServer } from "../../../static/no-server.js";
import { clockChoice } from "../../../static/pages/clock-choice.js";
import { nameField, nameInput } from "../../../static/preferences.js";
import { navigate } from "../../../static/router.js";
import { recall, remember, settings } from "../../../static/settings.js";
import { HAS_SERVER, here } from "../../../static/transport.js";
import {
  button,
  confirmFirst,
  field,
  fileButton,
  iconButton,
  once,
  openDialog,
  segmented,
  select,
} from "../../../static/widgets.js";
import { addWords, t } from "../../../static/words.js";
import { savedHeroes } from "../../heroes/static/saved.js";
import { bookletLink } from "./booklet.js";
import { forgetHero, openHeroFile, saveHeroFile } from "./roster.js";

await Promise.all([
  addWords(new URL("../words.json", import.meta.url)),
  stylesheet(new URL("setup.css", import.meta.url)),
]);

/** @typedef {{kind: string, name?: string, hero: import("./roster.js").Hero | null}} Part */

const STAGE_NAMES = ["Ling", "Kai", "Yue", "Jun"];

/** @param {import("../../../static/api.js").Catalog} catalog @param {string} [story] */
export async function openSetup(catalog, story = "") {
  /** @type {import("../../../static/api.js").Game} */
  const film = await request("film");
  const rule = (/** @type {string} */ name) => film.rules.find((each) => each.name === name);
  /** @type {Part[]} */
  const parts = [{ kind: "human", hero: null }];
  // A shared film's link names all that its script depends on.
  const linked = new URLSearchParams(story ? here().search : "");
  while (parts.length < Math.min(Number(linked.get("players")), film.seats[1]))
    parts.push({ kind: "master", hero: null });
  /** @type {[string, string][]} */
  const levels = rule("difficulty")?.choices?.map(({ value, label }) => [value, label]) ?? [];
  const wishes = [linked.get("difficulty"), recall("difficulty", "")];
  let difficulty = wishes.find((wish) => levels.some(([level]) => level === wish)) ?? "easy";
  const range = { min: 0, max: rule("story")?.most, placeholder: t("film.story.any") };
  const number = h("input", { class: "input story", type: "number", value: story, ...range });
  const rules = () => ({ difficulty, ...(number.value && { story: number.valueAsNumber }) });

  const team = h("div", { class: "stack" });
  const roster = h("div", { class: "stack" });
  const clock = clockChoice();
  const draw = () => {
    clock.offerFor(parts.slice(1));
    keepFocus(team, () => fill(team, teamRows(catalog, parts, film.seats[1], draw)));
    fill(roster, rosterRows(draw));
  };
  draw();
  const booklet = bookletLink(() => ({ ...rules(), players: parts.length }));
  const start = once(async () => {
    const cast = parts.map((part) => part.hero);
    if (new Set(cast.filter(Boolean).map((hero) => JSON.stringify(hero))).size < cast.filter(Boolean).length)
      throw new Error(t("film.star.twice"));
    remember("difficulty", difficulty);
    const names = cast.map(
      (hero, seat) => hero?.name || (seat ? parts[seat].name : settings.name) || STAGE_NAMES[seat],
    );
    const seats = parts.map((part) => part.kind);
    const table = { game: "film", seats, names, name: names[0], rules: { ...rules(), cast } };
    navigate(await sitDown("tables", { ...table, ...clock.chosen() }));
  });
  const more = h(
    "details",
    { open: Boolean(story) },
    h("summary", {}, t("film.more")),
    h("div", { class: "stack" }, field(t("film.story"), t("film.story.help"), number), booklet, roster),
  );
  const go = h("button", { class: "button primary big start" }, t("film.begin"));
  const form = h(
    "form",
    { class: "stack film-setup" },
    nameField(catalog.limits.name),
    team,
    clock.root,
    segmented(t("film.difficulty"), levels, difficulty, (chosen) => {
      difficulty = chosen;
    }),
    more,
    go,
  );
  form.addEventListener("invalid", () => set(more, { open: true }), true);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  openDialog(catalog.modes.find(({ id }) => id === film.id)?.start ?? film.title, form);
  go.focus({ preventScroll: true });
}

/** @param {import("../../../static/api.js").Catalog} catalog @param {Part[]} parts @param {number} most @param {() => void} draw */
function teamRows(catalog, parts, most, draw) {
  const after = (/** @type {() => unknown} */ edit) => () => {
    edit();
    draw();
  };
  /** @type {[string, string][]} */
  const kinds = [
    ["here", t("kind.here")],
    ["human", t("kind.human")],
  ];
  for (const level of catalog.levels) kinds.push([level, t("film.mate.bot", { level: t(`kind.${level}`) })]);
  for (const name of catalog.bots) kinds.push([name, t("film.mate.bot", { level: name })]);
  const rows = parts.map((part, seat) => {
    const star = starChooser(part, seat ? t("film.star.of", { seat: seat + 1 }) : t("film.star"));
    if (seat === 0) return star;
    const kind = select(kinds, part.kind, (chosen) => after(() => Object.assign(part, { kind: chosen }))());
    const leave = iconButton(
      "close",
      t("setup.remove", { seat: seat + 1 }),
      after(() => parts.splice(seat, 1)),
    );
    const who = field(t("film.mate", { seat }), "", set(kind, { "data-key": `kind-${seat}` }));
    const name = nameInput(catalog.limits.name, part.name ?? "", (typed) =>
      Object.assign(part, { name: typed }),
    );
    name.placeholder = STAGE_NAMES[seat];
    const unreachable = part.kind === "human" && !catalog.share_url;
    return [
      h("div", { class: "mate" }, who, leave),
      unreachable && (HAS_SERVER ? h("p", { class: "soft" }, t("invite.unshared")) : needsServer("links")),
      part.kind === "here" && field(t("setup.their-name"), "", name),
      star,
    ];
  });
  const join = after(() => parts.push({ kind: "master", hero: null }));
  return [rows, parts.length < most && button("plus", t("film.mate.add"), join, { "data-key": "add" })];
}

/** @param {import("./roster.js").Hero} hero */
const billed = ({ name, style, films }) => t("film.star.saved", { name, style, n: films.length });

/** @param {Part} part @param {string} label */
function starChooser(part, label, help = t("film.star.help")) {
  const saved = savedHeroes();
  const chosen = saved.findIndex((hero) => JSON.stringify(hero) === JSON.stringify(part.hero));
  part.hero = saved[chosen] ?? null;
  /** @type {[string, string][]} */
  const choices = saved.map((hero, place) => [String(place), billed(hero)]);
  const list = select([["-1", t("film.star.new")], ...choices], String(chosen), (place) => {
    part.hero = saved[Number(place)] ?? null;
  });
  return saved.length > 0 && field(label, help, list);
}

/** Lets a guest bring a saved hero. @type {NonNullable<import("../../../static/games.js").SetupModule["guestChoice"]>} */
export function guestChoice() {
  /** @type {Part} */
  const part = { kind: "human", hero: null };
  const root = h("div", { class: "stack film-setup" });
  const open = fileButton(t("film.roster.open"), ".json", async (file) => {
    part.hero = await openHeroFile(file);
    draw();
  });
  const draw = () => fill(root, starChooser(part, t("film.star"), t("film.star.guest")), open);
  draw();
  return { root, brings: () => part.hero ?? undefined };
}

/** @param {() => void} draw */
function rosterRows(draw) {
  const rows = savedHeroes().map((hero) => {
    const { name } = hero;
    const save = () => saveHeroFile(hero);
    const forget = () =>
      confirmFirst(t("film.roster.forget.sure", { name }), t("film.roster.forget", { name }), () => {
        forgetHero(hero);
        draw();
      });
    const films = h("small", { class: "soft" }, hero.films.map((film) => film?.title).join(" · "));
    return h(
      "div",
      { class: "mate" },
      h("div", { class: "field" }, h("span", {}, h("b", {}, billed(hero)), films)),
      iconButton("download", t("film.roster.save", { name }), save),
      iconButton("close", t("film.roster.forget", { name }), forget),
    );
  });
  const open = fileButton(t("film.roster.open"), ".json", async (file) => {
    await openHeroFile(file);
    draw();
  });
  return [rows.length ? rows : h("p", { class: "soft" }, t("film.roster.empty")), open];
}
