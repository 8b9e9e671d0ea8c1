import { post } from "/static/base/api.js";
import { toast } from "/static/base/dom.js";
import { once } from "/static/base/once.js";

const games = document.getElementById("games");
const filters = games.querySelector("form");

for (const select of filters.querySelectorAll("select")) {
  select.addEventListener("change", () => (filters.elements.start.value = "0"));
}

for (const button of games.querySelectorAll("[data-number]")) {
  button.addEventListener("click", once(async () => {
    const pick = { arm: Number(games.dataset.arm), number: Number(button.dataset.number) };
    try {
      return `/games/${(await post(`/api/lab/runs/${games.dataset.run}/replays`, pick)).id}`;
    } catch (error) {
      toast(error.message, "bad");
    }
  }));
}
