/** A table's three links, and the room where the first to come waits for the others. */
import { keepSeat, request, seatName } from "../api.js";
import { fill, h, s } from "../dom.js";
import { needsServer } from "../no-server.js";
import { link, navigate } from "../router.js";
import { clockRule } from "../time-left.js";
import { HAS_SERVER } from "../transport.js";
import { button, complain, once, toast } from "../widgets.js";
import { t } from "../words.js";
import { teamsOf } from "./teams.js";

/** @typedef {import("./table.js").Table} Table @typedef {import("./table.js").Push} Push */

/** @param {string} text */
function qrCode(text) {
  const picture = h("div", { class: "qr" });
  request("qr", { text }).then(({ size, path }) => {
    const props = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("link.qr") };
    fill(picture, s("svg", { ...props, "shape-rendering": "crispEdges" }, s("path", { d: path })));
  }, complain);
  return picture;
}

/** @param {"invite" | "resume" | "watch"} kind @param {string} url @param {boolean} shared */
function linkBox(kind, url, shared) {
  const box = h("input", { class: "input", readonly: true, value: url, "aria-label": t(`link.${kind}`) });
  box.addEventListener("focus", () => box.select());
  const copy = async () => {
    box.select();
    // A page on the local network is not a secure one, and so has no clipboard object.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    toast(t(copied || document.execCommand("copy") ? "link.copied" : "link.copy-by-hand"));
  };
  const code = h("div", {}, kind === "invite" && qrCode(url));
  const showCode = button(null, t("link.qr"), () => fill(code, code.firstChild ? null : qrCode(url)));
  const buttons = [button("link", t("link.copy"), copy), shared && kind !== "invite" && showCode];
  const help = [t(`link.${kind}.help`), !shared && t("link.local")].filter(Boolean).join(" ");
  return h(
    "div",
    { class: "link-box stack" },
    h("p", {}, h("b", {}, t(`link.${kind}`)), " ", h("span", { class: "soft" }, help)),
    h("div", { class: "row" }, box, buttons),
    code,
  );
}

const howToShare = () =>
  h(
    "div",
    { class: "stack how" },
    h("p", {}, t("invite.unshared")),
    h("p", {}, t("invite.network"), " ", h("code", {}, "kwoon serve --share")),
    h("p", {}, t("invite.proxy"), " ", h("code", {}, "kwoon serve --public-url URL")),
    h("p", { class: "soft" }, t("invite.kept")),
  );

/** The private link to one's seat, and the spectators' link. @param {Table} table */
export function otherLinks({ place: { id, token, catalog } }) {
  const shared = catalog.share_url;
  if (!HAS_SERVER) return needsServer("links");
  return [
    token && linkBox("resume", `${shared ?? location.origin}/t/${id}#seat=${token}`, Boolean(shared)),
    shared ? linkBox("watch", `${shared}/t/${id}`, true) : howToShare(),
  ];
}

/** @param {Table} table @param {Push} push */
export function waitingRoom(table, { status, seats, sides, invite, yours, can, clock }) {
  const home = link("/", { class: "button" }, t("home"));
  if (status === "closed")
    return h("section", { class: "sheet stack" }, h("h2", {}, t("prompt.closed")), home);
  const { id, catalog } = table.place;
  const chairs = seats.map((player, seat) => {
    const { taken, figure } = player;
    const seatBot = once(() => table.act("bot", { seat }));
    const free = [
      h("i", { class: "soft" }, t("invite.free")),
      invite && button(null, t("invite.bot"), seatBot, { "data-key": `bot-${seat}` }),
    ];
    return h(
      "li",
      { class: taken ? "taken" : "free" },
      table.board.portrait?.(seat, figure),
      taken ? h("b", {}, seatName(player)) : free,
    );
  });
  const teams = teamsOf(sides).map((team, number) => [
    h(
      "h3",
      {},
      team.includes(yours[0]) ? t("team.yours") : t(yours.length ? "team.other" : "team", { n: number + 1 }),
    ),
    h(
      "ul",
      { class: "chairs" },
      team.map((seat) => chairs[seat]),
    ),
  ]);
  const offer = catalog.share_url
    ? linkBox("invite", `${catalog.share_url}/t/${id}#invite=${invite}`, true)
    : howToShare();
  const close = once(async () => {
    if (!(await table.act("resign", { seat: yours[0] })) || invite) return;
    keepSeat(id, null);
    navigate("/");
  });
  return h(
    "section",
    { class: "sheet stack waiting-room" },
    h("h2", {}, t(invite ? "invite.title" : "prompt.waiting")),
    invite && offer,
    clock && h("p", { class: "soft" }, clockRule(clock), " ", t("clock.starts")),
    teams.length ? teams : h("ul", { class: "chairs" }, chairs),
    can.resign &&
      button("close", t(invite ? "invite.close" : "invite.leave"), close, {
        class: "button quiet",
        "data-key": "close",
      }),
  );
}
