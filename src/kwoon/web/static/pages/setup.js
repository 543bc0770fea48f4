/** The dialog that sets a table: who sits where, and the house rules. */
import { sitDown } from "../api.js";
import { fill, h, keepFocus, set } from "../dom.js";
import { needsServer } from "../no-server.js";
import { nameField, nameInput } from "../preferences.js";
import { navigate } from "../router.js";
import { recall, remember, settings } from "../settings.js";
import { HAS_SERVER } from "../transport.js";
import { button, checkbox, field, iconButton, once, openDialog, select } from "../widgets.js";
import { phrase, t } from "../words.js";
import { clockChoice } from "./clock-choice.js";
import { deckChoice } from "./deck-choice.js";
import { presetChoice } from "./presets.js";

/** @typedef {import("../api.js").Catalog} Catalog @typedef {import("../api.js").Game} Game */
/** @typedef {{kind: string, name: string}} Rival `kind` is a bot's level or name, "here" or "human". */

/**
 * @param {Game} game @param {Catalog} catalog @param {"bot" | "friend"} against @param {string} deck
 * @param {Record<string, any>} deckRules The house rules to start from.
 */
export function openSetup(game, catalog, against, deck = game.id, deckRules = {}) {
  const decks = deckChoice(game, deck);
  const kind = firstKind(catalog, against);
  const [least, most] = game.seats;
  const rivals = Array.from({ length: Math.max(least, Math.min(2, most)) - 1 }, () => ({ kind, name: "" }));
  /** @type {Record<string, unknown>} */
  const rules = Object.fromEntries(
    Object.entries(deckRules).filter(([name]) => game.rules.some((rule) => rule.name === name)),
  );
  const openHands = checkbox(false, () => {});
  const hands = field(t("setup.open-hands"), t("setup.open-hands.help"), openHands);
  const clock = clockChoice();
  const seats = seatChooser(game, catalog, rivals, () => {
    clock.offerFor(rivals);
    // The plain board has room for two open hands only.
    hands.hidden = most > 2 || !rivals.some((rival) => rival.kind === "here");
  });
  const start = once(async () => {
    rememberLevel(catalog, rivals);
    const table = {
      game: game.id,
      ...seating(rivals),
      ...clock.chosen(),
      open_hands: !hands.hidden && openHands.checked,
      rules,
      decks: await decks.cards(),
    };
    navigate(await sitDown("tables", table));
  });
  const show = () => presets.show(rules);
  const ruleFields = h("div", { oninput: show, onchange: show }, houseRules(game.rules, rules));
  const presets = presetChoice(game, (preset) => {
    for (const [name, value] of Object.entries(preset))
      if (value === null) delete rules[name];
      else rules[name] = value;
    const open = ruleFields.querySelector("details")?.open;
    fill(ruleFields, set(houseRules(game.rules, rules), { open }));
    show();
  });
  show();
  const fields = [
    presets.root,
    seats,
    hands,
    clock.root,
    nameField(catalog.limits.name),
    game.most_decks > 0 && decks.root,
    game.rules.length > 0 && ruleFields,
  ];
  openSetupForm(game.title, fields, start);
}

/** @param {Catalog} catalog @param {string} kind */
const isBot = ({ levels, bots }, kind) => levels.includes(kind) || bots.includes(kind);

/** Who is offered first: a bot of the level last played, or a friend. @param {Catalog} catalog @param {"bot" | "friend"} against */
export function firstKind(catalog, against) {
  if (against === "friend") return catalog.share_url ? "human" : "here";
  const level = recall("level", "pupil");
  return isBot(catalog, level) ? level : catalog.levels[0];
}

/** @param {Catalog} catalog @param {Rival[]} rivals */
export function rememberLevel(catalog, rivals) {
  const chosen = rivals.find((rival) => isBot(catalog, rival.kind));
  if (chosen) remember("level", chosen.kind);
}

/** A new table's `seats` and `names`. @param {Rival[]} rivals */
export const seating = (rivals) => ({
  seats: ["human", ...rivals.map((rival) => rival.kind)],
  names: [settings.name || null, ...rivals.map((rival) => (rival.kind === "here" && rival.name) || null)],
});

/** @param {import("../api.js").HouseRule[]} offered @param {Record<string, unknown>} chosen Gets each change. */
export function houseRules(offered, chosen) {
  const fields = offered.map((rule) =>
    ruleField({ ...rule, default: chosen[rule.name] ?? rule.default }, (value) =>
      Object.assign(chosen, { [rule.name]: value }),
    ),
  );
  return h("details", { open: Object.keys(chosen).length > 0 }, h("summary", {}, t("house-rules")), fields);
}

