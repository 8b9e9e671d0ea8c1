import { readText } from "./files.js";
import { save } from "./saving.js";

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
  } catch (error) {
    problem.textContent = error.message;
  }
  file.value = "";
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await save(form.dataset, { name: name.value, text: text.value });
    location.assign("/tiles");
  } catch (error) {
    problem.textContent = error.message;
  }
});
