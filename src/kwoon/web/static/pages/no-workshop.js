/** The workshop's address on the static site. */
import { needsServer } from "../no-server.js";
import { link, showNotice } from "../router.js";
import { t } from "../words.js";

/** @type {import("../router.js").OpenPage} */
export async function open(root) {
  showNotice(root, t("workshop"), needsServer("workshop"), link("/", { class: "button primary" }, t("home")));
}
