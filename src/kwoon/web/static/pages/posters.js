/** The first page's posters: one for each game, and one for the workshop. */
import { request, sitDown } from "../api.js";
import { fill, h } from "../dom.js";
import { languageNote, loadPoster, loadSetup } from "../games.js";
import { icon } from "../icons.js";
import { link, navigate } from "../router.js";
import { BACKDROPS, backdrop, backdropFor } from "../stage/backdrop.js";
import { lookFromSeed } from "../stage/looks.js";
import { portrait } from "../stage/portrait.js";
import { HAS_SERVER } from "../transport.js";
import { button, complain, once } from "../widgets.js";
import { t } from "../words.js";
import { drawPractice } from "./practice.js";

/** @typedef {import("../api.js").Catalog} Catalog @typedef {import("../api.js").Game} Game */
/** @typedef {import("../games.js").PosterModule} PosterModule */

const PRIMARY = { class: "button primary big" };

/** @param {Catalog} catalog */
export async function drawPosters(catalog) {
  const modes = catalog.modes.filter((mode) => mode.brings.includes("setup"));
  const loading = [...catalog.games, ...modes].map(async (game) => [game.id, await loadPoster(game)]);
  /** @type {Record<string, PosterModule>} */
  const designs = Object.fromEntries(await Promise.all(loading));
  const games = catalog.games.map((game) => gamePoster(game, designs[game.id], catalog));
  const wide = modes.map((mode) => modePoster(mode, designs[mode.id], catalog));
  const tests = (catalog.playtest ?? []).map((deck) => playtestPoster(deck, designs[deck.game], catalog));
  return [
    tests.length > 0 && h("div", { class: "posters wide" }, tests),
    h("div", { class: "posters" }, games),
    await drawPractice(Object.values(designs)),
    h("div", { class: "posters wide" }, wide, workshopPoster(catalog, designs)),
  ];
}

/** @param {import("../games.js").Installed} game @param {Catalog} catalog @param {"bot" | "friend"} [against] */
const ownSetup = (game, catalog, against) =>
  once(async () => (await loadSetup(game)).openSetup(catalog, undefined, undefined, against));

/** @param {Game} game @param {Catalog} catalog @param {"bot" | "friend"} against */
const usualSetup = (game, catalog, against) =>
  once(async () => (await import("./setup.js")).openSetup(game, catalog, against));

/** @param {Game} game @param {PosterModule} design @param {Catalog} catalog */
function gamePoster(game, design, catalog) {
  const own = game.brings.includes("setup");
  const setup = own ? ownSetup : usualSetup;
  const [play, friend] = [setup(game, catalog, "bot"), setup(game, catalog, "friend")];
  const lesson = once(async () => navigate(await sitDown("lessons", { game: game.id })));
  const about = { "aria-describedby": `title-${game.id}` };
  const facts = [game.players, game.length].filter(Boolean).join(" · ");
  return poster({ ...game, facts }, picture(game.id, design, game.seats[1] === 1), [
    button(design.icon ?? "play", t("play"), play, { ...PRIMARY, ...about }),
    (!own || design.friend) && game.seats[1] > 1 && button("people", t("play.friend"), friend, about),
    game.lesson && button("book", t("lesson"), lesson, about),
  ]);
}

/** @param {import("../api.js").Mode} mode @param {PosterModule} design @param {Catalog} catalog */
function modePoster(mode, design, catalog) {
  const start = button(design.icon ?? "play", mode.start || t("play"), ownSetup(mode, catalog), PRIMARY);
  return poster(mode, picture(mode.id, design), start);
}

/** A deck that the static site's designer wants tried.
 * @param {import("../workshop/decks.js").Listed} deck @param {PosterModule} design @param {Catalog} catalog */
