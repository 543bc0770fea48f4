/** The places a fight can happen. Each is a module of its own, fetched when first wanted. */
import { sheet } from "./svg.js";

export const BACKDROPS =
  "courtyard peaks rooftop teahouse bamboo bridge temple market docks waterfall snow cave palace desert".split(
    " ",
  );

/** A picture that covers whatever box it is given. It is blank until its `drawn` promise resolves.
 * @param {string} name One of BACKDROPS. */
export function backdrop(name) {
  if (!BACKDROPS.includes(name)) {
    throw new RangeError(`There is no backdrop "${name}". The backdrops are ${BACKDROPS.join(", ")}.`);
  }
  const picture = sheet();
  const drawn = Promise.all([import("./painter.js"), import(`./backdrops/${name}.js`)]).then(
    ([{ Painter }, place]) => place.draw(new Painter(picture, name)),
    // A fight on bare paper is better than none when the connection drops.
    () => {},
  );
  return Object.assign(picture, { drawn });
}
