/** Hands errands (see errands.py) to a worker, which starts with the first of them. */
export class Errands {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((result: Uint8Array) => void)[]} */
  #waiting = [];

  /** @param {(word: Uint8Array) => void} [hear] told whatever an errand says before it ends */
  constructor(hear) {
    this.hear = hear;
  }

  /** @param {Uint8Array} errand @returns {Promise<Uint8Array>} its result, empty if the worker ended first */
  run(errand) {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("errand_worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => (data.word ? this.hear?.(data.word) : this.#waiting.shift()?.(data.result));
      this.#worker.onerror = (event) => {
        event.preventDefault(); // or it would count as the keeper's own
        console.error(event.message);
        this.stop();
      };
    }
    this.#worker.postMessage(errand);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const resolve of this.#waiting.splice(0)) resolve(new Uint8Array());
  }
}
