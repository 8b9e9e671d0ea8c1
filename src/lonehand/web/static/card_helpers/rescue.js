import { put } from "../base/dom.js";
import { form, keepAnswered, numbersIn, verdict } from "./helper.js";

const question = () => ({ ...numbersIn(form), exhausted: form.elements.state.value === "exhausted" });

function draw({ defence, damage, destroyed }) {
  const { attack, exhausted } = question();
  const headline = `${damage || "No"} damage to the Sentinel${destroyed ? ": destroyed" : ""}`;
  const how = exhausted ? "Already exhausted, it defends" : "It exhausts and defends";
  verdict(document.getElementById("rescued"), destroyed ? "bad" : "good", headline, `${how} with ${defence} against attack ${attack}.`);
  put(document.getElementById("undefended"), `Without the rescue, one hero takes ${attack} damage.`);
}

keepAnswered("rescue", question, draw);
