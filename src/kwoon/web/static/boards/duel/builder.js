/** A play being built from the hand. It only matches picked cards against the options that the server sent. */

/**
 * @typedef {import("../board.js").Choice} Choice
 * @typedef {Choice & {whole: import("../board.js").Preview, moves?: string[], loading?: Promise<unknown>}} Play Its `preview` is the one to show
 *   on a card. With `moves`, these are played together in place of `move`. `loading` ends once it has `by_x`.
 */

/** @param {Choice} option @returns {Play} */
function playOf(option) {
  const whole = option.by_x?.[(option.x ?? 1) - 1] ?? option;
  // A lesson fixes X in the move itself, and the brief may be for another.
  const brief = option.move.includes(":") ? null : option.brief;
  return { ...option, whole, preview: brief ?? whole.preview, lethal: whole.lethal };
}

/** What is left of `whole` without `part`, or null if `part` is not all in it. @param {string[]} whole @param {string[]} part */
export function without(whole, part) {
  const rest = [...whole];
  for (const card of part) {
    if (!rest.includes(card)) return null;
    rest.splice(rest.indexOf(card), 1);
  }
  return rest;
}

/** @param {string[]} cards */
const keyOf = (cards) => cards.toSorted().join();

export class Builder {
  /** Places in the hand, in the order picked. @type {number[]} */
  picked = [];
  /** The server has sent only some of the plays. */
  abridged = false;
  /** The sets of cards that the server has been asked about, and whether it has answered. @type {Map<string, boolean>} */
  #asked = new Map();

  /** @param {string[]} hand @param {Choice[]} options @param {number} mostDiscards */
  constructor(hand, options, mostDiscards) {
    this.hand = hand;
    this.mostDiscards = mostDiscards;
    this.discards = options.filter((option) => option.verb === "discard");
    this.plays = options.filter((option) => option.verb !== "discard").map(playOf);
  }

  get cards() {
    return this.picked.map((place) => this.hand[place]);
  }

  /** Fetches what the server has left out about the picked cards. True if that has added plays.
   * @param {import("../board.js").Host} host */
  async complete(host) {
    const { cards } = this;
    const key = keyOf(cards);
    const withX = this.matches().filter((play) => play.most && !play.by_x);
    if (!cards.length || this.#asked.has(key) || !(this.abridged || withX.length)) return false;
    this.#asked.set(key, false);
    const loading = host.playsWith(cards).then((options) => this.#learn(key, options));
    for (const play of withX) play.loading = loading;
    return loading;
  }

  /** @param {string} key @param {Choice[] | null} options */
  #learn(key, options) {
    if (options) this.#asked.set(key, true);
    else this.#asked.delete(key);
    const before = this.plays.length;
    for (const option of options?.filter(({ verb }) => verb !== "discard") ?? []) {
      const known = this.plays.find(({ move }) => move === option.move);
      if (known) known.by_x ??= option.by_x;
      else this.add(playOf(option));
    }
    return this.plays.length > before;
  }

  /** @param {Play} play */
  add(play) {
    this.plays.push(play);
  }

  /** The plays made of exactly these cards. */
  matches(cards = this.cards) {
    return this.plays.filter((option) => without(option.cards, cards)?.length === 0);
  }

  /** The moves that discard the picked cards, if they can all be discarded. */
  discarding(cards = this.cards) {
    const moves = cards.flatMap((card) => this.discards.find(({ cards }) => cards[0] === card)?.move ?? []);
    return moves.length === cards.length && cards.length <= this.mostDiscards ? moves : [];
  }

  /** Whether some move holds all these cards. @param {string[]} cards */
  #fits(cards) {
    return this.discarding(cards).length > 0 || this.plays.some((option) => without(option.cards, cards));
  }

  /** @param {number} place */
  playable(place) {
    return this.#fits([this.hand[place]]);
  }

  /** @param {number} place */
  joins(place) {
    return this.#fits([...this.cards, this.hand[place]]);
  }

  clear() {
    this.picked = [];
  }

  /** A card that cannot join the picked ones replaces the fewest of them. @param {number} place */
  toggle(place) {
    if (this.picked.includes(place)) {
      this.picked = this.picked.filter((each) => each !== place);
      return;
    }
    const earlier = this.picked;
    // A quick tap may come before the server has said what joins the cards.
    if (this.abridged && this.#asked.get(keyOf(this.cards)) === false) {
      this.picked = [...earlier, place];
      return;
    }
    this.picked = [place];
    for (const each of earlier.toReversed()) if (this.joins(each)) this.picked.unshift(each);
  }
}
