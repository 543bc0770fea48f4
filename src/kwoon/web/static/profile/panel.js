/** The settings dialog of the first page: who the player is, their preferences, and their profile as a file. */
import { fill, h, stylesheet } from "../dom.js";
import { nameField, preferences } from "../preferences.js";
import { refresh } from "../router.js";
import { change, settings } from "../settings.js";
import { colourOf } from "../stage/figures.js";
import { FIGURE_LOOKS } from "../stage/looks.js";
import { portrait } from "../stage/portrait.js";
import { HAS_SERVER } from "../transport.js";
import { button, download, fileButton, once, openDialog, reasonOf } from "../widgets.js";
import { t } from "../words.js";
import { mergeFile, profileFile } from "./file.js";
import { trouble } from "./store.js";

await stylesheet(new URL("profile.css", import.meta.url));

export const saveButton = () =>
  button(
    "download",
    t("profile.save"),
    once(async () =>
      download(`kwoon-profile-${new Date().toISOString().slice(0, 10)}.json`, await profileFile()),
    ),
  );

function figurePicker() {
  const tiles = FIGURE_LOOKS.map((look, figure) => {
    const name = t(`figure.${figure}`);
    const checked = figure === settings.figure;
    const radio = h("input", { type: "radio", name: "figure", checked, onchange: () => change({ figure }) });
    const picture = h("span", { vars: { robe: colourOf(figure) } }, portrait(look), name);
    return h("label", {}, radio, picture);
  });
  return h(
    "fieldset",
    { class: "segmented figure-picker" },
    h("legend", {}, t("figure")),
    h("div", {}, tiles),
    h("small", { class: "soft" }, t("figure.help")),
  );
}

/** @param {number} longestName @param {string} news */
function fileSection(longestName, news) {
  const status = h("p", { class: "profile-news", role: "status", tabindex: -1 }, news);
  const open = fileButton(t("profile.open"), ".json,application/json", async (file) => {
    try {
      const outcome = await mergeFile(file);
      // The page behind has new games to list, and perhaps another language.
      await refresh();
      openSettings(longestName, t(`profile.file.${outcome}`));
    } catch (error) {
      fill(status, reasonOf(error)).focus();
    }
  });
  const fault = trouble();
  const root = h(
    "section",
    { class: "stack profile-file" },
    h("h3", {}, t("profile")),
    h("p", {}, t(HAS_SERVER ? "profile.help" : "pocket.profile")),
    fault && h("p", { class: "profile-news" }, t(`profile.${fault}`)),
    h("div", { class: "row" }, saveButton(), open),
    HAS_SERVER && h("p", {}, h("b", {}, t("profile.secret"))),
    status,
  );
  return { root, status };
}

/** @param {number} longestName @param {string} news What became of a file. */
export function openSettings(longestName, news = "") {
  const file = fileSection(longestName, news);
  openDialog(t("settings"), nameField(longestName), figurePicker(), preferences(), file.root);
  if (news) file.status.focus();
}

/** Stays on top of every page until it is closed. */
export function warnOfTrouble() {
  const fault = trouble();
  document.querySelector(".profile-warning")?.remove();
  if (!fault) return;
  const saving = fault === "full" || fault === "forbidden";
  const warning = h("div", { class: "profile-warning sheet stack", role: "alert" });
  const ways = [saving && saveButton(), button(null, t("close"), () => warning.remove())];
  const words = [t(`profile.${fault}`), saving && HAS_SERVER && t("profile.secret")]
    .filter(Boolean)
    .join(" ");
  document.body.prepend(fill(warning, h("p", {}, words), h("div", { class: "row" }, ways)));
}
