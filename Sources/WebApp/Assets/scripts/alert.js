import { find, stamp } from "./dom.js";

/**
 * Pops up an alert. It has a Retry button if given something to retry.
 * @param {string} title
 * @param {string} message
 * @param {() => void} [retry]
 */
export function showAlert(title, message, retry) {
  const dialog = /** @type {HTMLDialogElement} */ (stamp("alert"));
  find(dialog, "h2").textContent = title;
  find(dialog, "p").textContent = message;
  if (!retry) find(dialog, "[value=retry]").remove();
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (dialog.returnValue === "retry") retry?.();
  });
  document.querySelector("dialog.alert")?.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Turns an alert that the server rendered, which shows even without scripts, into a modal one.
 * @param {HTMLDialogElement} dialog
 */
export function alertOnArrival(dialog) {
  dialog.removeAttribute("open");
  dialog.showModal();
}
