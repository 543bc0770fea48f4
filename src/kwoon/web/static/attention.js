/** Telling a player who is looking elsewhere that it is their move. */
import { change, settings } from "./settings.js";
import { HAS_SERVER } from "./transport.js";
import { segmented, toast } from "./widgets.js";
import { t } from "./words.js";

/** By table. @type {Map<string, Notification>} */
const shown = new Map();

/** Browsers offer them only to pages on this machine or on HTTPS. With no server, nobody is waited for. */
const canNotify = () => HAS_SERVER && isSecureContext && "Notification" in window;

/** @param {string} table @param {string} game The game's title. @param {() => void} open */
export function notify(table, game, open = () => {}) {
  if (!settings.notify || !canNotify() || Notification.permission !== "granted" || document.hasFocus())
    return;
  try {
    // With one tag, two tabs at a table make one notification.
    const note = new Notification(t("tables.your-move"), {
      body: game,
      tag: table,
      icon: "/static/seal.svg",
    });
    note.onclick = () => {
      window.focus();
      open();
      note.close();
    };
    shown.set(table, note);
  } catch {
    // Phones allow them only to a service worker. The tab's title still says it.
  }
}

/** @param {string} table */
export function withdraw(table) {
  shown.get(table)?.close();
  shown.delete(table);
}

/** The preference, which asks the browser's permission when it is switched on. */
export function notifyChoice() {
  if (!canNotify()) return null;
  const on = settings.notify && Notification.permission === "granted";
  /** @type {[string, string][]} */
  const choices = ["on", "off"].map((value) => [value, t(`notify.${value}`)]);
  const control = segmented(t("notify"), choices, on ? "on" : "off", async (value) => {
    const notify = value === "on" && (await Notification.requestPermission()) === "granted";
    change({ notify });
    if (value === "off") return;
    toast(t(notify ? "notify.granted" : "notify.refused"));
    if (!notify) control.querySelectorAll("input")[1].checked = true;
  });
  return control;
}
