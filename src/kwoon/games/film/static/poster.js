/** The poster on the first page. */
import { STYLE_LOOKS } from "../../../static/stage/looks.js";
import { portrait } from "../../../static/stage/portrait.js";

const VILLAIN = {
  robe: "black",
  sash: "gold",
  hair: "white",
  headgear: "crown",
  beard: "long",
  build: "broad",
};

export const place = "rooftop";
export const icon = "clapper";
export const cast = () => [
  portrait(STYLE_LOOKS.crane),
  portrait(STYLE_LOOKS.tiger, "flying-kick"),
  portrait(VILLAIN, "roar"),
];
export const daily = async () => (await import("./daily.js")).dailyTile();
