/** What closes a film: its last lines, its stars and its best moments. */

import { h, set } from "../../../static/dom.js";
import { portrait } from "../../../static/stage/stage.js";
import { button, once } from "../../../static/widgets.js";
import { t } from "../../../static/words.js";
import { bookletLink } from "./booklet.js";
import { heroLook } from "./cast.js";
import { dailyResult } from "./daily.js";
import { keepSurvivors, saveHeroFile } from "./roster.js";
import { shareFilm } from "./share.js";
import { latest } from "./sheets.js";

/** Says which heroes are saved, and offers a file for those who could not be. @param {import("../../../static/boards/board.js").State} state */
function savedNotice(state) {
  const kept = keepSurvivors(state);
  const names = kept.filter(({ stored }) => stored).map(({ hero }) => hero.name);
  const warnings = kept
    .filter(({ stored }) => !stored)
    .map(({ hero }) => [
      h("p", {}, h("b", {}, t("film.unsaved", { name: hero.name }))),
      button("download", t("film.roster.save", { name: hero.name }), () => saveHeroFile(hero)),
    ]);
  return [
    names.length > 0 && h("p", { class: "soft" }, t("film.saved", { names: names.join(", ") })),
    warnings,
  ];
}

/** @param {import("../../../static/boards/board.js").State} state @param {import("../../../static/boards/board.js").Line[]} story
 * @param {string} table */
export function credits(state, story, table) {
  const { view, players, rules, winners } = state;
  const stars = players.map(({ name }, seat) => {
    const { style, lessons } = view.heroes[seat];
    const part = style && t("film.as", { style, n: lessons.length });
    const figure = portrait(heroLook(view.heroes, seat), winners.length ? "victory" : "kneel");
    return h("li", {}, set(figure, { class: "star" }), h("b", {}, name), h("small", {}, part));
  });
  const moments = story
    .filter(({ event, text }) => event.kind === "credit" && text)
    .map(({ text }, order) => {
      const [award, ...winner] = text.split(": ");
      return h("p", { vars: { order } }, h("small", {}, award), winner.join(": "));
    });
  const share = once(() => shareFilm(rules));
  const [saved, warnings] = savedNotice(state);
  return [
    warnings,
    dailyResult(state, table),
    h(
      "section",
      { class: "film-credits", lang: "en", "aria-label": t("film.credits") },
      h("h3", {}, view.poster.title),
      h("p", { class: "prose" }, latest(story, "finale")?.film),
      h("ul", { "aria-label": t("film.starring") }, stars),
      moments,
      h("small", {}, t("film.number", { story: Number(rules.story) })),
    ),
    saved,
    h(
      "div",
      { class: "row ways" },
      button("link", t("film.share"), share, { "data-key": "share" }),
      bookletLink(() => rules),
    ),
  ];
}
