/**
 * Shows one page at a time. A page is a module that exports `open`, and stops its work when `signal` aborts.
 *
 * @typedef {(root: HTMLElement, signal: AbortSignal, ...path: string[]) => Promise<void>} OpenPage
 * @typedef {[RegExp, () => Promise<{open: OpenPage}>]} Route The pattern's groups become `path`.
 */
import { fill, h } from "./dom.js";
import { fileAt, here, pageAt } from "./transport.js";
import { button, closeDialogs, reasonOf } from "./widgets.js";
import { language, t } from "./words.js";

/** @type {Route[]} */
let routes = [];
let leaving = new AbortController();

/** @param {Route[]} all The last must match any address. */
export function start(all) {
  routes = all;
  window.addEventListener("popstate", refresh);
  refresh();
}

/** @param {string} address @param {{replace?: boolean}} how */
export function navigate(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", pageAt(address));
  refresh();
}

/** A link to another page. @param {string} href @param {import("./dom.js").Props} props @param {import("./dom.js").Child[]} children */
export function link(href, props, ...children) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
  };
  return h("a", { href: pageAt(href), onclick, ...props }, children);
}

/** Opens the current address afresh. */
export async function refresh() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const root = h("div", { id: "page" });
  closeDialogs();
  document.getElementById("page")?.replaceWith(root);
  document.documentElement.lang = language();
  document.title = "Kwoon";
  const [pattern, load] = routes.find(([each]) => each.test(here().pathname)) ?? routes[0];
  try {
    const page = await load();
    if (!signal.aborted) await page.open(root, signal, ...(pattern.exec(here().pathname)?.slice(1) ?? []));
  } catch (error) {
    showFailure(root, error);
  }
}

/** @param {HTMLElement} root @param {unknown} error */
export function showFailure(root, error) {
  const ways = [
    link("/", { class: "button primary" }, t("home")),
    button("again", t("retry"), () => location.reload()),
  ];
  const why = h("p", {}, reasonOf(error));
  showNotice(root, t("failure"), why, h("div", { class: "row" }, ways));
}

/** A page that is one short message. @param {HTMLElement} root @param {string} title @param {import("./dom.js").Child[]} children */
export function showNotice(root, title, ...children) {
  const seal = h("img", { src: fileAt("/static/seal.svg"), alt: "", width: 56, height: 56 });
  const sheet = h("div", { class: "sheet stack" }, seal, h("h1", {}, title), children);
  fill(root, h("main", { class: "notice-page" }, sheet));
}
