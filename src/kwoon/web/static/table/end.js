/** The end screen: the result, the key numbers, the running score, and what to do next. */
import { JOINED, justSeated, keepSeat, request } from "../api.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { link, navigate } from "../router.js";
import { HAS_SERVER } from "../transport.js";
import { button, complain, download, iconButton, once } from "../widgets.js";
import { listed, t } from "../words.js";
import { drawNumbers } from "./numbers.js";
import { Replay } from "./replay.js";
import { openReview } from "./review.js";

/** @typedef {import("./table.js").Push} Push @typedef {import("./numbers.js").KeyNumber} KeyNumber */

const MOST_PORTRAITS = 2;

export class EndScreen {
  #hidden = false;
  /** True if the page was open before the rematch was made. Only then does it go there by itself. */
  #follows = false;
  /** @type {{step: number, rows: KeyNumber[], table: HTMLElement} | null} */ #numbers = null;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  show(hidden = false) {
    this.#hidden = hidden;
    this.table.refresh();
  }

  /** @param {Push} push */
  draw(push) {
    const next = push.rematch.table;
    const { token, id } = this.table.place;
    if (next && token) keepSeat(next, token);
    if (next && this.#follows) {
      justSeated.add(next);
      navigate(`/t/${next}`);
    }
    this.#follows = !next;
    if (this.#hidden) return null;
    const winners = isDraw(push) ? [] : push.winners.slice(0, MOST_PORTRAITS);
    const figures = winners.flatMap((winner) => this.table.board.portrait?.(winner) ?? []);
    const replay = once(() => Replay.open(this.table, push));
    const finale = this.table.board.finale?.(this.table.story);
    const { catalog, game } = this.table.place;
    const together = push.seats.length === 1 || catalog.games.find(({ id }) => id === game)?.cooperative;
    const title = finale?.title ?? headline(push, together);
    return h(
      "section",
      { class: "sheet stack ending", "aria-labelledby": "result" },
      h(
        "div",
        { class: "result" },
        figures.map((figure) => h("div", { class: "figure" }, figure)),
        h("div", {}, h("h2", { id: "result" }, title), h("p", {}, push.prompt)),
        iconButton("close", t("end.hide"), () => this.show(true), { "data-key": "hide" }),
      ),
      finale?.body ?? this.#table(push),
      push.takebacks > 0 && h("p", { class: "soft" }, t("end.takebacks", { n: push.takebacks })),
      push.retried_at !== null && h("p", { class: "soft" }, t("end.second-try")),
      h(
        "div",
        { class: "onward" },
        this.#rematch(push, finale?.again ?? "rematch"),
        h(
          "div",
          { class: "row ways" },
          button("plot", t("review"), () => openReview(this.table, push), { "data-key": "review" }),
          button("play", t("replay"), replay, { "data-key": "replay" }),
        ),
      ),
      h(
        "div",
        { class: "row ways" },
        recordLink(id, this.table.place.game),
        link("/", { class: "button" }, icon("home"), t("home")),
      ),
    );
  }

  /** @param {Push} push */
  #table(push) {
    if (this.#numbers?.step !== push.step) {
      const fetched = { step: push.step, rows: [], table: h("table", { class: "numbers" }) };
      this.#numbers = fetched;
      request(`tables/${this.table.place.id}/numbers`).then(({ numbers }) => {
        fetched.rows = numbers;
        drawNumbers(fetched.table, push, numbers);
      }, complain);
    }
    return drawNumbers(this.#numbers.table, push, this.#numbers.rows);
  }

  /** @param {Push} push @param {string} again The key of the button's phrase. */
  #rematch({ rematch, can, yours, seats }, again) {
    if (rematch.table) return link(`/t/${rematch.table}`, { class: "button primary big" }, t(`${again}.go`));
    if (!can.rematch) return null;
    const asked = rematch.wanted.some((seat) => yours.includes(seat));
    const names = rematch.wanted.map((seat) => seats[seat].name).join(", ");
    const namesOf = (/** @type {number[]} */ numbers) => numbers.map((seat) => seats[seat].name).join(", ");
    const others = [...seats.keys()].filter((seat) => answers(seats[seat]) && !rematch.wanted.includes(seat));
    const gone = asked && can.rematch_without.length > 0;
    const waiting = gone
      ? t("rematch.missing", { names: namesOf(can.rematch_without), n: can.rematch_without.length })
      : `${t(`${again}.waiting`)} ${t("rematch.waiting-for", { names: namesOf(others) })}`;
    const note = asked ? waiting : names && t(`${again}.offered`, { names });
    const withBots = once(() => this.table.act("rematch", { bots: true }));
    const press = (/** @type {MouseEvent} */ event) =>
      event.detail < 2 && this.table.act("rematch", { agree: !asked });
    const props = {
      class: `button big ${asked ? "" : "primary"}`,
      "data-key": "rematch",
      "data-focus": true,
      onclick: press,
    };
    return h(
      "div",
      { class: "stack again" },
      note && h("p", { role: "status" }, note),
      gone &&
        button("people", t("rematch.bots", { n: can.rematch_without.length }), withBots, {
          class: "button primary big",
          "data-key": "rematch-bots",
        }),
      h("button", props, icon("again"), t(asked ? "rematch.withdraw" : again)),
    );
  }
}

/** @param {string} id @param {string} game */
function recordLink(id, game) {
  const [name, path] = [`${game}-${id}.json`, `tables/${id}/record`];
  if (HAS_SERVER)
    return h(
      "a",
      { class: "button", href: `/api/${path}`, download: name },
      icon("download"),
      t("end.record"),
    );
  const save = once(async () => download(name, new Blob([JSON.stringify(await request(path))])));
  return button("download", t("end.record"), save);
}

/** Whether a rematch waits for this seat. @param {import("./table.js").Seat} seat */
const answers = ({ bot }) => !bot || bot === JOINED;

/** No seat has beaten another. @param {Push} push */
const isDraw = ({ winners, seats }) =>
  !winners.length || (winners.length > 1 && winners.length === seats.length);

/** @param {Push} push @param {boolean} [together] All seats win or lose as one. */
function headline(push, together) {
  const { winners, yours, seats, sides, ending } = push;
  if (ending === "limit") return t("end.unfinished");
  if (together) return t(winners.length ? "end.won" : "end.lost");
  if (isDraw(push)) return t("end.draw");
  if (new Set(yours.map((seat) => sides[seat])).size === 1)
    return t(winners.includes(yours[0]) ? "end.won" : "end.lost");
  return t("end.winner", { name: listed(winners.map((seat) => seats[seat].name)), n: winners.length });
}
