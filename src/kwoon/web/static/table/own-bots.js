/** The strips about people's own bots: that one has joined, and why one no longer plays. */
import { JOINED } from "../api.js";
import { h } from "../dom.js";
import { button, iconButton, once } from "../widgets.js";
import { t } from "../words.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @param {import("./table.js").Push} push @param {Set<string>} read Those put away. */
export function ownBotStrips(table, { status, seats, yours }, read) {
  if (status !== "playing") return null;
  /** @param {string} key @param {string} words @param {import("../dom.js").Child} [way] */
  const strip = (key, words, way) => {
    const putAway = () => {
      read.add(key);
      table.refresh();
    };
    const close = iconButton("close", t("stand-in.close"), putAway);
    return !read.has(key) && h("div", { class: "strip advice own-bot" }, h("p", {}, words), way, close);
  };
  return seats.map(({ name, bot, present, kept_bot }, seat) => {
    if (bot === JOINED) return present && strip(`joined ${seat}`, t("program.joined", { name }));
    const handovers = table.story.filter(({ event }) => event.kind === "handover" && event.seat === seat);
    if (!kept_bot || !handovers.length) return null;
    const offered = yours.length > 0 && table.place.catalog.bots.includes(kept_bot);
    const giveBack = once(() => table.act("bot", { seat, level: kept_bot }));
    const label = t("program.return", { name: kept_bot });
    const way = offered && button(null, label, giveBack, { "data-key": `give-back-${seat}` });
    return strip(`left ${seat} ${handovers.length}`, handovers[handovers.length - 1].text, way);
  });
}
