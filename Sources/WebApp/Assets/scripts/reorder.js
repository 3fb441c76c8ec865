import { loadLibrary } from "./libraries.js";
import { refresh } from "./live.js";
import { messageOf } from "./request.js";
import { toast } from "./toast.js";

/**
 * Lets a list's rows be dragged by their handles, within that list, and then sends its form.
 * @param {HTMLElement} list
 * @param {AbortSignal} signal
 */
export default function reorder(list, signal) {
  const form = list.closest("form");

  async function prepare() {
    if (!list.closest("[data-ui-editing]")) return;
    try {
      const Sortable = await loadLibrary("sortable");
      if (!Sortable.get(list)) Sortable.create(list, options);
      list.toggleAttribute("data-ui-sortable", true);
    } catch (error) {
      toast(messageOf(error));
    }
  }

  const options = {
    handle: ".grip",
    draggable: ".editable",
    // Touch screens have no native drag and drop, so every device gets the same imitation.
    forceFallback: true,
    animation: matchMedia("(prefers-reduced-motion)").matches ? 0 : 180,
    onChoose: () => list.toggleAttribute("data-ui-dragging", true),
    onUnchoose: () => list.toggleAttribute("data-ui-dragging", false),
    onUpdate: () => form?.requestSubmit(),
  };

  document.addEventListener("editing", prepare, { signal });
  // The rows go back to the order that the server has.
  form?.addEventListener("refused", refresh, { signal });
  prepare();
}
