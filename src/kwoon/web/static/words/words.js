/**
 * All wording lives in this folder, one file to a language and topic. A missing phrase falls back to English.
 * `{name}` in a phrase is filled in. With a `count` of 1, the phrase `KEY.one` is used if there is one.
 *
 * @typedef {Record<string, string>} Phrases
 */
import { settings } from "../settings.js";
import de from "./de.js";
import en from "./en.js";

/** Each language under its own name. */
export const LANGUAGES = { en: "English", de: "Deutsch" };

/** @type {Record<string, Phrases>} */
const books = { en: { ...en }, de: { ...de } };

/** The chosen language, or else the browser's. */
export function language() {
  const wishes = [settings.language, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((wish) => Object.hasOwn(LANGUAGES, wish)) ?? "en";
}

/** Adds a topic's phrases when it loads: `addWords({en, de})`. @param {Record<string, Phrases>} phrases */
export function addWords(phrases) {
  for (const [code, book] of Object.entries(phrases)) Object.assign(books[code], book);
}

/** The phrase, or undefined if no language has it. @param {string} key @param {Record<string, string | number>} values */
export function phrase(key, values = {}) {
  const found = [books[language()], books.en]
    .map((book) => (values.count === 1 && book[`${key}.one`]) || book[key])
    .find((text) => text !== undefined);
  return found?.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {string} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  const text = phrase(key, values);
  if (text === undefined) throw new RangeError(`There is no phrase "${key}".`);
  return text;
}
