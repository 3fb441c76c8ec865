/**
 * Calls back whenever the page's stream brings a new price, trade or date to a screen.
 * @param {HTMLElement} part Any part of that screen.
 * @param {() => void} callback
 * @param {AbortSignal} signal
 */
export function onNewPrice(part, callback, signal) {
  let isDue = false;
  // One update patches several elements, one straight after another.
  const gather = () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      callback();
    });
  };
  part.closest(".pane")?.addEventListener("patched", gather, { signal });
}
