// Questers or attackers from several seats, picked together.
import { Selection } from "../game/selection.js";
import { plan } from "./suggest.js";

/**
 * @typedef {import("./across.js").Turn} Turn
 * @typedef {import("../game/types.js").Option} Option
 */

/**
 * The rules ask each seat in turn. Where a real choice comes between two of them, such as a
 * Response to committing, confirming stops there and the later seats keep their picks.
 */
export class JointSelection extends Selection {
  /** How many of the turns confirming answers. */
  reach = 0;
  /** What the view would say is asked, with these picks made. @type {any} */
  sums = null;
  /** @type {Map<string, Promise<any>>} */
  #previews = new Map();

  /** @param {import("../game/frame.js").Frame} frame @param {Turn[]} later */
  constructor(frame, later) {
    super(frame);
    const { seat, options } = /** @type {import("../game/types.js").Question} */ (frame.game.question);
    this.done = options.find(({ id }) => id === "done");
    this.turns = [{ seat, options: options.filter((option) => option !== this.done) }, ...later];
    this.reach = this.turns.length;
    for (const option of later.flatMap((turn) => turn.options)) this.known.set(option.id, option);
  }

  get options() {
    const members = this.turns.flatMap((turn) => turn.options);
    if (!this.#mayClose()) return members;
    const { view } = this.frame.game;
    const names = this.turns.slice(0, this.reach).map(({ seat }) => view.seats[seat].name);
    const label = !this.picks.length ? this.done?.label : this.reach < this.turns.length ? `Commit ${names.join(" and ")}` : view.asked.confirm;
    return [...members, { id: "done", label, subject: null, detail: "" }];
  }

  get answers() {
    return this.#through(this.picks.length ? this.reach : this.turns.length);
  }

  /** The picks of the seats that confirming does not reach. */
  get deferred() {
    return this.turns.slice(this.reach).flatMap((turn) => this.#picksOf(turn));
  }

  /** @param {string[]} picks */
  async consult(picks) {
    this.#remember();
    const found = this.#mayClose() ? await this.#look().catch(() => null) : { reach: this.turns.length, sums: null };
    if (this.picks !== picks) return;
    this.frame.page?.removeAttribute("data-previewing");
    if (this.frame.selection !== this || !found) return;
    Object.assign(this, found);
    this.frame.refresh();
  }

  async confirm() {
    this.#remember();
    await super.confirm();
  }

  #remember() {
    for (const turn of this.turns) plan(this.frame.game, turn.seat, this.#picksOf(turn));
  }

  #mayClose() {
    return Boolean(this.done) || this.#picksOf(this.turns[0]).length > 0;
  }

  /** @param {Turn} turn */
  #picksOf({ options }) {
    return this.picks.filter((pick) => options.some(({ id }) => id === pick));
  }

  /** The answers of the first so many turns. @param {number} count */
  #through(count) {
    return this.turns.slice(0, count).flatMap((turn) => [...this.#picksOf(turn), "done"]);
  }

  /** @param {string[]} answers */
  #preview(answers) {
    if (!answers.length) return this.frame.game;
    const key = answers.join(" ");
    if (!this.#previews.has(key)) this.#previews.set(key, this.frame.preview(answers));
    return this.#previews.get(key)?.catch((error) => {
      this.#previews.delete(key);
      throw error;
    });
  }

  async #look() {
    const { kind } = this.frame.game.view.asked.across[0];
    let reach = 1;
    for (; reach < this.turns.length; reach += 1) {
      const { question } = await this.#preview(this.#through(reach));
      if (question?.kind !== kind || question.seat !== this.turns[reach].seat) break;
    }
    const last = this.turns[reach - 1];
    const picks = this.#picksOf(last);
    // A full set closes by itself, so its sums are those given before the first pick.
    const full = picks.length === last.options.length;
    const { asked } = (await this.#preview([...this.#through(reach - 1), ...(full ? [] : picks)])).view;
    return { reach, sums: full ? asked.with_all : asked };
  }
}
