import { keepFields } from "../base/drafts.js";
import { readText } from "./files.js";
import { saveOnSubmit } from "./saving.js";

const form = document.getElementById("pack");
const problem = document.getElementById("pack-problem");
const { name, text, file } = form.elements;

file.addEventListener("change", async () => {
  const [chosen] = file.files;
  if (!chosen) return;
  try {
    text.value = await readText(chosen);
    name.value ||= chosen.name.replace(/\.\w+$/, "");
    problem.textContent = "";
    form.dispatchEvent(new Event("input"));
  } catch (error) {
    problem.textContent = error.message;
  }
  file.value = "";
});

const { id = "", version = 0 } = form.dataset;
const draft = keepFields(form, `pack/${id}`, { version: Number(version) });
saveOnSubmit(form, form.dataset, { draft, contents: () => ({ name: name.value, text: text.value }), place: form, problem });
