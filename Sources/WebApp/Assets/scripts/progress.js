import { isPlainClick, stamp, within } from "./dom.js";

const PATIENCE_MILLISECONDS = 400;
/** A page cannot tell that its reader has stopped a load, so the spinner gives up by itself. */
const LONGEST_MILLISECONDS = 20000;

/**
 * Shows a spinner when the next page is slow to come.
 * @param {HTMLElement} overlay
 */
export default function progress(overlay) {
  let timer = 0;

  function hide() {
    clearTimeout(timer);
    overlay.replaceChildren();
  }

  function showSoon() {
    hide();
    timer = setTimeout(() => {
      overlay.replaceChildren(stamp("spinner"));
      timer = setTimeout(hide, LONGEST_MILLISECONDS);
    }, PATIENCE_MILLISECONDS);
  }

  addEventListener("click", (event) => {
    if (isPlainClick(event) && within(event, "a[href^='/']:not([download], [target])")) showSoon();
  });
  addEventListener("submit", (event) => {
    if (!event.defaultPrevented && !within(event, "[method=dialog]")) showSoon();
  });
  addEventListener("leaving", showSoon);
  addEventListener("pagehide", hide);
}
