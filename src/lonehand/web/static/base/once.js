// The guard on every button that creates something, so that a double click makes one.
import { goTo } from "./address.js";

/** Whether this is the second click or tap of a pair. @param {unknown} event */
export const isSecondClick = (event) => event instanceof MouseEvent && event.detail === 2;

/**
 * Wrap an action so that it is ignored while it runs, and on the second click of a pair.
 *
 * An action that returns an address goes there, and stays shut until the player comes back.
 * As a listener, it keeps a form from being sent by the browser and marks its button busy.
 * @template {any[]} Arguments
 * @param {(...given: Arguments) => string | void | Promise<string | void>} action
 * @returns {(...given: Arguments) => Promise<void>}
 */
export function once(action) {
  let shut = false;
  return async (...given) => {
    const [event] = given;
    if (event instanceof SubmitEvent) event.preventDefault();
    if (shut || isSecondClick(event)) return;
    shut = true;
    const button = buttonOf(event);
    button?.setAttribute("aria-busy", "true");
    const reopen = () => {
      shut = false;
      button?.removeAttribute("aria-busy");
    };
    let address;
    try {
      address = await action(...given);
    } finally {
      if (typeof address !== "string") reopen();
    }
    if (typeof address !== "string") return;
    addEventListener("pageshow", reopen, { once: true });
    goTo(address);
  };
}

/** @param {unknown} event */
function buttonOf(event) {
  if (event instanceof SubmitEvent) return event.submitter;
  return event instanceof Event && event.target instanceof Element ? event.target.closest("button") : null;
}