/** Opens a dialog of fields, with the focus on Begin.
 * @param {string} title @param {import("../dom.js").Child} fields @param {() => unknown} start */
export function openSetupForm(title, fields, start) {
  const go = h("button", { class: "button primary big start" }, t("setup.start"));
  const form = h("form", { class: "stack" }, fields, go);
  // A field that is folded away cannot show what is wrong with it.
  form.addEventListener("invalid", () => form.querySelector("details")?.setAttribute("open", ""), true);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  const dialog = openDialog(title, form);
  go.focus({ preventScroll: true });
  return dialog;
}

/** @param {Game} game @param {Catalog} catalog @param {Rival[]} rivals @param {() => void} changed */
function seatChooser(game, catalog, rivals, changed) {
  const root = h("div", { class: "stack" });
  const [least, most] = game.seats;
  const after = (/** @type {() => unknown} */ edit) => () => {
    edit();
    draw();
  };
  function draw() {
    const rows = rivals.map((rival, index) => {
      const legend = most > 2 ? t("setup.seat", { seat: index + 2 }) : t("setup.opponent");
      const leave = after(() => rivals.splice(index, 1));
      const remove = index + 2 > least && iconButton("close", t("setup.remove", { seat: index + 2 }), leave);
      return h(
        "fieldset",
        { class: "rival" },
        h("legend", {}, legend),
        remove,
        seatKinds(catalog, rival, index, draw),
      );
    });
    const join = after(() => rivals.push({ kind: rivals[0]?.kind ?? catalog.levels[0], name: "" }));
    const add = rivals.length + 1 < most && button("plus", t("setup.add"), join, { "data-key": "add" });
    keepFocus(root, () => fill(root, rows, add));
    changed();
  }
  draw();
  return root;
}

/** @param {Catalog} catalog @param {Rival} rival @param {number} index @param {() => void} redraw */
export function seatKinds(catalog, rival, index, redraw) {
  const tile = (/** @type {string} */ kind) => {
    const props = {
      type: "radio",
      name: `seat-${index}`,
      value: kind,
      checked: kind === rival.kind,
      "data-key": `${index}-${kind}`,
      onchange: () => {
        rival.kind = kind;
        redraw();
      },
    };
    const rank = catalog.levels.indexOf(kind);
    const belt = rank >= 0 && h("i", { class: `belt rank-${rank}` });
    const label = catalog.bots.includes(kind) ? h("bdi", {}, kind) : (phrase(`kind.${kind}`) ?? kind);
    return h("label", {}, h("input", props), h("span", {}, belt, label));
  };
  const name = nameInput(catalog.limits.name, rival.name, (typed) => Object.assign(rival, { name: typed }));
  const linked = rival.kind === "human";
  const slow = rival.kind === "grandmaster" && !catalog.compiled;
  const help = [
    catalog.bots.includes(rival.kind) ? t("setup.own-bot") : phrase(`kind.${rival.kind}.help`),
    linked && !catalog.share_url && t("invite.unshared"),
    slow && t(HAS_SERVER ? "setup.slow" : "pocket.weaker"),
  ];
  return [
    h(
      "div",
      { class: "segmented" },
      h("div", {}, catalog.levels.map(tile)),
      catalog.bots.length > 0 && h("div", { class: "own-bots" }, catalog.bots.map(tile)),
      h("div", {}, ["here", "human"].map(tile)),
    ),
    linked && !HAS_SERVER ? needsServer("links") : h("p", { class: "soft" }, help.filter(Boolean).join(" ")),
    rival.kind === "here" && field(t("setup.their-name"), "", name),
  ];
}

/** @param {import("../api.js").HouseRule} rule @param {(value: unknown) => void} changed */
export function ruleField(rule, changed) {
  return field(rule.label, rule.help, ruleControl(rule, changed));
}

/** @param {import("../api.js").HouseRule} rule @param {(value: unknown) => void} changed */
function ruleControl(rule, changed) {
  if (rule.kind === "switch") return checkbox(rule.default, changed);
  if (rule.kind === "number") {
    const range = { min: rule.least, max: rule.most, value: rule.default };
    const box = h("input", { class: "input", type: "number", name: rule.name, required: true, ...range });
    box.addEventListener("input", () => changed(box.valueAsNumber));
    return box;
  }
  return select(rule.choices?.map(({ value, label }) => [value, label]) ?? [], rule.default, changed);
}
