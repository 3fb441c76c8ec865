import { parse } from "./dom.js";
import { morph } from "./morph.js";
import { toast } from "./toast.js";

/**
 * What the server asks of an open page.
 * @typedef {{patches: string[], toasts: string[], location?: string, refreshes: boolean}} Update
 */

/**
 * Each element that is patched then gets a bubbling `patched` event.
 * @param {Update} update
 */
export function apply(update) {
  const focused = document.activeElement;
  for (const html of update.patches) {
    const model = parse(html).firstElementChild;
    const element = model && document.getElementById(model.id);
    if (!element) continue;
    morph(element, model);
    element.dispatchEvent(new Event("patched", { bubbles: true }));
  }
  // An element that was moved has lost the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
  for (const text of update.toasts) toast(text);
  if (update.location) location.assign(update.location);
}
