import { isConnected, refresh } from "./live.js";
import { rememberHome } from "./offline.js";
import { fieldsOf, messageOf, requestJSON } from "./request.js";
import { toast } from "./toast.js";
import { apply } from "./update.js";

/**
 * Posts a form without leaving the page, one submission at a time. A refusal is a toast, and
 * leaves the form as it was. The form then gets a bubbling `submitted` or `refused` event.
 * @param {HTMLFormElement} form
 */
export default function enhance(form) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    const { submitter } = event;
    const action = form.getAttribute("action") ?? "";
    const hasFiles = form.enctype === "multipart/form-data";
    const body = hasFiles ? new FormData(form, submitter) : fieldsOf(form, submitter);
    try {
      /** @type {import("./update.js").Update} */
      const update = await requestJSON(action, { method: "POST", body });
      apply(update);
      // The form stays busy until the next page comes, so that it cannot be sent twice.
      if (update.location) return;
      if (update.refreshes || !isConnected()) refresh();
      rememberHome();
      form.ariaBusy = null;
      form.dispatchEvent(new Event("submitted", { bubbles: true }));
    } catch (error) {
      toast(messageOf(error));
      form.ariaBusy = null;
      form.dispatchEvent(new Event("refused", { bubbles: true }));
    }
  });
  addEventListener("pageshow", () => form.removeAttribute("aria-busy"));
}
