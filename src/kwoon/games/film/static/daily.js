/**
 * The daily film: its tile on the first page, and the line that tells how it went. The profile keeps each day's table
 * under `daily/DATE`, and its result in the list `daily-results`.
 *
 * @typedef {{date: string, won: boolean, scene: number, scenes: number, life: number}} Result
 */
import { request, sitDown, tokenFor } from "../../../static/api.js";
import { hintsAt } from "../../../static/belts/feats.js";
import { h } from "../../../static/dom.js";
import { icon } from "../../../static/icons.js";
import { tile } from "../../../static/pages/practice.js";
import { add, items } from "../../../static/profile/store.js";
import { navigate } from "../../../static/router.js";
import { recall, remember } from "../../../static/settings.js";
import { complain, once } from "../../../static/widgets.js";
import { addWords, t } from "../../../static/words.js";
import { copyBox, friendsAddress } from "./share.js";

const RESULTS = "daily-results";

/** By the player's own calendar. */
function dateOf(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}

/** The days in a row on which the film was finished. Today's may be still to come. @param {Result[]} results */
function streakOf(results) {
  const dates = new Set(results.map(({ date }) => date));
  const last = dates.has(dateOf()) ? 0 : 1;
  let days = 0;
  while (dates.has(dateOf(last + days))) days += 1;
  return days;
}

/** Today's table if it still stands, or else a new one. */
async function todaysTable() {
  const date = dateOf();
  const id = recall(`daily/${date}`, "");
  const token = id && tokenFor(id);
  if (token && (await request("summaries", { tables: [{ id, token }] })).tables.length) return `/t/${id}`;
  const address = await sitDown("film/daily/begin", { date });
  remember(`daily/${date}`, address.split("/").at(-1));
  return address;
}

/** @param {Result} result */
const outcome = ({ won, scene, scenes, life }) =>
  won ? t("film.daily.won", { life }) : t("film.daily.lost", { at: scene, of: scenes });

export async function dailyTile() {
  await addWords(new URL("../words.json", import.meta.url));
  const results = items(RESULTS);
  const [today, n] = [results.findLast(({ date }) => date === dateOf()), streakOf(results)];
  const begun = recall(`daily/${dateOf()}`, "");
  const words = [
    today ? outcome(today) : t(begun ? "film.daily.begun" : "film.daily.help"),
    n > 1 && t("film.daily.streak", { n }),
  ];
  const open = once(async () => navigate(await todaysTable()));
  return tile("daily", icon("clapper"), t("film.daily"), words.filter(Boolean).join(" "), open);
}

/** Null for any other film. @param {import("../../../static/boards/board.js").State} state @param {string} table */
export function dailyResult({ rules, view, winners, takebacks }, table) {
  const date = String(rules.story).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  if (recall(`daily/${date}`, "") !== table) return null;
  const { scene, scenes, heroes, poster } = view;
  const result = { date, won: winners.length > 0, scene: scene + 1, scenes, life: heroes[0].life };
  if (!items(RESULTS).some((each) => each.date === date)) add(RESULTS, result);
  const helps = [
    takebacks && t("film.daily.takebacks", { n: takebacks }),
    hintsAt(table) && t("film.daily.hints", { n: hintsAt(table) }),
  ];
  const line = [t("film.daily.line", { date, title: poster.title }), outcome(result), ...helps].filter(
    Boolean,
  );
  const row = h("div", { class: "row" });
  friendsAddress("/").then(
    (address) => row.append(...copyBox([...line, address ?? ""].join(" ").trim(), "film.daily.share")),
    complain,
  );
  return h(
    "section",
    { class: "stack daily-result" },
    h("p", {}, h("b", {}, t("film.daily"), ": ", outcome(result))),
    row,
  );
}
