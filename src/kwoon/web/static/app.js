/** The entry point: which module shows which address. */
import { start } from "./router.js";

start([
  [/^\/t\/([\w-]+)$/, () => import("./pages/table.js")],
  [/^\//, () => import("./pages/home.js")],
]);
