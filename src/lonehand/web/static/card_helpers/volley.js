import { form, keepAnswered, numbersIn, verdict } from "./helper.js";

const MOST_TARGETS = 12;
const list = document.getElementById("targets");
const addButton = document.getElementById("add");

function addTarget() {
  const target = document.getElementById("target").content.firstElementChild.cloneNode(true);
  target.querySelector("[data-remove]").addEventListener("click", () => {
    target.remove();
    addButton.focus();
    update();
  });
  list.append(target);
}

function question() {
  const targets = [...list.children];
  for (const target of targets) target.querySelector("[data-remove]").disabled = targets.length === 1;
  addButton.disabled = targets.length === MOST_TARGETS;
  return { attack: form.elements.attack.valueAsNumber, targets: targets.map(numbersIn) };
}

function draw(attacks) {
  attacks.forEach(({ archer, total, damage, destroyed }, index) => {
    const target = list.children[index];
    const { defence, helpers } = numbersIn(target);
    const sum = helpers ? `Archer ${archer} + helpers ${helpers} = ${total}` : `Archer ${archer}`;
    const headline = `Enemy ${index + 1} takes ${damage || "no"} damage${destroyed ? ": destroyed" : ""}`;
    verdict(target.querySelector(".verdict"), destroyed ? "good" : "warn", headline, `${sum}, against defence ${defence}.`);
  });
}

addTarget();
addTarget();
const update = keepAnswered("volley", question, draw);
addButton.addEventListener("click", () => {
  addTarget();
  update();
});
