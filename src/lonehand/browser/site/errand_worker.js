// A worker for the adviser or the lab. It has a Python of its own, and none of the player's data.
import { startPython } from "./python.js";

const started = startPython();

addEventListener("message", async ({ data: errand }) => {
  try {
    const python = await started;
    /** @param {any} word */
    const tell = (word) => postMessage({ word: word.toJs() });
    const result = python.pyimport("lonehand.browser.errands").run_errand(python.toPy(errand), tell);
    postMessage({ result: result.toJs() });
    result.destroy();
  } catch (error) {
    reportError(error); // a rejected promise would not reach the keeper
  }
});
