/** Buttons, dialogs and messages that every page uses. */
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child @typedef {import("./icons.js").IconName} IconName */

/** A button that acts once for a double click or a held Enter. With `repeats` among its props, each press counts.
 * @param {IconName | null} name @param {string} label @param {() => unknown} onclick @param {import("./dom.js").Props} props */
export function button(name, label, onclick, { repeats = false, ...props } = {}) {
  const presses = repeats ? { onclick } : singlePress(onclick);
  return h("button", { type: "button", class: "button", ...presses, ...props }, name && icon(name), label);
}

/** Listeners that pass over the second half of a double click and a held key, which would act on what the first press
 * brought up, unseen. @param {(event: MouseEvent) => unknown} act */
export const singlePress = (act) => ({
  onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && act(event),
  onkeydown: (/** @type {KeyboardEvent} */ event) =>
    event.repeat && event.key === "Enter" && event.preventDefault(),
});

/** These pictures alone step through something, and are pressed quickly on purpose. */
const STEPPING = ["plus", "minus", "previous", "next"];

/** @param {IconName} name @param {string} label @param {() => unknown} onclick @param {import("./dom.js").Props} props */
export function iconButton(name, label, onclick, props = {}) {
  const usual = {
    class: "button quiet",
    "aria-label": label,
    title: label,
    repeats: STEPPING.includes(name),
  };
  return button(name, "", onclick, { ...usual, ...props });
}

/** Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title @param {Child[]} children @returns {HTMLDialogElement} */
export function openDialog(title, ...children) {
  const head = h(
    "div",
    { class: "dialog-head" },
    h("h2", {}, title),
    iconButton("close", t("close"), () => dialog.close()),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "dialog-body stack" }, head, children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // The second half of a double click lands on the backdrop, and must not close what the first half opened.
  dialog.addEventListener("click", (event) => event.target === dialog && event.detail < 2 && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Asks before something that cannot be undone. What follows the question mark is set as plain text.
 * @param {string} question @param {string} yes @param {() => unknown} act */
export function confirmFirst(question, yes, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const answers = [
    button(null, yes, agree, { class: "button primary" }),
    button(null, t("cancel"), () => dialog.close()),
  ];
  const [, title = question, more] = question.match(/^(.*\?) (.+)$/s) ?? [];
  const dialog = openDialog(title, more && h("p", {}, more), h("div", { class: "row" }, answers));
}

const MOST_ANNOUNCEMENTS = 40;

/** Each announcement is a new node, so that the same words are read out again. @param {string} text */
export function announce(text) {
  const region = document.getElementById("announcer");
  region?.append(h("p", {}, text));
  if (region && region.children.length > MOST_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** A passing message, above any open dialog. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const message = h("p", { class: "toast", role: "alert", popover: "manual" });
  (document.querySelector("dialog[open]") ?? document.body).append(message);
  message.showPopover?.();
  fill(message, text);
  setTimeout(() => message.remove(), 5000);
}

/** @param {unknown} error */
export function reasonOf(error) {
  if (!(error instanceof Error)) return String(error);
  if (!(error instanceof TypeError && /imported module|Importing a module/.test(error.message)))
    return error.message;
  // A browser never asks for that module again until the page is reloaded.
  window.addEventListener("online", () => location.reload());
  return t("not-loaded");
}

/** @param {unknown} error */
export const complain = (error) => toast(reasonOf(error));

/**
 * A row of radio buttons drawn as one control.
 * @template {string | number} V
 * @param {string} legend @param {[V, string][]} choices @param {V} chosen @param {(value: V) => void} choose
 */
export function segmented(legend, choices, chosen, choose) {
  const each = choices.map(([value, label]) => {
    const props = { type: "radio", name: legend, checked: value === chosen, onchange: () => choose(value) };
    return h("label", {}, h("input", props), h("span", {}, label));
  });
  return h("fieldset", { class: "segmented" }, h("legend", {}, legend), h("div", {}, each));
}

/** @param {string} label @param {string} help @param {HTMLElement} control */
export function field(label, help, control) {
  const words = h("span", {}, h("b", {}, label), help && h("small", { class: "soft" }, help));
  return h("label", { class: "field" }, words, control);
}

/** @param {[value: string, label: string][]} choices @param {string} chosen @param {(value: string) => void} choose */
export function select(choices, chosen, choose) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  const list = h("select", { class: "input" }, options);
  list.addEventListener("change", () => choose(list.value));
  return list;
}

/** A list's field, with a line under it about what is chosen.
 * @param {string} label @param {HTMLSelectElement} list @param {(value: string) => string | undefined} about */
export function describedField(label, list, about) {
  const line = h("small", { class: "soft chosen-about" }, about(list.value));
  list.addEventListener("change", () => fill(line, about(list.value)));
  return [field(label, "", list), line];
}

/** A button that asks for a file. @param {string} label @param {string} accept @param {(file: File) => Promise<unknown>} read */
export function fileButton(label, accept, read) {
  const picker = h("input", { type: "file", accept, hidden: true, "aria-label": label });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await read(file).catch(complain);
    picker.value = "";
  });
  return [button("scroll", label, () => picker.click()), picker];
}

/** Has the browser save a file. @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {boolean} checked @param {(checked: boolean) => void} changed */
export function checkbox(checked, changed) {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("change", () => changed(box.checked));
  return box;
}

/** Wraps a request so that a second press does nothing while it runs, and a failure is shown. @param {() => Promise<unknown>} work */
export function once(work) {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    await work().catch(complain);
    running = false;
  };
}
