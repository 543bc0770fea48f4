/** The entry point: which module shows which address. */
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { profileEvents, trouble } from "./profile/store.js";
import { start } from "./router.js";
import { HAS_SERVER } from "./transport.js";

const warn = async () => (await import("./profile/panel.js")).warnOfTrouble();
profileEvents.addEventListener("trouble", warn);
if (trouble()) warn();

guardAgainstDoubleTaps();
start([
  [/^\/t\/([\w-]+)$/, () => import("./pages/table.js")],
  [/^\/workshop(?:\/(.*))?$/, () => import(HAS_SERVER ? "./pages/workshop.js" : "./pages/no-workshop.js")],
  [/^\/puzzles$/, () => import("./pages/puzzles.js")],
  [/^\/puzzles\/([\w-]+)\/(\w+)$/, () => import("./pages/puzzle.js")],
  [/^\/([\w-]+)(?:\/(\d+))?$/, () => import("./pages/home.js")],
  [/^\//, () => import("./pages/home.js")],
]);
