import { showAlert } from "../scripts/alert.js";
import { find } from "../scripts/dom.js";
import { fieldsOf, messageOf, requestJSON } from "../scripts/request.js";
import { apply } from "../scripts/update.js";

/**
 * Opens the stock that the field names. Blank input sends nothing, and a failure pops up an alert.
 * @param {HTMLFormElement} form
 */
export default function quoteForm(form) {
  const field = /** @type {HTMLInputElement} */ (find(form, "[role=combobox]"));
  const complaint = find(form, ".form-complaint");

  /** @param {boolean} isBlank */
  function complain(isBlank) {
    complaint.textContent = isBlank ? (form.dataset.blank ?? "") : "";
    field.ariaInvalid = `${isBlank}`;
  }

  async function getQuote() {
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    try {
      apply(await requestJSON(`${form.action}?${fieldsOf(form)}`));
    } catch (error) {
      showAlert(form.dataset.failure ?? "", messageOf(error), getQuote);
    }
    form.ariaBusy = null;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    complain(!field.value.trim());
    if (field.value.trim()) getQuote();
    else field.focus();
  });
  form.addEventListener("reset", () => complain(false));
  field.addEventListener("input", () => complain(false));
}
