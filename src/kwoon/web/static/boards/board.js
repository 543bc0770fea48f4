/**
 * What the table shell and a board promise each other. A game's `static/board.js` exports `createBoard`.
 *
 * The shell owns the prompt line, the log and live region, menus, lesson text, the cover screen, the invite
 * panel and the end screen. A board owns the table and the controls for a move, and holds no rules.
 *
 * The container is a size container (`cqw`, `cqh`) that the board must fit without scrolling: about 960x690 on a
 * desktop, 390x690 on a phone and 360x490 at the least. A board loads its own stylesheet and wording
 * (`await stylesheet(...)` and `await addWords(...)` at the top of its module). When the focus is lost with a
 * redraw, the shell gives it to the board's first `[data-focus]`, or else its first enabled button.
 *
 * @typedef {{preview: string, lethal: boolean}} Preview
 *
 * @typedef {object} Choice A legal move. With an X, play `${move}:${x}` for an x from 1 to `most`.
 * @property {string} move
 * @property {string} verb
 * @property {string} label
 * @property {string[]} cards
 * @property {string} preview
 * @property {boolean} lethal
 * @property {number} [most]
 * @property {Preview[]} [by_x] The previews from an X of 1. `playsWith` gives them.
 * @property {number} [x] A sensible X to start from, which `preview` is for.
 * @property {string} [brief] The main result alone, at that X.
 * @property {GameEvent[]} [foreseen] The events that follow if no one answers, where the game gives them.
 *
 * @typedef {{label: string, preview: string, moves: string[], foreseen?: GameEvent[]}} Shortcut
 *   Moves to send one by one, for one tap.
 *
 * @typedef {{kind: string, [field: string]: any}} GameEvent
 * @typedef {{index: number, event: GameEvent, text: string, film: string, own: boolean,
 *   heading: boolean}} Line `film` is the narration, and `own` says that a player wrote it.
 *
 * @typedef {{seats: [string, string[]][], table: [string, string][]}} Facts The view as labelled text.
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string | null} bot The level or the bot's name, or null for a person.
 * @property {boolean} [program] Someone's own bot, whose name may not show that it is one.
 * @property {boolean} present
 * @property {number} [figure] 0 to 7. A player keeps it through a rematch.
 *
 * @typedef {object} State One seat's frame, with the table round it.
 * @property {number | null} seat Whose eyes these are; null for a spectator. It changes on a shared device.
 * @property {number | null} actor
 * @property {Record<string, any>} view
 * @property {number[]} winners
 * @property {string | null} ending
 * @property {string} prompt
 * @property {Choice[]} options Empty unless this seat may move now. A lesson narrows them to the move it teaches.
 * @property {boolean} [abridged] The hand has too many plays to list. `playsWith` gives the rest.
 * @property {Shortcut[]} [shortcuts]
 * @property {{done: boolean} | null} [lesson]
 * @property {Record<string, string>} barred Why a card in the hand cannot be played.
 * @property {Line[]} story With `animate`, what happened since the last state. Without, the whole game so far.
 * @property {Facts} [facts] For a game with no board of its own.
 * @property {Player[]} players
 * @property {number[]} [yours] The seats that this device holds. Left out in a replay.
 * @property {(string[] | null)[] | null} [hands] With open hands and in a replay, each seat's hand.
 * @property {boolean} [showing] A reveal: cards are turned up, until the board calls `looked`.
 * @property {number[]} [looking] The seats that have yet to look.
 * @property {import("../time-left.js").Clock | null} [clock]
 * @property {number} [takebacks]
 * @property {boolean} [replay] A finished game is being stepped through.
 * @property {Record<string, number | boolean | string>} rules Every house rule's value.
 *
 * @typedef {{id: string, name: string, text: string, face: string, copies: number, [effect: string]: any}} Card
 *
 * @typedef {object} Host
 * @property {string} table The table's id.
 * @property {(moves: string[], narration?: string) => Promise<boolean>} play Plays the moves as one step. False if
 *   they were refused (the shell says why) or a move is already on its way. The result comes as a new state.
 * @property {(cards: string[]) => Promise<Choice[] | null>} playsWith The plays that hold these cards, with `by_x`
 *   for those that hold no other. Null if the question has passed, or the server does not answer.
 * @property {() => void} looked The player has seen the cards that are turned up, and play may go on.
 * @property {(seat?: number) => Record<string, Card>} cards A seat's cards by id.
 * @property {(card: string, seat?: number) => string} picture The URL of a card's face; "back" gives the back.
 * @property {() => number} speed 1 is normal, 2 twice as fast, and 0 means no animation and no pauses.
 * @property {() => boolean} reducedMotion
 * @property {(key: string, values?: Record<string, string | number>) => string} t Wording, from the catalogues.
 * @property {(text: string) => void} announce Tells a screen reader something that is not in the story.
 * @property {(line: Line) => void} tell Logs and announces the story up to this line, as the board acts it out.
 *   The shell tells whatever is left once `show` resolves.
 * @property {(panel: string) => void} open Opens a panel beside the game: "story", "rules", "cards" or "piles".
 *
 * @typedef {{move: string, label: string, preview: string, cards: string[], moves?: string[],
 *   foreseen?: GameEvent[]}} Suggestion A play that the coach names. `moves` is the whole of it, and starts with `move`.
 *
 * @typedef {object} Finale
 * @property {string} title
 * @property {import("../dom.js").Child} body
 * @property {string} again The key of the rematch button's phrase. `KEY.go`, `KEY.waiting` and `KEY.offered` exist too.
 *
 * @typedef {object} Board
 * @property {(state: State, how: {animate: boolean}) => Promise<void>} show Acts out the story if `animate`, then
 *   draws the state. Calls never overlap. A state may come again with an empty story, as when someone's presence
 *   changes: a half-built move should survive that. Without `animate` any state may follow any other.
 * @property {() => void} skip Ends the running animation at once.
 * @property {() => void} destroy
 * @property {(seat: number, figure?: number) => Element} [portrait] A picture of a seat. The waiting room asks
 *   for it before any state has been shown, and so names the figure.
 * @property {(story: Line[]) => Finale | null} [finale] Stands in for the end screen's result.
 * @property {(play: Suggestion | null) => void} [suggest] Shows the coach's hint on the table, or takes it away.
 * @property {(view: State["view"], players: Player[], play: Suggestion) => Element | null} [illustrate] A still
 *   picture of a play, for the review. The view is a spectator's, from just before it.
 * @property {string[]} [chapters] Kinds of event that the log shows as a heading, with the narration under it.
 * @property {(state: State) => {label: string, cards: Record<string, number>}[]} [decks] Stands in for the card list.
 * @property {(state: State) => {label: string, seat: number, cards: Record<string, number>}[]} [piles] Discards.
 *
 * @typedef {(container: HTMLElement, host: Host) => Board} CreateBoard
 */
export {};
