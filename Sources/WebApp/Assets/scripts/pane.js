import { find } from "./dom.js";

/**
 * Marks a pane as scrolled once its large title, or else its top, has gone under the bar.
 * @param {HTMLElement} pane
 * @param {AbortSignal} signal
 */
export default function watch(pane, signal) {
  const bar = find(pane, ".nav-bar");
  const content = find(pane, ".pane-content");
  const title = pane.querySelector(".pane-header");

  function update() {
    const edge = title
      ? title.getBoundingClientRect().bottom - 12
      : content.getBoundingClientRect().top + 2;
    const isScrolled = bar.offsetHeight > 0 && edge < bar.getBoundingClientRect().bottom;
    pane.toggleAttribute("data-ui-scrolled", isScrolled);
  }

  // Beside a stock, the list scrolls by itself and keeps its place from one stock to the next.
  if (pane.id) {
    pane.scrollTop = Number(sessionStorage.getItem(pane.id));
    addEventListener("pagehide", () => sessionStorage.setItem(pane.id, `${pane.scrollTop}`), {
      signal,
    });
  }
  document.addEventListener("scroll", update, { capture: true, passive: true, signal });
  update();
}