function playtestPoster({ id, game: name, title, size, cover }, design, catalog) {
  const game = catalog.games.find((each) => each.id === name);
  if (!game) return null;
  const setup = (/** @type {"bot" | "friend"} */ against) =>
    once(async () => (await import("./setup.js")).openSetup(game, catalog, against, id));
  const fan = cover.map((src) => h("img", { src, alt: "" }));
  const about = { "aria-describedby": `title-${id}` };
  return poster(
    {
      id,
      title,
      facts: t("playtest.facts", { game: game.title, n: size }),
      flavour: t("playtest.flavour"),
      language: game.language,
    },
    [backdrop(design.place ?? backdropFor(name)), h("div", { class: "fan" }, fan)],
    [
      button("play", t("play"), setup("bot"), { ...PRIMARY, ...about }),
      button("people", t("play.friend"), setup("friend"), about),
    ],
  );
}

/** @param {Catalog} catalog @param {Record<string, PosterModule>} designs */
function workshopPoster(catalog, designs) {
  const games = catalog.games.filter((game) => game.most_decks && !game.cards_of);
  if (!games.length) return null;
  const { id, back } = games.find((game) => designs[game.id].samples) ?? games[0];
  const faceOf = (/** @type {object} */ card) =>
    `/art/${id}/face.svg?${new URLSearchParams({ card: JSON.stringify(card) })}`;
  const faces = designs[id].samples?.map(faceOf) ?? [back, back, back];
  const fan = () => faces.map((src) => h("img", { src, alt: "", loading: "lazy" }));
  const facts = t(HAS_SERVER ? "workshop.facts" : "pocket.needs");
  return poster(
    { id: "workshop", title: t("workshop"), facts, flavour: t("workshop.flavour") },
    [backdrop("teahouse"), HAS_SERVER ? h("div", { class: "fan" }, fan()) : fanOf(id, [])],
    link("/workshop", PRIMARY, icon("brush"), t("workshop.open")),
  );
}

/**
 * @param {{id: string, title: string, facts: string, flavour: string, language?: string}} about
 * @param {import("../dom.js").Child} art @param {import("../dom.js").Child} actions
 */
function poster({ id, title, facts, flavour, language }, art, actions) {
  const words = [
    h("h2", { id: `title-${id}` }, title),
    h("p", { class: "facts" }, facts),
    h("p", {}, flavour),
    languageNote({ language }),
  ];
  return h(
    "section",
    { class: "poster", "data-game": id, "aria-labelledby": `title-${id}` },
    h("div", { class: "art" }, art),
    h("div", { class: "words" }, words),
    h("div", { class: "actions" }, actions),
  );
}

/** What the design leaves out is chosen by the game's id. @param {string} game @param {PosterModule} design */
function picture(game, { place = "", cards, cast, picture: own }, solo = false) {
  if (own) return whenSeen(own);
  const scenery = backdrop(BACKDROPS.includes(place) ? place : backdropFor(game));
  if (cards) return [scenery, fanOf(game, cards)];
  const poses = solo ? ["guard"] : ["flying-kick", "guard"];
  const fighters = cast?.() ?? poses.map((pose, seat) => portrait(lookFromSeed(`${game} ${seat}`), pose));
  return [scenery, h("div", { class: "cast" }, fighters)];
}

/** @param {() => Promise<Element>} draw */
function whenSeen(draw) {
  const frame = h("div", { class: "own" });
  const watcher = new IntersectionObserver(
    (sightings) => {
      if (!sightings.some((each) => each.isIntersecting)) return;
      watcher.disconnect();
      draw().then((drawn) => fill(frame, drawn), complain);
    },
    { rootMargin: "300px" },
  );
  watcher.observe(frame);
  return frame;
}

/** @param {string} game @param {string[]} cards */
function fanOf(game, cards) {
  const fan = h("div", { class: "fan" });
  request(`games/${game}/cards`).then((/** @type {import("../api.js").Faces} */ { seats, back }) => {
    fill(
      fan,
      [0, 1, 2].map((order) => h("img", { src: seats[0][cards[order]]?.face ?? back, alt: "" })),
    );
  }, complain);
  return fan;
}
