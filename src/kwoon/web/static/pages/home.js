/** The first page: a sparring match, the player's games, and a poster for each game. */
import { fetchCatalog } from "../api.js";
import { fill, h, sleep, stylesheet } from "../dom.js";
import { findGame, loadSetup } from "../games.js";
import { languageSwitch } from "../preferences.js";
import { reducedMotion, settings } from "../settings.js";
import { fileAt, offlineStrip } from "../transport.js";
import { complain, iconButton, once } from "../widgets.js";
import { t } from "../words.js";
import { myGames } from "./my-games.js";
import { drawPosters } from "./posters.js";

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
export async function open(root, signal, game, number) {
  const fetching = fetchCatalog();
  const [catalog, posters, tables] = await Promise.all([
    fetching,
    fetching.then(drawPosters),
    myGames(signal),
    ...["home.css", "practice.css"].map((name) => stylesheet(new URL(`../styles/${name}`, import.meta.url))),
  ]);
  if (signal.aborted) return;
  const openSettings = once(async () =>
    (await import("../profile/panel.js")).openSettings(catalog.limits.name),
  );
  const tools = [languageSwitch(), iconButton("sliders", t("settings"), openSettings)];
  const title = h(
    "div",
    { class: "title" },
    h("h1", {}, "Kwoon", h("img", { src: fileAt("/static/seal.svg"), alt: "" })),
    h("p", {}, t("tagline")),
  );
  const ring = h("div", { class: "sparring" });
  fill(
    root,
    h("header", { class: "hero" }, ring, title, h("div", { class: "tools" }, tools)),
    h("main", { class: "home" }, offlineStrip(), tables, posters, brokenNotice(catalog.broken)),
    h("footer", { class: "credits soft" }, t("credits")),
  );
  spar(ring, signal).catch(complain);
  const wanted = findGame(catalog, game);
  if (wanted?.brings.includes("setup")) await (await loadSetup(wanted)).openSetup(catalog, number);
}

/** A few exchanges, once, ending on a held kick. The page is drawn without waiting for the stage to load.
 * @param {HTMLElement} ring @param {AbortSignal} signal */
async function spar(ring, signal) {
  const { createStage } = await import("../stage/stage.js");
  if (signal.aborted) return;
  const stage = createStage(ring, { backdrop: "peaks", label: t("sparring"), silent: true });
  signal.addEventListener("abort", stage.destroy);
  if (!settings.speed || reducedMotion()) {
    stage.play(SPARRING[SPARRING.length - 1]);
    stage.skip();
    return;
  }
  for (const cue of SPARRING) {
    await sleep(120);
    if (!signal.aborted) await stage.play(cue);
  }
}

/** @param {string[]} broken */
function brokenNotice(broken) {
  const words = t("broken", { n: broken.length, games: broken.join(", ") });
  return broken.length > 0 && h("p", { class: "broken" }, words);
}
