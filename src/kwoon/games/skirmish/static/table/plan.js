/** A play being built on the map and from the hand. It only chooses among the options and walks that the server sent. */
import { Builder, without } from "../../../../static/boards/duel/builder.js";

/**
 * @typedef {import("../../../../static/boards/duel/builder.js").Play} Play
 * @typedef {Play & {moves: string[], square: string, cost: number}} Walk Its `cards` are those that it dashes with.
 */

/** The square that an attack or a fling is aimed at. @param {Play} play @returns {string | undefined} */
export const targetOf = ({ verb, foreseen }) =>
  verb === "attack" || verb === "fling" ? foreseen?.find(({ kind }) => kind === "attack")?.square : undefined;

/** @param {import("../../../../static/boards/board.js").Shortcut} shortcut @returns {Walk} */
function walkOf({ label, preview, moves, foreseen = [] }) {
  const steps = foreseen.filter(({ kind }) => kind === "step");
  const cards = foreseen.filter(({ kind }) => kind === "dash").map(({ card }) => card);
  const [square, cost] = [steps.at(-1)?.square, steps.reduce((sum, step) => sum + step.cost, 0)];
  const whole = { preview, lethal: false };
  return {
    ...whole,
    whole,
    verb: "step",
    move: `walk ${square}`,
    label,
    moves,
    foreseen,
    cards,
    square,
    cost,
  };
}

/** @param {string} one @param {string} other */
const apart = (one, other) =>
  Math.abs(one.charCodeAt(0) - other.charCodeAt(0)) + Math.abs(Number(one.slice(1)) - Number(other.slice(1)));

export class Plan extends Builder {
  /** A walk or a fling that waits to be committed. @type {Play | null} */ chosen = null;
  /** The square on which another tap commits. @type {string | null} */ tapped = null;
  /** The square of the foe whom the cards are aimed at. @type {string | undefined} */ aim;

  /**
   * @param {string[]} hand @param {import("../../../../static/boards/board.js").Choice[]} options
   * @param {import("../../../../static/boards/board.js").Shortcut[]} shortcuts
   * @param {boolean} onTurn The question is what to do in one's turn.
   * @param {string} [aim] Where to aim first, if a foe there can be attacked.
   */
  constructor(hand, options, shortcuts, onTurn, aim) {
    super(hand, options, hand.length);
    this.onTurn = onTurn;
    this.walks = shortcuts.map(walkOf).filter((walk) => options.some(({ move }) => move === walk.moves[0]));
    this.flings = this.plays.filter(({ verb }) => verb === "fling");
    this.dashes = this.plays.filter(({ verb }) => verb === "dash");
    this.attacks = this.plays.filter(({ verb }) => verb === "attack");
    this.others = this.plays.filter(({ verb }) => !["step", "fling", "attack"].includes(verb));
    this.#aimAt(aim && this.canAttack(aim) ? aim : this.attacks.map(targetOf)[0]);
  }

  /** @param {Play} play */
  add(play) {
    (play.verb === "attack" ? this.attacks : this.others).push(play);
    if (play.verb !== "attack" || targetOf(play) === this.aim) super.add(play);
  }

  /** What the main button would play. @returns {Play | undefined} */
  get pending() {
    return this.chosen ?? (this.picked.length ? this.matches()[0] : undefined);
  }

  /** The squares of all who can be attacked or flung at. */
  get targets() {
    return [...new Set([...this.attacks, ...this.flings].flatMap((play) => targetOf(play) ?? []))];
  }

  /** @param {string} square */
  canAttack(square) {
    return this.attacks.some((attack) => targetOf(attack) === square);
  }

  /** @param {string | null | undefined} square */
  flingAt(square) {
    return this.flings.find((fling) => targetOf(fling) === square);
  }

  /** It dashes with the picked cards if it can. @param {string} square */
  walkTo(square, cards = this.cards) {
    const walks = this.walks.filter((walk) => walk.square === square);
    return walks.find((walk) => without(walk.cards, cards)) ?? walks[0];
  }

  /** The play that a tap on this square would commit, if any. @param {string} square */
  committedBy(square) {
    const play = this.tapped === square ? this.pending : undefined;
    return play && (play === this.chosen || targetOf(play) === square) ? play : undefined;
  }

  /** Chooses the walk to a square, or aims at the foe on it. False if there is neither. @param {string} square */
  tap(square) {
    const play = this.walkTo(square) ?? this.flingAt(square);
    if (this.canAttack(square)) {
      if (this.chosen) this.clear();
      this.#aimAt(square);
    } else if (play) this.choose(play);
    else return false;
    this.tapped = square;
    return true;
  }

  /** Chooses the shortest walk that ends beside a square and spends no card, if there is one.
   * @param {string} from @param {string} square */
  approach(from, square) {
    if (apart(from, square) === 1) return;
    const walk = this.walks.find((each) => !each.cards.length && apart(each.square, square) === 1);
    if (walk) this.tap(walk.square);
  }

  /** As if its target had been tapped, even where cards reach them too. @param {Play} fling */
  aimFling(fling) {
    this.choose(fling);
    this.tapped = targetOf(fling) ?? null;
  }

  /** @param {Play} play Its cards are picked for it. */
  choose(play) {
    this.pick(play.cards);
    this.chosen = play;
  }

  /** @param {string[]} cards */
  pick(cards) {
    const earlier = this.picked;
    this.clear();
    for (const card of cards) {
      const fits = (/** @type {number} */ place) => this.hand[place] === card && !this.picked.includes(place);
      this.picked.push([...earlier, ...this.hand.keys()].find(fits) ?? 0);
    }
  }

  clear() {
    super.clear();
    this.chosen = this.tapped = null;
  }

  /** @param {number} place */
  joins(place) {
    return this.chosen ? false : super.joins(place);
  }

  /** The life that the blow's target would lose, if this card were picked next. @param {number} place */
  lossWith(place) {
    if (this.chosen || this.picked.includes(place)) return null;
    const [play] = this.matches([...(this.joins(place) ? this.cards : []), this.hand[place]]);
    const events = play?.foreseen ?? [];
    const hit = events.find(({ kind }) => kind === "hit");
    if (!hit) return null;
    const losses = events.filter(({ kind, seat }) => ["hit", "harm"].includes(kind) && seat === hit.seat);
    const lost = losses.reduce((sum, loss) => sum + loss.lost, 0);
    return lost ? `−${lost}` : play.verb === "answer" ? "0" : null;
  }

  /** The chosen walk, but dashing with this card. @param {number} place */
  #swapped(place) {
    if (!this.chosen?.cards.length || !this.tapped || this.picked.includes(place)) return undefined;
    const wishes = [[...this.cards.slice(1), this.hand[place]], [this.hand[place]]];
    return wishes
      .map((cards) => this.walkTo(this.tapped ?? "", cards))
      .find((walk) => walk?.cards.includes(this.hand[place]));
  }

  /** @param {number} place */
  toggle(place) {
    const walk = this.#swapped(place);
    if (walk) {
      this.picked = [place, ...this.picked.toReversed()];
      this.choose(walk);
      this.tapped = walk.square;
      return;
    }
    const putBack = this.picked.includes(place);
    if (this.chosen) {
      this.clear();
      if (putBack) return;
    }
    super.toggle(place);
  }

  /** @param {string | undefined} square */
  #aimAt(square) {
    this.aim = square;
    this.plays = [...this.attacks.filter((attack) => targetOf(attack) === square), ...this.others];
  }
}
