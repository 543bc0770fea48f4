/** The controls for what this browser remembers: name, speed, sound, theme and language. */
import { notifyChoice } from "./attention.js";
import { h } from "./dom.js";
import { refresh } from "./router.js";
import { change, settings, visibleName } from "./settings.js";
import { button, field, segmented } from "./widgets.js";
import { LANGUAGES, language, t } from "./words.js";

/** @param {string} code */
function speak(code) {
  change({ language: code });
  refresh();
}

/** A button for each other language, in that language. */
export const languageSwitch = () =>
  Object.entries(LANGUAGES)
    .filter(([code]) => code !== language())
    .map(([code, name]) => button(null, name, () => speak(code), { class: "button quiet", lang: code }));

/** A box for a name. Its form cannot be sent with one that nobody could see.
 * @param {number} longest @param {string} value @param {(name: string) => void} changed */
export function nameInput(longest, value, changed) {
  const box = h("input", { class: "input", maxlength: longest, value, placeholder: t("name.optional") });
  box.addEventListener("input", () => {
    const name = visibleName(box.value);
    box.setCustomValidity(box.value.trim() && !name ? t("name.invisible") : "");
    box.reportValidity();
    changed(name);
  });
  return box;
}

/** @param {number} longest */
export function nameField(longest) {
  const box = nameInput(longest, settings.name, (name) => change({ name }));
  box.setAttribute("autocomplete", "nickname");
  return field(t("name"), "", box);
}

/** @param {() => void} changed */
export function preferences(changed = () => {}) {
  /** @template {string | number} V @param {string} key @param {V[]} values @param {V} chosen @param {(value: V) => Partial<typeof settings>} changes */
  const choice = (key, values, chosen, changes) =>
    segmented(
      t(key),
      values.map((value) => [value, t(`${key}.${value}`)]),
      chosen,
      (value) => {
        change(changes(value));
        changed();
      },
    );
  return [
    choice("speed", [0.6, 1, 2, 0], settings.speed, (speed) => ({ speed })),
    choice("sound", ["on", "off"], settings.muted ? "off" : "on", (sound) => ({ muted: sound === "off" })),
    notifyChoice(),
    choice("theme", ["system", "light", "dark"], settings.theme, (theme) => ({ theme })),
    segmented(t("language"), Object.entries(LANGUAGES), language(), speak),
  ];
}
