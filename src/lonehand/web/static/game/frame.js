// The game page's controller: it holds the game, sends changes, and has the parts redrawn.
import { get, post } from "../base/api.js";
import { el, put, toast } from "../base/dom.js";
import { update } from "../base/patching.js";
import { Adviser } from "./adviser.js";
import { keepAwake } from "./awake.js";
import { bindCommands } from "./commands.js";
import { Log } from "./log.js";
import { Panels } from "./panels.js";
import { showQuestion } from "./question.js";
import { replay } from "./replay.js";
import { SecondTapGuard } from "./second_tap.js";
import { Selection } from "./selection.js";
import { bindSubjects, light } from "./subjects.js";

/** @typedef {import("./types.js").Game} Game */

const POLL_MS = 1000;
// The routes that put the game right without playing on.
const MENDING = ["corrections", "undo", "redo", "supply"];
const ANSWERING = ["answers", "autoplay"];
const byId = (id) => document.getElementById(id);

export class Frame {
  /** @type {Game} */ game;
  /** The set being built, if the question asks for one. @type {Selection | null} */
  selection = null;
  /** A clicked subject that stands for several options. @type {string | null} */
  narrowed = null;
  /** An option that is shown in full before it is taken. @type {import("./types.js").Option | null} */
  confirming = null;
  busy = true;
  taps = new SecondTapGuard();

  /** @param {import("./types.js").Board} board */
  constructor(board) {
    this.board = board;
    this.page = byId("game");
    this.root = byId("board");
    this.path = `/api/games/${this.page.dataset.id}`;
    this.log = new Log(this);
    this.panels = new Panels(this);
    this.adviser = new Adviser(this);
  }

  async start() {
    try {
      await this.show(await get(this.path), { arrived: true });
    } catch (error) {
      return this.#report(error);
    }
    bindSubjects(this);
    bindCommands(this);
    this.#setBusy(false);
    this.#follow();
  }

  /** The options that can be taken, or taken back, right now. */
  get options() {
    if (!this.game.question || this.waiting) return [];
    return this.selection?.options ?? this.board.offers?.(this.game) ?? this.game.question.options;
  }

  /** The one seat that this screen answers for, or null if it answers for all. */
  get ownSeat() {
    return this.board.ownSeat?.(this.game) ?? null;
  }

  /** Whether the question is for another screen. What the bot leaves to the table is for any. */
  get waiting() {
    const { question, bot_seats: bots } = this.game;
    if (this.ownSeat === null || !question || question.kind === "waiting") return false;
    return question.seat !== this.ownSeat && !bots.includes(question.seat);
  }

  /** Whether the game stands still for Correct. A question that a correction has raised is still asked. */
  get correcting() {
    const { question, held } = this.game;
    return this.panels.current === "correct" && Boolean(question) && (!held || question.kind === "waiting");
  }

  /** Take an option: in a set this only picks it. @param {string} id */
  choose(id) {
    if (this.busy) return;
    const option = this.options.find((one) => one.id === id);
    if (option && this.board.confirmation?.(option, this.game)) {
      this.confirming = option;
      return this.refresh();
    }
    if (!this.selection) return this.answer(option?.run ?? [id]);
    return id === "done" ? this.selection.confirm() : this.selection.toggle(id);
  }

  /** @param {string[]} options */
  answer(options) {
    return this.send("answers", { options });
  }

  /** What would follow these answers. @param {string[]} options */
  preview(options) {
    return post(`${this.path}/preview`, { version: this.game.version, options });
  }

  /** @param {Record<string, unknown>} change */
  correct(change) {
    return this.send("corrections", { change, hold: true });
  }

  /** @param {Record<string, unknown>} changed */
  prefer(changed) {
    return this.send("preferences", { preferences: { ...this.game.preferences, ...changed } });
  }

