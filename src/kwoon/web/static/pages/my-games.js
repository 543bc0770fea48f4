/** The first page's list of the player's games. The first few show, and a button unfolds the rest. */
import { forgetSeat, keepSeat, mySeats, request, seatName } from "../api.js";
import { notify, withdraw } from "../attention.js";
import { classes, fill, h, keepFocus } from "../dom.js";
import { link, navigate } from "../router.js";
import { timeLeft } from "../time-left.js";
import { fileAt, HAS_SERVER } from "../transport.js";
import { button, confirmFirst, iconButton, reasonOf } from "../widgets.js";
import { language, listed, t } from "../words.js";

/** @typedef {import("../api.js").Summary} Summary @typedef {import("../api.js").Ticket} Ticket */
/** @typedef {{seat: Ticket, table: Summary, removed?: boolean}} Entry */

const SHOWN_AT_FIRST = 3;
const MOST_PER_REQUEST = 100;
/** How often the list asks whether a friend has moved. */
const LOOK_AGAIN = 30_000;

/** A summary does not say which token it answers, so no request names a table twice. @param {Ticket[]} seats */
function batches(seats) {
  /** @type {Map<string, Ticket>[]} */
  const all = [];
  for (const seat of seats) {
    const roomy = all.find((batch) => batch.size < MOST_PER_REQUEST && !batch.has(seat.id));
    if (roomy) roomy.set(seat.id, seat);
    else all.push(new Map([[seat.id, seat]]));
  }
  return all;
}

/** @param {Ticket[]} seats @returns {Promise<{entries: Entry[], damaged: Ticket[]}>} */
async function entriesOf(seats) {
  const asking = batches(seats).map(async (batch) => {
    const { tables, damaged = [] } = await request("summaries", { tables: [...batch.values()] });
    return {
      entries: tables.map((/** @type {Summary} */ table) => ({ seat: batch.get(table.id), table })),
      damaged: damaged.map((/** @type {string} */ id) => batch.get(id)),
    };
  });
  const answers = await Promise.all(asking);
  return {
    entries: answers.flatMap(({ entries }) => entries),
    damaged: answers.flatMap(({ damaged }) => damaged),
  };
}

/** @param {Summary} table */
const isGoing = ({ status, yours }) => yours.length > 0 && (status === "playing" || status === "waiting");

/** @param {Summary} table */
function stateOf({ status, your_move, yours, winners, seats, ending, kept }) {
  if (status === "closed") return t("tables.closed");
  if (status === "playing" && kept && !yours.length) return t("tables.kept");
  if (status !== "over") return t(`tables.${!yours.length ? "left" : your_move ? "your-move" : status}`);
  if (!winners.length) return t(ending === "defeat" ? "tables.lost" : "tables.no-winner");
  const others = winners.filter((seat) => yours.length !== 1 || seat !== yours[0]);
  const names = listed(others.map((seat) => seats[seat].name));
  if (!others.length) return t("tables.won");
  if (others.length < winners.length && winners.length < seats.length) return t("tables.won-with", { names });
  return t("tables.winners", { names: listed(winners.map((seat) => seats[seat].name)), n: winners.length });
}

/** Each player, with their score if the game keeps one. @param {Summary} table */
function playersOf({ seats, standing, status }) {
  const scores = status === "waiting" || status === "closed" ? [] : standing;
  return seats
    .map(
      (player, seat) =>
        player.taken && [h("bdi", {}, seatName(player)), seat in scores && `:\u00a0${scores[seat]}`],
    )
    .filter(Boolean)
    .map((player, order) => [order > 0 && "\u00a0· ", player]);
}

/** @param {Summary} table */
function deadlineOf({ clock, seats, yours }) {
  const seat = clock?.running.find((each) => yours.includes(each)) ?? clock?.running[0];
  if (!clock || seat === undefined) return null;
  const values = { name: seats[seat].name, time: timeLeft(clock, clock.left[seat]) };
  return t(yours.includes(seat) ? "clock.left" : "clock.left-for", values);
}

/** @param {number} seconds */
function dateOf(seconds) {
  const date = new Date(seconds * 1000);
  // The browser's own region decides between 3 May and May 3.
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const words = date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return h("time", { datetime: date.toISOString() }, words);
}

/** @param {Entry} entry @param {boolean} twin The player has another seat at this table. */
function entryLink({ seat, table }, twin) {
  const { id, game, title, caption, seats, yours, status, lesson } = table;
  const own = yours.map((each) => seats[each].name).join(", ");
  const result = stateOf(table);
  const words = [
    h("b", {}, caption || title),
    h("small", {}, caption && `${title} · `, lesson ? t("lesson") : playersOf(table)),
    twin && own && h("small", {}, t("tables.as", { name: own })),
    h(
      "small",
      { class: "status" },
      table.ending === "resignation" ? t(table.late ? "tables.late" : "tables.early", { result }) : result,
    ),
    h("small", { class: "soft" }, deadlineOf(table) ?? dateOf(table.updated)),
  ];
  const back = h("img", { class: "back", src: fileAt(`/art/${game}/back.svg`), alt: "", loading: "lazy" });
  const props = { class: classes("entry", table.your_move && "yours", status) };
  return link(twin ? `/t/${id}#seat=${seat.token}` : `/t/${id}`, props, back, h("span", {}, words));
}

