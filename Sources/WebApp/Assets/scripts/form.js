import { isConnected, refresh } from "./live.js";
import { rememberHome } from "./offline.js";
import { fieldsOf, messageOf, requestJSON } from "./request.js";
import { toast } from "./toast.js";
import { apply } from "./update.js";

/**
 * Posts a form without leaving the page, one submission at a time. One that comes while another is
 * under way is a double tap and is dropped, unless the form has `data-queues`: then it waits its
 * turn. The form gets a bubbling `submitted` or `refused` event for each that is answered.
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
export default function enhance(form, signal) {
  /** @type {BodyInit[]} */
  const waiting = [];

  async function sendWaiting() {
    form.ariaBusy = "true";
    for (let body = waiting.shift(); body; body = waiting.shift()) {
      const outcome = await send(form.getAttribute("action") ?? "", body);
      // The form stays busy until the next page comes, so that it cannot be sent twice.
      if (outcome === "leaving") return;
      if (waiting.length === 0) form.ariaBusy = null;
      form.dispatchEvent(new Event(outcome, { bubbles: true }));
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const isBusy = form.ariaBusy === "true";
    if (isBusy && !form.hasAttribute("data-queues")) return;
    const { submitter } = event;
    const hasFiles = form.enctype === "multipart/form-data";
    waiting.push(hasFiles ? new FormData(form, submitter) : fieldsOf(form, submitter));
    if (!isBusy) sendWaiting();
  });
  addEventListener("pageshow", (event) => event.persisted && form.removeAttribute("aria-busy"), {
    signal,
  });
}

/**
 * Carries out the server's reply. A refusal is a toast, and leaves the form as it was.
 * @param {string} action
 * @param {BodyInit} body
 * @returns {Promise<"submitted" | "refused" | "leaving">}
 */
async function send(action, body) {
  try {
    /** @type {import("./update.js").Update} */
    const update = await requestJSON(action, { method: "POST", body });
    apply(update);
    rememberHome();
    if (update.location) return "leaving";
    if (update.refreshes || !isConnected()) refresh();
    return "submitted";
  } catch (error) {
    toast(messageOf(error));
    return "refused";
  }
}
