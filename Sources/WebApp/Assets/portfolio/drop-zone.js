import { find } from "../scripts/dom.js";

/**
 * Sends a file as soon as it is chosen, or dropped anywhere on the page.
 * @param {HTMLLabelElement} zone
 * @param {AbortSignal} signal
 */
export default function dropZone(zone, signal) {
  const input = /** @type {HTMLInputElement} */ (find(zone, "input"));

  function send() {
    if (!input.files?.length) return;
    input.form?.requestSubmit();
    // Otherwise choosing the same file again, once it is mended, would be no change.
    input.value = "";
  }

  /** @param {DragEvent} event */
  function follow(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.toggleAttribute("data-ui-over", event.type === "dragover");
    if (event.type !== "drop") return;
    input.files = event.dataTransfer.files;
    send();
  }

  input.addEventListener("change", send);
  addEventListener("dragover", follow, { signal });
  addEventListener("dragleave", follow, { signal });
  addEventListener("drop", follow, { signal });
  // A file may have been chosen before this script arrived.
  send();
}
