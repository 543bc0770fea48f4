/** Keeping the site for offline use, installing it, and updating it when the player says so. */
import { fill, h } from "../dom.js";
import { button } from "../widgets.js";
import { t } from "../words.js";

/** @type {"saving" | "ready" | "impossible" | "unsaved"} */
let standing = navigator.serviceWorker?.controller
  ? "ready"
  : "serviceWorker" in navigator
    ? "saving"
    : "impossible";
/** @type {ServiceWorker | null} */ let update = null;
/** @type {any} The browser's own offer to install the site. */ let installing = null;
const strip = h("div", { class: "pocket-standing", role: "status" });

window.addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installing = event;
  draw();
});

function draw() {
  const install = () => {
    installing.prompt();
    installing = null;
    draw();
  };
  // Safari has no such offer. It alone has `standalone`, which is false in a tab.
  const byHand = standing === "ready" && Reflect.get(navigator, "standalone") === false;
  strip.dataset.standing = update ? "update" : standing;
  fill(
    strip,
    h("p", {}, t(`pocket.${strip.dataset.standing}`), byHand && !update && ` ${t("pocket.install.by-hand")}`),
    update && button("again", t("pocket.update.now"), () => update?.postMessage("take over")),
    installing && !update && button("download", t("pocket.install"), install),
  );
}

/** A line for the first page, which keeps itself up to date. */
export function offlineStrip() {
  draw();
  return strip;
}

/** @param {typeof standing} now */
function report(now) {
  standing = now;
  draw();
}

/** @param {URL} site */
export async function keepOffline(site) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  // Once a new version serves the files, this page's code no longer fits them. Every move is stored already.
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
    report("ready");
  });
  const registration = await workers.register(new URL("service-worker.js", site)).catch(() => null);
  if (!registration) return controlled || report("unsaved");
  const look = () => {
    update = registration.active ? registration.waiting : null;
    const gone = !registration.installing && !registration.waiting;
    report(
      registration.active?.state === "activated"
        ? "ready"
        : gone && !registration.active
          ? "unsaved"
          : "saving",
    );
  };
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
  // An app on a home screen may stay open for weeks.
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  window.addEventListener("online", check);
}
