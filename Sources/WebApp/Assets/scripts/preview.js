import { within } from "./dom.js";
import { fieldsOf, oneAtATime, requestJSON } from "./request.js";
import { apply } from "./update.js";

/**
 * Asks `data-preview`, an address with a query, what a form would come to, as it is filled in
 * and as prices move.
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
export default function preview(form, signal) {
  const ask = oneAtATime(async () => {
    try {
      apply(await requestJSON(`${form.dataset.preview}&${fieldsOf(form)}`, { signal }));
    } catch {
      // Sending the form will say what is wrong.
    }
  });

  form.addEventListener("input", ask);
  document.addEventListener("patched", (event) => within(event, "#stock-price") && ask(), {
    signal,
  });
}
