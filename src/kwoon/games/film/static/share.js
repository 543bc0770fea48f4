/** Passing a film's story on. A script follows from its number, its difficulty and how many heroes share it. */
import { fetchCatalog } from "../../../static/api.js";
import { h } from "../../../static/dom.js";
import { HAS_SERVER, pageAt } from "../../../static/transport.js";
import { button, openDialog, toast } from "../../../static/widgets.js";
import { t } from "../../../static/words.js";

/** A box to copy from. @param {string} address @param {string} kind The start of its phrases' keys. */
export function copyBox(address, kind) {
  const box = h("input", { class: "input", readonly: true, value: address, "aria-label": t(`${kind}.link`) });
  box.addEventListener("focus", () => box.select());
  const copy = async () => {
    box.select();
    // A page on plain HTTP has no clipboard object.
    const copied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    toast(t(copied || document.execCommand("copy") ? `${kind}.copied` : `${kind}.by-hand`));
  };
  return [box, button("link", t(`${kind}.copy`), copy)];
}

/** A page's address for friends, or null if only this computer could open it. @param {string} page */
export async function friendsAddress(page) {
  if (!HAS_SERVER) return new URL(pageAt(page), location.href).href;
  const { share_url: shared } = await fetchCatalog();
  return shared && shared + page;
}

/** @param {Record<string, any>} rules */
export async function shareFilm({ story, difficulty, players }) {
  const shared = await friendsAddress(`/film/${story}?${new URLSearchParams({ difficulty, players })}`);
  const recipe = t("film.share.recipe", { story, difficulty, n: players });
  openDialog(
    t("film.share"),
    h("p", {}, h("b", {}, recipe)),
    h("p", {}, t(shared ? "film.share.help" : "film.share.unshared")),
    shared && copyBox(shared, "film.share"),
    h("p", { class: "soft" }, t("film.share.sequel")),
  );
}
