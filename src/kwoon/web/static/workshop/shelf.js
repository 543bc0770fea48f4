/** The workshop's first page: one game's decks, a way to import another, and any section of the game's own. */
import { upload } from "../api.js";
import { classes, fill, h } from "../dom.js";
import { loadWorkshop } from "../games.js";
import { icon } from "../icons.js";
import { link, navigate, refresh } from "../router.js";
import { recall, remember } from "../settings.js";
import { button, complain, confirmFirst, fileButton, once, reasonOf, segmented } from "../widgets.js";
import { t } from "../words.js";
import { allKeys, ask, listDecks, orLastKnown, sizeOf } from "./decks.js";
import { contentsOf, storedDrafts } from "./drafts.js";
import { dateText } from "./fields.js";
import { refuseFile } from "./files.js";
import { keepNotices } from "./notices.js";

/** @typedef {import("./decks.js").Listed & {unsaved?: boolean}} Listed */

/** @param {import("../api.js").Game} game */
export const hasDecks = (game) => game.most_decks > 0 && !game.cards_of;

/** @param {import("../api.js").Catalog} catalog @param {import("./decks.js").Forms} forms @param {AbortSignal} signal */
export async function shelf(catalog, forms, signal) {
  const games = catalog.games.filter((game) => hasDecks(game) || game.brings.includes("workshop"));
  const [saved, ...modules] = await Promise.all([
    orLastKnown("decks", () => listDecks(true)),
    // One that fails leaves the others in reach.
    ...games.map((game) => loadWorkshop(game).catch((error) => void complain(error))),
  ]);
  const decks = withDrafts(saved, forms);
  const [about, shelves] = [h("p", { class: "soft" }), h("div", { class: "stack" })];
  const show = (/** @type {string} */ game) => {
    remember("workshop-game", game);
    const place = games.findIndex(({ id }) => id === game);
    fill(about, modules[place]?.about ?? t("shop.about"));
    const section = h("div", { hidden: true });
    fill(shelves, section, hasDecks(games[place]) && deckShelves(game, decks, forms));
    modules[place]?.section(signal).then(
      (made) => section.replaceWith(made),
      (error) => section.replaceWith(h("p", { class: "fault" }, reasonOf(error))),
    );
  };
  /** @type {[string, string][]} */
  const tabs = games.map(({ id, title }, place) => [id, modules[place]?.title ?? title]);
  const last = games.find((game) => game.id === recall("workshop-game", "")) ?? games[0];
  if (!last) throw new Error(t("shop.no-games"));
  show(last.id);
  return [
    h(
      "header",
      { class: "shop-bar" },
      link("/", { class: "button quiet", "aria-label": t("home"), title: t("home") }, icon("home")),
      h("h1", {}, t("workshop")),
      about,
    ),
    h("main", { class: "stack" }, segmented(t("shop.game"), tabs, last.id, show), shelves),
  ];
}

/** @param {string} game @param {Listed[]} decks @param {import("./decks.js").Forms} forms */
function deckShelves(game, decks, forms) {
  const [ready, own] = [true, false].map((wanted) =>
    decks.filter((deck) => deck.game === game && deck.ready === wanted),
  );
  const open = fileButton(t("shop.import"), ".xlsx,.ods,.fods,.csv,.tsv,.txt,.toml,.zip", (file) =>
    importFile(game, file, forms.limits[/\.zip$/i.test(file.name) ? "zip" : "file"]),
  );
  return [
    h("h2", {}, t("shop.yours")),
    own.length ? h("ul", { class: "decks" }, own.map(box)) : h("p", { class: "soft" }, t("shop.none")),
    h("div", { class: "row" }, open, h("small", { class: "soft" }, t("shop.import.help"))),
    h("h2", {}, t("shop.ready")),
    h("ul", { class: "decks" }, ready.map(box)),
  ];
}

/** The decks as they are with the edits that the server does not have yet. @param {Listed[]} saved @param {import("./decks.js").Forms} forms */
function withDrafts(saved, forms) {
  const decks = new Map(saved.map((deck) => [deck.id, deck]));
  for (const [, draft] of storedDrafts().reverse()) {
    const { deck: id, game, updated } = draft;
    if (!forms.games[game]) continue;
    const contents = contentsOf(draft);
    const { cover = [], sound = true } = decks.get(id) ?? decks.get(draft.copy_of ?? "") ?? {};
    const facts = { title: contents.title, size: sizeOf(forms.games[game], contents), cover, sound };
    decks.set(id, { id, game, updated, about: "", ready: false, unsaved: true, ...facts });
  }
  return [...decks.values()].sort((a, b) => (b.updated ?? 0) - (a.updated ?? 0));
}

/** @param {string} id @param {string} title */
function damagedBox(id, title) {
  const remove = once(async () => {
    await ask(`decks/${id}/delete`, {});
    refresh();
  });
  const sure = () => confirmFirst(t("shop.delete.sure", { title }), t("shop.delete"), remove);
  const why = h("p", {}, t("shop.damaged", { title }));
  return h("li", { class: "sheet stack" }, why, button("close", t("shop.delete"), sure));
}

/** @param {Listed} deck */
function box({ id, title, about, size, sound, cover, updated, unsaved, damaged }) {
  if (damaged) return damagedBox(id, title);
  const fan = h(
    "span",
    { class: "fan" },
    cover.map((src) => h("img", { src, alt: "", loading: "lazy" })),
  );
  const facts = [t("shop.size", { n: size }), !sound && t("shop.unsound")].filter(Boolean).join(" · ");
  const words = [
    h("b", {}, title),
    h("small", { class: classes("facts", !sound && "unsound") }, facts),
    updated !== null && h("small", { class: "soft" }, t("shop.updated", { date: dateText(updated) })),
    unsaved && h("small", { class: "facts unsaved" }, t("shop.unsaved")),
    about,
  ];
  return h(
    "li",
    {},
    link(`/workshop/${id}`, { class: "deck-box" }, fan, h("span", { class: "words" }, words)),
  );
}

/** @param {string} game @param {File} file @param {number} limit */
async function importFile(game, file, limit) {
  try {
    if (file.size > limit)
      throw new Error(t("shop.import.large", { file: file.name, limit: limit / 2 ** 20 }));
    const query = new URLSearchParams({ game, filename: file.name });
    const { id, notices } = await upload(`decks/import?${query}`, file, allKeys());
    keepNotices(id, file.name, notices);
    navigate(`/workshop/${id}`);
  } catch (error) {
    refuseFile(error);
  }
}
