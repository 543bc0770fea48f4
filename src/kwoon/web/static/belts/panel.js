/** The dialog that shows the belts, and what the next one asks for. */
import { classes, h, stylesheet } from "../dom.js";
import { icon } from "../icons.js";
import { openDialog } from "../widgets.js";
import { t } from "../words.js";
import { BELTS, beltPicture, currentBelt, tasksOf } from "./belts.js";

await stylesheet(new URL("belts.css", import.meta.url));

/** @param {import("./belts.js").Task} task */
function taskRow({ kind, wanted, has }) {
  const done = has >= wanted;
  const words = ["lessons", "puzzles", "hard"].includes(kind)
    ? t(`belt.task.${kind}`, { n: wanted })
    : t("belt.task.beat", { n: wanted, level: t(`kind.${kind}`) });
  const count = done ? t("belt.task.done") : t("place", { at: has, of: wanted });
  return h(
    "li",
    { class: classes(done && "done") },
    icon(done ? "check" : "ring"),
    h("span", {}, words),
    h("b", {}, count),
  );
}

export function openBelts() {
  const names = Object.keys(BELTS);
  const worn = names.indexOf(currentBelt());
  const rows = names.map((belt, rank) => {
    const standing = rank === worn ? t("belt.yours") : rank === worn + 1 && t("belt.next");
    const head = [beltPicture(belt), h("b", {}, t(`belt.${belt}`)), standing && h("mark", {}, standing)];
    if (rank <= worn) return h("div", { class: "belt-head" }, head, icon("check"));
    const tasks = h("ul", { class: "belt-tasks" }, tasksOf(belt).map(taskRow));
    return h("details", { open: rank === worn + 1 }, h("summary", { class: "belt-head" }, head), tasks);
  });
  openDialog(t("belts"), h("div", { class: "belts" }, rows), h("p", { class: "soft" }, t("belt.rules")));
}
