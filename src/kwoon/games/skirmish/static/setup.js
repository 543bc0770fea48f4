/** The dialog that sets a skirmish: how many fight, on which map, who they are and with which cards. */

import { sitDown } from "../../../static/api.js";
import { fill, h, stylesheet } from "../../../static/dom.js";
import { clockChoice } from "../../../static/pages/clock-choice.js";
import {
  firstKind,
  houseRules,
  openSetupForm,
  rememberLevel,
  seating,
  seatKinds,
} from "../../../static/pages/setup.js";
import { nameField } from "../../../static/preferences.js";
import { navigate } from "../../../static/router.js";
import { checkbox, complain, field, once, segmented } from "../../../static/widgets.js";
import { addWords, t } from "../../../static/words.js";
import { cardsOf, deckField, deckSources } from "./setup/decks.js";
import { LINEUPS, MapChoice, offeredMaps } from "./setup/maps.js";

await Promise.all([
  addWords(new URL("../words.json", import.meta.url)),
  ...["../../../static/styles/home.css", "setup/setup.css"].map((name) =>
    stylesheet(new URL(name, import.meta.url)),
  ),
]);

/** @typedef {import("../../../static/api.js").Catalog} Catalog */
/** @typedef {import("../../../static/pages/setup.js").Rival & {deck: string}} Seat */

/** These house rules have controls of their own. */
const SET_APART = ["map", "teams"];

/** @param {Catalog} catalog */
function gameIn(catalog) {
  const game = catalog.games.find(({ id }) => id === "skirmish");
  if (!game) throw new Error(t("skirmish.missing"));
  return game;
}

/**
 * @param {Catalog} catalog @param {string} [number] How many players to start with.
 * @param {{rows: string[], title: string, scenery: string}} [ownMap] It is chosen at first.
 * @param {"bot" | "friend"} [against]
 */
export async function openSetup(catalog, number, ownMap, against = "bot") {
  const game = gameIn(catalog);
  const [maps, sources] = await Promise.all([offeredMaps(ownMap), deckSources(game)]);
  /** Seats that are not in use keep their choices. @type {Seat[]} */
  const seats = Array.from({ length: game.seats[1] }, (_, seat) => ({
    kind: firstKind(catalog, seat === 1 ? against : "bot"),
    name: "",
    deck: "",
  }));
  let lineup = number && Object.hasOwn(LINEUPS, number) ? number : "2";
  const seated = () => seats.slice(0, LINEUPS[lineup]);
  /** @type {Record<string, unknown>} */
  const rules = {};
  const map = new MapChoice(maps, lineup, Boolean(ownMap));
  const people = h("div", { class: "stack" });
  const openHands = checkbox(false, () => {});
  const hands = field(t("setup.open-hands"), t("skirmish.open-hands"), openHands);
  const name = nameField(catalog.limits.name);
  const clock = clockChoice();

  /** @param {number} seat @param {string} legend */
  const seatFields = (seat, legend) => {
    const choose = (/** @type {string} */ deck) => Object.assign(seats[seat], { deck });
    const label = t(seat ? "setup.cards.theirs" : "setup.cards.yours");
    return h(
      "fieldset",
      { class: "rival", "data-seat": seat },
      h("legend", {}, h("b", { class: "start-mark" }, seat + 1), " ", legend),
      seat ? seatKinds(catalog, seats[seat], seat, draw) : name,
      deckField(label, sources, t("setup.cards.original"), seats[seat].deck, choose),
    );
  };
  function draw() {
    const team = (/** @type {string} */ key, /** @type {HTMLElement[]} */ ...members) =>
      h("fieldset", { class: "team stack" }, h("legend", {}, t(key)), members);
    const roles =
      lineup === "teams" ? ["you", "first-foe", "partner", "second-foe"] : ["you", "foe", "foe", "foe"];
    const all = seated().map((_, seat) => seatFields(seat, t(`skirmish.role.${roles[seat]}`)));
    const teams = () => [team("team.yours", all[0], all[2]), team("team.other", all[1], all[3])];
    fill(people, lineup === "teams" ? teams() : all);
    clock.offerFor(seated().slice(1));
    hands.hidden = !seated().some((seat, at) => at > 0 && seat.kind === "here");
  }
  draw();

  const start = once(async () => {
    const rivals = seated().slice(1);
    rememberLevel(catalog, rivals);
    map.remember();
    const decks = seated().map(({ deck }) => sources.find(({ id }) => id === deck));
    const { names, ...kinds } = seating(rivals);
    const table = {
      game: game.id,
      ...kinds,
      ...clock.chosen(),
      // A bot that plays a saved hero goes by the hero's name.
      names: names.map(
        (each, seat) => each ?? (seat && seats[seat].kind === "human" ? null : decks[seat]?.hero?.name),
      ),
      open_hands: !hands.hidden && openHands.checked,
      rules: { ...rules, ...map.rules(), ...(lineup === "teams" && { teams: true }) },
      decks: decks.some(Boolean) ? await Promise.all(decks.map((deck) => cardsOf(game, deck))) : undefined,
    };
    navigate(await sitDown("tables", table));
  });
  /** @type {[string, string][]} */
  const lineups = Object.keys(LINEUPS).map((key) => [key, t(`skirmish.lineup.${key}`)]);
  const size = segmented(t("skirmish.lineup"), lineups, lineup, (chosen) => {
    lineup = chosen;
    map.offer(lineup);
    draw();
  });
  const house = houseRules(
    game.rules.filter((rule) => !SET_APART.includes(rule.name)),
    rules,
  );
  const columns = [
    h("div", { class: "stack" }, size, map.root),
    h("div", { class: "stack" }, people, hands, clock.root, house),
  ];
  openSetupForm(game.title, h("div", { class: "columns" }, columns), start).classList.add("skirmish-setup");
}

/** Lets a guest bring a deck or a saved hero. @type {NonNullable<import("../../../static/games.js").SetupModule["guestChoice"]>} */
export function guestChoice(catalog) {
  const game = gameIn(catalog);
  const root = h("div", { class: "stack" });
  /** @type {import("./setup/decks.js").Source | undefined} */
  let chosen;
  deckSources(game).then((others) => {
    const sources = [{ id: game.cards_of, title: t("setup.cards.original"), group: "ready" }, ...others];
    const list = deckField(t("setup.cards.yours"), sources, t("skirmish.deck.hosts"), "", (deck) => {
      chosen = sources.find(({ id }) => id === deck);
    });
    fill(root, list);
  }, complain);
  return { root, deck: async () => chosen && cardsOf(game, chosen) };
}