  /**
   * Post to one of the game's routes, and show the game that comes back.
   * @param {string} route @param {object} [body]
   * @returns {Promise<boolean>} whether the change was made
   */
  async send(route, body = {}) {
    if (this.busy || (this.waiting && ANSWERING.includes(route))) return false;
    if (this.correcting && !MENDING.includes(route)) {
      toast("The game waits until you close Correct.", "warn");
      return false;
    }
    this.#setBusy(true);
    put(byId("fault"));
    try {
      const game = await post(`${this.path}/${route}`, { version: this.game.version, ...body });
      await this.show(game, { animated: !["undo", "preferences", "supply"].includes(route) });
      return true;
    } catch (error) {
      if (error.status === 409) await this.#catchUp("The game had moved on elsewhere. This is where it stands now.");
      else this.#report(error);
      return false;
    } finally {
      this.#setBusy(false);
    }
  }

  /** @param {Game} game */
  async show(game, { animated = false, arrived = false } = {}) {
    const focus = rememberFocus(this.root);
    this.adviser.clear();
    this.log.update(game, animated || arrived);
    if (animated) await replay(this, game);
    this.game = game;
    keepAwake(game.supply.length > 0 && !game.result);
    this.narrowed = this.confirming = null;
    // A button that stays on the page would keep the focus, though it now answers something else.
    if (byId("question").contains(document.activeElement)) document.activeElement.blur();
    this.selection = game.question?.picked && !this.waiting ? (this.board.select?.(this) ?? new Selection(this)) : null;
    this.page.classList.toggle("staying", this.ownSeat !== null);
    this.board.render(game, this);
    this.#showBar();
    this.panels.refresh();
    this.refresh();
    this.log.announce(game);
    this.page.dataset.version = game.version;
    if (!game.replay || game.preferences.second_try) this.selection?.begin(this.board.suggest?.(game) ?? []);
    this.board.shown?.(this);
    if (!arrived) focus();
    requestAnimationFrame(() => (byId("question").scrollTop = byId("options").scrollTop = 0));
  }

  /** Redraw the question and relight the board. Call it after redrawing subjects yourself. */
  refresh() {
    showQuestion(this, light(this));
    this.taps.nowAsking([this.game.version, this.narrowed, byId("prompt").textContent].join("|"));
    this.board.refreshed?.(this);
    this.log.scrollToEnd();
  }

  #showBar() {
    const { game } = this;
    update(byId("moment"), this.board.moment?.(game) ?? (game.round ? [el("b", {}, `Round ${game.round}`), game.phase] : el("b", {}, "Set-up")));
    const targets = {
      undo: game.undo.decision,
      phase: game.undo.phase,
      round: game.undo.round,
      redo: game.redo.decision,
    };
    for (const [command, point] of Object.entries(targets)) {
      for (const button of this.page.querySelectorAll(`[data-command="${command}"]`)) {
        if (button.getAttribute("aria-disabled") !== String(point === null)) button.setAttribute("aria-disabled", point === null);
      }
    }
  }

  #setBusy(busy) {
    this.busy = busy;
    this.page.toggleAttribute("data-busy", busy);
  }

  #report(error) {
    if (error.status === undefined) throw error;
    const fault = error.data?.fault;
    put(byId("fault"), error.message, fault && [
      " The game is as you left it. ",
      el("a", { href: fault, download: true }, "Download a file that reproduces the fault"),
      ".",
    ]);
  }

  async #catchUp(message = "") {
    try {
      const game = await get(this.path);
      await this.show(game, { animated: game.point > this.game.point });
      if (message) toast(message, "warn");
    } catch (error) {
      this.#report(error);
    }
  }

  /** Keep in step with other screens that show this game. */
  async #follow() {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (document.hidden || this.busy) continue;
      const latest = await get(`${this.path}/version`).catch(() => null);
      if (this.busy || !(latest?.version > this.game.version)) continue;
      this.#setBusy(true);
      await this.#catchUp().finally(() => this.#setBusy(false));
    }
  }
}

/** Redrawing drops the focused element; this returns a function that finds its successor. */
function rememberFocus(root) {
  const before = document.activeElement;
  const subject = before?.matches(":focus-visible") && before.dataset.subject;
  return () => {
    if (document.activeElement !== document.body) return;
    const again = subject && root.querySelector(`.lit[data-subject="${CSS.escape(subject)}"]`);
    (again || byId("prompt")).focus({ preventScroll: true });
  };
}

/** @param {import("./types.js").Board} board */
export function startGame(board) {
  const frame = new Frame(board);
  frame.start();
  return frame;
}
