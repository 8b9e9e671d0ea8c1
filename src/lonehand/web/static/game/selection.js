/**
 * A set that is being picked. Nothing is saved until it is confirmed; meanwhile the preview
 * route says what may still join it.
 */
export class Selection {
  /** @type {string[]} */ picks = [];
  /** The preview of the current picks, once it has come. */
  preview = null;
  #pending = Promise.resolve();

  /** @param {import("./frame.js").Frame} frame */
  constructor(frame) {
    this.frame = frame;
    this.question = frame.game.question;
    this.offered = this.question.options;
    this.known = new Map(this.offered.map((option) => [option.id, option]));
  }

  /** What can be picked or put back, in the order first offered. */
  get options() {
    const offered = new Map(this.offered.map((option) => [option.id, option]));
    return [...this.known.values()]
      .filter(({ id }) => offered.has(id) || this.picks.includes(id))
      .map((option) => offered.get(option.id) ?? option);
  }

  /** What confirming sends. */
  get answers() {
    return [...this.picks, "done"];
  }

  /** @param {string[]} suggested */
  begin(suggested) {
    const picks = suggested.filter((id) => this.known.has(id));
    if (picks.length) this.#change(picks);
  }

  /** @param {string} id */
  toggle(id) {
    const { picks } = this;
    this.#change(picks.includes(id) ? picks.filter((other) => other !== id) : [...picks, id]);
  }

  /** Pick one more of these copies, or put them back once all are picked. @param {string[]} copies */
  oneMore(copies) {
    const next = copies.find((id) => !this.picks.includes(id));
    this.#change(next ? [...this.picks, next] : this.picks.filter((id) => !copies.includes(id)));
  }

  /** Pick everything on offer, or nothing if everything is picked. */
  toggleAll() {
    const all = this.options.map(({ id }) => id).filter((id) => id !== "done");
    this.#change(all.length > this.picks.length ? all : []);
  }

  clear() {
    this.#change([]);
  }

  async confirm() {
    await this.#pending;
    const ready = this.options.some(({ id }) => id === "done");
    if (ready && this.frame.selection === this) await this.frame.answer(this.answers);
  }

  #change(picks) {
    this.picks = picks;
    this.preview = null;
    if (!picks.length) this.offered = this.question.options;
    this.frame.narrowed = null;
    this.frame.page.toggleAttribute("data-previewing", picks.length > 0);
    this.frame.refresh();
    this.#pending = picks.length ? this.consult(picks) : Promise.resolve();
  }

  /** Learn what these picks would lead to. @param {string[]} picks */
  async consult(picks) {
    const reply = await this.frame.preview(picks).catch((error) => error);
    if (this.picks !== picks) return;
    this.frame.page.removeAttribute("data-previewing");
    if (this.frame.selection !== this) return;
    if (reply.status === 422) {
      // The last pick does not go with the others.
      this.#change(picks.slice(0, -1));
      return this.#pending;
    }
    if (reply instanceof Error) return;
    const next = reply.question;
    const open = next?.kind === this.question.kind && next.picked?.length >= picks.length;
    // A full set closes by itself, but the player still gets to confirm it.
    const done = { id: "done", label: this.frame.board.confirmLabel?.(this.frame.game) ?? "Confirm", subject: null, detail: "" };
    this.offered = open ? next.options : [done];
    this.preview = { ...reply, open };
    for (const option of this.offered) if (!this.known.has(option.id)) this.known.set(option.id, option);
    this.frame.refresh();
  }
}
