/** The first page's row of things to come back for: puzzles, whatever a game offers daily, and the player's belt. */
import { beltPicture, currentBelt } from "../belts/belts.js";
import { solvedPuzzles } from "../belts/feats.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { navigate } from "../router.js";
import { once, singlePress } from "../widgets.js";
import { t } from "../words.js";

/** @param {string} key @param {Element} picture @param {string} title @param {string} words @param {() => unknown} open */
export const tile = (key, picture, title, words, open) =>
  h(
    "button",
    { type: "button", class: "practice-tile", "data-key": key, ...singlePress(open) },
    h("span", { class: "emblem" }, picture),
    h("span", {}, h("b", {}, title), h("small", {}, words)),
  );

/** @param {import("../games.js").PosterModule[]} designs */
export async function drawPractice(designs) {
  const dailies = await Promise.all(designs.map((design) => design.daily?.().catch(() => null)));
  const [n, belt] = [solvedPuzzles().size, currentBelt()];
  const showBelts = once(async () => (await import("../belts/panel.js")).openBelts());
  return h(
    "section",
    { class: "practice", "aria-label": t("practice") },
    tile("puzzles", icon("lens"), t("puzzles"), t(n ? "puzzles.solved" : "puzzles.help", { n }), () =>
      navigate("/puzzles"),
    ),
    dailies,
    tile(
      "belt",
      beltPicture(belt),
      t(`belt.${belt}`),
      t(belt === "black" ? "belt.top" : "belt.help"),
      showBelts,
    ),
  );
}
