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
