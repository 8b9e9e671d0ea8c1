import { goInstead } from "../base/address.js";
import { counted } from "../base/words.js";
import { get, post } from "/static/base/api.js";

/** @typedef {{id: number, status: "running" | "stopped" | "finished", played: number, total: number, until_sure: ?number, failure: ?string}} Run */

const POLL_MS = 500;
const RETRY_MS = 1500;
const STATES = {
  running: "Playing. You may leave this page: the experiment goes on.",
  stopped: "Stopped. The games played so far are kept.",
};

const part = (id) => document.getElementById(id);
/** @type {Run} */
const first = JSON.parse(part("run").dataset.run);
const address = `/api/lab/runs/${first.id}`;
let timer;

/** @param {Run} run */
function show(run) {
  if (run.status === "finished" || run.id !== first.id) return goInstead(`/lab/${run.id}`);
  const bar = document.querySelector("progress");
  if (run.until_sure && run.status === "running") bar.removeAttribute("value");
  else bar.value = run.played;
  part("count").textContent = run.until_sure
    ? `${counted(run.played, "game")} so far. It stops at ±${run.until_sure} points, or at ${counted(run.total, "game")}.`
    : `${run.played.toLocaleString("en")} of ${counted(run.total, "game")}`;
  if (part("state").textContent !== STATES[run.status]) part("state").textContent = STATES[run.status];
  part("problem").textContent = run.failure ?? "";
  part("cancel").hidden = run.status !== "running";
  part("resume").hidden = run.status !== "stopped";
  clearTimeout(timer);
  if (run.status === "running") timer = setTimeout(() => follow(get(address)), POLL_MS);
}

/** @param {Promise<Run>} reply */
function follow(reply) {
  reply.then(show, (error) => {
    part("problem").textContent = error.message;
    if (error.status !== 0) return;
    // The server may be starting again, and will then say that the experiment has stopped.
    part("state").textContent = "Waiting for Lonehand. The games played so far are kept.";
    clearTimeout(timer);
    timer = setTimeout(() => follow(get(address)), RETRY_MS);
  });
}

for (const action of ["cancel", "resume"]) {
  part(action).addEventListener("click", () => follow(post(`${address}/${action}`)));
}
show(first);
