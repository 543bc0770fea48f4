/** The first page: a sparring match, the games in progress, and a poster for each game. */
import { fetchCatalog, mySeats, request, sitDown } from "../api.js";
import { classes, fill, h, sleep, stylesheet } from "../dom.js";
import { icon } from "../icons.js";
import { languageSwitch, preferences } from "../preferences.js";
import { link, navigate } from "../router.js";
import { reducedMotion, settings } from "../settings.js";
import { backdrop, createStage, portrait, STYLE_LOOKS } from "../stage/stage.js";
import { button, complain, iconButton, once, openDialog } from "../widgets.js";
import { t } from "../words/words.js";
import { openSetup } from "./setup.js";

await stylesheet(new URL("../styles/home.css", import.meta.url));

/** What each poster shows. @type {Record<string, {place: string, cards: string[]}>} */
const POSTERS = {
  heroes: { place: "temple", cards: ["dodge", "leap", "special-attack"] },
  powerup: { place: "waterfall", cards: ["reflection", "super-power-up", "energy-bomb"] },
  wuerfel: { place: "bamboo", cards: ["waves-pupil", "leaf-grand-master", "flame-master"] },
};
const VILLAIN = {
  robe: "black",
  sash: "gold",
  hair: "white",
  headgear: "crown",
  beard: "long",
  build: "broad",
};
const BLANKS = [
  { name: "Rolling Barrel", type: "movement", bonus: 1, escape_low: 1 },
  { name: "Iron Wok", type: "defense", escape_high: 2 },
  { name: "Your Card Here", type: "attack", low: 2, fall: "low" },
];
const MOST_FINISHED = 3;

/** @type {import("../stage/stage.js").Cue[]} */
const SPARRING = [
  { type: "bow", side: 0 },
  { type: "strike", side: 1, low: 1, fall: "low" },
  { type: "defend", side: 0, how: "leap" },
  { type: "hit", side: 0, damage: 0 },
  { type: "blast", side: 1, dice: 4 },
  { type: "defend", side: 0, how: "deflect" },
  { type: "fizzle", side: 0 },
  { type: "strike", side: 0, plain: 3, movement: "leap" },
];

/** @type {import("../router.js").OpenPage} */
export async function open(root, signal, film, story) {
  const [catalog, tables] = await Promise.all([fetchCatalog(), myTables()]);
  if (signal.aborted) return;
  const posters = catalog.games.map((game) => gamePoster(game, catalog));
  const tools = [
    languageSwitch(),
    iconButton("sliders", t("settings"), () => openDialog(t("settings"), preferences())),
  ];
  const title = h(
    "div",
    { class: "title" },
    h("h1", {}, "Kwoon", h("img", { src: "/static/seal.svg", alt: "" })),
    h("p", {}, t("tagline")),
  );
  fill(
    root,
    h("header", { class: "hero" }, sparring(signal), title, h("div", { class: "tools" }, tools)),
    h(
      "main",
      { class: "home" },
      tableList(tables),
      h("div", { class: "posters" }, posters),
      h("div", { class: "posters wide" }, filmPoster(catalog), workshopPoster()),
    ),
    h("footer", { class: "credits soft" }, t("credits")),
  );
  if (film) await newFilm(catalog, story);
}

/** A few exchanges, once, ending on a held kick. @param {AbortSignal} signal */
function sparring(signal) {
  const frame = h("div", { class: "sparring" });
  const stage = createStage(frame, { backdrop: "peaks", label: t("sparring"), silent: true });
  signal.addEventListener("abort", stage.destroy);
  const moving = settings.speed && !reducedMotion();
  const spar = async () => {
    for (const cue of moving ? SPARRING : SPARRING.slice(-1)) {
      if (moving) await sleep(120);
      if (!signal.aborted) await stage.play(cue);
    }
  };
  spar();
  if (!moving) stage.skip();
  return frame;
}

/** @param {import("../api.js").Game} game @param {import("../api.js").Catalog} catalog */
function gamePoster(game, catalog) {
  const lesson = once(async () => navigate(await sitDown("lessons", { game: game.id })));
  const about = { "aria-describedby": `title-${game.id}` };
  return poster(game.id, game.title, `${game.players} · ${game.length}`, game.flavour, posterArt(game), [
    button("play", t("play"), () => openSetup(game, catalog, "bot"), {
      class: "button primary big",
      ...about,
    }),
    button("people", t("play.friend"), () => openSetup(game, catalog, "friend"), about),
    game.lesson && button("book", t("lesson"), lesson, about),
  ]);
}