/** @param {Entry} entry @param {boolean} twin @param {() => void} redraw */
function row(entry, twin, redraw) {
  const { seat, table } = entry;
  const title = table.caption || table.title;
  const key = { "data-key": `${seat.id} ${table.yours}` };
  const toggle = () => {
    entry.removed = !entry.removed;
    if (entry.removed) forgetSeat(seat);
    else keepSeat(seat.id, seat.token);
    redraw();
  };
  if (entry.removed) {
    const undo = button("undo", t("tables.undo"), toggle, key);
    return h("li", { class: "removed" }, h("span", {}, t("tables.removed", { title })), undo);
  }
  const remove = () =>
    isGoing(table) ? confirmFirst(t("tables.remove.sure"), t("tables.remove.yes"), toggle) : toggle();
  return h("li", {}, entryLink(entry, twin), iconButton("close", t("tables.remove", { title }), remove, key));
}

/** @param {Ticket} seat @param {Ticket[]} damaged @param {() => void} redraw */
function damagedRow(seat, damaged, redraw) {
  const remove = button("close", t("tables.remove.yes"), () => {
    forgetSeat(seat);
    damaged.splice(damaged.indexOf(seat), 1);
    redraw();
  });
  return h(
    "li",
    { class: "removed" },
    h("span", {}, t(HAS_SERVER ? "tables.damaged" : "pocket.refusal.damaged")),
    remove,
  );
}

/** Keeps the games with friends up to date, and says in the tab's title how many wait for the player.
 * @param {Entry[]} entries @param {() => void} redraw @param {AbortSignal} signal */
function watch(entries, redraw, signal) {
  const withFriends = () =>
    entries.filter(
      ({ table, removed }) =>
        !removed &&
        isGoing(table) &&
        table.seats.some(({ bot }, seat) => !bot && !table.yours.includes(seat)),
    );
  const entitle = () => {
    const n = withFriends().filter(({ table }) => table.your_move).length;
    document.title = n ? `${t("tables.your-moves", { n })} · Kwoon` : "Kwoon";
  };
  async function look() {
    const watched = withFriends();
    const found = await entriesOf(watched.map(({ seat }) => seat)).catch(() => null);
    if (!found?.entries.length || signal.aborted) return;
    for (const { seat, table } of found.entries) {
      const entry = watched.find((each) => each.seat === seat);
      if (table.your_move && !entry?.table.your_move)
        notify(table.id, table.title, () => navigate(`/t/${table.id}`));
      if (!table.your_move) withdraw(table.id);
      if (entry) entry.table = table;
    }
    entitle();
    redraw();
  }
  if (signal.aborted) return;
  const timer = setInterval(look, LOOK_AGAIN);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", () => document.hidden || look(), { signal });
  entitle();
}

/** @param {Entry[]} entries @param {Ticket[]} damaged @param {number} elsewhere Seats that this server does not know.
 * @param {AbortSignal} signal */
function list(entries, damaged, elsewhere, signal) {
  const rank = (/** @type {Entry} */ { table }) => Number(isGoing(table)) + Number(table.your_move);
  const sort = () => entries.sort((a, b) => rank(b) - rank(a) || b.table.updated - a.table.updated);
  const ids = entries.map(({ seat }) => seat.id);
  const twins = new Set(ids.filter((id, place) => ids.indexOf(id) !== place));
  const root = h("section", { class: "tables", "aria-labelledby": "your-games" });
  let unfolded = false;
  const fold = () => {
    unfolded = !unfolded;
    draw();
  };
  function draw() {
    const shown = unfolded ? entries : entries.slice(0, SHOWN_AT_FIRST);
    const label = unfolded
      ? t("tables.fewer")
      : t("tables.all", { n: entries.filter((each) => !each.removed).length });
    const props = { class: "button quiet", "aria-expanded": unfolded, "data-key": "fold" };
    const more = entries.length > SHOWN_AT_FIRST && button(null, label, fold, props);
    const rows = shown.map((entry) => row(entry, twins.has(entry.seat.id), draw));
    keepFocus(root, () =>
      fill(
        root,
        h("header", {}, h("h2", { id: "your-games" }, t("tables")), more),
        h("ul", {}, rows, (unfolded || !more) && damaged.map((seat) => damagedRow(seat, damaged, draw))),
        elsewhere > 0 &&
          (unfolded || !more) &&
          h("p", { class: "soft" }, t("tables.elsewhere", { n: elsewhere })),
      ),
    );
  }
  const update = () => {
    sort();
    draw();
  };
  update();
  watch(entries, update, signal);
  return root;
}

/** Null for a player without games. @param {AbortSignal} signal */
export async function myGames(signal) {
  const seats = mySeats();
  if (!seats.length) return null;
  const listing = listOf(seats, signal);
  if (HAS_SERVER) return listing;
  // The engine takes seconds to start. Room is kept meanwhile, so that no button moves from under a finger.
  const rows = seats
    .slice(0, SHOWN_AT_FIRST)
    .map(() => h("li", { class: "coming soft" }, t("pocket.listing")));
  const heading = h("header", {}, h("h2", {}, t("tables")));
  const room = h("div", {}, h("section", { class: "tables" }, heading, h("ul", {}, rows)));
  listing.then((found) => fill(room, found));
  return room;
}

/** A list that fails leaves the rest of the page standing. @param {Ticket[]} seats @param {AbortSignal} signal */
async function listOf(seats, signal) {
  try {
    const { entries, damaged } = await entriesOf(seats);
    return list(entries, damaged, seats.length - entries.length - damaged.length, signal);
  } catch (error) {
    return h("p", { class: "broken" }, t("tables.failed"), " ", reasonOf(error));
  }
}
