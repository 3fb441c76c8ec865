import { within } from "./dom.js";

/**
 * Folds a list of choices away once one is tapped. Arrow keys, which choose as they move, leave it
 * open.
 * @param {HTMLDetailsElement} details
 */
export default function picker(details) {
  details.addEventListener("click", (event) => {
    if (event.detail > 0 && within(event, "input")) details.open = false;
  });
}
