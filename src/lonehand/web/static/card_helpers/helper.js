// What the quick helpers share. They hold no rules: the server works out every result.
import { post } from "../base/api.js";
import { el, put } from "../base/dom.js";

export const form = document.getElementById("helper");
const problem = document.getElementById("problem");

/** The number fields inside an element, by name. @param {Element} parent */
export const numbersIn = (parent) =>
  Object.fromEntries([...parent.querySelectorAll("[type=number][name]")].map((field) => [field.name, field.valueAsNumber]));

/** @param {Element} notice @param {string} tone @param {string} headline @param {string} detail */
export function verdict(notice, tone, headline, detail) {
  notice.className = `notice verdict ${tone}`;
  put(notice, el("strong", {}, headline), detail);
}

/**
 * Keep a helper's result in step with its fields.
 * @param {string} name the helper's route
 * @param {() => object} question
 * @param {(answer: any) => void} draw
 * @param {() => void} [giveUp] called when the latest question gets no answer
 * @returns {() => Promise<void>} asks again, after a change that no field announces
 */
export function keepAnswered(name, question, draw, giveUp = () => {}) {
  let latest = 0;

  async function ask() {
    if (!form.checkValidity()) throw new Error("A number is missing or out of range.");
    const rules = [...form.querySelectorAll("[data-setting]")].map((field) => `${field.dataset.setting}=${field.value}`);
    return post(`/api/helpers/${name}${location.search}`, { ...question(), ...(rules.length ? { rules } : {}) });
  }

  async function update() {
    const turn = ++latest;
    const answer = await ask().catch((error) => error);
    if (turn !== latest) return;
    const failed = answer instanceof Error;
    form.classList.toggle("is-stale", failed);
    put(problem, failed && answer.message);
    if (failed) giveUp();
    else draw(answer);
  }

  form.addEventListener("input", update);
  update();
  return update;
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("focusin", ({ target }) => target.type === "number" && target.select());
for (const button of form.querySelectorAll("[data-step]")) {
  button.addEventListener("click", () => {
    const field = button.parentElement.querySelector("input");
    field.stepUp(Number(button.dataset.step));
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
