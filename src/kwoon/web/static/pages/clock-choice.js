/** The choice of a clock, which a set-up dialog shows once a friend is invited. */
import { h } from "../dom.js";
import { clockRule } from "../time-left.js";
import { HAS_SERVER } from "../transport.js";
import { describedField, select } from "../widgets.js";
import { t } from "../words.js";

const CLOCKS = [
  ...[3, 5, 10, 20, 45].map((minutes) => ({ minutes, days: 0 })),
  ...[1, 3, 7].map((days) => ({ minutes: 0, days })),
];

export function clockChoice() {
  /** @type {[string, string][]} */
  const choices = CLOCKS.map(({ minutes, days }, place) => [
    String(place),
    days ? t("clock.per-move", { n: days }) : t("clock.per-game", { n: minutes }),
  ]);
  const list = select([["none", t("clock.none")], ...choices], "none", () => {});
  const about = (/** @type {string} */ value) => clockRule(CLOCKS[Number(value)] ?? null);
  const root = h("div", { class: "stack", hidden: true }, describedField(t("clock"), list, about));
  return {
    root,
    /** @param {{kind: string}[]} others Everyone but the player. */
    offerFor(others) {
      root.hidden = !HAS_SERVER || !others.some(({ kind }) => kind === "human");
    },
    /** A new table's `minutes` and `days`. */
    chosen: () => (root.hidden ? undefined : CLOCKS[Number(list.value)]),
  };
}
