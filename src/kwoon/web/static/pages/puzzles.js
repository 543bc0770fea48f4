/** The puzzles, by game and grade, with how many of each the player has solved. */
import { fetchCatalog } from "../api.js";
import { solvedPuzzles } from "../belts/feats.js";
import { fill, h, stylesheet } from "../dom.js";
import { languageNote } from "../games.js";
import { icon } from "../icons.js";
import { fetchPuzzles, GRADES, nameOf, nextOf } from "../puzzles/choosing.js";
import { link } from "../router.js";
import { fileAt } from "../transport.js";
import { t } from "../words.js";

/** @type {import("../router.js").OpenPage} */
export async function open(root) {
  const styled = stylesheet(new URL("../styles/practice.css", import.meta.url));
  const [catalog, puzzles] = await Promise.all([fetchCatalog(), fetchPuzzles(), styled]);
  const solved = solvedPuzzles();
  const sections = catalog.games.map((game) => {
    const grades = GRADES.map((grade) => {
      const some = puzzles.filter((each) => each.game === game.id && each.grade === grade);
      const [at, of] = [some.filter((each) => solved.has(nameOf(each))).length, some.length];
      const props = {
        class: "button",
        "data-key": `${game.id} ${grade}`,
        "aria-describedby": `title-${game.id}`,
      };
      const progress = h("progress", { value: at, max: of, "aria-hidden": true });
      return (
        of > 0 &&
        link(nextOf(some), props, t(`puzzle.${grade}`), progress, h("small", {}, t("place", { at, of })))
      );
    });
    return (
      grades.some(Boolean) &&
      h(
        "section",
        { class: "sheet" },
        h("img", { src: fileAt(game.back), alt: "" }),
        h("div", {}, h("h2", { id: `title-${game.id}` }, game.title), languageNote(game)),
        h("div", { class: "grades" }, grades),
      )
    );
  });
  document.title = `${t("puzzles")} · Kwoon`;
  const home = link("/", { class: "button quiet", "aria-label": t("home"), title: t("home") }, icon("home"));
  const head = h("header", {}, home, h("h1", {}, t("puzzles")));
  fill(root, h("main", { class: "puzzle-list stack" }, head, h("p", {}, t("puzzles.about")), sections));
}
