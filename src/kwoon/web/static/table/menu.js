/** The table's menu: links, giving up, and the player's preferences. */
import { h } from "../dom.js";
import { preferences } from "../preferences.js";
import { button, confirmFirst, openDialog } from "../widgets.js";
import { t } from "../words.js";
import { otherLinks } from "./invite.js";
import { teamsOf } from "./teams.js";

/** @param {import("./table.js").Table} table */
export function openMenu(table) {
  const { push } = table;
  if (!push) return;
  /** @param {import("../icons.js").IconName} name @param {string} label @param {() => unknown} act */
  const entry = (name, label, act) =>
    button(name, label, () => {
      dialog.close();
      act();
    });
  const seat = push.seat ?? push.yours[0];
  const name = push.seats[seat]?.name;
  const teamed = teamsOf(push.sides).length > 0;
  /** @param {string} key */
  const question = (key) => t(key === "resign" && teamed ? "resign.sure-team" : `${key}.sure`, { name });
  /** @param {import("../icons.js").IconName} picture @param {string} key @param {string} route */
  const giveUp = (picture, key, route) =>
    entry(picture, t(key), () => confirmFirst(question(key), t(key), () => table.act(route, { seat })));
  const entries = [
    entry("link", t("links"), () => openDialog(t("links"), otherLinks(table))),
    push.can.resign && push.status === "playing" && !push.can.plays_on && giveUp("flag", "resign", "resign"),
    push.can.hints &&
      push.hints.on &&
      entry("lantern", t("hint.stop"), () => table.act("hints", { agree: false })),
    push.can.plays_on
      ? giveUp("people", "leave", "resign")
      : push.can.leave && giveUp("people", "leave", "bot"),
  ];
  const dialog = openDialog(
    t("menu"),
    !table.place.puzzle && h("div", { class: "row" }, entries),
    preferences(() => table.layout.drawMute()),
  );
}
