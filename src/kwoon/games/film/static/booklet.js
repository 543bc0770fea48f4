/** The link to a film's booklet. */
import { h } from "../../../static/dom.js";
import { icon } from "../../../static/icons.js";
import { tellNeedsServer } from "../../../static/no-server.js";
import { HAS_SERVER } from "../../../static/transport.js";
import { button } from "../../../static/widgets.js";
import { t } from "../../../static/words.js";

/** On the paper of the browser's country. @param {Record<string, unknown>} rules */
function addressOf(rules) {
  const paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  const wish = Object.entries({ ...rules, paper }).map(([name, value]) => [name, String(value)]);
  return `/api/film/booklet.pdf?${new URLSearchParams(wish)}`;
}

/** @param {() => Record<string, unknown>} rules It is asked again at each click. */
export function bookletLink(rules) {
  if (!HAS_SERVER) return button("book", t("film.booklet"), () => tellNeedsServer("printing"));
  const link = h("a", { class: "button", href: addressOf(rules()) }, icon("book"), t("film.booklet"));
  link.addEventListener("click", () => link.setAttribute("href", addressOf(rules())));
  return link;
}
