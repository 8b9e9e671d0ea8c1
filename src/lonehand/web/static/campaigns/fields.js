// Reading the fields that the campaign's forms share.

/** The values of the ticked boxes with this name. @param {Element} form @param {string} name */
export const ticked = (form, name) => [...form.querySelectorAll(`[name="${name}"]:checked`)].map(({ value }) => value);

/** The house rules that are on, written as on the command line. @param {Element} form */
export const ruleSpecs = (form) =>
  [...form.querySelectorAll("[data-rule]:checked")].flatMap((box) => [
    box.dataset.rule,
    ...[...box.closest(".rule").querySelectorAll("[data-setting]")].map(
      (field) => `${field.dataset.setting}=${field.type === "checkbox" ? field.checked : field.value}`,
    ),
  ]);

/** The survival dice that the player has typed, by dwarf. @param {Element} form */
export const survivalDice = (form) =>
  Object.fromEntries(
    [...form.querySelectorAll("[data-dice]:enabled")].map((field) => [field.dataset.dice, (field.value.match(/\d/g) ?? []).map(Number)]),
  );

/** The kinds of chance that the player supplies at a real table. @param {Element} form */
export const supplied = (form) => (ticked(form, "table").length ? ticked(form, "supply") : []);

/** The random picks that the player has made, by what they are for. @param {Element} form */
export const picks = (form) => Object.fromEntries([...form.querySelectorAll("[data-pick]")].map((field) => [field.dataset.pick, field.value]));
