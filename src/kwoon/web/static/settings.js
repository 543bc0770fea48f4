/** What the player's profile holds: their preferences, the keys to their decks, and anything else under a name of its own. */
import { add, askToLast, items, read, write } from "./profile/store.js";
import { setMuted } from "./sound.js";

/** @param {unknown} value */
const kindOf = (value) => (Array.isArray(value) ? "list" : typeof value);

/** A value of another kind than `otherwise` counts as missing. @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  const value = read(key) ?? otherwise;
  return otherwise === null || otherwise === undefined || kindOf(value) === kindOf(otherwise)
    ? value
    : otherwise;
}

/**
 * False if it could not be stored: the player is then warned, and `recall` gives the value until the page is left.
 * Give each thing a key of its own, as in `draft/ID`, so that two tabs, or a profile and its file, do not collide.
 * @param {string} key @param {unknown} value Null forgets it.
 */
export const remember = (key, value) => write(key, value);

/** @param {unknown} key */
const isDeckKey = (key) => typeof key === "string" && /^[\w-]{22,200}$/.test(key);

/**
 * The secrets that tell the server which decks are the player's. New decks get the first, which is made on first use.
 * The others came with a profile's file: list the decks of each, and change a deck with the key that listed it.
 * @returns {string[]}
 */
export function deckKeys() {
  let own = recall("workshop-key", "");
  if (!isDeckKey(own)) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
    own = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    remember("workshop-key", own);
    askToLast();
  }
  // Listed too, in case another tab made one at the same moment.
  if (!items("deck-keys").includes(own)) add("deck-keys", own);
  return [...new Set([own, ...items("deck-keys").filter(isDeckKey)])];
}

/** A name without control characters, or "" if none of it can be seen. @param {string} name */
export function visibleName(name) {
  const plain = name.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
  return /[^\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\s\u2800]/u.test(plain) ? plain : "";
}

export const FIGURE_COUNT = 8;

function storedSettings() {
  const [theme, speed, figure] = [read("settings/theme"), read("settings/speed"), read("settings/figure")];
  return {
    name: visibleName(recall("settings/name", "")),
    language: recall("settings/language", ""),
    theme: ["light", "dark"].includes(theme) ? String(theme) : "system",
    speed: speed === 0 || (speed >= 0.25 && speed <= 100) ? Number(speed) : 1,
    muted: recall("settings/muted", false),
    notify: recall("settings/notify", false),
    figure: Number.isInteger(figure) && figure >= 0 && figure < FIGURE_COUNT ? Number(figure) : null,
  };
}

/** `speed` is a factor: 2 is twice as fast, and 0 is no animation. `figure` is null until one is chosen. */
export const settings = storedSettings();

const night = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const reducedMotion = () => calm.matches;

function apply() {
  const root = document.documentElement;
  root.dataset.theme = settings.theme === "system" ? (night.matches ? "dark" : "light") : settings.theme;
  root.style.setProperty("--beat", `${settings.speed && !calm.matches ? 500 / settings.speed : 0}ms`);
  setMuted(settings.muted);
}

/** Follows the profile after a file, or another tab, has changed it. */
export function reloadSettings() {
  Object.assign(settings, storedSettings());
  apply();
}

/** @param {Partial<typeof settings>} changes */
export function change(changes) {
  for (const [key, value] of Object.entries(changes)) remember(`settings/${key}`, value);
  reloadSettings();
}

for (const query of [night, calm]) query.addEventListener("change", apply);
window.addEventListener("storage", reloadSettings);
apply();
