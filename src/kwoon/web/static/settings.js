/** What this browser remembers: the player's preferences, and anything else under a key of its own. */
import { setMuted } from "./sound.js";

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`kwoon.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`kwoon.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden. The page works on, and forgets at the next reload.
  }
}

const DEFAULTS = { name: "", language: "", theme: "system", speed: 1, muted: false };

/** `speed` is a factor: 2 is twice as fast, and 0 is no animation. */
export const settings = { ...DEFAULTS, ...recall("settings", /** @type {Partial<typeof DEFAULTS>} */ ({})) };

const night = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const reducedMotion = () => calm.matches;

function apply() {
  const root = document.documentElement;
  root.dataset.theme = settings.theme === "system" ? (night.matches ? "dark" : "light") : settings.theme;
  root.style.setProperty("--beat", `${settings.speed && !calm.matches ? 500 / settings.speed : 0}ms`);
  setMuted(settings.muted);
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function change(changes) {
  Object.assign(settings, changes);
  remember("settings", settings);
  apply();
}

for (const query of [night, calm]) query.addEventListener("change", apply);
apply();
