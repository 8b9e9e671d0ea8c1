/**
 * @typedef {import("../base/dom.js").Child} Child
 * @typedef {import("./frame.js").Frame} Frame
 * @typedef {{id: string, label: string, subject: string | null, detail: string, run?: string[]}} Option
 *   An option with a `run` stands for those answers.
 * @typedef {{kind: string, prompt: string, chance: boolean, enemy: boolean, seat: number,
 *   picked: string[] | null, options: Option[]}} Question
 * @typedef {{type: string, text: string, new: boolean} & Record<string, any>} GameEvent
 * @typedef {{id: string, version: number, view: any, events: GameEvent[],
 *   question: Question | null} & Record<string, any>} Game
 * @typedef {{keys: string[], label: string, run?: (event: KeyboardEvent) => unknown,
 *   shown?: string, repeats?: boolean}} Key
 */

/**
 * What a game's page supplies. Any element of the board with `data-subject` stands for the
 * options that name that subject: the frame lights it and answers when it is clicked.
 *
 * @typedef {object} Board
 * @property {(game: Game, frame: Frame) => void} render Draw the position into `frame.root`.
 * @property {(event: GameEvent, frame: Frame, next: Game) => Promise<unknown> | void} [animate]
 *   Play one new event on the board as it stood before. Awaited, and dropped when skipped.
 * @property {(game: Game, frame: Frame) => Child} [totals] Shown under the prompt.
 * @property {(game: Game) => {options: string[], label: string, detail: string}[]} [runs]
 *   Ready-made moves: each is one button that answers several questions.
 * @property {(game: Game) => Option[]} [offers] Stands for the question's own options.
 * @property {(frame: Frame) => import("./selection.js").Selection} [select] Begins a set.
 * @property {(game: Game) => number | null} [ownSeat] The one seat that this screen answers for.
 * @property {(game: Game) => Child} [asker] Shown over the prompt: whose choice it is.
 * @property {(game: Game) => Child} [standings] Stands for the party in the result.
 * @property {(game: Game) => string[]} [suggest] Options that a set starts with.
 * @property {(game: Game) => string} [confirmLabel] What confirms a set that is full.
 * @property {(option: Option, game: Game) => boolean} [isPrimary] Which option Space takes.
 * @property {(frame: Frame) => void} [refreshed] Called whenever the question has been redrawn.
 * @property {(frame: Frame) => void} [shown] Called once a new position is drawn and lit.
 * @property {(option: Option, game: Game) => {totals: Child, label: string} | null} [confirmation]
 *   What to show of an option, and the button that takes it, if it must be confirmed.
 * @property {(option: Option, game: Game) => boolean} [isSpeltOut] Whether a lit option always has a button too.
 * @property {(option: Option, game: Game) => Child} [illustrate] Stands for a button's detail.
 * @property {(game: Game, frame: Frame) => {prompt: Child, totals?: Child, primary?: Child} | null} [interlude]
 *   Shown in the question's place for as long as it gives something.
 * @property {(subject: string, options: Option[], frame: Frame) => boolean} [activate]
 *   Sees each click on a subject first, lit or not. True means that it dealt with the click.
 * @property {(subject: string, game: Game) => Child} [peek] Shown while a subject is pointed at.
 * @property {(subject: string, game: Game, frame: Frame) => Child} [inspect]
 *   The sheet opened by a click on an unlit subject, a right click or the I key.
 * @property {(game: Game, frame: Frame) => Child} [corrections]
 * @property {(game: Game, frame: Frame) => Child} [settings]
 * @property {(game: Game) => Child} [moment] Replaces "Round 3 · quest" in the bar.
 * @property {(event: GameEvent) => string} [logClass] Such as "heading" or "major".
 * @property {Key[]} [keys]
 */

export {};
