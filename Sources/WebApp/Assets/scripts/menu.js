import { find, within } from "./dom.js";

/**
 * Closes a menu on a choice, a tap elsewhere or Escape.
 * @param {HTMLDetailsElement} details
 * @param {AbortSignal} signal
 */
export default function menu(details, signal) {
  function close() {
    if (details.contains(document.activeElement)) find(details, "summary").focus();
    details.open = false;
  }

  document.addEventListener(
    "click",
    (event) => {
      if (details.open && within(event, "summary")?.parentElement !== details) close();
    },
    { signal },
  );
  details.addEventListener("keydown", (event) => event.key === "Escape" && close());
}
