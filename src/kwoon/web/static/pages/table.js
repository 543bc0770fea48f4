/** A table's address: resume a seat, offer one, or watch. */
import {
  fetchCatalog,
  forgetSeat,
  keepSeat,
  mySeats,
  Refusal,
  request,
  seatName,
  sitDown,
  tokenFor,
} from "../api.js";
import { h } from "../dom.js";
import { findGame, languageNote, loadBoard, loadSetup } from "../games.js";
import { nameField } from "../preferences.js";
import { link, navigate, showNotice } from "../router.js";
import { Table } from "../table/table.js";
import { teamsOf } from "../table/teams.js";
import { clockRule } from "../time-left.js";
import { here, pageAt } from "../transport.js";
import { button, once, toast } from "../widgets.js";
import { listed, t } from "../words.js";

/** @type {import("../router.js").OpenPage} */
export async function open(root, signal, id) {
  const secrets = new URLSearchParams(here().hash.slice(1));
  const [resumed, invite] = [secrets.get("seat"), secrets.get("invite")];
  const catalog = await fetchCatalog();
  // Two tabs may hold different seats at one table, so each keeps its own through a reload.
  const before = mySeats().find((seat) => seat.id === id && seat.token === history.state?.token);
  const token = resumed ?? before?.token ?? tokenFor(id);
  if (invite && !token) return offerSeat(root, id, invite, catalog);
  const [{ tables }, faces] = await Promise.all([
    token ? request("summaries", { tables: [{ id, token }] }) : { tables: [await request(`tables/${id}`)] },
    request(`tables/${id}/cards`),
  ]);
  /** @type {import("../api.js").Summary | undefined} */
  const found = tables[0];
  if (signal.aborted) return;
  const seatless = !found || (found.status === "waiting" && !found.yours.length);
  if (token && !resumed && seatless && (invite || !found)) {
    forgetSeat({ id, token });
    return open(root, signal, id);
  }
  if (!found) throw new Refusal("token", "");
  const createBoard = await loadBoard(findGame(catalog, found.game));
  if (signal.aborted) return;
  const known = mySeats().filter((seat) => seat.id === id);
  if (token && (resumed || known.length > 1)) keepSeat(id, token);
  if (known.length && known.every((seat) => seat.token !== token)) toast(t("tables.two-seats"));
  // The address bar is left holding the spectator's link, which is safe to pass on.
  history.replaceState({ token }, "", pageAt(`/t/${id}`));
  const place = { id, token, catalog, faces, game: found.game, waiting: found.status === "waiting" };
  const table = new Table(root, place, createBoard);
  signal.addEventListener("abort", () => table.close());
}

/** In a game of teams, whose partner the next guest becomes. @param {import("../api.js").Summary} table */
function partnerNote({ seats, sides = [] }) {
  const free = seats.findIndex((seat) => !seat.taken);
  const partners = teamsOf(sides).find((team) => team.includes(free)) ?? [];
  const names = partners.filter((seat) => seats[seat].taken).map((seat) => seatName(seats[seat]));
  return names.length > 0 && h("p", {}, h("b", {}, t("join.partner", { names: listed(names) })));
}

/** Opening an invitation takes no seat: the button does.
 * @param {HTMLElement} root @param {string} id @param {string} invite @param {import("../api.js").Catalog} catalog */
async function offerSeat(root, id, invite, catalog) {
  const watch = () => navigate(`/t/${id}`, { replace: true });
  /** @type {import("../api.js").Summary | null} */
  const table = await request(`tables/${id}/preview`, { invite }).catch((error) => {
    if (error.code !== "full") throw error;
    return null;
  });
  if (!table) {
    const { status } = await request(`tables/${id}`);
    if (status === "closed") {
      const home = link("/", { class: "button primary" }, t("home"));
      return showNotice(root, t("invitation.closed"), h("p", {}, t("invitation.closed.help")), home);
    }
    watch();
    return toast(t(status === "over" ? "invitation.over" : "invitation.full"));
  }
  const game = findGame(catalog, table.game);
  const choice = game?.brings.includes("setup") ? (await loadSetup(game)).guestChoice?.(catalog) : undefined;
  const join = once(async () => {
    const guest = { invite, brings: choice?.brings?.(), deck: await choice?.deck?.() };
    navigate(await sitDown(`tables/${id}/join`, guest, id), { replace: true });
  });
  const names = table.seats.filter((seat) => seat.taken).map(seatName);
  const ways = [
    h("button", { class: "button primary big" }, t("join")),
    button("eye", t("join.watch"), watch),
  ];
  const form = h(
    "form",
    { class: "stack" },
    nameField(catalog.limits.name),
    choice?.root,
    h("div", { class: "row" }, ways),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join();
  });
  showNotice(
    root,
    t("join.title", { game: table.title }),
    h("p", { class: "soft" }, game?.flavour),
    languageNote(game),
    h("p", {}, t("join.seated", { names: names.join(", ") })),
    partnerNote(table),
    table.clock && h("p", {}, clockRule(table.clock)),
    form,
  );
}
