import { find } from "../scripts/dom.js";
import { load } from "../scripts/lazy.js";
import { fieldsOf } from "../scripts/request.js";

/**
 * Changes the chart beside it to the study that is picked.
 * @param {HTMLFormElement} form
 */
export default function studyPicker(form) {
  const study = /** @type {HTMLSelectElement} */ (find(form, "select"));
  const period = /** @type {HTMLInputElement} */ (find(form, "[name=period]"));
  const change = /** @type {HTMLButtonElement} */ (find(form, "button"));
  const place = find(form.parentElement ?? document, ".lazy");
  const picked = () => fieldsOf(form).toString();
  let shown = picked();

  function enableChange() {
    change.disabled = picked() === shown;
  }

  study.addEventListener("change", () => {
    period.value = study.selectedOptions[0].dataset.period ?? "";
    period.disabled = !period.value;
    enableChange();
  });
  period.addEventListener("input", enableChange);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const url = new URL(place.dataset.src ?? "", location.href);
    for (const [name, value] of fieldsOf(form)) url.searchParams.set(name, value);
    for (const button of place.querySelectorAll("button")) {
      if (button.ariaPressed === "true") url.searchParams.set(button.name, button.value);
    }
    shown = picked();
    // A button that is disabled while it has the focus would drop the keyboard's place.
    if (document.activeElement === change) study.focus();
    enableChange();
    load(place, url);
  });
}