/** @param {import("../api.js").Catalog} catalog @param {string} [story] */
async function newFilm(catalog, story) {
  await (await import("./film-setup.js")).openFilmSetup(catalog, story);
}

/** @param {import("../api.js").Catalog} catalog */
function filmPoster(catalog) {
  const cast = [
    portrait(STYLE_LOOKS.crane),
    portrait(STYLE_LOOKS.tiger, "flying-kick"),
    portrait(VILLAIN, "roar"),
  ];
  const art = h("div", { class: "art" }, backdrop("rooftop"), h("div", { class: "cast" }, cast));
  return poster("film", t("film"), t("film.facts"), t("film.flavour"), art, [
    button(
      "film",
      t("film.new"),
      once(() => newFilm(catalog)),
      { class: "button primary big" },
    ),
  ]);
}

function workshopPoster() {
  const faces = BLANKS.map((card) => {
    const src = `/art/heroes/face.svg?${new URLSearchParams({ card: JSON.stringify(card) })}`;
    return h("img", { src, alt: "", loading: "lazy" });
  });
  const art = h("div", { class: "art" }, backdrop("teahouse"), h("div", { class: "fan" }, faces));
  return poster("workshop", t("workshop"), t("workshop.facts"), t("workshop.flavour"), art, [
    link("/workshop", { class: "button primary big" }, icon("brush"), t("workshop.open")),
  ]);
}

/**
 * @param {string} id @param {string} title @param {string} facts @param {string} flavour
 * @param {Element} art @param {import("../dom.js").Child} actions
 */
function poster(id, title, facts, flavour, art, actions) {
  const words = [
    h("h2", { id: `title-${id}` }, title),
    h("p", { class: "facts" }, facts),
    h("p", {}, flavour),
  ];
  return h(
    "section",
    { class: "poster", "data-game": id, "aria-labelledby": `title-${id}` },
    art,
    h("div", { class: "words" }, words),
    h("div", { class: "actions" }, actions),
  );
}

/** @param {import("../api.js").Game} game */
function posterArt(game) {
  const { place, cards } = POSTERS[game.id] ?? { place: "courtyard", cards: [] };
  const fan = h("div", { class: "fan" });
  request(`games/${game.id}/cards`).then((/** @type {import("../api.js").Faces} */ { seats, back }) => {
    fill(
      fan,
      [0, 1, 2].map((order) => h("img", { src: seats[0][cards[order]]?.face ?? back, alt: "" })),
    );
  }, complain);
  return h("div", { class: "art" }, backdrop(place), fan);
}

/** @returns {Promise<import("../api.js").Summary[]>} */
async function myTables() {
  const tables = mySeats();
  return tables.length ? (await request("summaries", { tables })).tables : [];
}

/** @param {import("../api.js").Summary[]} tables */
function tableList(tables) {
  const newest = tables.toSorted((a, b) => b.updated - a.updated);
  const going = newest.filter(({ status }) => status === "playing" || status === "waiting");
  const over = newest.filter(({ status }) => status === "over").slice(0, MOST_FINISHED);
  if (!going.length && !over.length) return null;
  return h(
    "section",
    { class: "tables", "aria-labelledby": "your-games" },
    h("h2", { id: "your-games" }, t("tables")),
    h("ul", {}, [...going, ...over].map(tableEntry)),
  );
}

/** @param {import("../api.js").Summary} table */
function tableEntry({ id, game, title, seats, status, your_move: yours, lesson }) {
  const names = seats.filter((seat) => seat.taken).map((seat) => seat.name);
  const words = [
    h("b", {}, title),
    h("small", {}, lesson ? t("lesson") : names.join(" · ")),
    h("small", { class: "status" }, t(yours ? "tables.your-move" : `tables.${status}`)),
  ];
  const back = h("img", { class: "back", src: `/art/${game}/back.svg`, alt: "" });
  const props = { class: classes("entry", yours && "yours", status) };
  return h("li", {}, link(`/t/${id}`, props, back, h("span", {}, words), icon("next")));
}
