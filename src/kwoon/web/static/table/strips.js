/** The strips under the prompt line: a lesson's text, and what to do about someone who has left. */
import { h } from "../dom.js";
import { button, iconButton, once } from "../widgets.js";
import { listed, t } from "../words.js";

/** @typedef {import("./table.js").Push} Push */

/** @param {Push} push */
export function lessonStrip({ lesson }) {
  if (!lesson || lesson.closed) return null;
  const place = lesson.done ? t("lesson.done") : t("lesson.step", { at: lesson.number, of: lesson.of });
  return h("p", { class: "strip lesson" }, h("b", {}, place), " ", lesson.text);
}

/** @param {import("./table.js").Table} table @param {Push} push */
export function absenceStrip(table, push) {
  const { status, seats, yours, can } = push;
  if (can.return.length) return returnStrip(table, push);
  const away = seats.filter((seat, number) => !seat.present && !yours.includes(number));
  if (status !== "playing" || !away.length || !yours.length) return null;
  const names = listed(away.map((seat) => seat.name));
  const seconds = table.place.catalog.limits.claim_after;
  const ways = [
    can.claim.length > 0 &&
      button("flag", t("away.claim"), () => table.act("claim"), { "data-key": "claim" }),
    can.replace.map((seat) =>
      button(null, t("away.replace", { name: seats[seat].name }), () => table.act("bot", { seat }), {
        "data-key": `replace-${seat}`,
      }),
    ),
  ];
  const key = away.every((seat) => seat.program) ? "away.program" : "away";
  const words = t(can.replace.length ? `${key}.long` : key, { names, seconds });
  return h("div", { class: "strip warning row" }, h("p", { role: "status" }, words), ways);
}

/** Says for whom a bot is playing, until that is put away. A passing message is easily missed.
 * @param {import("./table.js").Table} table @param {Push} push @param {Set<number>} noted */
export function standInStrip(table, { status, seats, yours, can }, noted) {
  for (const seat of noted) if (!seats[seat].bot) noted.delete(seat);
  const gone = [...seats.keys()].filter(
    (seat) => seats[seat].kept_for && !seats[seat].kept_bot && !noted.has(seat) && !can.return.includes(seat),
  );
  if (status !== "playing" || !gone.length || !yours.length) return null;
  const names = listed(gone.map((seat) => seats[seat].kept_for ?? ""));
  const putAway = () => {
    for (const seat of gone) noted.add(seat);
    table.refresh();
  };
  const words = h("p", {}, t("stand-in", { names, n: gone.length }));
  return h(
    "div",
    { class: "strip advice stand-in" },
    words,
    iconButton("close", t("stand-in.close"), putAway),
  );
}

/** For someone whose seat a bot has taken. @param {import("./table.js").Table} table @param {Push} push */
function returnStrip(table, { can, seats, yours }) {
  const [seat] = can.return;
  const last = table.story.findLast(({ event }) => event.kind === "handover" && event.seat === seat);
  const why = ["left", "late"].includes(last?.event.why) ? last?.event.why : "away";
  const key = `return.${yours.length ? "here" : why}`;
  const name = seats[seat].kept_for ?? "";
  const sit = once(async () => {
    // The bot's moves that are still to be acted out would keep this strip up.
    if (await table.act("return")) table.skip();
  });
  const way = button("people", t("return"), sit, { class: "button primary", "data-key": "return" });
  return h("div", { class: "strip warning row" }, h("p", { role: "status" }, t(key, { name })), way);
}
