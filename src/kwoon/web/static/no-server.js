/** For the static site: saying that something needs a server, and how to get one. */
import { fetchCatalog } from "./api.js";
import { h } from "./dom.js";
import { complain, openDialog } from "./widgets.js";
import { t } from "./words.js";

/** @typedef {"workshop" | "links" | "printing"} Need */

/** @param {Need} what */
export function needsServer(what) {
  const where = h("p");
  fetchCatalog().then(
    ({ source }) => where.append(source ? h("a", { href: source }, t("pocket.source")) : t("pocket.ask")),
    complain,
  );
  const how = h("p", {}, t("pocket.get"), " ", h("code", {}, "./play"));
  return h("div", { class: "stack needs-server" }, h("p", {}, t(`pocket.needs.${what}`)), how, where);
}

/** @param {Need} what */
export const tellNeedsServer = (what) => openDialog(t("pocket.needs"), needsServer(what));
