import { within } from "./dom.js";
import { fieldsOf, requestJSON } from "./request.js";
import { apply } from "./update.js";

/**
 * Asks `data-preview`, an address with a query, what a form would come to, as it is filled in and as prices move.
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
export default function preview(form, signal) {
  let isAsking = false;
  let isOutdated = false;

  // One request at a time, so that replies cannot cross.
  async function ask() {
    isOutdated = true;
    if (isAsking) return;
    isAsking = true;
    while (isOutdated && !signal.aborted) {
      isOutdated = false;
      try {
        apply(await requestJSON(`${form.dataset.preview}&${fieldsOf(form)}`, { signal }));
      } catch {
        // Sending the form will say what is wrong.
      }
    }
    isAsking = false;
  }

  form.addEventListener("input", ask);
  document.addEventListener("patched", (event) => within(event, "#stock-price") && ask(), {
    signal,
  });
}
