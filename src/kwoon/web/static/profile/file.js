/** The profile as a file. Opening one only ever adds to the profile that is here. */
import { reloadSettings } from "../settings.js";
import { HAS_SERVER, storedGames, storeGames } from "../transport.js";
import { t } from "../words.js";
import { add, askToLast, entries, fingerprint, LOCAL, parse, read, VERSION, write } from "./store.js";

const FORMAT = "kwoon-profile";
/** A browser stores about 5 million characters, so no real profile is larger. The static site adds its games. */
const LARGEST = (HAS_SERVER ? 20 : 200) * 2 ** 20;
const MOST_ENTRIES = 50_000;

/** @param {[string, unknown]} entry */
const travels = ([name]) => !name.startsWith(LOCAL);

export async function profileFile() {
  const games = await storedGames();
  const contents = {
    format: FORMAT,
    version: VERSION,
    warning: t("profile.secret"),
    entries: Object.fromEntries(entries().filter(travels).sort()),
    ...(games.length > 0 && { games }),
  };
  return new Blob([JSON.stringify(contents)], { type: "application/json" });
}

/** An item's name ends in its fingerprint, which shows whether it has been changed. @param {[string, any]} entry */
function isWhole([name, value]) {
  if (value === null || name.length > 500) return false;
  return (
    value.item === undefined || (Number.isFinite(value.at) && name.endsWith(`/${fingerprint(value.item)}`))
  );
}

/** @param {File} file @returns {Promise<{found: [string, any][], games: unknown[]}>} */
async function contentsOf(file) {
  const refusal = (/** @type {string} */ why) => new Error(t(`profile.file.${why}`));
  if (file.size > LARGEST) throw refusal("huge");
  const text = await file.text().catch(() => "");
  const contents = parse(text);
  if (contents?.format !== FORMAT) throw refusal(text.includes(`"${FORMAT}"`) ? "damaged" : "wrong");
  if (contents.version > VERSION) throw refusal("newer");
  if (contents.version !== VERSION || contents.entries?.constructor !== Object) throw refusal("damaged");
  const found = Object.entries(contents.entries).filter(travels);
  if (found.length > MOST_ENTRIES) throw refusal("huge");
  if (!found.every(isWhole)) throw refusal("damaged");
  return { found, games: Array.isArray(contents.games) ? contents.games : [] };
}

/** Adds a file's profile to this one, and says how that went. A file with a fault adds nothing.
 * @param {File} file @returns {Promise<"added" | "known" | "unsaved">} */
export async function mergeFile(file) {
  const { found, games } = await contentsOf(file);
  const before = entries().length;
  const stored = found.map(([name, theirs]) => {
    const ours = read(name);
    if (ours === null || ours === undefined || ours === "") return write(name, theirs);
    if (theirs.item !== undefined || JSON.stringify(ours) === JSON.stringify(theirs)) return true;
    // Two values under one name: this browser's stays in use.
    return name === "workshop-key" ? add("deck-keys", theirs) : add("set-aside", { name, value: theirs });
  });
  const newGames = games.length > 0 && (await storeGames(games)) > 0;
  const grown = newGames || entries().length > before;
  reloadSettings();
  askToLast();
  return stored.every(Boolean) ? (grown ? "added" : "known") : "unsaved";
}
