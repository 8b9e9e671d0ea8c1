// The review is worked out a job a request, so the page keeps asking until it is done.
import { post } from "../base/api.js";
import { el, icon, put, toast } from "../base/dom.js";
import { once } from "../base/once.js";
import { plot } from "./plot.js";

/** @typedef {import("./plot.js").Review} Review */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const { id, version, turn = "" } = byId("review").dataset;
const path = `/api/games/${id}/review`;
const body = { version: Number(version) };

/** @type {Review | undefined} */
let shown;

const sentence = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
const counted = (/** @type {number} */ count, /** @type {string} */ noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const inPoints = (/** @type {number} */ share) => Math.round(share * 100);
const messageOf = (/** @type {unknown} */ error) => /** @type {Error} */ (error).message;

function draw() {
  if (shown) put(byId("plot"), plot(shown, byId("plot").clientWidth, turn));
}

/** @param {number} point */
const playAgain = (point) =>
  once(async () => {
    try {
      return `/games/${(await post(`${path}/replays`, { ...body, point })).id}`;
    } catch (error) {
      toast(messageOf(error), "bad");
    }
  });

/** @param {import("./plot.js").Mistake} mistake @param {number} index */
function mistakeCard({ point, round, prompt, played, better, cost, ci95: [low, high] }, index) {
  const move = (/** @type {string} */ name, /** @type {import("./plot.js").Move} */ { label, does }, tone = "") => [
    el("dt", {}, name),
    el("dd", { class: tone }, el("b", {}, label), el("span", { class: "hint" }, sentence(does))),
  ];
  return el(
    "li",
    { id: `mistake-${index + 1}`, class: "panel mistake" },
    el("h3", {}, el("span", { class: "number" }, index + 1), `${round ? `${turn} ${round}` : "Set-up"}: ${prompt}`),
    el("div", { class: "figure" }, el("b", {}, `−${inPoints(cost)}`), el("span", {}, `points of chance (${inPoints(low)} to ${inPoints(high)})`)),
    el("dl", {}, move("You played", played), move("Better", better, "better")),
    el("button", { type: "button", class: "button primary", onclick: playAgain(point) }, icon("again"), "Play again from here"),
  );
}

/** @param {Review} review */
function summary({ decisions, unread, mistakes }) {
  const weighed = `Of your ${counted(decisions, "decision")},`;
  const found = [
    `${weighed} none cost more than noise can explain.`,
    `${weighed} only this one cost more than noise can explain.`,
    `${weighed} only these two cost more than noise can explain.`,
    `${weighed} these three cost most.`,
  ][mistakes.length];
  return unread ? `${found} ${counted(unread, "step")}, such as a whole ${turn.toLowerCase()} left to the bot, went unjudged.` : found;
}

/** @param {Review} review */
function show(review) {
  shown = review;
  draw();
  /** @type {HTMLProgressElement} */ (byId("progress")).value = review.progress;
  if (review.decisions) put(byId("doing"), `Weighing ${counted(review.decisions, "decision")}…`);
  if (!review.done) return;
  byId("verdict").hidden = false;
  put(byId("summary"), summary(review));
  put(byId("mistakes"), review.mistakes.map(mistakeCard));
}

async function work() {
  try {
    while (!shown?.done) show(await post(path, body));
  } catch (error) {
    const retry = el("button", { type: "button", class: "button small", onclick: () => location.reload() }, "Try again");
    put(byId("failure"), messageOf(error), " ", retry);
  }
  byId("working").hidden = true;
}

addEventListener("resize", draw);
work();
