import { el, put } from "../base/dom.js";
import { readText } from "../tiles/files.js";
import { complain, form, startForm } from "./form.js";
import { showSize } from "./tile_count.js";

document.getElementById("warband-file").addEventListener("change", async ({ target }) => {
  try {
    if (target.files.length) form.elements.warband.value = await readText(target.files[0]);
    form.dispatchEvent(new Event("input"));
    changed();
  } catch (error) {
    complain(error.message);
  }
});

function changed() {
  const { warband } = form.elements;
  const needed = form.querySelector('[name="scenario"]:checked').dataset.content;
  for (const box of form.querySelectorAll('[name="content"]')) box.checked ||= box.value === needed;
  const band = warband.value.trim() ? "Your own warband" : "The band of Murin and Drar";
  put(document.getElementById("chosen-party"), el("p", { class: "small" }, band, `, ${showSize()}`));
}

const options = (data) => ({
  tiles: data.get("tiles") ? Number(data.get("tiles")) : undefined,
  warband: data.get("warband").trim() || undefined,
  content: data.has("content") ? data.getAll("content") : undefined,
});

startForm({ changed, options });
